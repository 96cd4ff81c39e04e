"""Kinds of hand: reading them, drawing their worlds, and their values against their hands one by one."""

import json
from itertools import combinations
from math import comb

import numpy as np
import pytest

from cards import InputError, euchre
from cards.cli import main
from cards.decks import EUCHRE, hand_of
from cards.euchre.advice.kind_evaluation import hand_values
from cards.euchre.advice.kind_worlds import KindWorlds
from cards.euchre.advice.sampling import Trials
from cards.euchre.game.deal import as_records
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import PASS
from cards.euchre.player.styles import Company
from cards.euchre.text.drafts import Draft
from cards.euchre.text.reading import read_question

RIGHT_SMALL_ACE = "Js*sAh****|9s|P"


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        (RIGHT_SMALL_ACE, 3 * comb(12, 2)),
        ("**********|Js|PPP", comb(12, 5)),
        ("JsJcAs*h**|Qh|PPP", 3 * 12),
        ("JsJcAs*h**|Ad|PPP", comb(4, 2) + 4 * 8),
        ("JsJcAs9h**|Ad|PPPPS|", 11),  # ** keeps out of the suit that was named, and no longer of the up-card's
        ("1:JsJcAsAh*d|Kd|PPP", 3),
        ("2:JsJcAsAh*d|Ks|T|?|9d", 3),
    ],
)
def test_a_kind_has_the_hands_that_counting_gives(text, hands):
    kind = read_question(text).asked
    assert len(set(kind.hands)) == hands
    assert read_question(str(kind)).asked == kind == Draft.read(text, STANDARD_RULES).kind()


def test_the_hands_are_those_that_fit_card_by_card():
    def fits(codes):
        small = [code for code in codes if code[0] in "9TQK"]
        return {"Js", "Ah"} < set(codes) and sorted(code[1] == "s" for code in small) == [False, False, True]

    deck = [code for code in map(EUCHRE.code, EUCHRE.cards) if code != "9s"]
    expected = {hand_of(map(EUCHRE.card, codes)) for codes in combinations(deck, 5) if fits(codes)}
    for text in (RIGHT_SMALL_ACE, "J♠ *♠ A♥ ** ** / 9♠ / pass", "2: R *S Ah ** **|9s|P"):
        assert set(read_question(text).asked.hands) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Js*sAh**|9s|P", "4 cards"),
        ("Js*s*s*s*s|9s", "too few small cards"),
        ("SJ*HA**D9|9s", "card by card"),
        ("Js*Ah9d9c|9s", "cannot stand here"),
        ("JsAsKsAh**|*s", "cannot go with gaps"),
        ("1:Js*sAh****|9s|PPT|?|Js", "up to its first"),
        ("2:Js*sAh****|9s|T|?|Ad", "differ in what they may do"),
    ],
)
def test_what_is_no_kind_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        euchre.evaluate(text, worlds=10)


def reach_of(kind, hand, company):
    """The chance that the bidding comes this far, if the seat holds this hand."""
    trials = Trials(kind.with_hand(hand), "blind", company=company)
    own_passes = [deal for deal, _ in trials.position.history() if deal.seat == kind.public.seat]
    return trials.worlds.mean_weight * np.prod(
        [trials.action_chances(as_records(deal))[0, PASS] for deal in own_passes]
    )


def test_each_hand_is_drawn_as_often_as_it_reaches_the_position():
    kind, company = read_question("JsAh9dTd**|Qc|PPPP").asked, Company("cautious", "bold")
    weights = np.array([reach_of(kind, hand, company) for hand in kind.hands])
    trials = Trials(kind.with_hand(kind.hands[0]), "blind", company=company)
    worlds, hands = KindWorlds(kind, trials.action_chances).draw(20_000, seed=1)
    expected = len(hands) * weights / weights.sum()
    assert (np.abs(np.bincount(hands) - expected) < 4.5 * np.sqrt(expected)).all()
    assert (worlds["hands"][:, 0] == np.array(kind.hands)[hands]).all()
    assert (np.bitwise_count(np.bitwise_or.reduce(worlds["hands"], axis=1) | 1 << kind.public.up) == 21).all()


@pytest.mark.parametrize(
    ("text", "method"),
    [("JcJhAh9d*s|Js|PPP", "blind"), ("JcJhAh9d*s|Js|PPP", "open"), ("AsKh9dTc*d|Ad|PPT|?", "blind")],
)
def test_a_small_kind_agrees_with_its_hands_one_by_one(text, method):
    kind, found = read_question(text).asked, euchre.evaluate(text, method, worlds=6_000)
    weights = [reach_of(kind, hand, Company()) if method == "blind" else 1 for hand in kind.hands]
    each = [euchre.evaluate(str(kind.with_hand(hand)), method, worlds=2_000) for hand in kind.hands]
    assert found.hands == len(each) and sum(value.best_for for value in found.actions) == pytest.approx(1)
    for value in (value for value in found.actions if "*" not in value.action):
        means = [next(own.mean for own in one.actions if own.action == value.action) for one in each]
        assert value.mean == pytest.approx(np.average(means, weights=weights), abs=0.005 + 5.5 * value.stderr)


def test_the_exceptions_do_go_the_other_way():
    found = euchre.evaluate("JsAh*s****|9s")
    assert 0.05 < found.actions[0].best_for < 0.95
    assert len(found.exceptions) == round((1 - found.actions[0].best_for) * found.hands)
    for hand, best in list(found.exceptions.items())[:3]:
        assert euchre.evaluate(f"{hand}|9s", worlds=3_000).best == best != found.best


def test_a_hands_own_worlds_overrule_a_wrong_opinion():
    rng = np.random.default_rng(1)
    truth, worlds = np.stack([rng.normal(0, 0.3, 200), np.zeros(200)], axis=1), np.full(200, 400)
    sums = truth * 400 + rng.normal(0, 20, truth.shape)
    for opinions in (truth, rng.normal(0, 0.3, truth.shape)):
        found = hand_values(sums, worlds, opinions, noise=0.5)
        assert np.abs(found[:, 0] - found[:, 1] - truth[:, 0]).mean() < 0.065


def test_the_command_gives_the_kinds_keys(capsys):
    assert main(["euchre", RIGHT_SMALL_ACE, "--json", "--worlds", "500", "--score", "9-6"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert (record["hands"], record["hand"], record["worlds"]) == (198, "JsAh*s****", 500)
    assert sum(action["best_for"] for action in record["actions"]) == pytest.approx(1)
