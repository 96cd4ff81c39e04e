"""Exact counts over all bridge hands, and the steps by which the absolute winners are counted."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, log, log1p, prod
from random import Random

from cards.bridge.game.holdings import HOLDINGS, Holding, shape_name
from cards.bridge.seven_nt.winners import LENGTH_SETS, winners_with
from cards.decks import BRIDGE, Hand, hand_of

SuitValue = Callable[[Holding], int]

ALL_HANDS = comb(52, 13)
WINNERS = sum(map(winners_with, LENGTH_SETS))
WINNER_CHANCE = Fraction(WINNERS, ALL_HANDS)
WEEKS_A_YEAR = 365.25 / 7


@lru_cache(maxsize=4)
def _holdings_by(suit_value: SuitValue) -> dict[tuple[int, int], list[Holding]]:
    """The holdings by their length and value."""
    groups: dict[tuple[int, int], list[Holding]] = {}
    for holding in HOLDINGS:
        groups.setdefault((holding.bit_count(), suit_value(holding)), []).append(holding)
    return groups


@lru_cache(maxsize=20)
def _ways(suit_value: SuitValue, suits: int) -> Counter[tuple[int, int]]:
    """The ways to fill so many suits, by their cards and their total value."""
    if not suits:
        return Counter({(0, 0): 1})
    ways: Counter[tuple[int, int]] = Counter()
    for (cards, total), before in _ways(suit_value, suits - 1).items():
        for (length, value), holdings in _holdings_by(suit_value).items():
            if cards + length <= 13:
                ways[cards + length, total + value] += before * len(holdings)
    return ways


def hands_by(suit_value: SuitValue) -> dict[int, int]:
    """How many hands have each total of a value that adds up over the suits."""
    return {total: ways for (cards, total), ways in sorted(_ways(suit_value, 4).items()) if cards == 13}


def hand_with_total(suit_value: SuitValue, total: int, rng: Random) -> Hand:
    """One of the hands with this total, each as likely as any other."""
    groups, cards, holdings = _holdings_by(suit_value), 13, []
    for suits_left in (3, 2, 1, 0):
        rest = _ways(suit_value, suits_left)
        weights = [len(group) * rest[cards - length, total - value] for (length, value), group in groups.items()]
        ((length, value),) = rng.choices(list(groups), weights)
        holdings.append(rng.choice(groups[length, value]))
        cards, total = cards - length, total - value
    return BRIDGE.from_holdings(holdings)


def hand_with_shape(shape: str, rng: Random) -> Hand:
    lengths = rng.sample(shape.split("-"), 4)
    return BRIDGE.from_holdings(hand_of(rng.sample(range(13), int(length))) for length in lengths)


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
