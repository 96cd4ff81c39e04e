"""Boards in a table: a column for the deal, for each seat, or for each suit of each seat."""

import re
from collections.abc import Iterator, Sequence

from cards.bridge.game.deals import SEAT_NAMES, Deal
from cards.bridge.text.files import seats
from cards.bridge.text.files.identity import read_board_name
from cards.bridge.text.files.records import Record, refusing
from cards.decks import SUIT_NAMES, SUIT_SYMBOLS
from cards.notation.prose import holds_cards
from cards.textfiles.lists import row_entry
from cards.textfiles.sheets import HandColumns, Header, Row, Sheets, cells_of

# BigDeal writes no header: sixteen holdings from North's spades on, the board, and dealer/vulnerability.
BIG_DEAL = re.compile(r'(?:[^,;\t]{0,20}([,;\t])){17}"?([NESW])/([-\w]+)\W*', re.IGNORECASE)

_DEAL = "(?:pbn |lin |bbo |full |whole |handviewer )?(?:deals?|pbn|lin|links?|url|handviewer)(?: string)?"
_BOARD = "(?:board|bd|brd)(?: ?(?:no|nr|num|number|id|#))?|(?:deal|hand) ?(?:no|nr|num|number|id|#)"
_NUMBER = "deal|hand|#|no|nr|num|number"  # these number the boards where no column is named for them
_CELL_BREAK = "\x1f"


def _read_seats(cells: str) -> Deal:
    return seats.deal_of(dict(enumerate(cells.split(_CELL_BREAK))))


def _by_seat(hands: Sequence[Sequence[str]]) -> str:
    return _CELL_BREAK.join(".".join(suits) if any(suits) else "" for suits in hands)


def big_deal_record(line: re.Match[str]) -> Record:
    cells = cells_of(line[0], line[1])
    hands = [cells[start : start + 4] for start in range(0, 16, 4)]
    return Record(0, _by_seat(hands), _read_seats, "".join(cells[16:17]), line[2], line[3])


class BoardColumns:
    def __init__(self, header: Header) -> None:
        self._hands = HandColumns(header)
        self._deals = header.columns(_DEAL)
        self._seats = [self._seat_columns(header, name.lower()) for name in SEAT_NAMES]
        if sum(map(bool, self._seats)) < 2:
            self._seats = []
        self._board, self._numbers = header.columns(_BOARD), header.columns(_NUMBER)
        self._dealer, self._vulnerable = header.columns("dealer|dlr"), header.columns(r"vul\w*")

    @staticmethod
    def _seat_columns(header: Header, name: str) -> list[int]:
        seat = f"(?:{name}|{name[0]})"
        suits = [header.columns(f"{seat} ?(?:{SUIT_NAMES[s]}?|{s}|{SUIT_SYMBOLS[s]})") for s in "shdc"]
        if all(suits):
            return [found[0] for found in suits]
        return (header.columns(f"{seat}(?: s)? ?(?:hand|cards)|hand ?{seat}") or header.columns(seat))[:1]

    def __bool__(self) -> bool:
        return bool(self._hands or self._deals or self._seats)

    def record(self, row: Row) -> Record | None:
        numbers = [cell for cell in map(row.cell, self._numbers) if isinstance(read_board_name(cell), int)]
        name = row.cell(self._board[0]) if self._board else next(iter(numbers), None)
        dealer, vulnerable = (row.cell(found[0]) if found else None for found in (self._dealer, self._vulnerable))
        record = Record(row.line, None, None, name, dealer, vulnerable)
        hand, deals = self._hands.entry(row), [row.cell(index) for index in self._deals]
        hands = [[row.cell(index) for index in columns] for columns in self._seats]
        # A column's name is no proof: "Deal" and "Hand" may number the boards, and "North" may name a player.
        if cell := next((cell for cell in (hand, *deals) if "=" in cell or holds_cards(cell)), ""):
            record.cards = cell
        elif any(holds_cards(".".join(suits)) for suits in hands):
            record.cards, record.read = _by_seat(hands), _read_seats
        elif (
            entry := row_entry(row, next((cell for cell in (hand, *deals) if cell and cell not in numbers), ""))
        ) is None:
            return None
        elif not entry and (self._deals or self._seats):
            record.cards, record.read = "", refusing("No cards are given.")
        else:
            record.cards = entry
        return record


def read_records(sheets: Sheets) -> Iterator[Record]:
    known = None
    for header, row in sheets.rows():
        if header is not known:
            known, columns = header, BoardColumns(header)
        if record := columns.record(row):
            yield record
