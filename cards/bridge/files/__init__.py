"""Whatever a bridge player pastes or uploads: PBN, LIN, or a list of hands, deals and links."""

import re
from collections.abc import Iterator
from itertools import count

from cards.bridge.boards import Board, Item, ListedHand, Problem
from cards.bridge.deals import SEAT_LETTERS, SEAT_NAMES, Deal, checked_deal
from cards.bridge.files import lin, pbn
from cards.bridge.files.records import checked_board
from cards.decks import BRIDGE, Hand, hand_of
from cards.errors import InputError
from cards.limits import MAX_TEXT_CHARACTERS, check_length
from cards.notation import read_cards, read_hand
from cards.textfiles import listed_entries

# Letters count only where no seat is named in full, as S is also for spades.
_SEAT_LABELS = (re.compile(r"(?i)\b(north|east|south|west)\b:?"), re.compile(r"(?im)^[ \t]*([NESW]) ?:"))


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


def _read_labelled_hands(text: str) -> Deal:
    before, *parts = max((labels.split(text) for labels in _SEAT_LABELS), key=lambda parts: len(parts) > 1)
    if before.strip():
        raise InputError("Say whose cards these are, as in “North: ♠AKQ4 ♥J92 ♦K7 ♣Q852”, with a line for each hand.")
    hands: dict[int, Hand] = {}
    for label, cards in zip(parts[::2], parts[1::2], strict=True):
        seat = SEAT_LETTERS.index(label.upper()[0])
        if seat in hands:
            raise InputError(f"{SEAT_NAMES[seat]} is given twice.")
        try:
            hands[seat] = hand_of(read_cards(cards, BRIDGE)) if cards.strip() else 0
        except InputError as error:
            raise type(error)(f"{SEAT_NAMES[seat]}: {error}") from None
    return checked_deal([hands.get(seat, 0) for seat in range(4)])


def read_one_deal(text: str) -> Deal:
    """A PBN deal, a link, a file of one board, or hands typed after their seats. Any hand may be short."""
    text = text.strip()
    a_line_for_each_seat = len(_SEAT_LABELS[1].findall(text)) > 1 and all(
        line.count(".") <= 3 for line in text.split("\n")
    )
    if a_line_for_each_seat or not holds_deals(text):
        return _read_labelled_hands(check_length(text))
    if _is_deal(text):
        return pbn.read_deal(text)
    items = read_items(text)
    first = next(items)
    if isinstance(first, Problem):
        raise InputError(first.message)

    def is_same_board(item: Item) -> bool:  # at another table, or the note that one of its hands is short
        return isinstance(first, Board) and (
            item.deal == first.deal
            if isinstance(item, Board)
            else isinstance(item, Problem) and item.line == first.line
        )

    if isinstance(first, ListedHand) or not all(map(is_same_board, items)):
        raise InputError("This holds more than one board. Upload it as a file, or use “Paste a whole file”.")
    return first.deal
