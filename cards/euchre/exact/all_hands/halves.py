"""The ways to deal one colour to all four seats, as halves in the sense of `exact.blocks`.

Play cannot tell which of two touching cards is in the kitty, so one set of live cards stands in for all that are like
it. A *group* is the halves with the same live cards and the same dealer's cards. Points are summed by group, and only
then shared out to the real hands that each group stands for.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeVar

import numpy as np

from cards.bits import spread, squeeze
from cards.decks import cards_of, hand_of
from cards.euchre.exact.blocks import LANE, Ints
from cards.euchre.game.rules import DEALER, JACK

Counts = tuple[int, ...]  # the cards of a colour that each seat holds
OneOrMany = TypeVar("OneOrMany", int, Ints)

BLACK, RED = 0, 1
_SUIT, _JACK = 0x3F, 1 << JACK
_CARDS = {BLACK: _SUIT | (_SUIT ^ _JACK) << 8, RED: _SUIT | _SUIT << 8}  # the jack of spades is up
_FIRST_SUITS = 0x00FF00FF00FF00FF


class Grouped(NamedTuple):
    """Halves, or whatever is summed over them, by group."""

    shares: Ints  # [hand, group]: how often the group stands for each of `dealers_hands`
    halves: Ints  # [group, way to deal the other three hands]


def with_suits_swapped(halves: OneOrMany) -> OneOrMany:
    return ((halves & _FIRST_SUITS) << 8) | ((halves >> 8) & _FIRST_SUITS)


def _subsets(cards: int, size: int) -> list[int]:
    return [hand_of(chosen) for chosen in combinations(cards_of(cards), size)]


def dealers_hands(colour: int, size: int) -> list[int]:
    """The dealer's cards of the colour, as one lane."""
    return _subsets(_CARDS[colour], size)


def _stand_in(live: int) -> int:
    """Of one suit, the lowest cards of each run. A live jack, which may be a bower, parts the suit into two runs."""
    runs = (_JACK - 1, _JACK, _SUIT & -2 * _JACK) if live & _JACK else (_SUIT ^ _JACK,)
    return sum(spread((1 << (live & run).bit_count()) - 1, run) for run in runs)


@cache
def _stand_ins(colour: int, size: int) -> dict[int, list[tuple[int, bool]]]:
    """For each stand-in, the live cards that it serves, and whether the red suits are swapped on the way."""
    served = defaultdict(list)
    for live in _subsets(_CARDS[colour], size):
        first, second = _stand_in(live & 0xFF), _stand_in(live >> 8)
        swaps = colour == RED and first < second
        served[second | first << 8 if swaps else first | second << 8].append((live, swaps))
    return served


def _deals(counts: Counts) -> Ints:
    """[dealer's cards, way, seat]: every way to deal the cards 0, 1, 2 and so on."""
    everything = (1 << sum(counts)) - 1
    deals, left = np.zeros((1, 4), np.int64), np.array([everything])
    for seat in (DEALER, 0, 1, 2):
        hands = np.array(_subsets(everything, counts[seat]), np.int64)
        earlier, hand = np.nonzero(hands & ~left[:, None] == 0)
        deals, left = deals[earlier], left[earlier] ^ hands[hand]
        deals[:, seat] = hands[hand]
    return deals.reshape(len(np.unique(deals[:, DEALER])), -1, 4)


@cache
def _spread_over(live: int) -> Ints:
    return np.array([spread(cards, live) for cards in range(1 << live.bit_count())])


def grouped_halves(colour: int, counts: Counts) -> Grouped:
    deals, stand_ins = _deals(counts), _stand_ins(colour, sum(counts))
    hands = {hand: place for place, hand in enumerate(dealers_hands(colour, counts[DEALER]))}
    groups = {cards: place for place, cards in enumerate(deals[:, 0, DEALER].tolist())}
    shares = np.zeros((len(hands), len(stand_ins), len(groups)), np.int64)
    for number, served in enumerate(stand_ins.values()):
        for live, swaps in served:
            for hand in _subsets(live, counts[DEALER]):
                seen = (with_suits_swapped(cards) if swaps else cards for cards in (hand, live))
                shares[hands[hand], number, groups[squeeze(*seen)]] += 1
    halves = [(_spread_over(live)[deals] << LANE * np.arange(4)).sum(axis=2) for live in stand_ins]
    return Grouped(shares.reshape(len(hands), -1), np.concatenate(halves))
