"""Which deals the player trains on: under what rules, at what score, and from which turn."""

from itertools import product
from math import prod

import numpy as np

from cards.euchre.game.deal import Records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import DEAL_RULES, Rules, every_setting
from cards.euchre.game.rules import DEALER, LAST_TURN, LONERS
from cards.euchre.game.scoring import OUTCOMES
from cards.euchre.player.chances import LONGEST_GAME, Chances
from cards.euchre.player.stakes import FOR_POINTS, stakes_at

FROM_THE_START = -1
SETTING = np.dtype(
    (np.record, [("worth", np.float64, (2, len(OUTCOMES))), ("needs", np.int64, (2,)), ("turn", np.int64)])
)
# The other rules move the chances of winning little, and the bids are weighed by each rule's own table in play.
PRICED_RULES = (Rules(loners=False), Rules())

_ODDS_OF_A_CHANGE = {"stick": 0.3, "loners": 0.8}  # against its default
_ODDS_OF_ANY_OTHER = 0.1
_POINTS_SHARE = 0.5
_NEED_WEIGHTS = np.array([5, 5, 3.5, 3.5, *[1.2] * 6, *[0.4] * (LONGEST_GAME - 10)])
# People pass hands that the player would not, so some deals are one bid by a random hand at a random turn.
_ANY_TURN_SHARE = {False: 0.1, True: 0.3}  # by whether there is a score


def _share_of_each(settings: tuple[Rules, ...], loners_odds: float) -> np.ndarray:
    odds = _ODDS_OF_A_CHANGE | {"loners": loners_odds}
    weights = [
        prod(
            odds.get(rule.name, _ODDS_OF_ANY_OTHER) for rule in DEAL_RULES if getattr(rules, rule.name) != rule.default
        )
        for rules in settings
    ]
    return np.array(weights) / sum(weights)


_FLAGS = np.array([rules.flags for rules in every_setting()])
# The score matters most where there are loners.
_RULE_SHARES = [_share_of_each(every_setting(), odds) for odds in (_ODDS_OF_A_CHANGE["loners"], 0.25)]


class Lessons:
    def __init__(self, chances: Chances) -> None:
        """`chances` has a table for each of PRICED_RULES."""
        self._settings = np.zeros((len(chances), LONGEST_GAME + 1, LONGEST_GAME + 1), SETTING)
        self._settings["worth"] = FOR_POINTS.worth
        for loners, score in product(range(len(chances)), product(range(LONGEST_GAME), repeat=2)):
            stakes = stakes_at(chances[loners], (score[0], score[1]), DEALER)
            self._settings[loners, *stakes.needs] = (stakes.worth, stakes.needs, 0)

    def draw(self, count: int, rng: np.random.Generator) -> tuple[Records, Records]:
        """Fresh deals, and a SETTING for each."""
        has_score = rng.random(count) >= _POINTS_SHARE
        for_points, at_score = (rng.choice(_FLAGS, count, p=shares) for shares in _RULE_SHARES)
        flags = np.where(has_score, at_score, for_points)
        needs = has_score * (1 + rng.choice(LONGEST_GAME, (2, count), p=_NEED_WEIGHTS / _NEED_WEIGHTS.sum()))
        settings = self._settings[(flags & LONERS != 0).astype(int), *needs]
        at_any_turn = rng.random(count) < np.where(has_score, _ANY_TURN_SHARE[True], _ANY_TURN_SHARE[False])
        settings["turn"] = np.where(at_any_turn, rng.integers(0, LAST_TURN + 1, count), FROM_THE_START)
        return random_deals(count, flags, rng), settings
