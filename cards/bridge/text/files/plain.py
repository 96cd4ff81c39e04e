"""A plain list. Most entries are one line; a heading, the seats of a deal and LIN's pairs may take several."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from io import StringIO
from itertools import groupby

from cards.bridge.text.files import dealer, lin, links, pbn, seats, solvers
from cards.bridge.text.files.lines import label_of, records_of
from cards.bridge.text.files.records import Record
from cards.errors import InputError
from cards.limits import MAX_TEXT_CHARACTERS
from cards.notation.prose import card_count, holds_cards
from cards.textfiles.lists import Line, with_suits_joined, without_titles

_HEADING = re.compile(r"(?i)\W*(?:(?:board|deal|hand) ?#?\d|(?:dealer|dlr|vul\w*)\b)")
_SEAT = re.compile(r"(?i)\W*(?:(?:north|east|south|west)\b|[nesw](?: ?:| +\S*\.))")
_SEAT_ALONE = re.compile(r"(?i)\W*(?:north|east|south|west|[new] ?:)(?:\W*| ?\(.*\)\W*)")
_LONGEST_HAND = 300
_SIGNS = (
    *(pattern.match for pattern in (_HEADING, lin.LINE, links.SIGN)),
    *(pattern.search for pattern in (pbn.TAG, lin.AFTER_A_LABEL, links.TO_A_BOARD)),
    _SEAT_ALONE.fullmatch,
)


def _is_heading(text: str) -> bool:
    return bool(_HEADING.match(text)) and not (holds_cards(text) or links.SIGN.search(text) or "|" in text)


def _matters(text: str) -> bool:
    """Whether a line has cards, or a part in a board: a heading, a seat, a tag or a link."""
    return holds_cards(text) or any(sign(text) for sign in _SIGNS)


def _with_pairs_joined(lines: Iterable[Line]) -> Iterator[Line]:
    """Neighbouring lines of LIN as one, as a board's heading and its deal may each have a line."""
    for is_lin, group in groupby(lines, lambda line: bool(lin.LINE.match(line[1]))):
        if is_lin:
            run, first, last = StringIO(), 0, 0
            for number, text in group:
                run.write("\n" * (number - (last or number)) + text)
                first, last = first or number, number
            yield first, run.getvalue()
        else:
            yield from group


def _seat_of(text: str) -> int | None:
    """The seat whose hand, and no other, the line begins."""
    if len(text) > MAX_TEXT_CHARACTERS or not _SEAT.match(text) or text.count(".") > 4:
        return None
    _, hands = seats.split(text)
    return hands[0][0] if len(hands) == 1 else None


def _seated(lines: list[Line], count: int) -> Iterator[Record]:
    """The lines of `count` different seats as a deal. Two hands that are no part of one deal are just two hands."""
    text = "\n".join(text for _, text in lines)
    is_deal = count > 2
    if count == 2:
        with suppress(InputError):
            is_deal = bool(seats.read_deal(text))
    if is_deal:
        yield Record(lines[0][0], text, seats.read_deal)
    else:
        for number, line in lines:
            if not _SEAT_ALONE.fullmatch(line):
                yield from records_of(number, line)


def _continues(hand: str, text: str) -> bool:
    """Whether a line is more of a seat's hand, such as its next suit."""
    if len(hand) + len(text) > _LONGEST_HAND or _HEADING.match(text) or not (holds_cards(text) or len(text) < 12):
        return False
    return card_count(hand) + card_count(text) <= 13


def _entries(lines: Iterable[Line]) -> Iterator[Record]:
    """A heading is a record with neither cards nor a reader."""
    gathered: list[Line] = []
    hands: dict[int, str] = {}
    for number, text in lines:
        seat = _seat_of(text)
        if seat is None and hands and _continues(hands[last := next(reversed(hands))], text):
            gathered.append((number, text))
            hands[last] += f"\n{text}"
            continue
        if hands and (seat is None or seat in hands):
            yield from _seated(gathered, len(hands))
            gathered, hands = [], {}
        if seat is not None:
            gathered.append((number, text))
            hands[seat] = text
        elif _is_heading(text):
            yield label_of(text, number)
        else:
            yield from records_of(number, text)
    yield from _seated(gathered, len(hands))


def read_records(lines: Iterable[Line]) -> Iterator[Record]:
    lines = (line for line in lines if not (solvers.DDS_ANSWER.match(line[1]) or dealer.SUMMARY.match(line[1])))
    heading = None
    for record in _entries(_with_pairs_joined(without_titles(with_suits_joined(lines), _matters))):
        if record.read or record.cards is not None:
            yield record.under(heading) if heading and record.read else record
            heading = None
        elif heading and heading.name and record.name:
            yield replace(heading, read=pbn.read_deal)
            heading = record
        else:
            heading = record.under(heading) if heading else record
    if heading and heading.name:
        yield replace(heading, read=pbn.read_deal)
