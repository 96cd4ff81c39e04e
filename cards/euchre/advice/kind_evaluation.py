"""From a kind of hand to each action's mean over it, and the share of its hands for which each is the best."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from cards.decks import EUCHRE
from cards.errors import InputError
from cards.euchre.advice.beliefs import Floats, Ints
from cards.euchre.advice.evaluation import (
    DEFAULT_SEED,
    MOST_WORLDS,
    TARGET_STDERR,
    Report,
    check_options,
    evaluation_job,
)
from cards.euchre.advice.gap_evaluation import GapReport, GapTrials
from cards.euchre.advice.kind_tally import TallyByPart
from cards.euchre.advice.kind_worlds import KindWorlds
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method, Trials
from cards.euchre.game.actions import bid_name
from cards.euchre.game.deal import BIDDING, as_records
from cards.euchre.game.game_score import Score
from cards.euchre.game.gaps import Recalled
from cards.euchre.game.kinds import Asked, Kind
from cards.euchre.game.position import Position
from cards.euchre.game.rules import ranked, unranked_card
from cards.euchre.player.playouts import consult
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import EXPERTS, Company
from cards.work.jobs import Job

# More worlds than for one hand, as they are shared among many, but under three times the time.
_TARGET_STDERR = TARGET_STDERR / 1.1
_WORLDS_TO_HALF_TRUST = 1_000  # at most: then a hand's own worlds count as much as what the others say of it


class _KindTrials(Trials):
    """`position` and `actions` are those of the kind's first hand."""

    def __init__(self, kind: Kind, method: Method, score: Score | None, company: Company) -> None:
        super().__init__(kind.with_hand(kind.hands[0]), method, score, company)
        self.kind = kind
        self.names: list[str] = []
        self.choices = np.zeros((len(kind.hands), 0), np.int64)  # each hand's action for each name
        self.opinions = np.zeros(self.choices.shape)  # and the policy's value of it
        if self.position.is_my_turn:
            self._name_the_choices()
        self.actions = self.choices[0].tolist()

    def _name_the_choices(self) -> None:
        """Of several small cards with one name, each hand plays the one that the built-in player likes best."""
        kind, deal, hands = self.kind, self.kind.public.deal, np.array(self.kind.hands)
        deals = np.repeat(as_records(deal), len(hands))
        deals["hands"][:, deal.seat] |= hands if deal.phase == BIDDING else ranked(hands, deal.trump)  # type: ignore[arg-type]
        values = consult(deals, stored_policy(), self.stakes).values
        named: dict[str, list[int]] = {}
        for action in np.flatnonzero(np.isfinite(values).any(axis=0)).tolist():
            is_bid = deal.phase == BIDDING
            name = bid_name(action, deal.turn) if is_bid else kind.name_of(unranked_card(action, deal.trump))
            named.setdefault(name, []).append(action)
        self.names = list(named)
        self.choices = np.stack([np.array(each)[values[:, each].argmax(axis=1)] for each in named.values()], axis=1)
        self.opinions = np.take_along_axis(values, self.choices, axis=1).astype(float)
        if not np.isfinite(self.opinions).all():
            raise InputError("The hands of that kind differ in what they may do here. Give each small card its suit.")

    @cached_property
    def _kind_worlds(self) -> KindWorlds:
        return KindWorlds(self.kind, self.action_chances if self.method == "blind" else None)

    def run(self, count: int, seed: int) -> TallyByPart:
        with self._preparing:
            kind_worlds = self._kind_worlds
        worlds, hands = kind_worlds.draw(count, seed)
        choices, groups = np.unique(self.choices[hands], axis=0, return_inverse=True)
        parts = [self.endings(worlds[groups == n], each.tolist(), seed + n) for n, each in enumerate(choices)]
        endings, hands = np.concatenate(parts), hands[np.argsort(groups, kind="stable")]
        return TallyByPart.counting(self.tally(endings), endings, hands, len(self.choices))


def _centred(values: Floats) -> Floats:
    return values - values.mean(axis=1, keepdims=True)


def hand_values(sums: Floats, worlds: Ints, opinions: Floats, noise: float) -> Floats:
    """Each hand's value of each action (columns), less its mean over the actions.

    A hand of a large kind has a handful of worlds, too few to rank its actions. So a line is fitted over the whole
    kind from the policy's `opinions` to the results, and each hand moves off it as far as its own worlds justify.
    `noise` is the variance of one world's result.
    """
    seen, counts = worlds > 0, worlds[:, None]
    results, opinions = _centred(sums) / np.maximum(counts, 1), _centred(opinions)
    mean_result, mean_opinion = (np.average(each, axis=0, weights=worlds) for each in (results, opinions))
    opinions = opinions - mean_opinion
    spread = (counts * opinions**2).sum()
    slope = max((counts * opinions * (results - mean_result)).sum() / spread, 0) if spread > 1e-9 else 0
    line = mean_result + slope * opinions
    misses = (results - line) * seen[:, None]
    between_hands = ((counts * misses**2).mean(axis=1).sum() - noise * (seen.sum() - 1)) / worlds.sum()
    between_hands = max(between_hands, noise / _WORLDS_TO_HALF_TRUST, 1e-18)
    return line + misses * (counts * between_hands) / (counts * between_hands + noise + 1e-30)


class _KindReport(Report):
    trials: _KindTrials

    def __init__(self, trials: _KindTrials, score: Score | None, seed: int) -> None:
        super().__init__(trials, score, seed)
        self.names = dict(zip(trials.actions, trials.names, strict=True))
        self._asides = ({}, {})  # whereabouts and discards differ from hand to hand

    def is_precise(self, tally: Tally, target: float = _TARGET_STDERR) -> bool:
        return super().is_precise(tally, target)

    def _hand_values(self, tally: TallyByPart) -> Floats:
        columns = range(len(self.names))
        variances = [tally.lead(one, other, self.worth).stderr ** 2 for one in columns for other in columns]
        noise = float(np.mean(variances)) * tally.worlds / 2
        return hand_values(tally.by_part @ self.worth, tally.by_part[:, 0].sum(axis=1), self.trials.opinions, noise)

    def evaluation(self, tally: Tally) -> Evaluation:
        assert isinstance(tally, TallyByPart)
        kind, names = self.trials.kind, self.trials.names
        found = replace(super().evaluation(tally), position=str(kind), hand=kind.spelled_hand, hands=len(kind.hands))
        if found.best is None:
            return found
        values = self._hand_values(tally)
        gains = (values - values[:, [names.index(found.best)]]).round(9)
        bests = np.where(gains.max(axis=1) > 0, gains.argmax(axis=1), names.index(found.best))
        clearest_first = np.argsort(-gains.max(axis=1), kind="stable")[: (gains.max(axis=1) > 0).sum()]
        return replace(
            found,
            actions=tuple(
                replace(each, best_for=float((bests == names.index(each.action)).mean())) for each in found.actions
            ),
            exceptions={EUCHRE.listed(kind.hands[row]): names[bests[row]] for row in clearest_first},
        )


def examples(kind: Kind, evaluation: Evaluation) -> list[str]:
    """The first, middle and last of the hands that go with the advice."""
    usual = [hand for hand in map(EUCHRE.listed, kind.hands) if hand not in evaluation.exceptions]
    return list(dict.fromkeys(usual[:1] + usual[len(usual) // 2 :][:1] + usual[-1:]))


def trials_for(asked: Recalled, method: Method, score: Score | None, company: Company, seed: int) -> Trials:
    if isinstance(asked, Position):
        return Trials(asked, method, score, company)
    return GapTrials(asked, method, score, company, MOST_WORLDS, seed)


def advice_job(
    asked: Asked,
    method: Method = "blind",
    worlds: int | None = None,
    seed: int = DEFAULT_SEED,
    score: Score | None = None,
    company: Company = EXPERTS,
) -> Job[Tally, Evaluation]:
    """`evaluation_job`, for a kind of hand or a position with gaps too."""
    if isinstance(asked, Position):
        return evaluation_job(asked, method, worlds, seed, score, company)
    check_options(method, worlds, seed)
    report: Report
    if isinstance(asked, Kind):
        report = _KindReport(_KindTrials(asked, method, score, company), score, seed)
    else:
        report = GapReport(GapTrials(asked, method, score, company, worlds or MOST_WORLDS, seed), score, seed)
    job = report.trials.job(1 if report.exact else worlds or MOST_WORLDS, seed, None if worlds else report.is_precise)
    return Job(job.batches, job.work, job.merge, report.evaluation, job.enough, release=report.release)
