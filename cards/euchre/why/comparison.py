"""From two choices to why one is the better."""

import operator
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cards.decks import EUCHRE
from cards.errors import InputError
from cards.estimates import Estimate
from cards.euchre.advice.beliefs import Floats
from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.advice.gap_evaluation import GapTrials
from cards.euchre.advice.results import Evaluation, Reason, Why
from cards.euchre.advice.sampling import Trials
from cards.euchre.advice.wording import capitalised, main_rival
from cards.euchre.game.facts import KITTY
from cards.euchre.game.gap_filling import GAPS
from cards.euchre.game.outcomes import outcome_index
from cards.euchre.game.position import Position
from cards.euchre.text.suppositions import spelled_facts
from cards.euchre.why.endings import Endings, sources
from cards.euchre.why.sample import Marks, Sample, mean_of, sample_of
from cards.euchre.why.sentences import Teller
from cards.euchre.why.splits import Split, candidates, telling_splits
from cards.euchre.why.typical_deal import typical_deal
from cards.notation.tokens import quoted
from cards.work.jobs import Job, batch_count, stream_seed

_BID_WORLDS, _FIRST_TRICK_WORLDS, _LATER_WORLDS = 8_000, 6_000, 4_000  # as the results vary less
_BATCH_WORLDS = 500


def _action_named(text: str, position: Position) -> str:
    names = {name.lower(): name for name in position.own_actions()}
    if position.maker is not None:
        names |= {EUCHRE.label(EUCHRE.card(name)).lower(): name for name in names.values()}
        names |= {name.lower().replace("t", "10"): name for name in names.values()}
    if (name := names.get(" ".join(text.lower().split()))) is None:
        choices = ", ".join(position.own_actions()) or "none, as it is not this seat's turn"
        raise InputError(f"{quoted(text)} is no choice here. The choices are: {choices}.")
    return name


def read_compared(compare: str | Sequence[str], position: Position) -> tuple[str, ...]:
    """One or two legal actions, from `pass,pickup` or a pair of names."""
    texts = compare.split(",") if isinstance(compare, str) else compare
    if not (isinstance(texts, list | tuple) and 1 <= len(texts) <= 2 and all(isinstance(each, str) for each in texts)):
        raise InputError("Name two actions to compare, such as pass,pickup or Qd,As.")
    names = tuple(_action_named(text, position) for text in texts)
    if len(set(names)) < len(names):
        raise InputError("Name two different actions to compare.")
    return names


def pair_to_compare(position: Position, evaluation: Evaluation, named: tuple[str, ...] = ()) -> tuple[str, str] | None:
    """The two that are named; or the best, and the one named or else the one that the advice sets against it."""
    if len(named) == 2:
        return named
    best, rival = evaluation.best, main_rival(position, evaluation)
    rivals = [action for action in (*named, rival and rival.action) if action and action != best]
    return (best, rivals[0]) if best and rivals and {best, rivals[0]}.isdisjoint(GAPS) else None


def _negated(gap: Estimate) -> Estimate:
    return Estimate(-gap.mean, gap.stderr)


def _is_behind(gap: Estimate) -> bool:
    return gap.mean < 0 and gap.is_clear


def _showing_the_gap(position: Position, sample: Sample, gaps: Floats, splits: list[Split]) -> Marks:
    """The worlds in which the better choice gains, on the side of the first reason that favours it."""
    sign = -1 if _is_behind(mean_of(gaps)) else 1
    gains = sign * gaps > 0
    for split in splits[:1]:
        favours = sign * (split.gap.mean - split.otherwise.mean) > 0
        gains &= sample.where(split.fact, position) == favours
    return gains


def explain(trials: Trials, actions: tuple[str, str], sample: Sample) -> Why:
    position, worth = trials.position, trials.worth
    results = worth[outcome_index(sample.points)]  # type: ignore[arg-type]
    gaps = results[:, 0] - results[:, 1]
    has_gaps = isinstance(trials, GapTrials)  # then no one deal fits, and a card in no hand may have been played
    facts = [fact for fact in candidates(position, trials.hidden) if not (has_gaps and fact.holder == KITTY)]
    gap, splits = mean_of(gaps), telling_splits(position, facts, sample, gaps)
    teller = Teller(position, actions, sample, worth)
    as_told = splits
    if _is_behind(gap):
        teller = teller.turned_round()
        as_told = [replace(each, gap=_negated(each.gap), otherwise=_negated(each.otherwise)) for each in splits]
    reasons = tuple(
        Reason(
            spelled_facts([split.fact], position),
            split.chance,
            split.gap.mean,
            split.gap.stderr,
            split.otherwise.mean,
            split.otherwise.stderr,
            teller.reason(told),
        )
        for split, told in zip(splits, as_told, strict=True)
    )
    in_the_main = teller.in_the_main(gap)
    no_reason = "No one card or suit decides it" if gaps.any() else "Nothing hangs on it"
    return Why(
        *actions,
        worlds=len(sample),
        gap=gap.mean,
        gap_stderr=gap.stderr,
        better=float(np.mean(gaps > 0)),
        worse=float(np.mean(gaps < 0)),
        sentence=reasons[0].sentence if reasons else f"{no_reason}: {in_the_main}.",
        summary=f"{capitalised(in_the_main)}.",
        sources=sources(*(Endings.of(sample, column, position.seat, worth) for column in (0, 1))),
        reasons=reasons,
        example=()
        if has_gaps
        else typical_deal(trials, actions, sample, _showing_the_gap(position, sample, gaps, splits)),
    )


def _worlds_for(position: Position) -> int:
    if position.is_full_deal:
        return 1
    if position.maker is None:
        return _BID_WORLDS
    return _FIRST_TRICK_WORLDS if position.deal.trick_number == 1 else _LATER_WORLDS


def why_job(trials: Trials, action: str, rival: str, seed: int = DEFAULT_SEED) -> Job[Sample, Why | None]:
    """It has no result until it has all its worlds. What a bid turns on is a job of its own."""
    position = trials.position
    numbers = [position.own_actions()[name] for name in (action, rival)]
    tried = [max(each for each in trials.actions if each <= number) for number in numbers]  # the lowest of its equals
    worlds = _worlds_for(position)

    def work(index: int) -> Sample:
        return sample_of(trials, tried, min(worlds, _BATCH_WORLDS), stream_seed(seed, "why", index))

    def finish(sample: Sample) -> Why | None:
        return explain(trials, (action, rival), sample) if len(sample) >= worlds else None

    return Job(batch_count(worlds, _BATCH_WORLDS), work, operator.add, finish, release=trials.release)
