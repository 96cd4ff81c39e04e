"""Running sums over worlds, from which every figure of an evaluation and its error follow."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.estimates import Estimate
from cards.euchre.game.deal import Records
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.outcomes import OUTCOMES, POINTS, listed_outcomes, outcome_index
from cards.euchre.game.rules import LAST_TURN

_KINDS = len(OUTCOMES)
CONTRACTS = (LAST_TURN + 2, 4, 2, _KINDS)  # turn of the call, suit, alone, outcome


@dataclass(frozen=True)
class Tally:
    joint: NDArray[np.int64]  # [a, b, x, y]: the worlds in which action a had outcome x and action b outcome y
    best: NDArray[np.int64]  # the worlds by the outcome of their own best action
    contracts: NDArray[np.int64]  # how the bidding ended after the first action, shaped as CONTRACTS

    @classmethod
    def of(cls, points: NDArray[np.int8], first_endings: Records | None = None) -> "Tally":
        outcomes: Any = outcome_index(np.ascontiguousarray(points.T))  # type: ignore[arg-type]
        actions = len(outcomes)
        pairs = np.arange(actions * actions).reshape(actions, actions, 1)
        cells = (pairs * _KINDS + outcomes[:, None]) * _KINDS + outcomes[None]
        joint = np.bincount(cells.ravel(), minlength=(actions * _KINDS) ** 2).reshape(actions, actions, _KINDS, _KINDS)
        contracts = np.zeros(CONTRACTS, np.int64)
        if first_endings is not None:
            np.add.at(
                contracts, (first_endings["turn"], first_endings["trump"], first_endings["alone"], outcomes[0]), 1
            )
        return cls(joint, np.bincount(outcomes.max(axis=0), minlength=_KINDS), contracts)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.joint + other.joint, self.best + other.best, self.contracts + other.contracts)

    @property
    def worlds(self) -> int:
        return int(self.best.sum())

    @property
    def game_value(self) -> Estimate:
        """The mean of each world's best action."""
        return estimate(self.best)

    def counts(self, action: int) -> NDArray[np.int64]:
        return self.joint[action, action].diagonal()

    def value(self, action: int, worth: NDArray[np.float64] = POINTS) -> Estimate:
        return estimate(self.counts(action), worth)

    def lead(self, action: int, other: int, worth: NDArray[np.float64] = POINTS) -> Estimate:
        """How much better `action` is than `other`, world by world."""
        return estimate(self.joint[action, other], worth[:, None] - worth)


def estimate(counts: NDArray[np.int64], worth: NDArray[np.float64] = POINTS) -> Estimate:
    return Estimate.from_sums(int(counts.sum()), float((counts * worth).sum()), float((counts * worth**2).sum()))


def shares(counts: NDArray[np.int64], rules: Rules) -> dict[int, float]:
    return {points: float(counts[outcome_index(points)] / counts.sum()) for points in listed_outcomes(rules)}
