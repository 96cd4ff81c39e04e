"""How often the built-in player calls, goes alone and is euchred, for a person to set their own rates beside."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cards.estimates import Estimate
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import LAST_TURN, NO_ACTION
from cards.euchre.player.playouts import play_out_each
from cards.euchre.player.stakes import FOR_POINTS
from cards.euchre.player.storage import stored_policy

_DEALS, _SEED = 10_000, 1


class Rates(NamedTuple):
    calls: Estimate  # the share of deals in which any one player is the maker
    alone: Estimate  # these two are shares of the calls
    euchred: Estimate


def _share(times: int, chances: int) -> Estimate:
    return Estimate.from_sums(chances, times, times)


@cache
def expert_rates() -> Rates:
    """Among experts, under the standard rules."""
    deals = random_deals(_DEALS, STANDARD_RULES.flags, np.random.default_rng(_SEED))
    endings = play_out_each(deals, [NO_ACTION], 0, stored_policy(), FOR_POINTS)[:, 0]
    calls = endings[endings["turn"] <= LAST_TURN]
    is_euchred = (calls["points"] < 0) == (calls["turn"] % 2 == 0)
    called = _share(len(calls), _DEALS)
    by_one_player = Estimate(called.mean / 4, called.stderr / 4)
    return Rates(by_one_player, *(_share(int(flags.sum()), len(calls)) for flags in (calls["alone"], is_euchred)))
