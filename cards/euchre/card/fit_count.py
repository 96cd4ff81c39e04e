"""Fitting a count: whole numbers, moved one at a time, with the policy's values of the bids as the judge."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cards.euchre.card.count import CALLS, TERMS, Count, Flags, Floats, Hands, Ints, prospects, verdicts
from cards.euchre.game.deal import Records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.rules import BIDS, LAST_TURN, PASS
from cards.euchre.player.playouts import consult
from cards.euchre.player.stakes import FOR_POINTS, Stakes
from cards.euchre.player.storage import stored_policy

DEALS, BIDS_A_TURN = 1_000_000, 40_000
MOST_TERMS = 6
TRUMP_POINTS = (3, 4)  # the scales that are tried
# A simpler card is preferred unless the other saves so many points a deal.
TERM_PRICE, SCALE_PRICE, STEP_PRICE = 5e-4, 5e-4, 1e-5
_DEALS_AT_ONCE = 100_000
_FIRST_POINTS = (-2, -1, 1, 2, 3)  # tried for a new term, above what its cards counted before
# Of a turn's thresholds, one at a time. The first is none, so that a tie stays put.
_MOVES = np.array([np.zeros(CALLS + 1), *(step * row for step in (-1, 1, -2, 2, -4, 4) for row in np.eye(CALLS + 1))])


def valued_bids(states: Records, stakes: Stakes = FOR_POINTS) -> tuple[Ints, Floats]:
    """The legal bids of each deal, and the policy's value of each bid."""
    values = consult(states, stored_policy(), stakes).values[:, :BIDS].astype(float)
    return np.isfinite(values) @ (1 << np.arange(BIDS)), values


def _self_play(rules: Rules, seed: int) -> Iterator[tuple[Records, float]]:
    """For each turn, some deals that reach it, and the share of all deals that each stands for."""
    rng, reached = np.random.default_rng(seed), np.zeros(LAST_TURN + 1, int)
    kept: list[list[Records]] = [[] for _ in reached]
    for _ in range(DEALS // _DEALS_AT_ONCE):
        states = random_deals(_DEALS_AT_ONCE, rules.flags, rng)
        for turn in range(LAST_TURN + 1):
            states["turn"], states["seat"] = turn, turn % 4
            kept[turn].append(states[: max(BIDS_A_TURN - reached[turn], 0)].copy())
            reached[turn] += len(states)
            states = states.compress(consult(states, stored_policy(), FOR_POINTS).choice == PASS)
    for parts, times in zip(kept, reached.tolist(), strict=True):
        yield np.concatenate(parts), times / min(times, BIDS_A_TURN) / DEALS


def _summed(groups: Ints, losses: Floats) -> Floats:
    return np.column_stack([np.bincount(groups, column) for column in losses.T])


def _calls_in(by_bid: Floats, suits: Ints) -> Floats:
    """From a column for each bid, two for each of a row's `suits`: with partner, and alone."""
    return np.take_along_axis(by_bid, 1 + 2 * suits.repeat(2, axis=1) + np.tile((0, 1), suits.shape[1]), axis=1)


class _Turn(NamedTuple):
    """The bids of one turn, with those that no count can tell apart as one."""

    hands: Hands  # with the places for suits
    is_stuck: Flags  # one for all
    losses: Floats  # in points a deal: of a pass, and then of each suit with partner and alone

    @classmethod
    def of(cls, states: Records, share: float) -> "_Turn":
        legal, values = valued_bids(states)
        hands = Hands.of(states, legal)
        # A team holds this seat in half of the deals.
        lost = np.where(np.isfinite(values), values.max(axis=1, keepdims=True) - values, 0) * share / 2
        by_place = _calls_in(lost, hands.suits)
        counted = (hands.holdings * hands.may_name[..., None]).reshape(len(states), -1)
        keys = np.column_stack([counted, hands.jack_is_up & hands.may_name[:, 0]]).astype(np.int8)
        _, first, groups = np.unique(keys.view(f"V{keys.shape[1]}").ravel(), return_index=True, return_inverse=True)
        places = np.tile(np.arange(4), (len(first), 1))
        distinct = Hands(hands.holdings[first].astype(float), hands.may_name[first], places, hands.jack_is_up[first])
        return cls(distinct, legal[:1] >> PASS & 1 == 0, _summed(groups, np.column_stack([lost[:, PASS], by_place])))

    def _by_counts(self, weights: Floats) -> tuple[Floats, Floats]:
        """Each pair of counts that occurs, and the losses of a pass and of each kind of call on those hands."""
        counts, places = prospects(self.hands, weights)
        by_kind = _calls_in(self.losses, places)
        _, first, groups = np.unique(counts.clip(-99) @ (1_000, 1), return_index=True, return_inverse=True)
        return counts[first], _summed(groups, np.column_stack([self.losses[:, PASS], by_kind]))

    def best_thresholds(self, weights: Floats, thresholds: Floats) -> tuple[float, Floats]:
        """The least loss with these weights, found from thresholds that are near."""
        counts, losses = self._by_counts(weights)
        while True:
            tried = thresholds + _MOVES
            kind, calls, alone = verdicts(counts, tried[:, None], self.is_stuck)
            totals = losses[np.arange(len(losses)), calls * (1 + 2 * kind + alone)].sum(axis=1)
            if (best := totals.argmin()) == 0:
                return totals[0], thresholds
            thresholds = tried[best]


@dataclass(frozen=True)
class _Fit:
    turns: tuple[_Turn, ...]
    count: Count
    loss: float = np.inf

    @property
    def price(self) -> float:
        return self.loss + TERM_PRICE * len(self.count.terms) + SCALE_PRICE * self.count.points("trump")

    @property
    def free_terms(self) -> list[str]:
        return [term for term, _ in self.count.terms if term != "trump"]

    def with_terms(self, terms: dict[str, float]) -> "_Fit":
        weights, starts = Count.of(terms, self.count.by_turn).weights, zip(self.turns, self.count.by_turn, strict=True)
        losses, thresholds = zip(*(turn.best_thresholds(weights, start) for turn, start in starts), strict=True)
        return _Fit(self.turns, Count.of(terms, np.array(thresholds)), sum(losses))

    def _best_step(self, terms: list[str], steps: tuple[int, ...]) -> "_Fit":
        changes = ({term: self.count.points(term) + step} for term in terms for step in steps)
        return min((self.with_terms(dict(self.count.terms) | change) for change in changes), key=lambda fit: fit.loss)

    def polished(self) -> "_Fit":
        best = self._best_step(self.free_terms, (1, -1))
        return best.polished() if best.loss < self.loss - STEP_PRICE else self

    def _with_one_more(self) -> "_Fit":
        return self._best_step([term for term in TERMS if term not in dict(self.count.terms)], _FIRST_POINTS).polished()

    def _rivals(self) -> Iterator["_Fit"]:
        """With a term more, or a term fewer, or one term for another."""
        if len(self.count.terms) < MOST_TERMS:
            yield self._with_one_more()
        for dropped in self.free_terms[1:]:  # the right bower stays
            without = self.with_terms({term: points for term, points in self.count.terms if term != dropped}).polished()
            yield without
            yield without._with_one_more()

    def improved(self) -> "_Fit":
        better = next((rival for rival in self._rivals() if rival.price < self.price - STEP_PRICE), None)
        return better.improved() if better else self


def fitted_count(rules: Rules, seed: int) -> Count:
    turns = tuple(_Turn.of(states, share) for states, share in _self_play(rules, seed))

    def at_scale(trump: int) -> _Fit:
        start = Count.of({}, np.tile(np.array([3, 3, 4]) * trump, (len(turns), 1)))
        return _Fit(turns, start).with_terms({"right_bower": 2 * trump, "trump": trump}).improved()

    return min(map(at_scale, TRUMP_POINTS), key=lambda fit: fit.price).count
