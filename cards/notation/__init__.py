"""The one parser of typed cards, for all three decks.

`spelling` reduces a text to a small alphabet, `layouts` finds which suit each rank belongs to, `prose` finds a
hand among words, and this module turns that into cards of a deck.
"""

from collections.abc import Sequence
from contextlib import suppress

from cards.decks import SUIT_NAMES, Card, Deck, Hand, cards_of, hand_of
from cards.errors import AmbiguousInputError, InputError
from cards.limits import check_length
from cards.notation.layouts import Layout, layouts
from cards.notation.spelling import LOW_CARD, spell

_PLURALS = {"2": "twos", "3": "threes", "4": "fours", "5": "fives", "6": "sixes", "7": "sevens", "8": "eights"}


def _only_reading(readings: Sequence[Layout], deck: Deck) -> Layout:
    if len(readings) == 1:
        return readings[0]
    readings = [layout for layout in readings if len(layout) in deck.hand_sizes] or readings
    different = list(dict.fromkeys(" ".join(map(deck.label, _cards(layout, deck))) for layout in readings))
    if len(different) > 1:
        first, second = different[:2]
        raise AmbiguousInputError(f"This can be read in two ways: {first}, or {second}. Mark each suit with ♠ ♥ ♦ ♣.")
    return readings[0]


def _bare_layout(text: str, deck: Deck) -> Layout:
    readings: list[Layout] = []
    refusals: list[InputError] = []
    for find_layout in layouts(spell(text)):
        try:
            layout = find_layout()
            _cards(layout, deck)
        except InputError as refusal:
            refusals.append(refusal)
        else:
            readings.append(layout)
    if not readings:
        raise refusals[0]
    return _only_reading(readings, deck)


def _hand_among_words(text: str, deck: Deck) -> Layout | None:
    """Words are passed over only beside a whole hand, so that a mistyped card is never taken for one."""
    from cards.notation.prose import possible_hands  # few texts need it, and the command starts without

    readings = []
    for stretch in possible_hands(text):
        with suppress(InputError):
            if len(layout := _bare_layout(stretch, deck)) in deck.hand_sizes:
                readings.append(layout)
    return _only_reading(readings, deck) if readings else None


def read_layout(text: str, deck: Deck) -> Layout:
    """The rank and suit of each card. A small card keeps the rank `LOW_CARD`, to be settled beside other hands."""
    if not isinstance(text, str):
        raise InputError(f"Cards are given as text, not as {type(text).__name__}.")
    check_length(text)
    try:
        layout = _bare_layout(text, deck)
    except InputError:
        if found := _hand_among_words(text, deck):
            return found
        raise
    is_too_many = len(layout) > min(deck.hand_sizes) and len(layout) not in deck.hand_sizes
    return (is_too_many and _hand_among_words(text, deck)) or layout


def read_cards(text: str, deck: Deck, taken: Hand = 0) -> list[Card]:
    """Any number of different cards, in the order typed. An `x` is none of the cards in `taken`.

    >>> from cards.decks import EUCHRE
    >>> [EUCHRE.code(card) for card in read_cards("J♣, 10 of spades", EUCHRE)]
    ['Jc', 'Ts']
    """
    return _cards(read_layout(text, deck), deck, taken)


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
