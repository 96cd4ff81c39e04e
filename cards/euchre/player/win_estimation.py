"""Working out the chance of winning a game from each score, by playing deals with all four heeding it.

A score rests only on higher ones, and on its mirror image when a deal is thrown in. So the longest game is worked
backwards from its end, and a shorter game is the end of it.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.dealing import random_deals
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.outcomes import OUTCOMES, outcome_index
from cards.euchre.game.rules import DEALER, NO_ACTION
from cards.euchre.player.playouts import play_out_each
from cards.euchre.player.policy import AnyPolicy
from cards.euchre.player.stakes import stakes_at
from cards.euchre.player.win_chances import LONGEST_GAME, WinChances, wins_after
from cards.work.jobs import stream_seed

_DEALS_AT_ONCE = 10_000
_A_POINT_EITHER_WAY = [OUTCOMES.index(-1), OUTCOMES.index(1)]
_SWEEPS = 8  # over a score and its mirror image, which converge at the rate of thrown-in deals


def deals_at(needs: tuple[int, int], usual: int) -> int:
    """More near game, where one deal decides most, and fewer where only a long game reaches."""
    most = max(needs)
    return (
        usual * 16 if most <= 2 else usual * 4 if most <= 4 else usual if most <= STANDARD_RULES.game_to else usual // 3
    )


@dataclass
class WinEstimator:
    rules: Rules
    policy: AnyPolicy
    usual_deals: int
    seed: int
    length: int = LONGEST_GAME
    chances: WinChances = field(init=False)
    # [score, other score]: how far the first's chance moves with one standard error of the second's own deals
    _responses: NDArray[np.float64] = field(init=False)

    def __post_init__(self) -> None:
        self.chances = np.full((self.length,) * 2, 0.5)
        self._responses = np.zeros((self.length + max(OUTCOMES),) * 2 + self.chances.shape)
        for high in reversed(range(self.length)):
            for low in reversed(range(high + 1)):
                self._settle(sorted({(high, low), (low, high)}))

    @property
    def errors(self) -> WinChances:
        """Each chance's standard error, with that of the later scores."""
        return np.linalg.norm(self._responses[: self.length, : self.length], axis=(2, 3))

    def _settle(self, mirrored: list[Score]) -> None:
        for score in mirrored:  # a first guess, which only prices a thrown-in deal
            self.chances[score] = wins_after(self.chances, score, DEALER)[_A_POINT_EITHER_WAY].mean()
        counts = {score: self._outcome_counts(score) for score in mirrored}
        for score in mirrored * _SWEEPS:
            self._update(score, counts[score])

    def _outcome_counts(self, score: Score) -> NDArray[np.int64]:
        needs = self.length - score[0], self.length - score[1]
        stakes, deals = stakes_at(self.chances, score, DEALER), deals_at(needs, self.usual_deals)
        rng = np.random.default_rng(stream_seed(self.seed, self.rules.flags, *needs))
        counts = np.zeros(len(OUTCOMES), np.int64)
        for start in range(0, deals, _DEALS_AT_ONCE):
            dealt = random_deals(min(_DEALS_AT_ONCE, deals - start), self.rules.flags, rng)
            points = play_out_each(dealt, [NO_ACTION], DEALER, self.policy, stakes)["points"][:, 0]
            counts += np.bincount(outcome_index(points), minlength=len(OUTCOMES))  # type: ignore[arg-type]
        return counts

    def _update(self, score: Score, counts: NDArray[np.int64]) -> None:
        (us, them), shares = score, counts / counts.sum()
        wins = wins_after(self.chances, score, DEALER)
        self.chances[score] = shares @ wins
        as_next_dealers = [self._responses[them + max(-points, 0), us + max(points, 0)] for points in OUTCOMES]
        self._responses[score] = -np.tensordot(shares, as_next_dealers, 1)
        self._responses[score][score] += np.sqrt(shares @ (wins - self.chances[score]) ** 2 / counts.sum())
