"""Exact counts over all bridge hands, and the steps by which the absolute winners are counted."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import product
from math import comb, log, log1p, prod

from cards.bridge.holdings import HOLDINGS, Holding, shape_name
from cards.bridge.winners import LENGTH_SETS, winners_with

ALL_HANDS = comb(52, 13)
WINNERS = sum(map(winners_with, LENGTH_SETS))
WINNER_CHANCE = Fraction(WINNERS, ALL_HANDS)
WEEKS_A_YEAR = 365.25 / 7


def hands_by(suit_value: Callable[[Holding], int]) -> dict[int, int]:
    """How many hands have each total of a value that adds up over the suits."""
    one_suit = Counter((holding.bit_count(), suit_value(holding)) for holding in HOLDINGS)
    hands = Counter({(0, 0): 1})
    for _ in range(4):
        longer: Counter[tuple[int, int]] = Counter()
        for ((cards, total), ways), ((length, value), holdings) in product(hands.items(), one_suit.items()):
            if cards + length <= 13:
                longer[cards + length, total + value] += ways * holdings
        hands = longer
    return {total: ways for (cards, total), ways in sorted(hands.items()) if cards == 13}


def hands_by_lengths() -> dict[tuple[int, ...], int]:
    """How many hands have each length of spades, hearts, diamonds and clubs."""
    possible = [(*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13]
    return {lengths: prod(comb(13, length) for length in lengths) for lengths in possible}


def hands_by_shape() -> dict[str, int]:
    """Commonest first."""
    hands: Counter[str] = Counter()
    for lengths, ways in hands_by_lengths().items():
        hands[shape_name(lengths)] += ways
    return dict(hands.most_common())


def length_sets_up_to_13() -> int:
    """The published note's first count, which let a hand with four aces have fewer than 13 cards."""
    return sum(sum(extra) <= 9 for extra in product(range(10), repeat=4))


def winners_by_longest_suit() -> dict[int, tuple[int, int]]:
    """The sets of suit lengths, and the winners that they make."""
    groups: dict[int, list[int]] = {}
    for lengths in LENGTH_SETS:
        groups.setdefault(max(lengths), []).append(winners_with(lengths))
    return {longest: (len(winners), sum(winners)) for longest, winners in groups.items()}


def years_between_winners(hands_a_week: float) -> float:
    return 1 / float(WINNER_CHANCE) / hands_a_week / WEEKS_A_YEAR


def years_to_an_even_chance(hands_a_week: float) -> float:
    return log(0.5) / log1p(-float(WINNER_CHANCE)) / hands_a_week / WEEKS_A_YEAR


def chance_of_a_winner(hands_a_week: float, years: float) -> float:
    return float(1 - (1 - float(WINNER_CHANCE)) ** (hands_a_week * WEEKS_A_YEAR * years))
