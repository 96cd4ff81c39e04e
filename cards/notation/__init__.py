"""The one parser of typed cards, for all three decks.

`spelling` reduces a text to a small alphabet, `layouts` finds which suit each rank belongs to, `prose` finds a
hand among words, and this module turns that into cards of a deck.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cards.decks import SUIT_NAMES, Card, Deck, Hand, cards_of, hand_of
from cards.errors import AmbiguousInputError, InputError
from cards.limits import check_length
from cards.notation.layouts import Layout, layouts
from cards.notation.spelling import LOW_CARD, spell

_PLURALS = {"2": "twos", "3": "threes", "4": "fours", "5": "fives", "6": "sixes", "7": "sevens", "8": "eights"}


class _Reading(NamedTuple):
    layout: Layout
    cards: list[Card]


def _only_reading(readings: Sequence[_Reading], deck: Deck) -> _Reading:
    if len(readings) == 1:
        return readings[0]
    readings = [each for each in readings if len(each.cards) in deck.hand_sizes] or readings
    different = list(dict.fromkeys(" ".join(map(deck.label, each.cards)) for each in readings))
    if len(different) > 1:
        first, second = different[:2]
        raise AmbiguousInputError(f"This can be read in two ways: {first}, or {second}. Mark each suit with ♠ ♥ ♦ ♣.")
    return readings[0]


def _bare_reading(text: str, deck: Deck) -> _Reading:
    readings: list[_Reading] = []
    refusals: list[InputError] = []
    for find_layout in layouts(spell(text)):
        try:
            layout = find_layout()
            readings.append(_Reading(layout, _cards(layout, deck)))
        except InputError as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    return _only_reading(readings, deck)


def _hand_among_words(text: str, deck: Deck) -> _Reading | None:
    """Words are passed over only beside a whole hand, so that a mistyped card is never taken for one."""
    from cards.notation.prose import possible_hands  # few texts need it, and the command starts without

    readings = []
    for stretch in possible_hands(text):
        with suppress(InputError):
            if len((reading := _bare_reading(stretch, deck)).cards) in deck.hand_sizes:
                readings.append(reading)
    return _only_reading(readings, deck) if readings else None


def _reading(text: str, deck: Deck) -> _Reading:
    if not isinstance(text, str):
        raise InputError(f"Cards are given as text, not as {type(text).__name__}.")
    check_length(text)
    try:
        reading = _bare_reading(text, deck)
    except InputError:
        if found := _hand_among_words(text, deck):
            return found
        raise
    is_too_many = len(reading.cards) > min(deck.hand_sizes) and len(reading.cards) not in deck.hand_sizes
    return (is_too_many and _hand_among_words(text, deck)) or reading


def read_layout(text: str, deck: Deck) -> Layout:
    """The rank and suit of each card. A small card keeps the rank `LOW_CARD`, to be settled beside other hands."""
    return _reading(text, deck).layout


def read_cards(text: str, deck: Deck, taken: Hand = 0) -> list[Card]:
    """Any number of different cards, in the order typed. An `x` is none of the cards in `taken`.

    >>> from cards.decks import EUCHRE
    >>> [EUCHRE.code(card) for card in read_cards("J♣, 10 of spades", EUCHRE)]
    ['Jc', 'Ts']
    """
    layout, cards = _reading(text, deck)
    return _cards(layout, deck, taken) if taken else cards


def named_cards(text: str, deck: Deck) -> Hand:
    """The cards that a text names outright, which no `x` of another hand can be."""
    return hand_of(_cards([card for card in read_layout(text, deck) if card[0] != LOW_CARD], deck))


def read_hand(text: str, deck: Deck, taken: Hand = 0) -> Hand:
    """A whole hand, of a size that the deck's game deals.

    >>> from cards.decks import BRIDGE
    >>> BRIDGE.dotted(read_hand("Axxx, --, KQxxx, AJxx", BRIDGE))
    'A432..KQ432.AJ32'
    """
    cards = read_cards(text, deck, taken)
    if len(cards) not in deck.hand_sizes:
        held = "1 card" if len(cards) == 1 else f"{len(cards) or 'no'} cards"
        raise InputError(f"The hand has {held}, {' or '.join(map(str, deck.hand_sizes))} needed.")
    return hand_of(cards)


def _cards(layout: Layout, deck: Deck, taken: Hand = 0) -> list[Card]:
    named = {rank + suit for rank, suit in layout}.union(map(deck.code, cards_of(taken)))
    cards: list[Card] = []
    for rank, suit in layout:
        if rank == LOW_CARD:
            rank = next((free for free in deck.ranks if free + suit not in named), "")
            if not rank:
                raise InputError(f"There are too many {SUIT_NAMES[suit]}: a suit in {deck.game} has {len(deck.ranks)}.")
            named.add(rank + suit)
        if rank not in deck.ranks:
            raise InputError(f"There is no {rank} of {SUIT_NAMES[suit]}: {deck.game} has no {_PLURALS[rank]}.")
        card = deck.card(rank + suit)
        if card in cards:
            raise InputError(f"You gave the {deck.name(card)} twice.")
        cards.append(card)
    return cards
