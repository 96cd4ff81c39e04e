"""Settling each `x` of a position, so that no card is given twice and a player plays only what they hold."""

from collections.abc import Collection, Sequence

from cards.decks import SUIT_NAMES
from cards.errors import InputError
from cards.euchre.text.shorthand import same_colour
from cards.notation.spelling import LOW_CARD


class SmallCards:
    """A small card is the lowest 9, 10, queen or king that is named nowhere, or else a jack that is no bower."""

    def __init__(self, dealt: Sequence[Sequence[str]], played: Sequence[str], trump: str) -> None:
        """Cards are by name. `dealt` is each hand and the up-card, and `played` any discard and the tricks."""
        self._trump, self._named_later = trump, set(played)
        self._dealt, self._guessed = {name for names in dealt for name in names}, set[str]()
        self.dealt = [[self._take(name[1], True) if name[0] == LOW_CARD else name for name in names] for names in dealt]

    def _small(self, suit: str) -> list[str]:
        return [rank + suit for rank in ("9TQK" if suit in (self._trump, same_colour(self._trump)) else "9TQKJ")]

    def _take(self, suit: str, may_be_played_later: bool = False) -> str:
        free = [card for card in self._small(suit) if card not in self._dealt | self._guessed]
        choices = [card for card in free if card not in self._named_later] + free * may_be_played_later
        if not choices:
            raise InputError(f"There are too many small {SUIT_NAMES[suit]}: none is left for an x.")
        self._guessed.add(choices[0])
        return choices[0]

    def played(self, name: str, hand: list[str], taken_up: Sequence[str], gone: Collection[str]) -> str:
        """If a known hand names a small card that it held as an x, that is what the x was, and `hand` is changed."""
        held = [card for card in self._small(name[1]) if card in (*hand, *taken_up) and card not in gone]
        guesses = [card for card in held if card in self._guessed]
        if name[0] == LOW_CARD:
            unnamed = [card for card in guesses + held if card not in self._named_later]
            return unnamed[0] if unnamed else self._take(name[1])
        guesses = [card for card in guesses if card in hand]
        if guesses and name in self._small(name[1]) and name not in self._dealt and name not in (*hand, *taken_up):
            hand[hand.index(guesses[-1])] = name
            self._guessed = self._guessed - {guesses[-1]} | {name}
        return name
