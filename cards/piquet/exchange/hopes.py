"""What the cards kept could become, and the exact odds of drawing it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import combinations
from math import comb
from operator import or_

from cards.decks import PIQUET, SUIT_NAMES, Hand, cards_of, hand_of
from cards.piquet.classes import RANKS
from cards.piquet.declarations import SEQUENCE_NAMES, SET_NAMES, rank_name
from cards.piquet.exchange.question import spell_discard
from cards.piquet.scoring import HAND_SIZE, SEQUENCE_SCORES, SET_RANKS, SET_SCORES, sequences

_UNSEEN = len(PIQUET.cards) - HAND_SIZE
_SHOWN = 3
_FAR_FETCHED = 3  # cards to draw
_WORTH_MENTIONING = 0.2  # points: the chance times the score
_QUINT = 5


@dataclass(frozen=True)
class Hope:
    name: str  # such as "quatorze of aces"
    draws: tuple[str, ...]  # each way to get it, such as `Ah` or `Ts9s`
    chance: float


def chance_of_drawing(ways: Iterable[Hand], taken: int) -> Fraction:
    """The chance that `taken` of the twenty unseen cards include every card of at least one of `ways`."""
    ways = list(ways)
    wanted = cards_of(reduce(or_, ways, 0))
    draws = sum(
        comb(_UNSEEN - len(wanted), taken - size)
        for size in range(taken + 1)
        for drawn in map(hand_of, combinations(wanted, size))
        if any(way & drawn == way for way in ways)
    )
    return Fraction(draws, comb(_UNSEEN, taken))


def _aims(kept: Hand) -> Iterator[tuple[str, int, list[Hand]]]:
    """Each declaration's name, its score, and the sets of cards that would make it."""
    for rank in SET_RANKS:
        for size, score in SET_SCORES.items():
            sets = combinations(range(rank, len(PIQUET.cards), RANKS), size)
            yield f"{SET_NAMES[size]} of {rank_name(rank)}s", score, list(map(hand_of, sets))
    holdings = PIQUET.holdings(kept)
    for suit, (name, holding) in enumerate(zip(SUIT_NAMES.values(), holdings, strict=True)):
        cards = range(suit * RANKS, (suit + 1) * RANKS)
        if max(sequences(holding), default=(0,))[0] < _QUINT:
            runs = [hand_of(cards[start : start + _QUINT]) for start in range(RANKS - _QUINT + 1)]
            yield f"{SEQUENCE_NAMES[_QUINT]} in {name}", SEQUENCE_SCORES[_QUINT], runs
        if (length := holding.bit_count() + 1) > max(map(int.bit_count, holdings)):
            yield f"point of {length} in {name}", length, [1 << card for card in cards if not kept >> card & 1]


def hopes(hand: Hand, discard: Hand) -> tuple[Hope, ...]:
    """The few draws that matter most, by their chance times their score."""
    kept, taken, found = hand ^ discard, discard.bit_count(), []
    for name, score, makings in _aims(kept):
        lacking = {cards & ~kept for cards in makings if not cards & discard and (cards & ~kept).bit_count() <= taken}
        ways = [way for way in lacking if not any(other != way and other & way == other for other in lacking)]
        ways.sort(key=lambda way: (way.bit_count(), -way))
        if ways and 0 < ways[0].bit_count() < _FAR_FETCHED:
            chance = float(chance_of_drawing(ways, taken))
            found.append((chance * score, Hope(name, tuple(map(spell_discard, ways)), chance)))
    found.sort(key=lambda each: -each[0])
    return tuple(hope for worth, hope in found[:_SHOWN] if worth >= _WORTH_MENTIONING)
