"""Tables as spreadsheets save them: a header that names the columns, and rows of cells."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from cards.limits import MAX_TEXT_CHARACTERS
from cards.notation.prose import card_count, holds_cards
from cards.textfiles.progress import numbered_lines

_SEPARATORS = ",;\t"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)
_COMMENT = re.compile(r"\s*#(?! ?\d*\s*[,;\t]|[^\s.|♠]{1,20}[,;\t])")  # "#7," and "#N/A," are cells
_LONGEST_ROW = 10 * MAX_TEXT_CHARACTERS
_MOST_LINES_IN_A_ROW = 100
_SUIT_COLUMNS = {"♠": "spades?|♠", "♥": "hearts?|♥", "♦": "diamonds?|♦", "♣": "clubs?|♣"}
_HAND_COLUMN = "(?:my |the |your |bridge |piquet |euchre )?(?:hands?|cards|holding)"


@dataclass(frozen=True)
class Header:
    separator: str
    names: Sequence[str]  # in lower case, and without punctuation

    def columns(self, pattern: str) -> list[int]:
        return [index for index, name in enumerate(self.names) if re.fullmatch(pattern, name)]


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    text: str
    cells: Sequence[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def cells_of(line: str, separator: str) -> list[str]:
    """One line as a row. A quote that it does not close is dropped."""
    if len(line) > _LONGEST_ROW:  # no row of hands, and past what the csv module accepts
        return []
    line = line.replace('"', "") if line.count('"') % 2 else line
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]


class HandColumns:
    """Where a table keeps its hands or positions: in one column, or in one for each suit."""

    def __init__(self, header: Header) -> None:
        self._named = header.columns("positions?") + header.columns(_HAND_COLUMN)
        suits = {symbol: found[0] for symbol, name in _SUIT_COLUMNS.items() if (found := header.columns(name))}
        self._suits = suits if len(suits) == 4 else {}
        self._width = max(index + 1 for index, name in enumerate(header.names) if name or not index)

    def __bool__(self) -> bool:
        return bool(self._named or self._suits)

    def entry(self, row: Row) -> str:
        """The row's hand, or "" if its cell is empty."""
        if self._named == [self._width - 1] and any(row.cells[self._width :]):  # commas inside a hand
            joined = ", ".join(row.cells[self._width - 1 :])
            if card_count(joined) > card_count(row.cell(self._width - 1)) < 12 and "|" not in row.cell(self._width - 1):
                return joined.rstrip(", ")
        cells = [row.cell(index) for index in self._named]
        if len(cells) == 1 and not self._suits:
            return cells[0]
        suits = " ".join(symbol + row.cell(index) for symbol, index in self._suits.items())
        return next(filter(holds_cards, [*cells, suits]), "")


def _is_data(cell: str) -> bool:
    return card_count(cell) >= 5 or bool(re.fullmatch(r"(?i)board \d+|#?\d+", cell))


def _header(line: str, separators: str, names_cards: Callable[[Header], object]) -> Header | None:
    if _COMMENT.match(line) or line.startswith("%"):
        return None
    for separator in "|" if line.startswith("|") else separators:  # the first is a table in Markdown
        cells = cells_of(line, separator)
        names = [" ".join(re.findall(r"[^\W_]+|[#♠♥♦♣]", re.sub(r"\(.*", "", cell).lower())) for cell in cells]
        header = Header(separator, names)
        # One name alone is a title: what follows is a plain list.
        if len(names) > 1 and names_cards(header) and not any(map(_is_data, cells)):
            return header
    return None


class Sheets:
    """A text as the lines above its first header, and then the rows under each header."""

    def __init__(self, text: str, names_cards: Callable[[Header], object] = HandColumns) -> None:
        self._lines = numbered_lines(text.replace("\r", "").replace("\0", "\ufffd"))
        self._separators = _SEPARATORS
        if declared := _SEPARATOR_LINE.match(text):
            next(self._lines)
            self._separators = declared[1].strip('"\r\0') + _SEPARATORS
        self._names_cards = names_cards
        self.header: Header | None = None

    def _take_header(self, line: str) -> bool:
        # A quick test first, as this is asked of every line: no header has a run of ranks or a long number.
        if re.search(r"[2-9]{3}|[AKQJT][2-9]\W|[AKQJT9][shdc]\|", line) or len(line) > MAX_TEXT_CHARACTERS:
            return False
        if not re.search(
            r"(?i)hand|position|cards|holding|deal|pbn|lin|url|north|spade|♠\W*[,;\t|]|\bn\w?\W*[,;\t|]", line
        ):
            return False
        header = _header(line, self._separators, self._names_cards)
        self.header = header or self.header
        return header is not None

    def plain_lines(self) -> Iterator[tuple[int, str]]:
        """Each line above the first header, with its number."""
        for number, line in self._lines:
            if line and self._take_header(line):
                return
            yield number, line

    def has_header(self) -> bool:
        return any(self._take_header(line) for _, line in self._lines)

    def _row_over_lines(self, first: str, header: Header, taken: deque[tuple[int, str]]) -> list[str] | None:
        """A row with quoted cells, which may go on over the lines `taken`. None if a quote is left open."""

        def lines() -> Iterator[str]:
            yield first + "\n"
            for line in islice(self._lines, _MOST_LINES_IN_A_ROW - 1):
                taken.append(line)
                yield line[1] + "\n"

        try:
            cells = next(csv.reader(lines(), delimiter=header.separator, skipinitialspace=True, strict=True))
        except csv.Error:
            return None
        # Two stray quotes look like one cell, but it has whole rows in it.
        inner = (line.split(header.separator) for cell in cells if "\n" in cell for line in cell.split("\n"))
        if any(len(row) == len(header.names) > 1 and max(map(card_count, row)) >= 5 for row in inner):
            return None
        return [cell.strip() for cell in cells]

    def rows(self) -> Iterator[tuple[Header, Row]]:
        """Each row that is neither empty nor a comment. Call it after `plain_lines`."""
        run_over: deque[tuple[int, str]] = deque()  # by an open quote; these lines are rows of their own
        while self.header and (found := run_over.popleft() if run_over else next(self._lines, None)):
            number, line = found
            if not line or _COMMENT.match(line) or self._take_header(line):
                continue
            cells = self._row_over_lines(line, self.header, run_over) if '"' in line and not run_over else None
            if cells is None:
                cells = cells_of(line, self.header.separator)
            else:
                run_over.clear()
            if any(cells) or len(line) > _LONGEST_ROW:
                yield self.header, Row(number, line.strip(), cells)
