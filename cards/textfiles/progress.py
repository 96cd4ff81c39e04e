"""How far a reader has come through a long text, for a page that shows it and may break the reading off.

A reader can pass over megabytes without finding an entry, so it reports from where it scans, not from what it yields.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from cards.errors import InputError

MAX_PAGE_PREAMBLE_CHARACTERS = 1_000_000  # before a file's first hand
MAX_PAGE_PROBLEMS = 10_000
_CHARACTERS_A_BATCH = 50_000
_LINE = re.compile(r"(.*)\n?(\n*)")
_REPORT: ContextVar[Callable[[float], object]] = ContextVar("report", default=lambda share: None)


@contextmanager
def reporting_to(report: Callable[[float], object]) -> Iterator[None]:
    """Meanwhile `report` gets the share that has been read, after each batch. Whatever it raises ends the reading."""
    before = _REPORT.set(report)
    try:
        yield
    finally:
        _REPORT.reset(before)


class Scan:
    """One pass through a text."""

    def __init__(self, text: str) -> None:
        self._length, self._batch_end = len(text), _CHARACTERS_A_BATCH

    def reach(self, position: int) -> None:
        if position > self._batch_end:
            self._batch_end = position + _CHARACTERS_A_BATCH
            _REPORT.get()(position / self._length)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """A run of empty lines comes as one."""
    scan, number = Scan(text), 1
    for line in _LINE.finditer(text):
        scan.reach(line.start())
        yield number, line[1]
        if empty := line.end() - line.start(2):
            yield number + 1, ""
        number += 1 + empty


def check_opening(text: str, has_cards: Callable[[str], bool]) -> None:
    """Refuse a long text by its opening, if no cards can be read there."""
    most = MAX_PAGE_PREAMBLE_CHARACTERS
    if len(text) > most and not has_cards(text[:most]):
        raise InputError("No hand can be read at its start, so the rest was not tried.")
