"""Which deals the player trains on: under what rules, at what score, and from which turn."""

from itertools import product
from math import prod

import numpy as np

from cards.euchre.game.deal import Records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import DEAL_RULES, Rules, every_setting
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.game.rules import DEALER, LAST_TURN, LONERS
from cards.euchre.player.stakes import FOR_POINTS, stakes_at
from cards.euchre.player.win_chances import LONGEST_GAME, WinChances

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


# Once the cards are settled every deal is one bid, most often where the bidding is least like that for points.
_SINGLE_BID_POINTS_SHARE, _TELLING_SHARE = 0.25, 0.5
# What first seat's team and the dealer's need. Where first seat would donate, its pass changes every later bid.
_TELLING_NEEDS = np.array([*[(1, 4)] * 3, *[(1, 3)] * 3, (3, 1), (4, 1), (2, 2)])
_TURN_WEIGHTS = np.array([1.5, 1.5, 1.5, 1.5, 2, 3, 3, 4])


def _share_of_each(settings: tuple[Rules, ...], odds: dict[str, float], any_other: float) -> np.ndarray:
    weights = [
        prod(odds.get(rule.name, any_other) for rule in DEAL_RULES if getattr(rules, rule.name) != rule.default)
        for rules in settings
    ]
    return np.array(weights) / sum(weights)


_FLAGS = np.array([rules.flags for rules in every_setting()])
_RULES_FOR_POINTS = _share_of_each(every_setting(), _ODDS_OF_A_CHANGE, _ODDS_OF_ANY_OTHER)
# The score matters most where there are loners.
_RULES_AT_A_SCORE = _share_of_each(every_setting(), _ODDS_OF_A_CHANGE | {"loners": 0.25}, _ODDS_OF_ANY_OTHER)
_RULES_AT_TELLING_SCORES = _share_of_each(every_setting(), {"stick": 0.15}, 0.04)


def _rules_and_needs(count: int, points_share: float, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    has_score = rng.random(count) >= points_share
    for_points, at_score = (rng.choice(_FLAGS, count, p=shares) for shares in (_RULES_FOR_POINTS, _RULES_AT_A_SCORE))
    needs = 1 + rng.choice(LONGEST_GAME, (2, count), p=_NEED_WEIGHTS / _NEED_WEIGHTS.sum())
    return np.where(has_score, at_score, for_points), has_score * needs


class Lessons:
    def __init__(self, chances: WinChances) -> None:
        """`chances` has a table for each of PRICED_RULES."""
        self._settings = np.zeros((len(chances), LONGEST_GAME + 1, LONGEST_GAME + 1), SETTING)
        self._settings["worth"] = FOR_POINTS.worth
        for loners, score in product(range(len(chances)), product(range(LONGEST_GAME), repeat=2)):
            stakes = stakes_at(chances[loners], (score[0], score[1]), DEALER)
            self._settings[loners, *stakes.needs] = (stakes.worth, stakes.needs, 0)

    def _settings_for(self, flags: np.ndarray, needs: np.ndarray) -> Records:
        return self._settings[(flags & LONERS != 0).astype(int), *needs]

    def whole_deals(self, count: int, rng: np.random.Generator) -> tuple[Records, Records]:
        """Fresh deals, and a SETTING for each."""
        flags, needs = _rules_and_needs(count, _POINTS_SHARE, rng)
        settings = self._settings_for(flags, needs)
        at_any_turn = rng.random(count) < np.where(needs[0], _ANY_TURN_SHARE[True], _ANY_TURN_SHARE[False])
        settings["turn"] = np.where(at_any_turn, rng.integers(0, LAST_TURN + 1, count), FROM_THE_START)
        return random_deals(count, flags, rng), settings

    def single_bids(self, count: int, rng: np.random.Generator) -> tuple[Records, Records]:
        """The same, with a turn for every deal."""
        flags, needs = _rules_and_needs(count, _SINGLE_BID_POINTS_SHARE / (1 - _TELLING_SHARE), rng)
        telling = round(count * _TELLING_SHARE)
        flags[:telling] = rng.choice(_FLAGS, telling, p=_RULES_AT_TELLING_SCORES)
        needs[:, :telling] = rng.choice(_TELLING_NEEDS, telling).T
        settings = self._settings_for(flags, needs)
        settings["turn"] = rng.choice(LAST_TURN + 1, count, p=_TURN_WEIGHTS / _TURN_WEIGHTS.sum())
        return random_deals(count, flags, rng), settings
