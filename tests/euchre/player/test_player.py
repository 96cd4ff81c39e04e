"""The built-in player: what it can see, how it bids by the score and the rules."""

from dataclasses import asdict, replace
from random import Random

import numpy as np
import pytest

from cards import InputError, euchre
from cards.decks import cards_of, hand_of
from cards.euchre.advice.sampling import Trials
from cards.euchre.advice.score_notes import score_note
from cards.euchre.game.deal import DISCARDING, as_records, points_for
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.game_score import read_score
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.rules import DEALER, DEALERS_PARTNER, NO_ACTION
from cards.euchre.game.sure_tricks import claim
from cards.euchre.player.playouts import consult, play_out_each
from cards.euchre.player.stakes import FOR_POINTS, stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.text.reading import read_position
from tests.euchre.deals import random_history

HOPELESS, LONER = "9cTdQh9sKd|Ah", "JsJcAsKsAh|9s|PPP"


def with_unseen_cards_redealt(position, rng):
    """Another full deal before the first bid, which looks the same from the acting seat."""
    hidden = [card for seat, hand in enumerate(position.hands) if seat != position.seat for card in cards_of(hand)]
    hidden = rng.sample(hidden + list(cards_of(position.unseen)), 15)
    hands = [hand_of(hidden[start : start + 5]) for start in (0, 5, 10)]
    hands.insert(position.seat, position.hand)
    return replace(position, hands=tuple(hands))


@pytest.mark.parametrize("score", [None, (9, 6)])
def test_the_policy_gives_the_same_values_in_every_world_that_looks_the_same(score):
    rng, decisions = Random(1), 0
    for _ in range(12):
        for position, game in random_history(rng):
            if not game.over:
                worlds = Trials(position.seen_by(position.seat), "open").worlds.draw(20, seed=decisions)
                stakes = stored_stakes(position.rules, score, 0)
                seen = consult(worlds, stored_policy(), stakes)
                true = consult(as_records(position.deal), stored_policy(), stakes)
                assert (seen.values == true.values).all() and (seen.choice == true.choice).all(), position
                decisions += 1
    assert decisions > 200


def test_cards_that_a_seat_cannot_see_change_neither_its_action_nor_its_advice():
    rng = Random(2)
    for _ in range(8):
        history = []
        while not history or history[-1].maker is None:
            history = [position for position, game in random_history(rng) if not game.over]
        bid = rng.choice([position for position in history if position.maker is None])
        card = rng.choice([position for position in history if position.maker is not None])
        for views in ((bid, with_unseen_cards_redealt(bid, rng)), (card, card.seen_by(card.seat))):
            first, second = map(str, views)
            options = asdict(bid.rules)
            assert first != second
            assert euchre.choose(first, **options) == euchre.choose(second, **options)
            assert euchre.evaluate(first, worlds=50, **options) == euchre.evaluate(second, worlds=50, **options)


def test_only_the_dealer_sees_the_discard():
    rng, compared = Random(3), 0
    while compared < 10:
        for position, _ in random_history(rng):
            if position.phase == DISCARDING:
                leads = [position.then(card) for card in cards_of(position.held(DEALER))]
                values = consult(as_records(*(lead.deal for lead in leads)), stored_policy(), FOR_POINTS).values
                assert (values == values[0]).all()
                compared += 1


def test_a_hopeless_first_seat_donates_at_9_6_and_passes_at_0_0():
    ahead, level = (euchre.evaluate(HOPELESS, score=score) for score in ("9-6", "0-0"))
    assert (ahead.best, ahead.best_for_points) == ("pickup", "pass")
    assert (level.best, level.best_for_points) == ("pass", None)
    assert (euchre.choose(HOPELESS, score="9-6"), euchre.choose(HOPELESS, score="0-0")) == ("pickup", "pass")


def test_a_loner_takes_its_partner_at_8():
    for score, best in (("0-0", "pickup alone"), ("8-0", "pickup"), ("8-7", "pickup")):
        assert euchre.evaluate(LONER, score=score).best == euchre.choose(LONER, score=score) == best


def endings(rules, score=None):
    deals = random_deals(3_000, rules.flags, np.random.default_rng(1))
    stakes = stored_stakes(rules, score, DEALER)
    return deals, play_out_each(deals, [NO_ACTION], DEALER, stored_policy(), stakes)[:, 0]


@pytest.mark.parametrize("needing_little", [8, 9])
def test_the_policy_has_learned_that_a_loner_is_idle_within_a_march_of_game(needing_little):
    _, ended = endings(STANDARD_RULES, (needing_little, 3))
    alone_by_team = np.bincount(ended["turn"][ended["alone"] == 1] & 1, minlength=2)
    assert alone_by_team[DEALER & 1] < 0.02 * alone_by_team[0]
    for text in ("Ac9sTsJsKs|Jh|PPPP", "JcAsKhKdAd|Tc|PPPP", "9cJcAsKhKd|Js|PPPP"):  # where it has not
        assert "alone" not in euchre.choose(text, score=(needing_little, 3))


def test_house_rules_bind_all_four_players():
    assert not endings(Rules(loners=False))[1]["alone"].any()
    assert endings(Rules(stick=True))[1]["points"].all()
    assert euchre.choose("9cTd9hQh9s|Js|PPPPPPP", stick=False) == "pass"
    _, ended = endings(Rules(partner_alone=True))
    assert set(ended["alone"][ended["turn"] == DEALERS_PARTNER]) == {1}
    deals, ended = endings(Rules(must_hold=True))
    callers = deals["hands"][np.arange(len(deals)), ended["turn"] & 3]
    assert (callers >> 8 * ended["trump"].astype(int) & 0xFF)[ended["points"] != 0].all()


@pytest.mark.parametrize(
    ("text", "cause"), [("4:TsQsKsAsAh|Js", "turn of first seat"), ("4:TsQsKsAsAh|9c|PPPPPPPP", "deal is over")]
)
def test_there_must_be_something_to_choose(text, cause):
    with pytest.raises(InputError, match=cause):
        euchre.choose(text, stick=False)


def test_a_claim_never_changes_the_points():
    rng, claims = Random(4), 0
    for _ in range(300):
        history = [position for position, _ in random_history(rng)]
        for deal in (position.deal.copy() for position in history):
            if claim(deal):
                assert points_for(deal, history[-1].seat) == history[-1].points
                claims += 1
    assert claims > 200


@pytest.mark.parametrize("score", ["9-6", "9-7"])
@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("JcTsAhKh9d|Js|", "pass"),  # the left, guarded
        ("Jh9cTc9sQd|Th|", "pass"),  # the right
        ("Ad9dTd9cQs|Jd|", "pass"),  # the ace, twice guarded
        ("9cTdQh9sKd|Ah|", "pickup"),
        ("9hTh9dQdTs|Kc|", "pickup"),
    ],
)
def test_first_seat_donates_near_game_unless_it_holds_a_stopper(text, best, score):
    found = euchre.evaluate(text, score=score, worlds=2_000)
    assert found.best == best
    # At 9-7 a weak stopper is a close call, which the policy by itself can miss.
    chosen = next(value for value in found.actions if value.action == euchre.choose(text, score=score))
    assert found.actions[0].win - chosen.win <= (0.015 if (score, best) == ("9-7", "pass") else 0)
    note = score_note(read_position(text), found, read_score(score))
    assert note.startswith("You hold a stopper" if best == "pass" else "Donate: give up 2 to block a loner")
