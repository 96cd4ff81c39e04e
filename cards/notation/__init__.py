"""The one parser of typed cards, for all three decks.

`spelling` reduces a text to a small alphabet, `layouts` finds which suit each rank belongs to,
and this module turns that into cards of a deck.
"""

from cards.decks import SUIT_NAMES, Card, Deck, Hand, hand_of
from cards.errors import AmbiguousInputError, InputError
from cards.limits import check_length
from cards.notation.layouts import Layout, layouts
from cards.notation.spelling import LOW_CARD, spell

_PLURALS = {"2": "twos", "3": "threes", "4": "fours", "5": "fives", "6": "sixes", "7": "sevens", "8": "eights"}


def read_cards(text: str, deck: Deck) -> list[Card]:
    """Any number of different cards, in the order typed.

    >>> from cards.decks import EUCHRE
    >>> [EUCHRE.code(card) for card in read_cards("J♣, 10 of spades", EUCHRE)]
    ['Jc', 'Ts']
    """
    if not isinstance(text, str):
        raise InputError(f"Cards are given as text, not as {type(text).__name__}.")
    readings: list[list[Card]] = []
    refusals: list[InputError] = []
    for find_layout in layouts(spell(check_length(text))):
        try:
            cards = _cards(find_layout(), deck)
        except InputError as refusal:
            refusals.append(refusal)
        else:
            if cards not in readings:
                readings.append(cards)
    if not readings:
        raise refusals[0]
    readings = [cards for cards in readings if len(cards) in deck.hand_sizes] or readings
    if len(readings) > 1:
        first, second = (" ".join(map(deck.label, cards)) for cards in readings[:2])
        raise AmbiguousInputError(f"This can be read in two ways: {first}, or {second}. Mark each suit with ♠ ♥ ♦ ♣.")
    return readings[0]


def read_hand(text: str, deck: Deck) -> Hand:
    """A whole hand, of a size that the deck's game deals.

    >>> from cards.decks import BRIDGE
    >>> BRIDGE.dotted(read_hand("Axxx, --, KQxxx, AJxx", BRIDGE))
    'A432..KQ432.AJ32'
    """
    cards = read_cards(text, deck)
    if len(cards) not in deck.hand_sizes:
        held = "1 card" if len(cards) == 1 else f"{len(cards) or 'no'} cards"
        raise InputError(f"The hand has {held}, {' or '.join(map(str, deck.hand_sizes))} needed.")
    return hand_of(cards)


def _cards(layout: Layout, deck: Deck) -> list[Card]:
    named = {rank + suit for rank, suit in layout}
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
