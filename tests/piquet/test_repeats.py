from fractions import Fraction
from math import comb, factorial

import numpy as np
import pytest

from cards.piquet import repeats
from cards.piquet.arrays import deal
from cards.piquet.classes import classes_of
from cards.work.runs import complete


def exact_chance_of_repeat(classes, deals):
    """Count the ways to take hands from different classes, in whole numbers."""
    ways = [1] + [0] * deals
    for hands, count in classes.census.items():
        here = [comb(count, taken) * hands**taken for taken in range(deals + 1)]
        ways = [sum(ways[n - taken] * here[taken] for taken in range(n + 1)) for n in range(deals + 1)]
    return float(1 - Fraction(factorial(deals) * ways[deals], classes.all_hands**deals))


@pytest.mark.parametrize(
    ("size", "top", "deals"),
    [(12, 1, 1), (12, 1, 2), (12, 1, 5), (12, 1, 6), (16, 2, 30), (12, 4, 46), (12, 4, 47), (16, 5, 120), (12, 8, 200)],
)
def test_the_chance_of_a_repeat_agrees_with_whole_number_arithmetic(size, top, deals):
    classes = classes_of(size, top)
    assert repeats.chance_of_repeat(classes, deals) == pytest.approx(exact_chance_of_repeat(classes, deals), abs=1e-7)


def test_the_median_first_repeat_at_depth_four():
    classes = classes_of(12, 4)
    assert repeats.deals_until_repeat(classes) == 47
    assert 0.48 < exact_chance_of_repeat(classes, 46) < 0.5 < exact_chance_of_repeat(classes, 47)


def test_the_dealer_is_fair():
    hands = deal(40_000, 12, np.random.default_rng(1))
    cards = np.unpackbits(hands, axis=1)
    assert set(cards.sum(axis=1)) == {12}
    assert cards.mean(axis=0) == pytest.approx(12 / 32, abs=0.01)


@pytest.mark.parametrize(("size", "top"), [(12, 4), (16, 3)])
def test_the_dealer_follows_the_exact_curves(size, top):
    classes = classes_of(size, top)
    dealt = complete(repeats.dealer(classes, seed=1, series=500))
    assert dealt.series == 500
    at_end = dealt.different_at_end
    assert at_end.mean == pytest.approx(repeats.expected_different(classes, 1000), abs=4 * at_end.stderr)
    for deals, chance in repeats.repeat_curve(classes).items():
        assert dealt.repeated[deals - 1] == pytest.approx(chance, abs=0.08)
    for deals, different in repeats.different_curve(classes).items():
        assert dealt.different[deals - 1] == pytest.approx(different, rel=0.01)


def test_the_dealer_gives_the_same_on_any_number_of_threads():
    one, three = (complete(repeats.dealer(classes_of(12, 4), seed=2, series=100), threads) for threads in (1, 3))
    assert np.array_equal(one.different, three.different)
