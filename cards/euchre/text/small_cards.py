"""Settling each `x` of a position, so that no card is given twice and a player plays only what they hold."""

from collections.abc import Sequence

from cards.decks import EUCHRE, SUIT_NAMES, Card
from cards.errors import InputError
from cards.euchre.game.deal import DISCARDING
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER
from cards.euchre.text.shorthand import same_colour
from cards.notation.layouts import Layout
from cards.notation.spelling import LOW_CARD


def _named(layouts: Sequence[Layout]) -> set[Card]:
    return {EUCHRE.card(rank + suit) for layout in layouts for rank, suit in layout if rank != LOW_CARD}


class SmallCards:
    """A small card is the lowest 9, 10, queen or king that is named nowhere, or else a jack that is no bower."""

    def __init__(self, dealt: Sequence[Layout], played: Layout, trump: str) -> None:
        """`dealt` is each hand and the up-card. `played` is any discard that is given, and then the tricks."""
        self._trump, self._played = trump, played
        self._dealt, self._named_later = _named(dealt), _named([played])
        self._guessed: set[Card] = set()
        self.fields = [[self._dealt_card(rank, suit) for rank, suit in layout] for layout in dealt]

    def _small(self, suit: str) -> list[Card]:
        ranks = "9TQK" if suit in (self._trump, same_colour(self._trump)) else "9TQKJ"
        return [EUCHRE.card(rank + suit) for rank in ranks]

    def _take(self, suit: str, may_be_played_later: bool = False) -> Card:
        free = [card for card in self._small(suit) if card not in self._dealt | self._guessed]
        choices = [card for card in free if card not in self._named_later] + free * may_be_played_later
        if not choices:
            raise InputError(f"There are too many small {SUIT_NAMES[suit]}: none is left for an x.")
        self._guessed.add(choices[0])
        return choices[0]

    def _dealt_card(self, rank: str, suit: str) -> Card:
        return self._take(suit, may_be_played_later=True) if rank == LOW_CARD else EUCHRE.card(rank + suit)

    def _from_hand(self, hand: list[Card], gone: Sequence[Card], rank: str, suit: str) -> Card:
        """What a known hand plays. If it names a small card that it held as an x, that is what the x was."""
        held = [card for card in self._small(suit) if card in hand and card not in gone]
        guesses = [card for card in held if card in self._guessed]
        if rank == LOW_CARD:
            unnamed = [card for card in guesses + held if card not in self._named_later]
            return unnamed[0] if unnamed else self._take(suit)
        card = EUCHRE.card(rank + suit)
        if guesses and card in self._small(suit) and card not in self._dealt and card not in hand:
            hand[hand.index(guesses[-1])] = card
            self._guessed = self._guessed - {guesses[-1]} | {card}
        return card

    def play(self, public: Position, holders: Sequence[int | None]) -> Position:
        """The position after the played cards, unchecked. `holders` are the seats of the hands, where known."""
        hands = dict(zip(holders, self.fields, strict=False))
        took_up = any(deal.phase == DISCARDING for deal in public.states)
        gone: list[Card] = []
        for rank, suit in self._played:
            seat = public.deal.seat
            hand = hands.get(seat, [])
            extra = [public.up] * (took_up and seat == DEALER and seat in hands)
            hand += extra
            gone.append(self._from_hand(hand, gone, rank, suit))
            del hand[len(hand) - len(extra) :]
            public = public.then(gone[-1])
        return public
