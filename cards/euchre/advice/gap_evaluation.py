"""From a position with gaps to each action's mean over the ways to fill them."""

from dataclasses import dataclass, replace
from math import hypot, isqrt

import numpy as np

from cards.decks import EUCHRE, cards_of
from cards.errors import InputError
from cards.estimates import Estimate
from cards.euchre.advice.beliefs import Floats
from cards.euchre.advice.evaluation import TARGET_STDERR, WHEREABOUTS_WORLDS, Report
from cards.euchre.advice.gap_worlds import GapWorlds
from cards.euchre.advice.kind_tally import TallyByPart
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method, Trials
from cards.euchre.advice.worlds import holder_counts
from cards.euchre.game.deal import BIDDING, Records, is_decided
from cards.euchre.game.game_score import Score
from cards.euchre.game.gap_filling import Completion
from cards.euchre.game.gaps import GappedPosition
from cards.euchre.game.outcomes import POINTS
from cards.euchre.game.rules import ranked_card
from cards.euchre.player.choice import chosen_action
from cards.euchre.player.styles import Company
from cards.euchre.player.view import real_choices
from cards.work.jobs import stream_seed

_FEWEST_COMPLETIONS, _COMPLETIONS_SEARCHED = 20, 500
_MOST_SUBSETS = 3 << 19  # of the unseen cards, over all completions: some 60 MB, and the time to weigh them


@dataclass(frozen=True)
class _GapTally(TallyByPart):
    """Where only some completions were kept, each error also covers the luck of that draw."""

    left_out: Floats  # for each completion, the chance that the draw would have missed it

    def luck_of_the_draw(self, sums: Floats, among_worlds: Estimate) -> float:
        """From each completion's sum of a figure, the error beyond what its number of worlds explains."""
        worlds, variance = self.by_part[:, 0].sum(axis=1), among_worlds.stderr**2 * self.worlds
        excess = (sums - worlds * among_worlds.mean) ** 2 - worlds * variance
        return float(max(self.left_out @ excess, 0) ** 0.5 / self.worlds)

    def _widened(self, found: Estimate, sums: Floats) -> Estimate:
        return Estimate(found.mean, hypot(found.stderr, self.luck_of_the_draw(sums, found)))

    def value(self, action: int, worth: Floats = POINTS) -> Estimate:
        return self._widened(super().value(action, worth), self.by_part[:, action] @ worth)

    def lead(self, action: int, other: int, worth: Floats = POINTS) -> Estimate:
        sums = (self.by_part[:, action] - self.by_part[:, other]) @ worth
        return self._widened(super().lead(action, other, worth), sums)


def _completions(gapped: GappedPosition, worlds: int, seed: int) -> list[Completion]:
    """More for a longer run, as each takes some milliseconds to weigh."""
    most = max(_FEWEST_COMPLETIONS, min(isqrt(worlds), _MOST_SUBSETS >> gapped.example.unseen.bit_count()))
    while not (found := list(gapped.completions(most, stream_seed(seed, "completions")))):
        if most > _COMPLETIONS_SEARCHED:
            raise InputError("Too few ways to fill the gaps fit the later cards. Name some of the cards.")
        most *= 2
    return found


class GapTrials(Trials):
    """`position` and `actions` are those of one completion. The number of `worlds` says how many are worth weighing."""

    def __init__(
        self, gapped: GappedPosition, method: Method, score: Score | None, company: Company, worlds: int, seed: int
    ) -> None:
        super().__init__(gapped.example, method, score, company)
        seen = gapped.seen_by(gapped.seat) if method == "blind" else gapped
        assert isinstance(seen, GappedPosition)
        self.gapped, self.completions = seen, _completions(seen, worlds, seed)
        self._gap_worlds: GapWorlds | None = None
        deal, legal = self.position.deal, list(self.position.own_actions().values())
        self.holds_up_gap = bool(seen.up_gap) and deal.phase != BIDDING and deal.ranked_up in legal
        # Two cards are equal only if no completion has a card between them.
        distinct = {card for each, _ in self.completions for card in cards_of(real_choices(each.deal))}
        self.actions = [action for action in legal if self.holds_up_gap or action in distinct]

    @property
    def worlds(self) -> GapWorlds:  # type: ignore[override]
        with self._preparing:
            if self._gap_worlds is None:
                self._gap_worlds = GapWorlds(self.completions, self.action_chances if self.method == "blind" else None)
            return self._gap_worlds

    @property
    def is_prepared(self) -> bool:
        return self._gap_worlds is not None

    def release(self) -> None:
        with self._preparing:
            self._gap_worlds = None

    def endings(self, worlds: Records, actions: list[int], seed: int) -> Records:
        """The up-card among the actions stands for each world's own."""
        if not self.holds_up_gap:
            return super().endings(worlds, actions, seed)
        parts, ups = [], worlds["ranked_up"]
        for up in np.unique(ups).tolist():
            own = [up if action == self.position.deal.ranked_up else action for action in actions]
            parts.append(super().endings(worlds[ups == up], own, seed + up))
        return np.concatenate(parts)[np.argsort(np.argsort(ups, kind="stable"))]

    def run(self, count: int, seed: int) -> _GapTally:
        worlds, places = self.worlds.with_completions(count, seed)
        endings = self.endings(worlds, self.actions, seed)
        tally = TallyByPart.counting(self.tally(endings), endings, places, len(self.completions))
        return _GapTally(**vars(tally), left_out=np.array([1 - 1 / each.stands_for for each in self.completions]))


class GapReport(Report):
    trials: GapTrials

    def __init__(self, trials: GapTrials, score: Score | None, seed: int) -> None:
        super().__init__(trials, score, seed)
        self.exact = is_decided(self.position.deal)
        if trials.holds_up_gap:
            self.names[self.position.deal.ranked_up] = trials.gapped.up

    def is_precise(self, tally: Tally, target: float = TARGET_STDERR) -> bool:
        """More worlds do nothing for the luck of the completions."""
        return super().is_precise(Tally(tally.joint, tally.best, tally.contracts), target)

    def _whereabouts(self) -> dict[str, tuple[float, ...]]:
        position, moves = self.position, self.trials.gapped.moves
        if position.is_full_deal or position.to_act is None:
            return {}
        counts = holder_counts(self.trials.worlds.draw(WHEREABOUTS_WORLDS, stream_seed(self.seed, "whereabouts")))
        unseen = {
            card
            for each, _ in self.trials.completions
            for card in cards_of(each.unseen | each.up_card_may_be_held << each.up)
            if EUCHRE.code(card) not in moves
        }
        columns = {card: card if position.trump is None else ranked_card(card, position.trump) for card in unseen}
        return {
            EUCHRE.code(card): tuple((counts[:, columns[card]] / WHEREABOUTS_WORLDS).tolist())
            for card in sorted(unseen)
        }

    def _discards(self) -> dict[int, str]:
        """Only those that are the same card whatever is up."""
        return {
            bid: card
            for bid, card in super()._discards().items()
            if all(
                chosen_action(each.then(bid), self.score) == card != EUCHRE.code(each.up)
                for each, _ in self.trials.completions
            )
        }

    def evaluation(self, tally: Tally) -> Evaluation:
        assert isinstance(tally, _GapTally)
        found, best = super().evaluation(tally), (self.ranking(tally) or [0])[0]
        luck = tally.luck_of_the_draw(tally.by_part[:, best] @ POINTS, Tally.value(tally, best))
        return replace(found, position=str(self.trials.gapped), stderr=hypot(found.stderr, luck))
