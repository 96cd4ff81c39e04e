"""What each of one seat's decisions cost, judged from what that seat could see at the time."""

from dataclasses import dataclass

from cards.estimates import Estimate
from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.advice.kind_evaluation import advice_job
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.game.deal import is_decided, legal_actions
from cards.euchre.game.game_score import Score
from cards.euchre.game.gaps import Recalled, filled
from cards.euchre.game.position import Position
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.player.view import real_choices
from cards.work.jobs import Job

REVIEW_WORLDS = 3_000


@dataclass(frozen=True)
class Decision:
    position: Recalled  # just before it
    chosen: str
    evaluation: Evaluation

    @property
    def cost(self) -> Estimate:
        return cost_of(self.evaluation, self.chosen)


@dataclass(frozen=True)
class Review:
    decisions: tuple[Decision, ...]  # those judged so far; forced and idle cards are left out

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The decisions that cost more than the error of sampling."""
        return tuple(decision for decision in self.decisions if decision.cost.is_clear)

    @property
    def total_cost(self) -> Estimate:
        return total_cost([decision.cost for decision in self.decisions])


def cost_of(evaluation: Evaluation, chosen: str) -> Estimate:
    """How far an action is behind the best: in points, or with a score in the chance of winning."""
    value = next(value for value in evaluation.actions if value.action == chosen)
    return Estimate(value.gap, value.gap_stderr)


def total_cost(costs: list[Estimate]) -> Estimate:
    """The sum of those costs that are beyond their error."""
    clear = [cost for cost in costs if cost.is_clear]
    return Estimate(sum(cost.mean for cost in clear), sum(cost.stderr**2 for cost in clear) ** 0.5)


def has_a_choice(view: Recalled) -> bool:
    """For a seat to act whose hand is known. With a gap, no two cards are surely equal."""
    choices = real_choices if isinstance(view, Position) else legal_actions
    return choices(filled(view).deal).bit_count() > 1


def _real_decisions(position: Recalled) -> list[tuple[Recalled, str]]:
    turns = (
        (position.first(step), position.moves[step])
        for step, (deal, _) in enumerate(filled(position).history())
        if deal.seat == position.seat and not is_decided(deal)
    )
    return [(before, chosen) for before, chosen in turns if has_a_choice(before)]


def review_job(
    position: Recalled,
    method: Method = "blind",
    score: Score | None = None,
    worlds: int = REVIEW_WORLDS,
    company: Company = EXPERTS,
) -> Job[dict[int, Tally], Review]:
    """Every decision that the position's seat has made so far, one evaluation after another.

    The open-hand method judges a full deal on all four hands.
    """
    decisions = _real_decisions(position.seen_by(position.seat) if method == "blind" else position)
    jobs = [advice_job(before, method, worlds, DEFAULT_SEED, score, company) for before, _ in decisions]
    steps = [(number, batch) for number, job in enumerate(jobs) for batch in range(job.batches)]

    def release(count: int = len(jobs)) -> None:
        for job in jobs[:count]:
            if job.release:
                job.release()

    def work(index: int) -> dict[int, Tally]:
        release(steps[index][0] if steps else 0)
        return {number: jobs[number].work(batch) for number, batch in steps[index : index + 1]}

    def merge(done: dict[int, Tally], batch: dict[int, Tally]) -> dict[int, Tally]:
        return done | {number: done[number] + tally if number in done else tally for number, tally in batch.items()}

    def finish(done: dict[int, Tally]) -> Review:
        whole = (number for number, tally in done.items() if tally.worlds == worlds or jobs[number].batches == 1)
        return Review(tuple(Decision(*decisions[number], jobs[number].finish(done[number])) for number in whole))

    return Job(max(len(steps), 1), work, merge, finish, release=release)
