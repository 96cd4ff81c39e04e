"""Each team playing for its own points alone."""

import numpy as np
import pytest

from cards import InputError, euchre
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import NO_ACTION
from cards.euchre.player.playouts import play_out_each
from cards.euchre.player.stakes import FOR_OWN_POINTS
from cards.euchre.player.storage import stored_policy


@pytest.mark.parametrize("method", ["blind", "open"])
def test_actions_are_ranked_by_what_the_team_itself_scores(method):
    actions = euchre.evaluate("9cTc9hTh9d|Js|PPPPPPP", method, worlds=500, total_points=True).actions
    own = [sum(max(points, 0) * share for points, share in value.points.items()) for value in actions]
    assert [value.own_points for value in actions] == pytest.approx(own)
    assert [value.gap for value in actions] == pytest.approx([max(own) - each for each in own])
    assert actions[0].mean == pytest.approx(sum(points * share for points, share in actions[0].points.items()))


def test_self_play_agrees_with_a_trial_of_80_000_deals():
    deals = random_deals(10_000, STANDARD_RULES.flags, np.random.default_rng(1))
    endings = play_out_each(deals, [NO_ACTION], 0, stored_policy(), FOR_OWN_POINTS)
    assert endings["alone"].mean() == pytest.approx(0.28, abs=0.02)  # 0.21 for net points
    assert np.abs(endings["points"]).mean() / 2 == pytest.approx(0.795, abs=0.015)


def test_a_score_is_refused():
    with pytest.raises(InputError, match="Total points cannot go with a score"):
        euchre.choose("9cTc9hTh9d|Js", score="9-6", total_points=True)
