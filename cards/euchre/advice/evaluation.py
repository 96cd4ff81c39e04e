"""From a position to the value of each legal action."""

from dataclasses import replace
from typing import Any

import numpy as np

from cards.decks import EUCHRE
from cards.errors import InputError
from cards.euchre.advice.outcome_counts import Tally, estimate, shares
from cards.euchre.advice.results import ActionValue, Evaluation, LaterCall
from cards.euchre.advice.sampling import METHODS, Method, Trials
from cards.euchre.advice.whereabouts import out_there
from cards.euchre.game.actions import suit_name
from cards.euchre.game.deal import BIDDING, DISCARDING, is_decided
from cards.euchre.game.game_score import Score
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, LAST_TURN, PASS
from cards.euchre.player.choice import chosen_action
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.text.suppositions import spelled_facts
from cards.limits import MAX_SEED, MAX_WORLDS, check_range
from cards.work.jobs import Job, stream_seed

DEFAULT_SEED = 1
TARGET_STDERR = 0.02
FEWEST_WORLDS, MOST_WORLDS = 2_000, 40_000  # when the number is left to us
WHEREABOUTS_WORLDS = 4_000


def check_options(method: str, worlds: int | None, seed: int, exact: bool = False) -> None:
    if method not in METHODS:
        raise InputError("The method must be blind or open.")
    if exact and method != "open":
        raise InputError("Only open-hand values can be worked out exactly: give the method open too.")
    if exact and worlds is not None:
        raise InputError("An exact answer takes every world, so leave out the number of worlds.")
    if worlds is not None:
        check_range("The number of worlds", worlds, 1, MAX_WORLDS)
    check_range("The seed", seed, 0, MAX_SEED)


def _later_calls(tally: Tally, seat: int) -> tuple[LaterCall, ...]:
    calls = []
    for turn, suit in np.argwhere(tally.contracts[: LAST_TURN + 1].any(axis=(2, 3))).tolist():
        counts = tally.contracts[turn, suit]
        made = (np.array(OUTCOMES) > 0) == ((turn ^ seat) & 1 == 0)
        total = int(counts.sum())
        shares_of_calls = int(counts[:, made].sum()) / total, int(counts[1].sum()) / total
        calls.append(LaterCall(turn % 4 + 1, suit_name(suit), total / tally.worlds, *shares_of_calls))
    return tuple(sorted(calls, key=lambda later: -later.share))


class Report:
    """Reads tallies as evaluations."""

    def __init__(self, trials: Trials, score: Score | None, seed: int) -> None:
        self.trials, self.position, self.score, self.seed = trials, trials.position, score, seed
        self.exact = self.position.is_full_deal or is_decided(self.position.deal)
        self.wins, self.worth = trials.wins, trials.worth
        self.names = {action: name for name, action in self.position.own_actions().items()}
        self._asides: tuple[dict[str, Any], dict[int, str]] | None = None

    def ranking(self, tally: Tally) -> list[int]:
        """The tally's columns, best first. In a tie, the plainer bid or the lower card."""
        columns = range(len(self.trials.actions))
        return sorted(columns, key=lambda column: -round(tally.value(column, self.worth).mean, 12))

    def is_precise(self, tally: Tally, target: float = TARGET_STDERR) -> bool:
        leaders = self.ranking(tally)[:2] or [0]
        return tally.worlds >= FEWEST_WORLDS and all(tally.value(column).stderr <= target for column in leaders)

    def _of_the_unseen(self) -> dict[str, Any]:
        """The fields of the evaluation that need no play."""
        position, fields = self.position, {}
        if not position.is_full_deal and position.to_act is not None:
            worlds = self.trials.draw(WHEREABOUTS_WORLDS, stream_seed(self.seed, "whereabouts"))
            fields = out_there(position, self.trials.hidden, worlds)
        if position.supposed:
            fields["supposed"] = spelled_facts(position.supposed, position)
            fields["supposed_chance"] = self.trials.supposed_chance()
        return fields

    def _discards(self) -> dict[int, str]:
        position = self.position
        if self.trials.method != "blind" or position.phase != BIDDING or position.seat != DEALER:
            return {}
        ahead = {bid: position.then(bid) for bid in self.trials.actions}
        return {bid: chosen_action(after, self.score) for bid, after in ahead.items() if after.phase == DISCARDING}

    def _action_values(self, tally: Tally, ranking: list[int], discards: dict[int, str]) -> tuple[ActionValue, ...]:
        values = []
        for column in ranking:
            action = self.trials.actions[column]
            points, gap = tally.value(column), tally.lead(ranking[0], column, self.worth)
            value = ActionValue(
                self.names[action],
                points.mean,
                points.stderr,
                shares(tally.counts(column), self.position.rules),
                gap.mean,
                gap.stderr,
            )
            if self.wins is not None:
                win = tally.value(column, self.wins)
                value = replace(value, win=win.mean, win_stderr=win.stderr)
            elif self.position.rules.total_points:
                own = tally.value(column, self.worth)
                value = replace(value, own_points=own.mean, own_points_stderr=own.stderr)
            values.append(replace(value, discard=discards.get(action)))
            next_tried = min((other for other in self.trials.actions if other > action), default=32)
            equals = (name for other, name in self.names.items() if action < other < next_tried)
            values += (replace(value, action=name, equal_to=value.action) for name in equals)
        return tuple(values)

    def _best_for_points(self, tally: Tally, ranking: list[int]) -> str | None:
        richest = max(ranking, key=lambda column: tally.value(column).mean)
        return self.names[self.trials.actions[richest]] if tally.lead(richest, ranking[0]).is_clear else None

    def asides(self) -> tuple[dict[str, Any], dict[int, str]]:
        if self._asides is None:
            self._asides = self._of_the_unseen(), self._discards()
        return self._asides

    def release(self) -> None:
        if self.trials.is_prepared:
            self.asides()  # they need the worlds too
            self.trials.release()

    def evaluation(self, tally: Tally) -> Evaluation:
        of_the_unseen, discards = self.asides()
        position, ranking, is_blind = self.position, self.ranking(tally), self.trials.method == "blind"
        actions = self._action_values(tally, ranking, discards)
        counts = tally.counts(ranking[0]) if is_blind and ranking else tally.best
        value = estimate(counts)
        may_pass = position.phase == BIDDING and PASS in self.trials.actions
        return Evaluation(
            position=str(position),
            hand=EUCHRE.listed(position.hand),
            seat=position.seat + 1,
            method=self.trials.method,
            worlds=tally.worlds,
            exact=self.exact,
            value=value.mean,
            stderr=value.stderr,
            points=shares(counts, position.rules),
            win=None if self.wins is None else estimate(counts, self.wins).mean,
            best=actions[0].action if actions else None,
            actions=actions,
            best_for_points=self._best_for_points(tally, ranking) if ranking else None,
            after_pass=_later_calls(tally, position.seat) if may_pass else (),
            **of_the_unseen,
        )


def evaluation_job(
    position: Position,
    method: Method = "blind",
    worlds: int | None = None,
    seed: int = DEFAULT_SEED,
    score: Score | None = None,
    company: Company = EXPERTS,
) -> Job[Tally, Evaluation]:
    """Without `worlds`, it runs until the best two actions are known to within TARGET_STDERR."""
    check_options(method, worlds, seed)
    trials = Trials(position, method, score, company)
    report = Report(trials, score, seed)
    if report.exact:
        job = trials.job(1, seed)
    else:
        job = trials.job(worlds or MOST_WORLDS, seed, None if worlds else report.is_precise)
    return Job(job.batches, job.work, job.merge, report.evaluation, job.enough, release=report.release)
