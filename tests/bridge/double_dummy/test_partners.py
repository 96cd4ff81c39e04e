from collections import Counter
from itertools import combinations, product
from math import comb, prod

import pytest

from cards.bridge.double_dummy.partners import Partners
from cards.bridge.double_dummy.sampling import Layouts
from cards.bridge.text.descriptions import read_description
from cards.decks import BRIDGE
from cards.errors import InputError
from tests.bridge.support import RANKS, bits

SOUTH = "AKT4.QJ9.763.A82"
POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
FREE = [[rank for rank in RANKS if rank not in suit] for suit in SOUTH.split(".")]


def partners(text, south=SOUTH):
    return Partners(bits(south), read_description(text))


def features(hand):
    dotted = BRIDGE.dotted(hand)
    return sum(POINTS.get(rank, 0) for rank in dotted), tuple(map(len, dotted.split(".")))


def exact_counts(points, fits, held=""):
    """The hands by points and suit lengths: every set of honours, filled up with spot cards."""
    honours = [(suit, rank) for suit in range(4) for rank in FREE[suit] if rank in POINTS]
    spots = [sum(rank not in POINTS for rank in suit) for suit in FREE]
    shapes = [each for each in product(range(14), repeat=4) if sum(each) == 13 and fits(each)]
    counts = Counter()
    for chosen in (each for size in range(len(honours) + 1) for each in combinations(honours, size)):
        total = sum(POINTS[rank] for _, rank in chosen)
        if total in points and all((1, rank) in chosen for rank in held):
            in_suit = Counter(suit for suit, _ in chosen)
            for lengths in shapes:
                needed = [length - in_suit[suit] for suit, length in enumerate(lengths)]
                counts[total, lengths] += min(needed) >= 0 and prod(map(comb, spots, needed))
    return +counts


def is_balanced(lengths):
    return min(lengths) >= 2 and lengths.count(2) <= 1


CASES = {
    "15-17 balanced": (range(15, 18), is_balanced),
    "5+ spades 8-11": (range(8, 12), lambda lengths: lengths[0] >= 5),
    "12-14 with ♥AK, no 4-card major": (range(12, 15), lambda lengths: max(lengths[:2]) < 4, "AK"),
    "8+ diamonds, void in clubs, 19+": (range(19, 38), lambda lengths: lengths[2] >= 8 and not lengths[3]),
}


@pytest.mark.parametrize("text", CASES)
def test_the_drawn_partners_follow_the_exact_counts(text):
    exact, fitting = exact_counts(*CASES[text]), partners(text)
    assert fitting.count == exact.total()
    deals = Layouts(bits(SOUTH), fitting, 2000, seed=1).batch(0, 2000)
    assert all(sum(deal) == BRIDGE.full and {hand.bit_count() for hand in deal} == {13} for deal in deals)
    drawn = Counter(features(deal[0]) for deal in deals)
    assert set(drawn) <= set(exact)
    for part in (
        lambda points, lengths: points,
        lambda points, lengths: lengths[0],
        lambda points, lengths: lengths[2],
    ):
        seen, expected = Counter(), Counter()
        for cell, hands in exact.items():
            seen[part(*cell)] += drawn[cell]
            expected[part(*cell)] += 2000 * hands / exact.total()
        assert all(abs(seen[each] - mean) < 1 + 3.5 * mean**0.5 for each, mean in expected.items())
    west_has_it = [bool(west & bits("...3")) for north, _, _, west in deals if not north & bits("...3")]
    assert abs(sum(west_has_it) / len(west_has_it) - 0.5) < 0.05


def test_every_hand_of_a_rare_description_has_one_number():
    fitting = partners("9 spades 15+")
    hands = {fitting.hand(number) for number in range(fitting.count)}
    assert len(hands) == fitting.count < 1000
    assert Counter(map(features, hands)) == exact_counts(range(15, 38), lambda lengths: lengths[0] == 9)


def test_spot_cards_and_whole_hands_are_counted():
    assert partners("").count == comb(39, 13)
    assert partners("♠32 ♦A").count == comb(36, 10)
    assert partners("♥Kxx").count == comb(7, 2) * comb(29, 10)  # South has the nine
    whole = partners("QJ2.AK3.AK2.KQ43")
    assert (whole.count, whole.hand(0)) == (1, bits("QJ2.AK3.AK2.KQ43"))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("♠AQ", "both hold the ace of spades"),
        ("27+", "27 or more high-card points: given your cards, partner has at most 26"),
        ("0-3 with ♥AK", "partner has at least 7"),
        ("10+ spades", "Given your cards, partner cannot have 10 or more spades"),
        ("15-17 balanced 6+ hearts", r"No hand has a balanced hand \(.*\) and 6 or more hearts"),
        ("5 spades 5 hearts 5 clubs", "No hand has exactly 5 spades, exactly 5 hearts and exactly 5 clubs"),
        ("♥AK2, 2 hearts", "those named for partner, partner cannot have exactly 2 hearts"),
        ("9 spades 20+", "and that shape, partner has at most 17"),
    ],
)
def test_an_impossible_description_is_refused_with_the_reason(text, reason):
    with pytest.raises(InputError, match=reason):
        partners(text)


def test_points_that_the_honours_left_cannot_make():
    with pytest.raises(InputError, match="do not add up"):
        partners("1 point", south="J432.J32.J32.J32")
