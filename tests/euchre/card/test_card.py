import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from cards import euchre
from cards.cli import main
from cards.decks import EUCHRE, cards_of, hand_of
from cards.euchre.card import fit_count, fit_lines, wording
from cards.euchre.card.costs import cost_job
from cards.euchre.card.count import TERMS, THRESHOLDS, Count
from cards.euchre.card.lines import PICKS, card_by
from cards.euchre.card.own_count import read_count, texts_of
from cards.euchre.card.players import count_player
from cards.euchre.card.reckoning import reckoned
from cards.euchre.card.storage import card_in, card_table, stored_card
from cards.euchre.card.tables import FIT_SEED
from cards.euchre.game.actions import action_name
from cards.euchre.game.deal import as_records, legal_actions
from cards.euchre.game.house_rules import STANDARD_RULES, Rules, every_setting
from cards.euchre.game.position import position_at_turn
from cards.euchre.game.rules import ranked
from cards.euchre.matches.dealing import position_of
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.in_play import IN_PLAY
from cards.euchre.referee.deal import as_deal, shuffled_position
from cards.euchre.roster import NAMED
from cards.euchre.text.reading import read_position
from cards.work.jobs import complete_here
from tests.euchre.card import reader


def printed(capsys, *flags):
    assert main(["card", *flags]) == 0
    return capsys.readouterr().out


def random_bids(rules, count):
    """Full deals, at every turn alike."""
    return [replace(shuffled_position(rules, 5, n), seat=n % 4, actions=(0,) * (n % 8)) for n in range(count)]


def answers(player, positions):
    deals = np.zeros(len(positions), IN_PLAY)
    deals["state"] = as_records(*(position.deal for position in positions))
    deals["legal"] = [legal_actions(position.deal) for position in positions]
    actions = player.answer(deals, positions[0].rules).tolist()
    return [action_name(position.deal, action) for position, action in zip(positions, actions, strict=True)]


@pytest.mark.parametrize("stick", [True, False])
def test_what_is_printed_is_what_is_played(capsys, stick):
    card, rules = json.loads(printed(capsys, "--json", *[] if stick else ["--no-stick"])), Rules(stick)
    assert len(card["terms"]) <= 6
    assert all(isinstance(points, int) and abs(points) < 10 for points in card["terms"].values())
    positions = random_bids(rules, 2_400)
    played = answers(NAMED["card"](rules), positions)
    for position, bid in zip(positions, played, strict=True):
        assert bid in reader.bids(card, as_deal(position).view()), str(position)
    assert len(set(played)) == 11
    assert [reckoned(stored_card(stick).card, position).bid for position in positions[:200]] == played[:200]


def test_any_count_bids_as_a_reader_of_its_numbers_would():
    rng, positions = Random(1), random_bids(Rules(stick=False), 400)
    views = [as_deal(position).view() for position in positions]
    for _ in range(6):
        terms = {term: rng.randint(-4, 16) / 4 for term in TERMS if rng.random() < 0.7}
        thresholds = {name: tuple(rng.randint(8, 40) / 4 for _ in range(4)) for name in THRESHOLDS}
        played = answers(count_player(Count(tuple(terms.items()), tuple(thresholds.values()))), positions)
        for view, bid in zip(views, played, strict=True):
            assert bid in reader.bids({"terms": terms, "thresholds": thresholds}, view), (view, terms)


def test_the_text_has_the_numbers_of_the_json(capsys):
    card, lines = json.loads(printed(capsys, "--json")), printed(capsys).replace("−", "-").splitlines()
    words = [line.split() for line in lines]
    for term, points in card["terms"].items():
        assert [str(points), *card["meanings"][term].split()] in words
    for name, by_seat in card["thresholds"].items():
        assert [*card["meanings"][name].split(), *("stuck" if each is None else str(each) for each in by_seat)] in words
    assert all(f'    cardlab euchre "{error["position"]}"' in lines for error in card["errors"])


def test_the_whole_card_keeps_every_house_rule():
    for rules in every_setting()[::5]:
        decisions = Match(NAMED["whole-card"](rules), rules=rules, score=(9, 6)).deals(0, 100).decisions.deals
        assert (decisions["legal"] >> decisions["answer"] & 1).all()


@pytest.mark.parametrize("stick", [True, False])
def test_the_stored_cost_is_within_the_promise_and_its_seats_add_up(stick):
    measured = stored_card(stick)
    assert measured.cost.deals == 100_000
    assert 0 < measured.cost.loss.mean <= 0.025
    assert sum(seat.mean for seat in measured.cost.by_seat) == pytest.approx(measured.cost.loss.mean)
    assert measured.whole_loss.mean > measured.cost.loss.mean
    assert card_in(card_table(measured.rules, measured.card), stick) == measured.card


@pytest.mark.slow
def test_the_match_repeats_the_stored_cost():
    found, stored = euchre.match("card", deals=100_000), stored_card(True).cost.loss
    assert (-found.mean, found.stderr) == pytest.approx((stored.mean, stored.stderr))


def test_the_advice_agrees_that_the_cards_slips_are_mistakes():
    measured = stored_card(True)
    assert len(measured.cost.slips) == 5
    for slip in measured.cost.slips:
        assert reckoned(measured.card, slip.position).bid == slip.said
        values = {each.action: each.mean for each in euchre.evaluate(str(slip.position), worlds=2_000).actions}
        assert values[slip.better] > values[slip.said] + 0.05


def test_a_count_is_priced_as_the_match_prices_a_reader_of_it():
    card = stored_card(True).card.count
    timid = Count(card.terms, (*card.thresholds[:2], (99, *card.thresholds[2][1:]), (99,) * 4, (99,) * 4, (99,) * 4))
    numbers = {"terms": dict(timid.terms), "thresholds": dict(zip(THRESHOLDS, timid.thresholds, strict=True))}

    def choose(view):
        if view.trump:
            return None
        if "pass" not in view.legal:  # stuck, where two suits may tie
            return reckoned(replace(stored_card(True).card, count=timid), read_position(view.position)).bid
        return min(reader.bids(numbers, view))

    cost = complete_here(cost_job(timid, STANDARD_RULES, rival=card, deals=1_000))
    assert cost.loss.mean == pytest.approx(-euchre.match(choose, deals=1_000).mean)
    assert cost.beyond_rival.mean == pytest.approx(cost.loss.mean + euchre.match("card", deals=1_000).mean)
    assert max(cost.by_seat, key=lambda seat: seat.mean) == cost.by_seat[0]
    assert wording.slip_hands(cost.slips[0]).startswith("First seat in round two, with two trumps")
    assert wording.slip_fault(cost.slips[0]) == "some pass, and should call"


def test_the_lines_and_donating_are_rebuilt_from_the_seed():
    card = stored_card(True).card
    assert fit_lines.fitted_donating(card.count, STANDARD_RULES, FIT_SEED) == card.donating
    assert fit_lines.fitted_lines(STANDARD_RULES, FIT_SEED) == card.lines


def test_a_small_fit_finds_a_count_nearly_as_good(monkeypatch):
    for name, value in {"DEALS": 100_000, "BIDS_A_TURN": 1_500, "TRUMP_POINTS": (3,), "MOST_TERMS": 3}.items():
        monkeypatch.setattr(fit_count, name, value)
    count = fit_count.fitted_count(STANDARD_RULES, seed=7)
    assert len(count.terms) == 3
    assert complete_here(cost_job(count, STANDARD_RULES, deals=10_000)).loss.mean < 0.045


@pytest.mark.parametrize(
    ("hand", "line", "card"),
    [
        ("Jc Js As 9h Td", ("bower", "high_side"), "Jc"),
        ("Js 9c As 9h Td", ("right_bower", "low_of_two", "high_side"), "9c"),
        ("9c As Ks Ah Td", ("low_of_two", "ace", "high_side"), "Ah"),
        ("9c As Ks Qh Td", ("one_of_two_aces", "high_without_ace", "high_side"), "Qh"),
        ("9c Tc As 9s Kh Qh", ("low_without_ace", "bottom_of_longest"), "Qh"),
        ("9c Tc As 9s Ah Qc", ("low_without_ace", "bottom_of_longest"), "9s"),
        ("9c Tc Qc 9s 9h", ("low_side",), "9h"),
        ("9c Tc Qc Js Ac", ("ace", "high_side"), "Js"),
    ],
)
def test_a_line_picks_what_it_says_with_clubs_as_trumps(hand, line, card):
    clubs = EUCHRE.suits.index("c")
    held = ranked(hand_of(map(EUCHRE.card, hand.split())), clubs)
    assert [card_by(line, "defence", held)] == list(cards_of(ranked(1 << EUCHRE.card(card), clubs)))
    assert PICKS[line[-1]].is_last_resort


def test_the_whole_card_discards_and_opens_by_its_lines_and_no_more():
    card = stored_card(True).card
    deals = Match(NAMED["whole-card"](STANDARD_RULES)).deals(0, 150).decisions.deals
    met = set()
    for deal in deals[deals["state"]["phase"] != 0]:
        view = as_deal(position_of(deal, STANDARD_RULES)).view()
        assert not view.trick and not view.tricks
        defending = "against_loner" if view.alone else "defence"
        situation = {0: "maker", 2: "partner"}.get((view.seat - view.maker) % 4, defending)
        met.add(situation := "discard" if len(view.hand) == 6 else situation)
        assert deal["answer"] == card_by(card.lines[situation], situation, int(deal["legal"]))
    assert met == set(card.lines)


@pytest.mark.parametrize(
    ("text", "score", "rules", "sentence"),
    [
        ("9cTh9hQdTd|Ks", (9, 6), {}, "but at this score donate: order it up."),
        ("9cTh9hQdTd|Ks", (6, 3), {"game_to": 7}, "but at this score donate: order it up."),
        ("9cTh9hQdTd|Ks", (6, 9), {}, "to call), so pass."),
        ("9cTh9hQdTd|Ks", (9, 6), {"loners": False}, "to call), so pass."),
        ("9cTh9hQdJs|Ks", (9, 6), {}, "to call), so pass."),
        ("9cTh9hQdTd|Ks|PP", (9, 6), {}, "to call), so pass."),
        ("9cTh9hQdTd|Ks", None, {"must_hold": True}, "You hold no suit to call, so pass."),
        ("JsJcAsKsAh|9s|PPP", None, {}, "to go alone), so pick it up alone."),
        ("JsJcAsKsAh|9s|PPP", None, {"loners": False}, "to call), so pick it up."),
        ("9cTh9hQhTd|Ks|PPPPPPP", None, {}, "to go alone), so call hearts."),
    ],
)
def test_what_the_card_says_of_one_hand(text, score, rules, sentence):
    position = read_position(text, Rules(**rules))
    reckoning = reckoned(stored_card(True).card, position, score)
    assert wording.reckoning_sentence(position, reckoning).endswith(sentence)
    assert all(sum(suit.parts) == suit.points for suit in reckoning.suits)


def test_a_pass_in_round_two_names_next_and_the_better_of_the_other_colour():
    card = stored_card(False).card
    position = position_at_turn(hand_of(map(EUCHRE.card, ["9c", "9s", "Ts", "9h", "Ks"])), EUCHRE.card("As"), 4)
    sentence = wording.reckoning_sentence(position, reckoned(card, position))
    points, (to_next, *_), (to_cross, *_) = card.count.points("trump"), *card.count.thresholds[3:5]
    assert (
        sentence == f"Clubs count {points} ({to_next} to call) and hearts count {points} ({to_cross} to call), so pass."
    )


def typed(**changes):
    return read_count(texts_of(stored_card(False).card.count, False) | changes, False)


def test_typed_numbers_are_read_as_meant():
    assert typed() == (stored_card(False).card.count, {})
    count, _ = typed(trump=" 0,75 ", left_bower="", side_ace="+.5", void="−1", order_jack_3="", right_bower="0")
    assert [count.points(term) for term in ("left_bower", "side_ace", "void", "right_bower")] == [0.75, 0.5, -1, 0]
    assert count.by_turn[2, 1] == np.inf


@pytest.mark.parametrize(
    "text", ["six", "1,000", "1e2", "nan", "inf", "1½", "3/4", "1 2", "--1", "٣", "1000", "9" * 99]
)
def test_a_bad_number_is_named(text):
    count, faults = typed(cross_2=text)
    assert (count, list(faults)) == (None, ["cross_2"])
    assert faults["cross_2"].startswith(f"Cross, second seat: “{text[:20]}")
    assert len(faults["cross_2"]) < 150
