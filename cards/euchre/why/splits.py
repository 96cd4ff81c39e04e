"""The few facts on which the gap between two choices turns.

They are chosen on one half of the worlds and measured on the other, so that a fact that only looked telling is dropped.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from cards.decks import Hand, cards_of
from cards.estimates import Estimate
from cards.euchre.advice.beliefs import Floats
from cards.euchre.game.facts import KITTY, Fact, suit_in_play
from cards.euchre.game.position import Position
from cards.euchre.game.rules import HAND_SIZE
from cards.euchre.why.sample import Marks, Sample, mean_of

_RAREST, _FEWEST_WORLDS = 0.04, 25  # a fact must hold, and fail, in so many
_SURE = 3.0  # standard errors, in each half
_LEAST_EXPLAINED = (0.005, 0.015, 0.015)  # of the variance of the gap, by each reason in turn
_MOST_ALIKE = 0.5  # the correlation of two reasons
# Choices that differ less often than this have nothing to explain: if one is clearly the better, and if not.
_HARDLY_EVER, _SELDOM = 0.01, 0.05
_USUAL, _NEARLY_ALL = 0.62, 0.8  # shares of the worlds


@dataclass(frozen=True)
class Split:
    fact: Fact
    chance: float
    gap: Estimate  # where the fact holds
    otherwise: Estimate


def candidates(position: Position, hidden: Hand) -> Iterator[Fact]:
    seats = [seat for seat in range(4) if not position.hands[seat] and seat != position.sitting_out]
    for holder in seats:
        for suit in range(4):
            yield from (Fact(holder, suit_in_play(suit, position.likely_trump), n, HAND_SIZE) for n in (1, 2, 3))
    for card in cards_of(hidden):
        yield from (Fact(holder, 1 << card, 1, 1) for holder in (*seats, KITTY))


def _opposite(fact: Fact) -> Fact:
    return replace(fact, fewest=0, most=fact.fewest - 1)


def _says_the_same(fact: Fact, other: Fact) -> bool:
    if fact.holder == other.holder:
        return bool(fact.cards & other.cards)
    return fact.is_of_one_card and fact.cards == other.cards


class _Half:
    """A regression of the gaps on the facts taken so far, so that the next is judged on what those leave."""

    def __init__(self, holds: Marks, gaps: Floats) -> None:
        self.worlds = len(gaps)
        held = holds.sum(axis=1)
        self.is_testable = np.minimum(held, self.worlds - held) >= max(_RAREST * self.worlds, _FEWEST_WORLDS)
        self._facts = (holds - holds.mean(axis=1, keepdims=True)).astype(np.float32)
        self._gaps = ((gaps - gaps.mean()) / (gaps.std() or 1)).astype(np.float32)
        self._first_spread = self._spread()
        self.alone = self.correlations()

    def _spread(self) -> Floats:
        return np.einsum("fw,fw->f", self._facts, self._facts) + 1e-9

    def correlations(self) -> Floats:
        """With the gaps, of what is new in each fact. 0 for one that is too like those taken."""
        spread = self._spread()
        is_new = spread > (1 - _MOST_ALIKE**2) * self._first_spread
        return np.einsum("fw,w->f", self._facts, self._gaps) / np.sqrt(spread * self.worlds) * is_new * self.is_testable

    def take(self, row: int) -> None:
        taken = self._facts[row] / np.linalg.norm(self._facts[row])
        self._facts -= np.outer(np.einsum("fw,w->f", self._facts, taken), taken)


def _telling_rows(facts: list[Fact], choosing: _Half, measuring: _Half) -> Iterator[int]:
    is_open = np.ones(len(facts), bool)
    for least in _LEAST_EXPLAINED:
        correlations = choosing.correlations() * is_open
        row = int(np.abs(correlations).argmax())
        sign = np.sign(correlations[row])
        weakest = min(sign * each[row] for each in (correlations, measuring.correlations(), measuring.alone))
        if weakest < _SURE / np.sqrt(measuring.worlds) or correlations[row] ** 2 < least:
            return
        yield row
        choosing.take(row)
        measuring.take(row)
        is_open &= [not _says_the_same(facts[row], other) for other in facts]


def _is_told_by_opposite(fact: Fact, holds: Marks, gaps: Floats, is_a_bid: bool) -> bool:
    """The rarer side is told. But where a card matters mostly on one side, and that is not nearly all, that one is."""
    is_usual, is_rare = holds.mean() > _USUAL, holds.mean() < 1 - _USUAL
    rarer = mean_of(gaps[~holds if is_usual else holds])
    is_an_exception = (is_usual or is_rare) and rarer.is_clear and rarer.mean * gaps.mean() < 0
    if is_a_bid or is_an_exception:
        return bool(is_usual)
    if abs(gaps[~holds].mean()) > abs(gaps[holds].mean()):
        return bool(1 - holds.mean() < (_USUAL if fact.is_of_one_card else _NEARLY_ALL))
    return bool(holds.mean() > _NEARLY_ALL)


def telling_splits(position: Position, facts: list[Fact], sample: Sample, gaps: Floats) -> list[Split]:
    """The most telling first. `gaps` is the action's result less its rival's, in each world."""
    is_idle = np.mean(gaps != 0) < (_HARDLY_EVER if mean_of(gaps).is_clear else _SELDOM)
    if is_idle or len(gaps) < 4 * _FEWEST_WORLDS:
        return []
    half = len(gaps) // 2
    holds = np.array([sample.where(fact, position) for fact in facts])
    splits = []
    for row in _telling_rows(facts, _Half(holds[:, :half], gaps[:half]), _Half(holds[:, half:], gaps[half:])):
        fact, marks = facts[row], holds[row, half:]
        if _is_told_by_opposite(fact, holds[row, :half], gaps[:half], position.maker is None):
            fact, marks = _opposite(fact), ~marks
        splits.append(Split(fact, float(marks.mean()), mean_of(gaps[half:][marks]), mean_of(gaps[half:][~marks])))
    return splits
