"""What a file says about a board, and its checking."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from cards.bridge.boards import Board, BoardName, Problem, Vulnerability
from cards.bridge.deals import SEAT_NAMES, Deal, is_whole
from cards.errors import InputError
from cards.limits import check_length

_SEATS = {word.lower(): seat for seat, name in enumerate(SEAT_NAMES) for word in (name, name[0])}
_SPELLINGS: dict[Vulnerability, str] = {
    "None": "none love - o 0",
    "NS": "ns n-s n",
    "EW": "ew e-w e",
    "All": "all both b",
}
_VULNERABILITIES = {word: meaning for meaning, words in _SPELLINGS.items() for word in words.split()}
_LONGEST_NAME = 24
_NUMBERED = re.compile(r"(?:board|deal|hand|[oc])? ?#?([0-9]{1,9})", re.IGNORECASE)  # o and c are a match's two rooms


@dataclass(slots=True)
class Record:
    """What a file says about one board, not yet checked."""

    position: int  # in the file's text
    name: str | None = None
    cards: str | None = None
    dealer: str | None = None
    vulnerable: str | None = None


def _board_name(text: str | None) -> BoardName | None:
    name = " ".join((text or "")[:200].split())[:_LONGEST_NAME]
    if numbered := _NUMBERED.fullmatch(name):
        return int(numbered[1])
    return name if name.strip("?-") else None


def checked_board(
    line: int,
    name: BoardName,
    cards: str,
    read_deal: Callable[[str], Deal],
    dealer: str | None = None,
    vulnerable: str | None = None,
) -> Iterator[Board | Problem]:
    """The board, if it has a whole hand, and a problem for whatever of it cannot be judged."""
    try:
        deal = read_deal(check_length(cards))
    except InputError as error:
        yield Problem(line, f"Board {name}: {error}", name)
        return
    whole = sum(map(is_whole, deal))
    if whole:
        yield Board(
            line,
            name,
            deal,
            _SEATS.get((dealer or "").strip().lower()),
            _VULNERABILITIES.get((vulnerable or "").strip().lower()),
        )
    if whole < 4:
        partial = [
            f"{seat} has only {hand.bit_count()} of 13 cards"
            for seat, hand in zip(SEAT_NAMES, deal, strict=True)
            if hand and not is_whole(hand)
        ]
        if partial or not whole:
            yield Problem(line, f"Board {name}: {', '.join(partial) or 'No cards are given'}.", name)


def boards_from(text: str, records: Iterable[Record], read_deal: Callable[[str], Deal]) -> Iterator[Board | Problem]:
    """Check each record. A board without a name is numbered by its place in the file."""
    line, position, count = 1, 0, 0
    last_dealt: BoardName | None = None
    undealt: Problem | None = None  # held back, as the next record may be the same board at another table
    for record in records:
        line += text.count("\n", position, record.position)
        position = record.position
        name = _board_name(record.name)
        if undealt and undealt.board != name:
            yield undealt
        undealt = None
        if record.cards is not None:
            count += 1
            last_dealt = count if name is None else name
            yield from checked_board(line, last_dealt, record.cards, read_deal, record.dealer, record.vulnerable)
        elif name is not None and name != last_dealt:
            undealt = Problem(line, f"Board {name}: No deal is given.", name)
    if undealt:
        yield undealt
