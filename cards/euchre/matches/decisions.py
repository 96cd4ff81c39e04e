"""The decisions that a player made for itself, beside what the built-in player would have done."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.deal import BIDDING, DISCARDING, Records
from cards.euchre.game.outcomes import outcome_index
from cards.euchre.game.rules import LONE_CALLS, ROUND_TWO
from cards.euchre.matches.in_play import carry_on, payoffs_of, rows
from cards.euchre.player.storage import stored_policy
from cards.euchre.records.results import KINDS

_MARCH = 2


def _payoffs_after(deals: Records, actions: NDArray[np.int64]) -> NDArray[np.float64]:
    deals = deals.copy()
    deals["answer"], deals["asked_in"] = actions, 0
    carry_on(deals, stored_policy())
    return payoffs_of(deals)


@dataclass(frozen=True)
class Decisions:
    """Each array has a row for each. Those without a real choice are left out."""

    deals: Records  # of IN_PLAY, standing at the decision, with the player's `answer`

    @cached_property
    def regrets(self) -> NDArray[np.float64]:
        """How far the policy rates the answer below its own action, in the units of the payoffs."""
        deals, index = self.deals, np.arange(len(self.deals))
        in_points = deals["values"][index, deals["built_in"]] - deals["values"][index, deals["answer"]]
        if not deals["needs"].any():
            return in_points.astype(float)
        swing = deals["payoffs"][:, outcome_index(_MARCH)] - deals["payoffs"][:, outcome_index(-_MARCH)]
        return in_points * swing / (2 * _MARCH)

    @property
    def differs(self) -> NDArray[np.bool_]:
        """A card that is the equal of the built-in player's does not."""
        return self.regrets != 0

    @cached_property
    def costs(self) -> NDArray[np.float64]:
        """What each lost in this very deal against the built-in player's action, experts playing on after both.

        One cost is mostly luck. Their sum is what the player loses to the built-in one.
        """
        costs, deals = np.zeros(len(self.deals)), rows(self.deals, self.differs)
        costs[self.differs] = _payoffs_after(deals, deals["built_in"]) - _payoffs_after(deals, deals["answer"])
        return costs

    @cached_property
    def kinds(self) -> NDArray[np.int64]:
        """Places in KINDS."""
        deals, states = self.deals, self.deals["state"]
        bidding = states["phase"] == BIDDING
        is_of_kind = {
            "loners": bidding & ((1 << deals["answer"] | 1 << deals["built_in"]) & LONE_CALLS != 0),
            "round one": bidding & (states["turn"] < ROUND_TWO),
            "round two": bidding,
            "discards": states["phase"] == DISCARDING,
            "leads": states["table"] == 0,
        }
        return np.select([*is_of_kind.values()], [*map(KINDS.index, is_of_kind)], KINDS.index("following"))
