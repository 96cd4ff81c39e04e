"""Trying a seat's choices in drawn worlds, by either method: the one path for pages, commands and tables."""

import operator
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from cards.decks import Hand
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.worlds import Worlds
from cards.euchre.game.deal import Records
from cards.euchre.game.game_score import Score
from cards.euchre.game.position import Position
from cards.euchre.game.rules import NO_ACTION
from cards.euchre.player.playouts import action_chances, play_out_each
from cards.euchre.player.stakes import points_worth, stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.player.view import real_choices
from cards.euchre.player.win_chances import stored_win_chances, wins_after
from cards.euchre.solver.values import solve
from cards.work.jobs import Job, batch_count, batch_size, stream_seed

Method = Literal["blind", "open"]
METHODS: tuple[Method, ...] = ("blind", "open")
_BATCH_WORLDS = {"blind": 250, "open": 1000}


class Trials:
    """Making one is cheap and compiles nothing; the first batch does the preparing."""

    def __init__(
        self, position: Position, method: Method, score: Score | None = None, company: Company = EXPERTS
    ) -> None:
        self.method = method
        self.position = position.seen_by(position.seat) if method == "blind" else position
        self.stakes = stored_stakes(position.rules, score, position.seat)
        self.wins = None if score is None else wins_after(stored_win_chances(position.rules), score, position.seat)
        self.worth = points_worth(position.rules) if self.wins is None else self.wins  # of each outcome, to this seat
        self.seating = company.around(position.seat)
        self.policy = stored_policy() if method == "blind" else None
        choices = real_choices(self.position.deal) if self.position.is_my_turn else 0
        # Equal cards are tried once, as the lowest of them.
        self.actions = [action for action in self.position.own_actions().values() if choices >> action & 1]
        self._worlds: Worlds | None = None
        self._preparing = threading.Lock()

    @property
    def worlds(self) -> Worlds:
        with self._preparing:
            if self._worlds is None:
                self._worlds = self._worlds_of(self.position)
            return self._worlds

    def _worlds_of(self, position: Position) -> Worlds:
        return Worlds(position, self.action_chances if self.method == "blind" else None)

    def supposed_chance(self) -> float:
        """That all that is supposed is true, given what has happened."""
        return min(self.worlds.mean_weight / self._worlds_of(replace(self.position, supposed=())).mean_weight, 1.0)

    def action_chances(self, deals: Records) -> NDArray[np.float32]:
        assert self.policy is not None
        return action_chances(deals, self.policy, self.stakes, self.seating)

    @property
    def hidden(self) -> Hand:
        """The cards whose place differs from world to world."""
        return self.position.hidden

    @property
    def is_prepared(self) -> bool:
        return self._worlds is not None

    def release(self) -> None:
        """Prepared worlds take some 10 MB."""
        with self._preparing:
            self._worlds = None

    def draw(self, count: int, seed: int) -> Records:
        return self.worlds.draw(count, seed)

    def endings(self, worlds: Records, actions: list[int], seed: int) -> Records:
        """How each action (columns) ends in each world. Open hands tell only the points."""
        seat, actions = self.position.seat, actions or [NO_ACTION]
        if self.policy is None:
            return solve(worlds, actions, seat).view([("points", np.int8)])
        return play_out_each(worlds, actions, seat, self.policy, self.stakes, self.seating, stream_seed(seed, "luck"))

    def tally(self, endings: Records) -> Tally:
        return Tally.of(endings["points"], None if self.policy is None else endings[:, 0])

    def run(self, count: int, seed: int) -> Tally:
        return self.tally(self.endings(self.draw(count, seed), self.actions, seed))

    def job(self, worlds: int, seed: int, enough: Callable[[Tally], bool] | None = None) -> Job[Tally, Tally]:
        size = _BATCH_WORLDS[self.method]

        def work(index: int) -> Tally:
            return self.run(batch_size(worlds, size, index), stream_seed(seed, "worlds", index))

        return Job(batch_count(worlds, size), work, operator.add, lambda tally: tally, enough)
