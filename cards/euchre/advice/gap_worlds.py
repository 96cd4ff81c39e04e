"""Drawing the worlds of a position with gaps: a completion by its weight, and then one of that completion's worlds."""

from collections.abc import Sequence
from math import factorial, prod

import numpy as np

from cards.euchre.advice.beliefs import ActionChances, Ints
from cards.euchre.advice.worlds import Worlds
from cards.euchre.game.deal import Records
from cards.euchre.game.gap_filling import Completion
from cards.euchre.game.position import Position
from cards.euchre.game.rules import HAND_SIZE
from cards.work.jobs import stream_seed


def _deals(position: Position) -> int:
    """Of the unseen cards. Where the dealer's gap is the up-card, a card more is unseen than in other completions."""
    unseen, missing = position.unseen.bit_count(), [HAND_SIZE - hand.bit_count() for hand in position.states[0].hands]
    return factorial(unseen) // prod(map(factorial, [*missing, unseen - sum(missing)]))


class GapWorlds:
    def __init__(self, completions: Sequence[Completion], action_chances: ActionChances | None) -> None:
        """Without `action_chances`, all worlds that break no rule are equally likely."""
        self._worlds = [Worlds(position, action_chances) for position, _ in completions]
        weights = np.array([worlds.mean_weight for worlds in self._worlds])
        weights *= [_deals(position) * stands_for for position, stands_for in completions]
        self._chances = weights / weights.sum()

    def with_completions(self, count: int, seed: int) -> tuple[Records, Ints]:
        """The worlds, and the place of each one's completion."""
        rng = np.random.default_rng(seed)
        counts, order = rng.multinomial(count, self._chances), rng.permutation(count)
        drawn = np.flatnonzero(counts).tolist()
        worlds = np.concatenate([self._worlds[n].draw(counts[n], stream_seed(seed, n)) for n in drawn])
        return worlds[order], np.repeat(np.arange(len(counts)), counts)[order]

    def draw(self, count: int, seed: int) -> Records:
        return self.with_completions(count, seed)[0]
