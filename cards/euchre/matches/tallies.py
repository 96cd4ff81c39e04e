"""Adding up a match's batches, and judging the decisions that look worst."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cards.estimates import Estimate
from cards.euchre.advice.decision_costs import REVIEW_WORLDS, cost_of
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.game.deal import Record
from cards.euchre.game.house_rules import Rules
from cards.euchre.matches.dealing import position_of, score_of
from cards.euchre.matches.decisions import Decisions
from cards.euchre.matches.duplicate import Played
from cards.euchre.matches.results import CostlyDecision, KindCost, MatchResult
from cards.euchre.records.results import KINDS
from cards.work.runs import complete

WORST = 6


def _in_turns_by_kind(decisions: Decisions) -> NDArray[np.intp]:
    """The rows that the policy rates lowest: each kind's worst, then each kind's next, up to WORST of a kind."""
    by_regret = np.argsort(-decisions.regrets, kind="stable")[: np.count_nonzero(decisions.regrets > 0)]
    places = np.zeros(len(by_regret), int)
    for kind in range(len(KINDS)):
        is_of_kind = decisions.kinds[by_regret] == kind
        places[is_of_kind] = np.arange(np.count_nonzero(is_of_kind))
    return by_regret[np.argsort(places, kind="stable")][: np.count_nonzero(places < WORST)]


def _suspects(decisions: Decisions) -> Decisions:
    return Decisions(decisions.deals.take(_in_turns_by_kind(decisions)))


def _judged(deal: Record, kind: int, rules: Rules, threads: int | None) -> CostlyDecision:
    """The policy's word is quick, and the advice has the last."""
    position = position_of(deal, rules)
    score = score_of(deal["needs"].tolist(), position.seat & 1, rules)
    played = next(name for name, action in position.own_actions().items() if action == deal["answer"])
    found = complete(evaluation_job(position, worlds=REVIEW_WORLDS, score=score), threads)
    cost = cost_of(found, played)
    return CostlyDecision(found.position, score, KINDS[kind], played, found.best or played, cost.mean, cost.stderr)


def sums_by_group(played: Played, groups: NDArray[np.int64], size: int) -> NDArray[np.float64]:
    """For `Estimate.from_sums`: a row for the gains, then one for the costs of each group of the decisions."""
    columns = np.zeros((len(played.gains), 1 + size))
    columns[:, 0] = played.gains
    np.add.at(columns, (played.decisions.deals["sample"], 1 + groups), played.decisions.costs / 2)
    return np.column_stack([np.full(1 + size, len(columns)), columns.sum(axis=0), (columns**2).sum(axis=0)])


@dataclass(frozen=True)
class MatchTally:
    sums: NDArray[np.float64]  # of the gains, and then of each kind's costs
    differing: NDArray[np.int64]  # for each kind
    deals_played: int
    suspects: Decisions

    @classmethod
    def of(cls, played: Played) -> "MatchTally":
        decisions = played.decisions
        differing = np.bincount(decisions.kinds[decisions.differs], minlength=len(KINDS))
        return cls(
            sums_by_group(played, decisions.kinds, len(KINDS)), differing, len(played.deals), _suspects(decisions)
        )

    def __add__(self, other: "MatchTally") -> "MatchTally":
        suspects = _suspects(Decisions(np.concatenate([self.suspects.deals, other.suspects.deals])))
        deals_played = self.deals_played + other.deals_played
        return MatchTally(self.sums + other.sums, self.differing + other.differing, deals_played, suspects)

    @property
    def gain(self) -> Estimate:
        return Estimate.from_sums(*self.sums[0].tolist())

    def _costs(self) -> dict[str, KindCost]:
        estimates = (Estimate.from_sums(*sums) for sums in self.sums[1:].tolist())
        costs = zip(KINDS, estimates, self.differing.tolist(), strict=True)
        return {
            kind: KindCost(cost.mean, cost.stderr, differing)
            for kind, cost, differing in sorted(costs, key=lambda each: -each[1].mean)
            if differing
        }

    def _worst(self, rules: Rules, threads: int | None) -> tuple[CostlyDecision, ...]:
        suspects = zip(self.suspects.deals[:WORST], self.suspects.kinds, strict=False)
        judged = dict.fromkeys(_judged(deal, kind, rules, threads) for deal, kind in suspects)
        mistakes = (decision for decision in judged if Estimate(decision.cost, decision.stderr).is_clear)
        return tuple(sorted(mistakes, key=lambda decision: -decision.cost))

    def result(self, rules: Rules, is_of_games: bool, threads: int | None = None) -> MatchResult:
        """It takes a second or so, for the advice on the suspects."""
        samples = int(self.sums[0, 0])
        deals, games = (self.deals_played, 2 * samples) if is_of_games else (samples, None)
        return MatchResult(self.gain.mean, self.gain.stderr, deals, games, self._costs(), self._worst(rules, threads))
