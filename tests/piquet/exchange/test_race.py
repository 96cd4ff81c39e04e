from dataclasses import replace

import numpy as np
import pytest

from cards import InputError
from cards.decks import PIQUET, hand_of
from cards.notation import read_cards, read_hand
from cards.piquet import classify
from cards.piquet.deal import declare_both
from cards.piquet.exchange import race
from cards.piquet.exchange.policy import every_discard
from cards.piquet.exchange.question import Question, cards_in
from cards.piquet.exchange.race import Race
from cards.piquet.exchange.wording import advice, verdict
from cards.piquet.exchange.worlds import Endings, stored_networks
from cards.work.jobs import complete_here
from cards.work.runs import complete
from tests.piquet.self_play import cavendish

HAND = "KJ87.7.KQ8.AKT9"
QUESTION = Question(read_hand(HAND, PIQUET), "younger")


@pytest.fixture(scope="module")
def ranking():
    return complete(Race(QUESTION).job(), threads=3)


def test_the_ranking_is_in_order_and_settled(ranking):
    best, rival = ranking[:2]
    assert len(ranking) >= 5
    assert [each.mean for each in ranking] == sorted((each.mean for each in ranking), reverse=True)
    assert [each.gap for each in ranking] == pytest.approx([best.mean - each.mean for each in ranking])
    assert rival.clearly_behind or rival.gap_stderr <= 0.1
    assert best.mean == pytest.approx(sum(net * worlds for net, worlds in best.net_scores) / best.worlds)


def test_the_same_seed_gives_the_same_ranking_on_one_thread_and_beside_a_bad_discard(ranking):
    aces_and_kings = hand_of(read_cards("KsAcKc", PIQUET))
    *others, own = complete_here(Race(replace(QUESTION, discard=aces_and_kings)).job())
    assert tuple(others) == ranking
    assert own.discard == "KsAcKc"
    assert own.gap > 10


def test_the_figures_hold_in_fresh_worlds(ranking):
    field = np.array([hand_of(cards_in(each.discard)) for each in ranking[:5]])
    points, _ = Race(replace(QUESTION, seed=2)).endings(field, 4_000, 0).solved()
    for each, own in zip(ranking, points, strict=False):
        behind = points[0] - own
        assert abs(own.mean() - each.mean) <= 4 * np.hypot(each.stderr, own.std() / 4_000**0.5)
        assert abs(behind.mean() - each.gap) <= 4 * np.hypot(each.gap_stderr, behind.std() / 4_000**0.5)
        assert each.gap_stderr == pytest.approx(behind.std() / each.worlds**0.5, rel=0.35)


def test_each_net_score_has_a_deal_that_comes_to_it(ranking):
    best = ranking[0]
    ours, theirs = np.array([[read_hand(text, PIQUET) for text in hands] for hands in best.examples.values()]).T
    points, _ = Endings("younger", (theirs, ours), declare_both((theirs, ours), (theirs, ours))).solved()
    assert list(best.examples) == [net for net, _ in best.net_scores]
    assert (ours & QUESTION.hand == QUESTION.hand ^ hand_of(cards_in(best.discard))).all()
    assert points.tolist() == list(best.examples)


def test_the_heats_lose_nothing_that_running_every_discard_would_find(ranking):
    field = np.hstack([every_discard(np.array([QUESTION.hand]), size)[0] for size in (1, 2, 3)])
    means = Race(replace(QUESTION, seed=3)).endings(field, 3_000, 0).estimated(stored_networks()).mean(axis=1)
    assert field[means.argmax()] in {hand_of(cards_in(each.discard)) for each in ranking[:3]}


def test_discards_from_like_suits_are_equal_and_the_players_own_is_the_one_named(monkeypatch):
    monkeypatch.setattr(race, "LEAST_WORLDS", 500)
    monkeypatch.setattr(race, "TARGET_STDERR", 2)
    found = {each.discard: each for each in classify("AKQJT97.A9.A9.A", exchange="younger", discard="9♦ 7♠").exchange}
    assert found["7s9d"].equal == ("7s9h",)
    assert "7s9h" not in found


def test_a_gap_inside_its_error_is_too_close_to_call(ranking):
    best, close, clear = ranking[0], *(replace(ranking[1], gap=gap, gap_stderr=0.1) for gap in (0.15, 0.5))
    assert [verdict(each, best) for each in (best, close, clear)] == [
        "best",
        "too close to call",
        "costs 0.5 points ± 0.1",
    ]
    assert "too close to call" in advice([best, close])
    assert "0.5 points better" in advice([best, clear])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"exchange": "dealer"}, "elder or of younger"),
        ({"exchange": np.array([1, 2])}, "elder or of younger"),
        ({"discard": "7s"}, "whose exchange"),
        ({"exchange": "elder", "left": 4}, "only to younger"),
        ({"exchange": "younger", "left": 2}, "from 3 to 7"),
        ({"exchange": "younger", "left": 8}, "from 3 to 7"),
        ({"exchange": "younger", "discard": "Js8s7s7h"}, "has 4; younger lays away 1 to 3 cards, with 3 left"),
        ({"exchange": "elder", "discard": "Js8s7s7h8d9c"}, "has 6; elder lays away 1 to 5"),
        ({"exchange": "elder", "discard": ""}, "has none"),
        ({"exchange": "elder", "discard": "As"}, "ace of spades is not in the hand"),
        ({"exchange": "elder", "discard": "7s7s"}, "In the discard: .*twice"),
        ({"exchange": "elder", "discard": 7}, "text"),
        ({"exchange": "elder", "seed": -1}, "seed"),
        ({"exchange": "elder", "text": "AKQ9.AJT9.K987.QJT8"}, "this hand has 16"),
    ],
)
def test_a_bad_question_names_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        classify(**{"text": HAND} | options)


@pytest.mark.slow
def test_nine_of_cavendishs_discards_are_within_two_points_of_ours(monkeypatch):
    monkeypatch.setattr(race, "LEAST_WORLDS", 2_000)
    monkeypatch.setattr(race, "TARGET_STDERR", 0.5)
    costs = []
    for case in cavendish():
        ranking = classify(case["hand"], exchange=case["seat"], discard=case["discard"]).exchange
        costs += [each.gap for each in ranking if each.discard == case["discard"]]
    assert len(costs) == 15
    assert sum(cost <= 2 for cost in costs) >= 9
