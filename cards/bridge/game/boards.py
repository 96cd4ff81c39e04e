"""What the readers in `files` give: boards, lone hands, and what could not be read."""

from dataclasses import dataclass
from typing import Literal

from cards.bridge.game.deals import Deal, is_whole
from cards.decks import Hand

BoardName = int | str
Vulnerability = Literal["None", "NS", "EW", "All"]  # as PBN writes it


@dataclass(frozen=True, slots=True)
class Board:
    """A deal with at least one whole hand. Its dealer and vulnerability are None unless the file gives them."""

    line: int
    name: BoardName  # the file's number or name for it, or else its place among the file's boards
    deal: Deal
    dealer: int | None = None  # a seat
    vulnerable: Vulnerability | None = None

    @property
    def is_whole(self) -> bool:
        return all(map(is_whole, self.deal))


@dataclass(frozen=True, slots=True)
class ListedHand:
    """A hand that belongs to no seat."""

    line: int
    hand: Hand
    board: BoardName | None = None  # from a table's column of board numbers


@dataclass(frozen=True, slots=True)
class Problem:
    """Something in a file that could not be read. The message names the board, if there is one."""

    line: int
    message: str
    board: BoardName | None = None


Item = Board | ListedHand | Problem
