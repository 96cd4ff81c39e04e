"""What a file says about a board, which is all that a format's reader finds, and the checking that they share."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from cards.bridge.game.boards import Board, BoardName, Item, ListedHand, Problem
from cards.bridge.game.deals import SEAT_NAMES, Deal, is_whole
from cards.bridge.game.holdings import undotted
from cards.bridge.text.files.identity import read_board_name, read_seat, read_vulnerability
from cards.decks import BRIDGE
from cards.errors import InputError
from cards.limits import check_length
from cards.notation import read_hand
from cards.notation.prose import card_count

DealReader = Callable[[str], Deal]

STRAY_CARDS = re.compile(r"(?i)[AKQJ][2-9KQJT]{0,12}\.[2-9AKQJT]{0,13}\.[2-9AKQJT]{0,13}\.|md(?:\||%7c)|handviewer")

_MOST_OF_A_HAND = 9
_FOUR_SUITS = re.compile("".join(f"{suit}([2-9AKQJT]*+)" for suit in "SHDC"))
_FOUR_SYMBOLS = re.compile(" ".join(f"{suit} ?(\\w*+)" for suit in "♠♥♦♣"))
_SUIT_MARK = re.compile("([SHDC])")
_SYMBOLS_AS_LETTERS = str.maketrans("♠♥♦♣", "SHDC", "\ufe0f")


@dataclass(slots=True)
class Record:
    line: int
    cards: str | None  # None if the file names a board and gives no deal
    read: DealReader | None  # None for text that is in no deal's format: a hand, or a fault
    name: str | None = None
    dealer: str | None = None
    vulnerable: str | None = None
    fault: str | None = None  # of text that is no board and no hand

    def under(self, label: "Record") -> "Record":
        """With what a heading or a label says of the board, where the record does not say it itself."""
        self.name = label.name if read_board_name(self.name) is None else self.name
        self.dealer, self.vulnerable = self.dealer or label.dealer, self.vulnerable or label.vulnerable
        return self

    def deal(self) -> Deal:
        """Any hand may be short."""
        assert self.read
        if self.cards is None:
            raise InputError("No deal is given.")
        deal = self.read(check_length(self.cards))
        if not any(deal):
            raise InputError("No cards are given.")
        return deal

    def board(self, name: BoardName) -> Board:
        return Board(self.line, name, self.deal(), read_seat(self.dealer), read_vulnerability(self.vulnerable))


@lru_cache(maxsize=64)
def refusing(message: str) -> DealReader:
    """The reader of a deal that is already known to be damaged."""

    def refuse(cards: str) -> Deal:
        raise InputError(message)

    return refuse


def is_stray_entry(line: str) -> bool:
    """Whether a line that is no part of its file's format has a hand's worth of cards, and is no mere remark."""
    return bool(STRAY_CARDS.search(line)) or card_count(line[:1000]) >= _MOST_OF_A_HAND


class LineCounter:
    """The line of each place in a text, in linear time if the places come roughly in order."""

    def __init__(self, text: str) -> None:
        self._text, self._position, self._line = text, 0, 1

    def at(self, position: int) -> int:
        self._line += self._text.count("\n", self._position, position) - self._text.count(
            "\n", position, self._position
        )
        self._position = position
        return self._line


def lettered_suits(hand: str, seat: int) -> list[str]:
    """The suits of a hand like `SAK4HQJ9D763CA82`. A void's letter may be left out, and so may the opening S."""
    if in_order := _FOUR_SUITS.fullmatch(hand):
        return list(in_order.groups())
    hand = "".join(hand.upper().split())
    unlettered, *lettered = _SUIT_MARK.split(hand if hand.isascii() else hand.translate(_SYMBOLS_AS_LETTERS))
    letters = lettered[::2]
    if unlettered and "S" in letters:
        raise InputError(f"{SEAT_NAMES[seat]}'s hand begins with cards of no suit.")
    suits = [unlettered, "", "", ""]
    for letter, ranks in zip(letters, lettered[1::2], strict=True):
        suits["SHDC".index(letter)] += ranks
    return suits


def _checked_board(record: Record, name: BoardName) -> Iterator[Board | Problem]:
    """The board, if it has a whole hand, and a problem for whatever of it cannot be judged."""
    try:
        board = record.board(name)
    except InputError as error:
        yield Problem(record.line, f"Board {name}: {error}", name)
        return
    whole = list(map(int.bit_count, board.deal)).count(13)
    if whole:
        yield board
    if whole < 4 and (
        partial := [
            f"{seat} has only {hand.bit_count()} of 13 cards"
            for seat, hand in zip(SEAT_NAMES, board.deal, strict=True)
            if hand and not is_whole(hand)
        ]
    ):
        yield Problem(record.line, f"Board {name}: {', '.join(partial)}.", name)


def _lone_hand(record: Record, name: BoardName | None) -> ListedHand | Problem:
    if record.fault:
        return Problem(record.line, record.fault)
    marked = _FOUR_SYMBOLS.fullmatch(record.cards or "")
    with suppress(KeyError, ValueError):  # most are written in one of two plain ways
        if is_whole(hand := undotted(".".join(marked.groups()).replace("10", "T") if marked else record.cards or "")):
            return ListedHand(record.line, hand, name)
    try:
        return ListedHand(record.line, read_hand(record.cards or "", BRIDGE), name)
    except InputError as error:
        return Problem(record.line, str(error) if name is None else f"Board {name}: {error}", name)


def _is_another_board(record: Record, name: BoardName | None, last: Record, last_name: BoardName | None) -> bool:
    """Whether a record with no deal is a board that lost it, and not the last board at another table."""
    if name is not None:
        return name != last_name
    return any(
        ours and ours != theirs for ours, theirs in ((record.dealer, last.dealer), (record.vulnerable, last.vulnerable))
    )


def checked_items(records: Iterable[Record]) -> Iterator[Item]:
    """Check each record. A board without a name is numbered by its place, and a damaged board keeps its place."""
    count = 0
    last, last_name = Record(0, None, None), None
    undealt: list[Board | Problem] = []  # held back, as the next record may be the same board at another table
    for record in records:
        name = read_board_name(record.name)
        if undealt and name == last_name and record.read:
            if record.cards is None:
                continue
            count -= 1
        else:
            yield from undealt
        undealt = []
        if record.read is None:
            yield _lone_hand(record, name)
        elif record.cards is not None or _is_another_board(record, name, last, last_name):
            count += 1
            last, last_name = record, count if name is None else name
            if record.cards is None:
                undealt = list(_checked_board(record, last_name))
            else:
                yield from _checked_board(record, last_name)
    yield from undealt
