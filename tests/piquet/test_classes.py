import random
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb

import numpy as np
import pytest

from cards.decks import PIQUET
from cards.errors import InputError
from cards.notation import read_cards, read_hand
from cards.piquet import classify
from cards.piquet.arrays import every_class, namings
from cards.piquet.classes import DEPTHS, classes_of, spelling
from cards.piquet.repeats import effective_classes

CASES = list(product((12, 16), DEPTHS))
# depth: all classes, reachable by 12, reachable by 16, effective for 12
REFERENCE = {
    1: (5, 5, 5, 3.3),
    2: (35, 35, 35, 18.6),
    3: (330, 330, 330, 150.8),
    4: (3_876, 3_807, 3_876, 1_554.3),
    5: (52_360, 44_998, 52_108, 17_985.7),
    6: (766_480, 443_765, 712_600, 211_990.1),
    7: (11_716_640, 3_287_508, 7_621_230, 2_273_986.9),
    8: (183_181_376, 9_662_590, 25_523_984, 9_535_144.1),
}


@pytest.mark.parametrize("top", DEPTHS)
def test_reference_counts(top):
    twelve, sixteen = classes_of(12, top), classes_of(16, top)
    counts = (twelve.conceivable, twelve.reachable, sixteen.reachable, round(effective_classes(twelve), 1))
    assert counts == REFERENCE[top]


@pytest.mark.parametrize(("size", "top"), CASES)
def test_class_sizes_sum_to_all_hands(size, top):
    classes = classes_of(size, top)
    assert sum(classes.census.values()) == classes.reachable
    assert sum(hands * count for hands, count in classes.census.items()) == {12: 225_792_840, 16: 601_080_390}[size]


@pytest.mark.parametrize(("size", "top"), [case for case in CASES if case[1] <= 4])
def test_brute_force_over_every_pattern_of_top_cards(size, top):
    counted = Counter()
    for pattern in product(range(2**top), repeat=4):
        low_cards = size - sum(map(int.bit_count, pattern))
        if 0 <= low_cards <= 32 - 4 * top:
            counted[min(permutations(pattern))] += comb(32 - 4 * top, low_cards)
    classes = classes_of(size, top)
    found = {
        pattern: classes.class_of(PIQUET.from_holdings(holding << 8 - top for holding in pattern))
        for pattern in counted
    }
    assert {pattern: classes.hands_in(hand_class) for pattern, hand_class in found.items()} == counted
    assert sorted(map(classes.index, found.values())) == list(range(classes.reachable))
    assert classes.census == Counter(counted.values())


@pytest.mark.parametrize(("size", "top"), CASES)
def test_index_and_unindex_round_trip(size, top):
    classes, rng = classes_of(size, top), random.Random(top)
    last = classes.reachable - 1
    for class_id in range(last + 1) if top <= 4 else [0, last, *rng.sample(range(last), 1500)]:
        hand = classes.draw(classes.unindex(class_id), rng)
        assert hand.bit_count() == size
        assert classes.index(classes.class_of(hand)) == class_id


def test_the_array_of_classes_is_in_the_order_of_their_numbers():
    classes = classes_of(12, 5)
    rows = every_class(classes)
    assert [tuple(row) for row in rows.tolist()] == [classes.unindex(number) for number in range(classes.reachable)]
    assert np.array_equal(namings(rows[::7]), [len(set(permutations(row))) for row in rows[::7].tolist()])


@pytest.mark.parametrize(
    ("hand", "top", "spelled", "class_id"),
    [
        ("AKQ9.AJT9.K7.Q8", 4, "AKQ.AJ.K.Q", 1380),
        ("AKQ9.AJT9.K7.Q8", 8, "AKQ9.AJT9.K7.Q8", 4526149),
        ("AKQ9.AJT9.K987.QJT8", 4, "AKQ.AJ.QJ.K", 1982),
        ("T987.T987.T987.", 4, "...", 0),
        ("AKQ.AKQ.AKQ.AKQ", 1, "A.A.A.A", 4),
    ],
)
def test_spellings_and_numbers_never_change(hand, top, spelled, class_id):
    found = classify(hand, top)
    assert (found.spelling, found.class_id) == (spelled, class_id)


def test_a_spelling_reads_back_as_the_top_cards():
    classes = classes_of(12, 3)
    for hand_class in map(classes.unindex, range(classes.reachable)):
        cards = read_cards(spelling(hand_class), PIQUET)
        assert classes.class_of(sum(1 << card for card in cards)) == hand_class


def test_classify_gives_the_chance_its_rank_and_other_hands():
    found, classes = classify("AKQ9.AJT9.K7.Q8"), classes_of(12, 4)
    sizes = [classes.hands_in(classes.unindex(number)) for number in range(classes.reachable)]
    assert found.exact_probability == Fraction(24 * comb(16, 5), comb(32, 12))
    assert (found.rank, found.tied) == (1 + sum(size > found.hands for size in sizes), sizes.count(found.hands))
    assert len({found.hand, *found.examples}) == 4
    assert {classes.index(classes.class_of(read_hand(other, PIQUET))) for other in found.examples} == {found.class_id}


def test_a_class_of_one_hand_has_no_others():
    found = classify("AKQ.AKQ.AKQ.AKQ", top=8)
    assert (found.hands, found.examples) == (1, ())


@pytest.mark.parametrize("top", [0, 9, 2.5, "4", True, None])
def test_a_bad_depth_is_refused(top):
    with pytest.raises(InputError, match="from 1 to 8"):
        classify("AKQ9.AJT9.K7.Q8", top)
