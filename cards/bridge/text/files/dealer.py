"""What the program `dealer` prints: a deal on one line, or in four columns with a suit a row."""

import re
from collections.abc import Iterator
from functools import partial

from cards.bridge.game.deals import SEAT_LETTERS, Deal, deal_from_ranks
from cards.bridge.text.files import seats
from cards.bridge.text.files.records import Record
from cards.errors import InputError
from cards.notation.prose import card_count
from cards.textfiles.lists import is_comment
from cards.textfiles.progress import numbered_lines

ONE_LINE = re.compile(r"(?i)n +(\S+) +e +(\S+) +s +(\S+) +w +(\S+)")
SUMMARY = re.compile(r"(?i)(?:generated|produced) \d+ hands|initial random seed|time needed")

_ROW = re.compile(r'[-–—\s,;"2-9AKQJTX10SHDC:♠♥♦♣\ufe0f]+', re.IGNORECASE)
_HEADING = re.compile(r"(?i)\s*(?:(\d{1,9})\.|(?:board|deal|hand) ?#?(\d{1,9})\b.*)[\s,;]*")
_SEAT_HEADINGS = re.compile(r"(?i)\s*" + r"[\s,;]+".join([r"([nesw])(?:orth|ast|outh|est)?"] * 4) + r"[\s,;]*")
_SUIT_MARK = re.compile("[SHDC♠♥♦♣]\ufe0f?:? *")
# A column is 20 wide, and a suit of ten cards or more runs into the next.
_FIXED_WIDTHS = re.compile(r"((?:\w ){10,13}|\S.{19}| {20})" * 3 + r"(\S.*|)")
_AS_PRINTED = re.compile(r"(?:(?:[-\w] [-\w ]{17} ){3}[-\w].*\n){2}")
_OPENING = 20_000  # characters


def read_one_line(text: str) -> Deal:
    found = ONE_LINE.match(text)
    return seats.deal_of(dict(enumerate(found.groups()))) if found else seats.read_deal(text)


def _cells(row: str) -> list[str]:
    """The ranks in each column of a row, as well as they can be told."""
    row = re.sub("[–—]", "-", row.upper().replace("10", "T").replace('"', ""))
    row = re.sub("[,;]", "\t", row)  # as a spreadsheet saves it
    marked = _SUIT_MARK.split(row)
    row = marked[-1] if len(marked) == 2 else row
    fixed = _FIXED_WIDTHS.fullmatch(row.rstrip().ljust(60))
    cuts = (
        marked[1:],
        row.split("\t")[:4] if not "".join(row.split("\t")[4:]).strip() else (),
        re.split(r"\s{2,}|\t", row.strip()),
        fixed.groups() if fixed else (),
        row.split(),
    )
    return ["".join(cell.split()).strip("-") for cell in next((cut for cut in cuts if len(cut) == 4), [row])]


def _read_columns(order: str, text: str) -> Deal:
    lines = text.split("\n")
    if len(lines) != 4:
        raise InputError(f"The deal has {len(lines)} rows, and needs one for each suit.")
    marks = [_SUIT_MARK.search(line.upper()) for line in lines]
    suits = ["SHDC♠♥♦♣".index(mark[0][0]) % 4 if mark else place for place, mark in enumerate(marks)]
    rows = dict(zip(suits, map(_cells, lines), strict=True))
    if len(rows) != 4 or any(len(row) != 4 for row in rows.values()):
        raise InputError("The deal should be four columns, one for each seat, with a suit in each row.")
    return deal_from_ranks([[rows[suit][order.index(seat)] for suit in range(4)] for seat in SEAT_LETTERS])


def _is_deal(lines: list[str]) -> bool:
    """Whether rows hold a suit each, and their columns a hand each. Four hands in a list do neither.

    In the widths that `dealer` prints, two whole suits are proof enough, whatever became of the others.
    """
    rows = [row for row in map(_cells, lines) if len(row) == 4]
    suits = ["".join(row) for row in rows]
    whole_suits = sum(len(suit) == len(set(suit) - {"X"}) + suit.count("X") == 13 for suit in suits)
    whole_hands = sum(len("".join(column)) == 13 for column in zip(*rows, strict=True))
    return (whole_suits >= 3 and whole_hands >= 2) or (whole_suits >= 2 and bool(_AS_PRINTED.match("\n".join(lines))))


def is_in_columns(text: str) -> bool:
    lines = [line[:200] for line in text[:_OPENING].split("\n") if line.strip()]
    return any(_ROW.fullmatch(line) and _is_deal(lines[index : index + 4]) for index, line in enumerate(lines))


def read_columns(text: str) -> Iterator[Record]:
    """A board is the rows under a number, or else each four rows. The seats run N E S W unless a heading names them."""
    is_double_spaced = not re.search(r"\S[ \t]*\n[ \t]*\S", text[:_OPENING])
    order = SEAT_LETTERS
    rows: list[str] = []
    start, name = 0, None

    def finish() -> Iterator[Record]:
        nonlocal name
        if len(rows) == 1 and name is None:
            yield Record(start, rows[0].strip(), None)
        elif rows or name:
            yield Record(start, "\n".join(rows) or None, partial(_read_columns, order), name)
        rows.clear()
        name = None

    for number, line in numbered_lines(text):
        if not line.strip(' \t,;"'):
            if rows and not is_double_spaced and (name is None or len(rows) > 3):
                yield from finish()
        elif heading := _HEADING.fullmatch(line):
            yield from finish()
            start, name = number, heading[1] or heading[2]
        elif (named := _SEAT_HEADINGS.fullmatch(line)) and len(set(letters := "".join(named.groups()).upper())) == 4:
            yield from finish() if rows else ()
            order = letters
        elif is_comment(line) or SUMMARY.match(line):
            continue
        elif re.search(r"\..*\..*\.|[|=]", line):  # a hand, a deal or a link of another layout
            yield from finish() if rows else ()
            yield from [Record(number, line.strip(), None)] if re.search(r"\w", line) else ()
        elif (_ROW.fullmatch(line) and re.search(r"(?i)[AKQJ]", line)) or card_count(line[:200]) > 3:
            start = start if rows else number
            rows.append(line)
            if len(rows) == 4:
                yield from finish()
    yield from finish()
