"""Whole deals solved double-dummy: the twenty trick counts, par, and the opening leads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cards.bridge.double_dummy import dds
from cards.bridge.game.boards import Board
from cards.bridge.game.contracts import BOOK, STRAIN_CODES, STRAIN_SYMBOLS, STRAINS, Contract, Play, is_vulnerable
from cards.bridge.game.deals import SEAT_LETTERS, Deal
from cards.decks import Card
from cards.work.jobs import Job

Table = tuple[tuple[int, ...], ...]  # declarer's tricks, by strain and then by seat

_REMEMBERED_DEALS = 2_000
_LEAST_GAME_SCORE = 400


@dataclass(frozen=True)
class ParContract:
    contract: Contract
    tricks: int
    seats: str  # like "N", or "NS" if either of the two may declare

    def spelled(self, strains: tuple[str, ...] = STRAIN_CODES) -> str:
        """Like `NS 4S+1`, `E 3NT=` or `EW 5CX-2`."""
        over = self.tricks - self.contract.tricks
        return f"{self.seats} {self.contract.bid(strains)}{f'{over:+}' if over else '='}"


@dataclass(frozen=True)
class Par:
    """The result if both sides bid and play with all the cards in view."""

    score: int  # North-South's
    contracts: tuple[ParContract, ...]  # none if the deal is passed out

    def spelled_contracts(self, strains: tuple[str, ...] = STRAIN_CODES) -> tuple[str, ...]:
        return tuple(each.spelled(strains) for each in self.contracts) or ("Pass",)

    @property
    def signed_score(self) -> str:
        return f"{self.score:+}" if self.score else "0"

    def __str__(self) -> str:
        return f"Par is {self.signed_score} for North–South: {', '.join(self.spelled_contracts(STRAIN_SYMBOLS))}."


@dataclass(frozen=True)
class Solution:
    board: Board
    table: Table
    par: Par | None

    def tricks(self, play: Play) -> int:
        return self.table[play.strain][play.declarer]

    def highest_contract(self, play: Play) -> Contract | None:
        level = self.tricks(play) - BOOK
        return Contract(level, *play) if level > 0 else None

    def best_contract(self, seat: int) -> Contract | None:
        """What scores the most for this seat's side: the cheapest game or slam, or else the highest part-score."""
        vulnerable = is_vulnerable(seat, self.board.vulnerable)
        plays = [Play(strain, declarer) for strain in STRAINS for declarer in (seat, (seat + 2) % 4)]
        made = [Contract(level, *play) for level in range(1, 8) for play in plays if self.tricks(play) >= BOOK + level]

        def merit(contract: Contract) -> tuple[int, int]:
            score = contract.score(self.tricks(contract.play), vulnerable)
            return score, -contract.level if score >= _LEAST_GAME_SCORE else contract.level

        return max(made, key=merit, default=None)

    @property
    def par_needs(self) -> str:
        """What the board lacks, if it has no par."""
        return "vulnerability" if self.board.vulnerable is None else "dealer"

    @property
    def about_par(self) -> str:
        return str(self.par or f"Par depends on the {self.par_needs}, which is not given.")


@lru_cache(_REMEMBERED_DEALS)  # a board is solved once for the list, its own page and the download
def _table(deal: Deal) -> Table:
    return tuple(dds.tricks_by_seat(deal, strain) for strain in STRAINS)


def _par(board: Board, table: Table) -> Par | None:
    """Where the dealer is unknown, there is a par only if its score is the same whoever deals."""
    if board.vulnerable is None:
        return None
    dealers = range(4) if board.dealer is None else [board.dealer]
    (score, contracts), *others = (dds.par(table, dealer, board.vulnerable) for dealer in dealers)
    if any(other != score for other, _ in others):
        return None
    alike: dict[tuple[str, int], list[Contract]] = {}
    for contract in contracts:
        alike.setdefault((contract.bid(), table[contract.strain][contract.declarer]), []).append(contract)
    return Par(
        score,
        tuple(
            ParContract(group[0], tricks, "".join(SEAT_LETTERS[each.declarer] for each in group))
            for (_, tricks), group in alike.items()
        ),
    )


def solutions_job(boards: Sequence[Board]) -> Job[list[Solution], list[Solution]]:
    """The solutions of one or more whole deals, in their order."""

    def work(index: int) -> list[Solution]:
        board = boards[index]
        table = _table(board.deal)
        return [Solution(board, table, _par(board, table))]

    return dds.job(len(boards), work, list)


def leads_job(deal: Deal, play: Play) -> Job[dict[Card, int], dict[Card, int]]:
    """Declarer's tricks after each opening lead."""
    return dds.job(1, lambda _: dds.leads(deal, play), dict)
