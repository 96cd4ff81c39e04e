"""Lists of hands or positions: one a line, or one a row of a table."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator

from cards.errors import InputError
from cards.limits import MAX_TEXT_CHARACTERS
from cards.notation.prose import holds_cards
from cards.textfiles.foreign import refuse_foreign_text
from cards.textfiles.progress import MAX_PAGE_PROBLEMS, check_opening
from cards.textfiles.sheets import HandColumns, Row, Sheets

Line = tuple[int, str]  # with its number

MAX_PAGE_LIST_ENTRIES = 2_000_000  # more than a file of real hands has room for
_COMMENT = re.compile(r"\s*(?:#|%|// )")
_FURNITURE = re.compile(
    r"""(?ix) [\W_]*+  # an empty row, or a rule
    | \s*+ (?:```|~~~) \w*+ | </? \w++ >  # markup
    | \W*+ (?: (?:hand|board|deal|position|round)s? )? [ ]? \#? \d*+ (?: [ ]?hcp )? \W*+  # a heading, or a count
    | .* :  # words that lead up to something
    """
)
_NO_WORDS = re.compile("[^\\w🂡-🃞]*")
_NO_TITLE = re.compile(r"^[=@]|<[^ ]|[\0-\b\x0e-\x1f\ufffd]")  # a formula, markup or debris
_MOST_TITLES = 200
_ONE_SUIT = re.compile(r"(?i)\W*(?:spades?|hearts?|diamonds?|clubs?|[shdc])?\W*(?:void|(?:(?:10|[2-9akqjtx])[ ,]*)*)")
_RANK = re.compile("10|[2-9AKQJTx]")
_HAND_SIZES = range(11, 18)  # of bridge and piquet, and a slip beside them


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def with_suits_joined(lines: Iterable[Line]) -> Iterator[Line]:
    """The stripped lines that are no comments, and a hand that is written a suit a line as one."""
    suits: list[Line] = []
    for number, line in lines:
        line = line.strip()
        if is_comment(line):
            continue
        if line and len(line) < 50 and _ONE_SUIT.fullmatch(line.rstrip(',;"')):
            suits.append((number, line))
            if len(suits) == 4:
                hand = "\n".join(text for _, text in suits)
                if len(_RANK.findall(hand)) in _HAND_SIZES and not re.match(r"\W*(?:[♥♦♣]|[hdc]\b|```)", hand, re.I):
                    suits = [(suits[0][0], hand)]
                yield suits.pop(0)
        else:
            yield from suits
            suits.clear()
            yield number, line
    yield from suits


def without_titles(lines: Iterable[Line], matters: Callable[[str], object] = holds_cards) -> Iterator[Line]:
    """Words above the first entry are a title. Further down they may be a damaged entry, so they stay."""
    titles_left = _MOST_TITLES
    for number, line in lines:
        if _NO_WORDS.fullmatch(line):
            continue
        is_title = titles_left and not _NO_TITLE.search(line)
        if not (is_title or _FURNITURE.fullmatch(line)) or matters(line):
            titles_left = 0 if not titles_left or holds_cards(line) else titles_left - 1
            yield number, line
        elif titles_left:
            titles_left -= 1


def row_entry(row: Row, cell: str) -> str | None:
    """The cell, or the row if its cards have slipped out of their column. None for a rule, a heading or a total."""
    if cell.strip("-: ") and not cell.startswith("```"):
        return cell
    if holds_cards(row.text):
        return row.text
    is_aside = _FURNITURE.fullmatch(row.text) or sum(map(bool, row.cells)) == 1 or re.match(r"(?i)\W*total", row.text)
    return None if is_aside and not row.text[:1].isdigit() else ""


def listed_entries(text: str) -> Iterator[Line]:
    """Each entry with the number of its line. Raises `InputError` for a format that is no list."""
    refuse_foreign_text(text, for_bridge=False)
    sheets = Sheets(text)
    yield from without_titles(with_suits_joined(sheets.plain_lines()))
    known = None
    for header, row in sheets.rows():
        if header is not known:
            known, columns = header, HandColumns(header)
        if (entry := row_entry(row, columns.entry(row))) is not None:
            yield row.line, entry


class Listing:
    """A list's entries, read once and packed small enough to keep for a session. Raises `InputError` for junk."""

    def __init__(self, text: str) -> None:
        check_opening(text, lambda opening: any(holds_cards(entry) for _, entry in listed_entries(opening)))
        self._lines, self._ends, self._packed, cardless = array("i"), array("i", [0]), bytearray(), 0
        for line, entry in listed_entries(text):
            cardless += not holds_cards(entry[:MAX_TEXT_CHARACTERS])
            if cardless > MAX_PAGE_PROBLEMS:
                raise InputError(f"More than {MAX_PAGE_PROBLEMS:,} entries, up to line {line:,}, hold no cards.")
            if len(self) == MAX_PAGE_LIST_ENTRIES:
                raise InputError(f"The page lists up to {MAX_PAGE_LIST_ENTRIES:,} entries.")
            self._packed += entry.encode()
            self._lines.append(line)
            self._ends.append(len(self._packed))
        if not self:
            raise InputError("The file has no hands in it. Write one on each line.")

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, place: int) -> Line:
        return self._lines[place], self._packed[self._ends[place] : self._ends[place + 1]].decode()
