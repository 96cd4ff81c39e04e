"""The adviser: every discard is raced over the same worlds.

The heats estimate the play, and only decide who goes on. The final solves it, in fresh worlds, and gives every figure
that is reported. A finalist stops running while its distance from the leader is settled.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from cards.decks import PIQUET, Hand
from cards.estimates import Estimate
from cards.piquet.arrays import Masks
from cards.piquet.deal import most_exchanged
from cards.piquet.declarations import held_in_words
from cards.piquet.exchange.hopes import Hope, hopes
from cards.piquet.exchange.network import Values
from cards.piquet.exchange.policy import every_discard
from cards.piquet.exchange.question import Question, spell_discard
from cards.piquet.exchange.results import SCORED, Discard
from cards.piquet.exchange.worlds import Endings, endings, likely_elders, stored_networks, unannounced_opponents
from cards.work.jobs import Job, Rounds, stream_seed

TARGET_STDERR = 0.1  # of a gap, so that two discards that stay too close to call are within 0.2 points
LEAST_WORLDS = 5_000
_HEATS = ((100, 160), (700, 48), (1_200, 16))  # the worlds in a batch, and the most discards that go on
_FEWEST_FINALISTS = 5
_BENEFIT_OF_DOUBT = 1.0  # points, for the error of the estimate
_SETTLED = 3.0  # standard errors: more than a single look would need, as the race looks after each round
_BATCHES_A_ROUND, _MOST_BATCHES, _SOLVES_A_BATCH = 4, 1_000, 2_000

Sums = NDArray[np.float64]
Examples = dict[int, tuple[Hand, Hand]]  # by net points: our hand and the opponent's


@dataclass(frozen=True)
class Heat:
    number: int
    field: Masks
    points: Values  # a row for each of the field, and a column for each world

    def qualifiers(self) -> Masks:
        """Those that could yet be the best, the likeliest first."""
        behind = self.points[self.points.mean(axis=1).argmax()] - self.points
        gaps, errors = behind.mean(axis=1), behind.std(axis=1) / np.sqrt(behind.shape[1])
        hopeful = int(np.sum(gaps - _SETTLED * errors < _BENEFIT_OF_DOUBT))
        places = min(max(hopeful, _FEWEST_FINALISTS), _HEATS[self.number][1])
        return self.field[np.argsort(gaps - errors, kind="stable")[:places]]


@dataclass(frozen=True)
class Final:
    field: Masks
    entrants: int  # the first so many qualified; one more is the player's own
    shared: Sums  # [i, j]: the worlds that both ran in
    behind: Sums  # [i, j]: the sum over those of j's points less i's
    squares: Sums  # and of that difference's square
    nets: tuple[Counter[int], ...]
    scored: tuple[Counter[str], ...]
    examples: tuple[Examples, ...]

    def __add__(self, other: "Final") -> "Final":
        return Final(
            self.field,
            self.entrants,
            self.shared + other.shared,
            self.behind + other.behind,
            self.squares + other.squares,
            tuple(map(Counter.__add__, self.nets, other.nets)),
            tuple(map(Counter.__add__, self.scored, other.scored)),
            tuple(later | earlier for earlier, later in zip(self.examples, other.examples, strict=True)),
        )

    def leader(self, among: int) -> int:
        """Of the first so many, the one that is least far behind any other."""
        return int((self.behind / self.shared)[:among, :among].max(axis=1).argmin())

    def gap(self, runner: int, leader: int) -> Estimate:
        return Estimate.from_sums(*(float(sums[runner, leader]) for sums in (self.shared, self.behind, self.squares)))

    def points(self, runner: int) -> Estimate:
        nets = self.nets[runner]
        return Estimate.from_sums(*(sum(net**power * worlds for net, worlds in nets.items()) for power in range(3)))

    def unsettled(self, among: int) -> list[int]:
        """Of the first so many, the leader and those too close to it to stop; none if the race is over."""
        leader = self.leader(among)

        def settled(runner: int) -> bool:
            gap = self.gap(runner, leader)
            told = gap.mean > _SETTLED * gap.stderr or gap.stderr <= TARGET_STDERR
            return told and self.shared[runner, leader] >= LEAST_WORLDS

        rivals = [runner for runner in range(among) if runner != leader and not settled(runner)]
        return rivals and [leader, *rivals]


Tally = Heat | Final


def _merge(earlier: Tally, later: Tally) -> Tally:
    if isinstance(earlier, Final) and isinstance(later, Final):
        return earlier + later
    if isinstance(earlier, Heat) and isinstance(later, Heat) and earlier.number == later.number:
        return Heat(later.number, later.field, np.hstack([earlier.points, later.points]))
    return later


@lru_cache(maxsize=256)  # a page asks again at each poll
def _reasons(hand: Hand, discard: Hand) -> tuple[tuple[str, ...], tuple[Hope, ...]]:
    return sum(held_in_words(hand ^ discard).values(), ()), hopes(hand, discard)


@lru_cache(maxsize=4096)  # likewise
def _dotted(hands: tuple[Hand, Hand]) -> tuple[str, str]:
    return PIQUET.dotted(hands[0]), PIQUET.dotted(hands[1])


class Race:
    def __init__(self, question: Question) -> None:
        self._question = question
        self._networks = stored_networks()

    @cached_property
    def _alike(self) -> dict[Hand, list[Hand]]:
        """Every legal discard, listed under the first of those that differ from it only by a swap of suits."""
        question, groups = self._question, dict[tuple[tuple[int, int], ...], list[Hand]]()
        suits = PIQUET.holdings(question.hand)
        for size in range(1, most_exchanged(question.seat, question.left) + 1):
            for discard in every_discard(np.array([question.hand]), size)[0].tolist():
                groups.setdefault(tuple(sorted(zip(suits, PIQUET.holdings(discard), strict=True))), []).append(discard)
        return {group[0]: group for group in groups.values()}

    @cached_property
    def _opponents(self) -> tuple[Masks, Sums | None]:
        """The hands that the opponent may have been dealt, and their chances unless all are as likely."""
        if self._question.seat == "elder":
            return unannounced_opponents(self._question.hand), None
        return likely_elders(self._networks, self._question.hand, self._question.left)

    def endings(self, field: Masks, worlds: int, batch: int) -> Endings:
        question = self._question
        rng = np.random.default_rng(stream_seed(question.seed, "piquet-exchange", question.hand, batch))
        hand, opponents = np.array([question.hand]), rng.choice(self._opponents[0], worlds, p=self._opponents[1])
        return endings(self._networks, question.seat, question.left, hand, field[:, None], opponents, rng)

    def _heat(self, number: int, field: Masks, batch: int) -> Tally:
        return Heat(number, field, self.endings(field, _HEATS[number][0], batch).estimated(self._networks))

    def _final(self, field: Masks, entrants: int, runners: list[int], worlds: int, batch: int) -> Tally:
        ended = self.endings(field[runners], worlds, batch)
        (points, scored), (ours, theirs) = ended.solved(), ended.ours_and_theirs
        sums, differences = np.zeros((3, len(field), len(field))), points[None] - points[:, None]
        for power in range(3):
            sums[power][np.ix_(runners, runners)] = (differences**power).sum(axis=2)
        nets, counts = tuple(Counter[int]() for _ in field), tuple(Counter[str]() for _ in field)
        examples = tuple(Examples() for _ in field)
        for row, runner in enumerate(runners):
            different, firsts, times = np.unique(points[row], return_index=True, return_counts=True)
            hands = zip(ours[row, firsts].tolist(), theirs[row, firsts].tolist(), strict=True)
            examples[runner].update(zip(different.tolist(), hands, strict=True))
            nets[runner].update(dict(zip(different.tolist(), times.tolist(), strict=True)))
            counts[runner].update({name: int(where[row].sum()) for name, where in scored.items()})
        return Final(field, entrants, sums[0], sums[1], sums[2], nets, counts, examples)

    def _plan(self, tally: Tally) -> Callable[[int], Tally]:
        own = [first for first, group in self._alike.items() if self._question.discard in group]
        if isinstance(tally, Final):
            field, entrants = tally.field, tally.entrants
            racing = tally.unsettled(entrants) or tally.unsettled(len(field))
        elif tally.number + 1 < len(_HEATS):
            return partial(self._heat, tally.number + 1, tally.qualifiers())
        else:
            qualifiers = tally.qualifiers().tolist()
            field, entrants = np.array(list(dict.fromkeys(qualifiers + own))), len(qualifiers)
            racing = list(range(entrants))
        # The player's own runs in every world, and does not change the worlds that the others get.
        runners = sorted({*racing, *np.flatnonzero(np.isin(field, own)).tolist()})
        return partial(self._final, field, entrants, runners, _SOLVES_A_BATCH // len(racing))

    def _describe(self, final: Final, runner: int, leader: int) -> Discard:
        group = self._alike[int(final.field[runner])]
        discard = self._question.discard if self._question.discard in group else group[0]
        gap, worlds = final.gap(runner, leader), final.nets[runner].total()
        # The mean is the leader's less the gap, which is surer than a mean over this one's own, fewer, worlds.
        share = min(worlds / final.nets[leader].total(), 1)
        variance = share * final.points(runner).stderr ** 2 + (1 - share) * gap.stderr**2
        keeps, hoped_for = _reasons(self._question.hand, discard)
        return Discard(
            discard=spell_discard(discard),
            mean=final.points(leader).mean - max(gap.mean, 0.0),
            stderr=variance**0.5,
            gap=max(gap.mean, 0.0),
            gap_stderr=gap.stderr,
            worlds=worlds,
            equal=tuple(spell_discard(other) for other in group if other != discard),
            keeps=keeps,
            hopes=hoped_for,
            chances={name: final.scored[runner][name] / worlds for name in SCORED},
            net_scores=tuple(sorted(final.nets[runner].items())),
            examples={net: _dotted(hands) for net, hands in sorted(final.examples[runner].items())},
        )

    def _ranking(self, tally: Tally) -> tuple[Discard, ...]:
        if isinstance(tally, Heat):
            return ()
        leader = tally.leader(len(tally.field))
        runners = sorted(range(len(tally.field)), key=lambda runner: (runner != leader, tally.gap(runner, leader).mean))
        return tuple(self._describe(tally, runner, leader) for runner in runners)

    def job(self) -> Job[Tally, tuple[Discard, ...]]:
        """Its result is the finalists, best first: none during the heats. Making the job compiles nothing."""
        return Job(
            _MOST_BATCHES,
            Rounds(_BATCHES_A_ROUND, lambda batch: self._heat(0, np.array(list(self._alike)), batch), self._plan),
            _merge,
            self._ranking,
            enough=lambda tally: isinstance(tally, Final) and not tally.unsettled(len(tally.field)),
        )
