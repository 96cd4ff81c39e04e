"""A maxim as a player: it keeps the saying, and otherwise plays like the built-in one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cards.decks import cards_of
from cards.euchre.game.deal import Records
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.rules import NO_ACTION
from cards.euchre.matches.players import Answers, Player
from cards.euchre.matches.python_players import views_of
from cards.euchre.referee.view import View

ActionSets = NDArray[np.int64]  # a bit for each action, for each deal


def values_among(deals: Records, actions: ActionSets) -> NDArray[np.float32]:
    """The policy's value of each action (columns) in each IN_PLAY record; minus infinity outside `actions`."""
    return np.where(actions[:, None] >> np.arange(32) & 1, deals["values"], np.float32(-np.inf))


@dataclass(frozen=True)
class Maxim:
    saying: str
    meaning: str  # just how it is taken here
    phase: int
    allows: Callable[[View], Iterable[str]]  # the legal actions that keep it; none, or all, where it does not come up
    scores: tuple[Score, ...] = ()  # at which it is said, in a game to 10; without any, it is for points
    needs_loners: bool = False

    def obeying(self, deals: Records, rules: Rules) -> ActionSets:
        """Empty where it does not come up."""
        sets = []
        for view, legal in zip(views_of(deals, rules), deals["legal"].tolist(), strict=True):
            allowed = set(self.allows(view))
            named = zip(cards_of(legal), view.legal, strict=True) if allowed else ()
            kept = sum(1 << number for number, name in named if name in allowed)
            sets.append(0 if kept == legal else kept)
        return np.array(sets, np.int64)

    def _answer(self, deals: Records, rules: Rules) -> Answers:
        obeying = self.obeying(deals, rules)
        best = np.where(
            obeying >> deals["built_in"] & 1, deals["built_in"], values_among(deals, obeying).argmax(axis=1)
        )
        return np.where(obeying, best, NO_ACTION)

    @property
    def player(self) -> Player:
        """Where the saying leaves a choice, the built-in player makes it."""
        return Player(self.saying, self._answer, (self.phase,), is_python=True)


def worth_of_obeying(deals: Records, obeying: ActionSets) -> NDArray[np.float32]:
    """How far the policy rates the best of these actions above the best of the rest, on the scale of points."""
    return values_among(deals, obeying).max(axis=1) - values_among(deals, deals["legal"] & ~obeying).max(axis=1)
