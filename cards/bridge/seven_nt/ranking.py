"""A file's boards by number, and its hands nearest to a sure 7NT first, packed small enough to keep for a session."""

from array import array
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import inf

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cards.bridge.game.boards import Board, BoardName, Problem, Vulnerability
from cards.bridge.game.deals import Deal, is_whole
from cards.bridge.game.holdings import high_card_points, top_tricks
from cards.bridge.seven_nt.winners import swaps_needed
from cards.bridge.text.files import read_items
from cards.errors import InputError
from cards.textfiles.progress import MAX_PAGE_PROBLEMS, check_opening

MAX_PAGE_BOARDS = 250_000


@dataclass(frozen=True)
class Ranking:
    """An entry is a board, or a hand on a line of its own."""

    hands: pd.DataFrame  # entry, seat, swaps_needed, top_tricks, points
    names: list[BoardName | None]  # by entry; None for a lone hand, which is kept in the first seat
    lines: "array[int]"
    deals: NDArray[np.uint64]
    dealers: list[int | None]
    vulnerabilities: list[Vulnerability | None]
    problems: list[Problem]
    repeats: int  # boards that came again with the same name and cards, as from a second table

    def deal(self, entry: int) -> Deal:
        return tuple(self.deals[entry].tolist())

    def board(self, entry: int) -> Board:
        name = self.names[entry]
        assert name is not None
        return Board(self.lines[entry], name, self.deal(entry), self.dealers[entry], self.vulnerabilities[entry])

    @cached_property
    def boards(self) -> "array[int]":
        """The entries that are boards, by number. Those whose name is no number follow in the file's order."""
        numbers = [name if isinstance(name, int) else inf for name in self.names]
        return array(
            "i", sorted((entry for entry, name in enumerate(self.names) if name is not None), key=numbers.__getitem__)
        )

    @property
    def lone_hands(self) -> int:
        return len(self.names) - len(self.boards)

    def place_of(self, name: BoardName, deal: Deal | None = None) -> int | None:
        """Where the first board of that name, and with those cards if they are given, stands among `boards`."""
        named = (place for place, entry in enumerate(self.boards) if self.names[entry] == name)
        return next((place for place in named if deal in (None, self.deal(self.boards[place]))), None)


def _has_a_hand(text: str) -> bool:
    return not all(isinstance(item, Problem) for item in islice(read_items(text), MAX_PAGE_PROBLEMS))


def rank_hands(text: str) -> Ranking:
    check_opening(text, _has_a_hand)
    names: list[BoardName | None] = []
    dealers: list[int | None] = []
    vulnerabilities: list[Vulnerability | None] = []
    problems: list[Problem] = []
    lines, cards, rows = array("i"), array("Q"), array("i")
    last_entry: dict[BoardName, int] = {}
    repeats = 0
    for item in read_items(text):
        if isinstance(item, Problem):
            problems.append(item)
            if len(problems) > MAX_PAGE_PROBLEMS:
                first = f"line {problems[0].line}: {problems[0].message}"
                raise InputError(f"More than {MAX_PAGE_PROBLEMS:,} entries cannot be read. The first is on {first}")
            continue
        name, deal = (item.name, item.deal) if isinstance(item, Board) else (None, (item.hand, 0, 0, 0))
        entry = len(names)
        if name is not None:
            if name in last_entry and tuple(cards[4 * last_entry[name] : 4 * last_entry[name] + 4]) == deal:
                repeats += 1
                continue
            last_entry[name] = entry
        if entry == MAX_PAGE_BOARDS:
            raise InputError(
                f"The page lists up to {MAX_PAGE_BOARDS:,} boards or lines. For more: cardlab bridge --file"
            )
        names.append(name)
        dealers.append(item.dealer if isinstance(item, Board) else None)
        vulnerabilities.append(item.vulnerable if isinstance(item, Board) else None)
        lines.append(item.line)
        cards.extend(deal)
        for seat, hand in enumerate(deal):
            if is_whole(hand):
                rows.extend((entry, seat, swaps_needed(hand), top_tricks(hand), high_card_points(hand)))
    small = ["seat", "swaps_needed", "top_tricks", "points"]
    hands = pd.DataFrame(np.asarray(rows).reshape(-1, 5), columns=["entry", *small]).astype(
        dict.fromkeys(small, "int8")
    )
    hands = hands.sort_values(small[1:], ascending=[True, False, False], ignore_index=True)
    return Ranking(hands, names, lines, np.asarray(cards).reshape(-1, 4), dealers, vulnerabilities, problems, repeats)
