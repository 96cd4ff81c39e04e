"""A maxim as a player: it keeps the saying, and otherwise plays like the built-in one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cards.decks import cards_of
from cards.estimates import Estimate
from cards.euchre.advice.results import Evaluation
from cards.euchre.game.deal import Records
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.rules import NO_ACTION
from cards.euchre.matches.in_play import rows
from cards.euchre.matches.players import Answers, Player
from cards.euchre.matches.python_players import views_of
from cards.euchre.referee.view import View

ActionSets = NDArray[np.int64]  # a bit for each action, for each deal


def values_among(deals: Records, actions: ActionSets) -> NDArray[np.float32]:
    """The policy's value of each action (columns) in each IN_PLAY record; minus infinity outside `actions`."""
    return np.where(actions[:, None] >> np.arange(32) & 1, deals["values"], np.float32(-np.inf))


def best_among(deals: Records, actions: ActionSets) -> Answers:
    """The built-in player's action if it is one of them, and else the one that it rates highest."""
    is_own = actions >> deals["built_in"] & 1
    return np.where(is_own, deals["built_in"], values_among(deals, actions).argmax(axis=1))


def worth_of_keeping(deals: Records, keeping: ActionSets) -> NDArray[np.float32]:
    """How far the policy rates the best of these actions above the best of the rest, on the scale of points."""
    return values_among(deals, keeping).max(axis=1) - values_among(deals, deals["legal"] & ~keeping).max(axis=1)


@dataclass(frozen=True)
class Trial:
    """The advice on one decision: the best action that keeps a maxim, and the best that breaks it."""

    kept: str
    broken: str
    gain: Estimate  # of keeping it: in points, or with a score in the chance of winning


@dataclass(frozen=True)
class Maxim:
    saying: str
    meaning: str  # just how it is taken here
    phase: int
    allows: Callable[[View], Iterable[str]]  # the legal actions that keep it; none, or all, where it does not come up
    scores: tuple[Score, ...] = ()  # at which it is said, in a game to 10; without any, it is for points
    needs_loners: bool = False

    def _keeping(self, view: View, legal: int) -> int:
        allowed = set(self.allows(view))
        named = zip(cards_of(legal), view.legal, strict=True) if allowed else ()
        kept = sum(1 << number for number, name in named if name in allowed)
        return 0 if kept == legal else kept

    def keeping(self, deals: Records, rules: Rules) -> ActionSets:
        """For IN_PLAY records. Empty where it does not come up, or leaves nothing to choose."""
        sets, has_choice = np.zeros(len(deals), np.int64), deals["has_choice"] != 0
        choices = rows(deals, has_choice)
        sets[has_choice] = list(map(self._keeping, views_of(choices, rules), choices["legal"].tolist()))
        return sets

    def _answer(self, deals: Records, rules: Rules) -> Answers:
        keeping = self.keeping(deals, rules)
        return np.where(keeping, best_among(deals, keeping), NO_ACTION)

    @property
    def player(self) -> Player:
        """Where the saying leaves a choice, the built-in player makes it."""
        return Player(self.saying, self._answer, (self.phase,), is_python=True)

    def trial(self, view: View, evaluation: Evaluation) -> Trial | None:
        """None where it does not come up."""
        allowed = set(self.allows(view))
        kept = next((value for value in evaluation.actions if value.action in allowed), None)
        broken = next((value for value in evaluation.actions if value.action not in allowed), None)
        if kept is None or broken is None:
            return None
        # One of the two is the best, and has no gap.
        return Trial(kept.action, broken.action, Estimate(broken.gap - kept.gap, broken.gap_stderr + kept.gap_stderr))
