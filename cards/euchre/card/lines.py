"""The card's lines on the discard and the opening lead. A line is a few picks, of which the first that fits is made."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.decks import cards_of
from cards.euchre.game.deal import DISCARDING, PLAYING, Records
from cards.euchre.game.rules import LEFT_BOWER, NOBODY, RANKED_ACES, RIGHT_BOWER, suit_cards, suit_of

Line = tuple[str, ...]  # names in PICKS
DISCARD = "discard"
SITUATIONS = {
    DISCARD: "Discard",
    "maker": "Lead as maker",
    "partner": "Lead as maker's partner",
    "defence": "Lead in defence",
    "against_loner": "Lead against a loner",
}


class Held(NamedTuple):
    """One card of a ranked hand."""

    card: int
    rank: int
    length: int  # of its suit
    is_trump: bool
    is_next: bool
    is_side_ace: bool
    suit_has_ace: bool
    side_aces: int  # in the whole hand


class Pick(NamedTuple):
    words: str
    fits: Callable[[Held], bool]
    order: Callable[[Held], tuple[int, ...]]  # the least is picked
    is_last_resort: bool = False  # it fits any hand with a side card


def _lowest(held: Held) -> tuple[int, ...]:
    return held.rank, held.length


def _highest(held: Held) -> tuple[int, ...]:
    return -held.rank, held.length


def _is_side(held: Held) -> bool:
    return not held.is_trump


PICKS = {
    "right_bower": Pick("the right bower", lambda held: held.card == RIGHT_BOWER, _highest),
    "bower": Pick("your best bower", lambda held: held.card in (LEFT_BOWER, RIGHT_BOWER), _highest),
    "high_trump": Pick("your highest trump", lambda held: held.is_trump, _highest),
    "low_trump": Pick("your lowest trump", lambda held: held.is_trump, _lowest),
    "high_of_three": Pick(
        "the highest of three or more trumps", lambda held: held.is_trump and held.length > 2, _highest
    ),
    "low_of_three": Pick("the lowest of three or more trumps", lambda held: held.is_trump and held.length > 2, _lowest),
    "low_of_two": Pick("the lowest of two or more trumps", lambda held: held.is_trump and held.length > 1, _lowest),
    "ace": Pick("a side ace", lambda held: held.is_side_ace, _highest),
    "short_ace": Pick(
        "a side ace from a suit of one or two", lambda held: held.is_side_ace and held.length < 3, _highest
    ),
    "one_of_two_aces": Pick("one of two side aces", lambda held: held.is_side_ace and held.side_aces > 1, _highest),
    "singleton": Pick(
        "your lowest side singleton, if not an ace",
        lambda held: _is_side(held) and held.length == 1 and not held.is_side_ace,
        _lowest,
    ),
    "low_without_ace": Pick(
        "the lowest card of your shortest side suit that has no ace",
        lambda held: _is_side(held) and not held.suit_has_ace,
        lambda held: (held.length, held.rank),
    ),
    "high_without_ace": Pick(
        "your highest card in a side suit that has no ace",
        lambda held: _is_side(held) and not held.suit_has_ace,
        _highest,
    ),
    "low_side": Pick("your lowest side card", _is_side, _lowest, is_last_resort=True),
    "high_side": Pick("your highest side card", _is_side, _highest, is_last_resort=True),
    "top_of_shortest": Pick(
        "the top of your shortest side suit", _is_side, lambda held: (held.length, -held.rank), is_last_resort=True
    ),
    "bottom_of_longest": Pick(
        "the bottom of your longest side suit", _is_side, lambda held: (-held.length, held.rank), is_last_resort=True
    ),
}


@lru_cache(maxsize=64)
def _described(hand: int) -> tuple[Held, ...]:
    aces = hand & RANKED_ACES

    def described(card: int) -> Held:
        suit, length = suit_cards(suit_of(card)), (hand & suit_cards(suit_of(card))).bit_count()
        is_ace, has_ace = bool(aces >> card & 1), bool(aces & suit)
        return Held(card, card & 7, length, suit_of(card) == 0, suit_of(card) == 1, is_ace, has_ace, aces.bit_count())

    return tuple(map(described, cards_of(hand)))


def picked(name: str, hand: int) -> int | None:
    """A tie goes to the shorter suit, and then to the other colour than trumps."""
    pick = PICKS[name]
    fitting = [(pick.order(held), held.is_next, held.card) for held in _described(hand) if pick.fits(held)]
    return min(fitting)[-1] if fitting else None


def with_only_trumps(situation: str, hand: int) -> int:
    return (min if situation == DISCARD else max)(cards_of(hand))


def card_by(line: Line, situation: str, hand: int) -> int:
    cards = (picked(name, hand) for name in line)
    return next((card for card in cards if card is not None), with_only_trumps(situation, hand))


def situations(states: Records) -> NDArray[np.str_]:
    """Each deal's name in SITUATIONS, or nothing where the card has no line."""
    from_maker = (states["seat"] - states["turn"]) % 4
    opens = (states["phase"] == PLAYING) & (states["leads"] == 0)
    is_in = {
        DISCARD: states["phase"] == DISCARDING,
        "maker": opens & (from_maker == 0),
        "partner": opens & (from_maker == 2),
        "against_loner": opens & (states["sitting_out"] != NOBODY),
        "defence": opens,
    }
    return np.select([*is_in.values()], [*is_in], "")
