"""Whatever a bridge player pastes or uploads: PBN, LIN, or a list of hands, deals and links."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from cards.bridge import lin, pbn
from cards.bridge.boards import Board, Problem, checked_board
from cards.decks import BRIDGE, Hand
from cards.errors import InputError
from cards.limits import MAX_TEXT_CHARACTERS
from cards.notation import read_hand
from cards.textfiles import listed_entries


@dataclass(frozen=True, slots=True)
class ListedHand:
    line: int
    hand: Hand


Item = Board | ListedHand | Problem


def _is_deal(entry: str) -> bool:
    return len(entry) <= MAX_TEXT_CHARACTERS and bool(pbn.DEAL_SIGN.match(entry))


def holds_deals(text: str) -> bool:
    """Whether the text is a deal, a link or a file's content, and not one typed hand."""
    text = text.strip()
    return _is_deal(text) or bool(lin.LINK_SIGN.match(text) or lin.FILE_SIGN.search(text) or pbn.FILE_SIGN.search(text))


def _read_list(text: str) -> Iterator[Item]:
    numbers = count(1)
    for line, entry in listed_entries(text):
        if lin.LINK_SIGN.match(entry):
            yield from lin.read_link(entry, line)
        elif _is_deal(entry):
            yield from checked_board(line, next(numbers), entry, pbn.read_deal)
        else:
            try:
                yield ListedHand(line, read_hand(entry, BRIDGE))
            except InputError as error:
                yield Problem(line, str(error))


def _reader_output(text: str) -> Iterator[Item]:
    """The first sign of a format decides, as one format's comments can quote another."""
    pbn_sign = pbn.FILE_SIGN.search(text)
    lin_sign = lin.FILE_SIGN.search(text, 0, pbn_sign.start() if pbn_sign else len(text))
    if lin_sign:
        line_start = text.rfind("\n", 0, lin_sign.start()) + 1
        in_a_link = lin.LINK_SIGN.match(text[line_start : lin_sign.start()].strip())
        return _read_list(text) if in_a_link else lin.read_boards(text)
    return pbn.read_boards(text) if pbn_sign else _read_list(text)


def read_items(text: str) -> Iterator[Item]:
    """Every board, hand and problem, in the order of the text. Raises `InputError` if there is none."""
    items = _reader_output(text)
    first = next(items, None)
    if first is None:
        raise InputError("No hands or deals were found in it.")
    yield first
    yield from items
