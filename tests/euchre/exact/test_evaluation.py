import json

import numpy as np
import pytest

from cards import InputError, euchre
from cards.cli import main
from cards.euchre.exact import evaluation
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.solver.values import solve
from cards.euchre.text.reading import read_position
from cards.work.jobs import complete_here
from tests.euchre.exact import one_by_one

LATE = "AhTh9cQsKd|9h|PPPPD|AcKc9cTc|AsTsQs9s|Kh9d"


def test_an_evaluation_has_the_means_and_shares_of_every_world():
    position = read_position(LATE)
    actions = position.own_actions()
    points = solve(one_by_one.every_world(position), list(actions.values()), position.seat)
    found = euchre.evaluate(LATE, "open", exact=True)
    assert (found.exact, found.worlds, found.stderr) == (True, len(points), 0)
    assert found.value == pytest.approx(points.max(axis=1).mean())
    for value in found.actions:
        column = points[:, list(actions).index(value.action)]
        assert (value.mean, value.gap) == pytest.approx((column.mean(), points.mean(axis=0).max() - column.mean()))
        assert value.points == pytest.approx({outcome: np.mean(column == outcome) for outcome in value.points})
        assert (value.stderr, value.gap_stderr) == (0, 0)


def test_the_score_and_the_newer_rules_give_what_sampling_closes_in_on():
    options = {"score": "3-1", "game_to": 5, "lone_euchre": 3, "loner_lead": True}
    text = "AcKc9cTh9h|9s|PPPPPHL|QcTc"
    exact, sampled = (
        euchre.evaluate(f"4:{text}", "open", **options, **more) for more in ({"exact": True}, {"worlds": 4_000})
    )
    assert set(exact.points) == set(OUTCOMES)
    assert exact.points[-3] > 0
    assert exact.value == pytest.approx(sampled.value, abs=4 * sampled.stderr)
    assert exact.win == pytest.approx(sampled.win, abs=0.02)


def test_a_run_has_no_values_until_it_ends_and_is_then_remembered(monkeypatch):
    monkeypatch.setattr(evaluation, "_recent", type(evaluation._recent)())
    job = evaluation.exact_job(read_position(LATE))
    partial = job.finish(job.work(0))
    assert partial.evaluation is None
    assert 0 < partial.worlds < partial.all_worlds
    whole = complete_here(job)
    again = evaluation.exact_job(read_position(LATE))
    assert (again.batches, again.is_hungry) == (1, False)
    assert complete_here(again) == whole


def test_a_full_deal_is_one_world():
    text = "9cTcQcKcAc|9hThQhKhAh|9dTdQdKdAd|JcTsAsJhJd|Js"
    assert euchre.evaluate(text, "open", exact=True) == euchre.evaluate(text, "open")


@pytest.mark.parametrize(("options", "words"), [({}, "method open"), ({"method": "open", "worlds": 10}, "every world")])
def test_what_cannot_be_exact_is_refused(options, words):
    with pytest.raises(InputError, match=words):
        euchre.evaluate(LATE, exact=True, **options)


def test_a_kind_of_hand_is_refused():
    with pytest.raises(InputError, match="Name all five cards"):
        euchre.evaluate("Js*sAh****|9s|P", "open", exact=True)


def test_the_command(capsys):
    found = euchre.evaluate(LATE, "open", exact=True, score="9-9")
    assert main(["euchre", LATE, "--method", "open", "--exact", "--score", "9-9", "--json"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert (record["exact"], record["worlds"], record["win"]) == (True, found.worlds, found.win)
    assert {action["win_stderr"] for action in record["actions"]} == {0}
    assert main(["euchre", LATE, "--method", "open", "--exact"]) == 0
    assert f"Exact, over all {found.worlds:,} worlds" in capsys.readouterr().out
    assert main(["euchre", LATE, "--exact"]) == 2
