from collections import Counter
from itertools import combinations
from math import comb

import numpy as np
import pytest

from cards.decks import PIQUET, cards_of, hand_of
from cards.notation import read_hand
from cards.piquet import classify
from cards.piquet.arrays import as_array, deal, deal_from, every_class, namings
from cards.piquet.classes import classes_of
from cards.piquet.declarations import declare, lowest_cards, opponents_with_net
from cards.piquet.scoring import CATEGORIES, claims, net_score
from cards.piquet.wording import percent
from tests.piquet import twin


def twin_net(first, second):
    points, _ = twin.contest(twin.holds(twin.plain(first)), twin.holds(twin.plain(second)))
    return points[0] - points[1]


def test_every_opposing_hand_agrees_with_the_twin():
    text = "AKQJT.T7.T8.T98"  # a quint and a quatorze, either of which can be beaten or tied
    hand = twin.plain(read_hand(text, PIQUET))
    own = twin.holds(hand)
    others = Counter(twin.holds(set(other)) for other in combinations(twin.plain(PIQUET.full) - hand, 12))
    nets, repiques = Counter(), Counter()
    for other, count in others.items():
        points, repique = twin.contest(own, other)
        nets[points[0] - points[1]] += count
        repiques[repique] += count
    declared = classify(text).declarations
    assert declared.opposing_hands == 125_970
    assert dict(declared.net_scores) == nets
    assert (declared.repique, declared.repique_against) == (repiques[0] / 125_970, repiques[1] / 125_970)
    for place, each in enumerate(declared.by_category.values(), start=1):
        strength, score = own[place]
        assert each.score == score
        assert each.good == sum(count for other, count in others.items() if strength > other[place][0]) / 125_970
        assert each.equal == sum(count for other, count in others.items() if strength == other[place][0]) / 125_970


def test_random_deals_agree_with_the_twin():
    rng = np.random.default_rng(1)
    without_courts = np.full((1000, 4), 0b10001111, np.uint8)
    hands = np.concatenate([deal(6000, 12, rng), deal_from(without_courts, 12, rng)])
    others = deal_from(~hands, 12, rng)
    pairs = zip(map(PIQUET.from_holdings, hands.tolist()), map(PIQUET.from_holdings, others.tolist()), strict=True)
    expected = [twin_net(*pair) for pair in pairs]
    assert net_score(claims(hands), claims(others)).tolist() == expected
    assert min(expected) < -60 < 60 < max(expected)


def test_carte_blanche_is_hoyles_1791_to_1():
    classes = classes_of(12, 4)
    rows = every_class(classes)
    blank = rows[claims(rows).carte_blanche > 0]
    hands = sum(
        int(ways) * comb(16, 12 - int(np.bitwise_count(row).sum()))
        for row, ways in zip(blank, namings(blank), strict=True)
    )
    assert hands == 125_970
    assert round((classes.all_hands - hands) / hands) == 1_791


@pytest.mark.parametrize(
    ("hand", "scores"),
    [
        ("AKQJT987.AK.A.A", (8, 18, 14)),
        ("AKQT987.AKQ.K.7", (7, 10, 3)),
        ("AKQ.AKQ.AKQ.AKQ", (3, 12, 42)),
        ("A97.K97.Q97.J97", (3, 0, 0)),
    ],
)
def test_scores_worked_from_the_rules(hand, scores):
    held = claims(as_array(read_hand(hand, PIQUET)))
    assert tuple(held.scores[category][0] for category in CATEGORIES) == scores


def test_declarations_in_players_words():
    declared = classify("AKQJT.A98.A7.A8").declarations
    assert [each.held for each in declared.by_category.values()] == [
        ("5 spades, 51 pips",),
        ("quint, ace to 10 of spades",),
        ("quatorze of aces",),
    ]


def test_nothing_to_declare_is_never_good():
    declared = classify("A97.K97.Q97.J97").declarations
    assert (declared.sequence.good, declared.set.good, declared.repique) == (0, 0, 0)


def test_sixteen_cards_set_the_lowest_four_aside():
    text = "AKQ9.AJT9.K987.QJT8"
    assert classify(text).declarations is None
    assert sorted(code for code in PIQUET.listed(lowest_cards(read_hand(text, PIQUET)))[::2]) == list("7889")


def test_the_opponent_holds_none_of_the_four_set_aside():
    sixteen = read_hand("AKQ9.AJT9.K987.QJT8", PIQUET)
    aside = lowest_cards(sixteen)
    kept, others = sixteen ^ aside, map(hand_of, combinations(cards_of(PIQUET.full ^ sixteen), 12))
    declared = declare(kept, aside)
    assert (declared.opposing_hands, declared.sequence.good) == (1_820, 1)
    assert dict(declared.net_scores) == Counter(twin_net(kept, other) for other in others)
    assert not any(other & sixteen for other in opponents_with_net(kept, declared.net_scores[0][0], 4, aside))


def test_laying_away_the_court_cards_makes_no_carte_blanche():
    kept = read_hand("AT98.A97.T87.98", PIQUET)
    for codes, score in {"7s Th 8h Kc": 0, "7s Th 8h 7c": 10}.items():
        aside = hand_of(map(PIQUET.card, codes.split()))
        declared = declare(kept, aside)
        assert declared.carte_blanche == score
        assert all(opponents_with_net(kept, net, 1, aside) for net, _ in declared.net_scores)


def test_opponents_behind_a_net_score():
    hand = read_hand("AKQ9.AJT9.K7.Q8", PIQUET)
    opponents = opponents_with_net(hand, 10, 4)
    assert len(set(opponents)) == 4
    assert all(twin_net(hand, opponent) == 10 and not hand & opponent for opponent in opponents)


def test_a_chance_is_not_rounded_to_certainty():
    assert [percent(chance) for chance in (0, 1e-5, 0.5, 0.99999, 1)] == [
        "0%",
        "under 0.1%",
        "50.0%",
        "over 99.9%",
        "100%",
    ]
