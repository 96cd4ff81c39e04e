"""Absolute winners: the hands that make 7NT whatever the others hold and whatever is led."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import comb, prod

from cards.bridge.game.holdings import (
    HOLDINGS,
    SUIT_SIZE,
    WHOLE_SUIT,
    Holding,
    highest_cards,
    holdings_of,
    is_solid,
    run_needed,
    top_cards,
)
from cards.decks import BRIDGE, Hand

Lengths = tuple[int, ...]

_LENGTHS = range(1, 11)  # every suit has its ace, so none is longer than ten
LENGTH_SETS: list[Lengths] = sorted((each for each in product(_LENGTHS, repeat=4) if sum(each) == 13), key=max)
_LENGTHS_BY_SUIT = [bytes(lengths) for lengths in zip(*LENGTH_SETS, strict=True)]


def all_winners() -> Iterator[Hand]:
    solid = {
        length: [each for each in HOLDINGS if each.bit_count() == length and is_solid(each)] for length in _LENGTHS
    }
    for lengths in LENGTH_SETS:
        yield from map(BRIDGE.from_holdings, product(*(solid[length] for length in lengths)))


def winners_with(lengths: Lengths) -> int:
    """The closed form: below its run from the ace, a suit may hold any cards."""
    return prod(comb(SUIT_SIZE - run_needed(length), length - run_needed(length)) for length in lengths)


def _nearest_solid(holding: Holding, length: int) -> Holding:
    run = top_cards(run_needed(length))
    solid = run | highest_cards(holding & ~run, length - run.bit_count())
    return solid | highest_cards(WHOLE_SUIT ^ solid, length - solid.bit_count())


@cache
def _kept_by_length(holding: Holding) -> bytes:
    """For `bytes.translate`: how many of these cards a solid suit of each length can keep."""
    kept = [(holding & _nearest_solid(holding, length)).bit_count() for length in _LENGTHS]
    return bytes([0, *kept]).ljust(256)


def _kept_by_length_set(hand: Hand) -> bytes:
    """How many cards the hand can keep, for each of `LENGTH_SETS`. One long addition sums them all, a byte each."""
    total = 0
    for lengths, holding in zip(_LENGTHS_BY_SUIT, holdings_of(hand), strict=True):
        total += int.from_bytes(lengths.translate(_kept_by_length(holding)), "big")
    return total.to_bytes(len(LENGTH_SETS), "big")


def swaps_needed(hand: Hand) -> int:
    """The fewest cards to replace to get an absolute winner."""
    return 13 - max(_kept_by_length_set(hand))


def nearest_winner(hand: Hand) -> Hand:
    """Of the winners that need the fewest swaps, one whose suit lengths are closest to the hand's."""
    holdings = holdings_of(hand)

    def distance(option: tuple[int, Lengths]) -> tuple[int, int]:
        kept, lengths = option
        return -kept, sum(abs(held.bit_count() - length) for held, length in zip(holdings, lengths, strict=True))

    _, lengths = min(zip(_kept_by_length_set(hand), LENGTH_SETS, strict=True), key=distance)
    return BRIDGE.from_holdings(map(_nearest_solid, holdings, lengths))
