"""What is said of each discard."""

from dataclasses import dataclass

from cards.estimates import Estimate
from cards.piquet.exchange.hopes import Hope

SCORED = ("point", "sequence", "set", "cards", "capot", "pique", "repique", "repique_against")


@dataclass(frozen=True)
class Discard:
    discard: str  # like `Js8s7s`
    mean: float  # own points less the opponent's, for the whole deal
    stderr: float
    gap: float  # behind the best, in the same worlds
    gap_stderr: float
    worlds: int
    equal: tuple[str, ...]  # discards that differ only by swapping suits that are alike
    keeps: tuple[str, ...]  # what the cards kept already declare
    hopes: tuple[Hope, ...]
    chances: dict[str, float]  # of each of `SCORED`
    net_scores: tuple[tuple[int, int], ...]  # (net points, worlds)
    examples: dict[int, tuple[str, str]]  # for each net score, own hand and the opponent's after one such exchange

    @property
    def clearly_behind(self) -> bool:
        return Estimate(self.gap, self.gap_stderr).is_clear
