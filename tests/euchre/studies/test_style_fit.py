"""Fitting a style: it finds one that was planted, and the one that is declared for the recorded games."""

import json

import numpy as np
import pytest

from cards.cli import main
from cards.euchre.game.deal import act
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import BIDS
from cards.euchre.player.playouts import action_chances, consult
from cards.euchre.player.stakes import FOR_POINTS
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import STYLES, Seating, Style
from cards.euchre.studies.style_fit import Choices, fitted
from tests.commands import ROOT

REAL_GAMES = ROOT.parent / "shared" / "euchre-games"


def test_a_planted_style_is_found():
    planted, rng = Style(0.3, 0.4, 0.1, 0.5, 0.6, 0.02, 0.15, bid_blunders=0), np.random.default_rng(1)

    def choices(deals):
        chances = action_chances(deals, stored_policy(), FOR_POINTS, Seating((planted,) * 4)).astype(float)
        taken = (chances.cumsum(axis=1) > rng.random((len(deals), 1)) * chances.sum(axis=1, keepdims=True)).argmax(
            axis=1
        )
        values = consult(deals, stored_policy(), FOR_POINTS).values.astype(float)
        return Choices(values, taken, deals["turn"] >= 4, np.zeros(len(deals), int))

    bids = random_deals(20_000, STANDARD_RULES.flags, rng)
    leads = bids[:1_500].copy()
    bids["turn"] = rng.integers(0, 8, len(bids))
    bids["seat"] = bids["turn"] % 4
    for deal in leads.view(np.recarray):
        deal.turn = 4
        act(deal, 1 + 2 * (deal.up // 8 ^ 1))
    bid_choices = choices(bids)
    found = fitted(bid_choices._replace(values=bid_choices.values[:, :BIDS]), choices(leads))
    assert found[:7] == pytest.approx(planted[:7], abs=0.08)


@pytest.mark.slow
@pytest.mark.skipif(not REAL_GAMES.is_dir(), reason="needs the recorded games")
def test_the_tournament_style_is_the_fit_to_the_recorded_games(capsys):
    assert main(["fit-style", str(REAL_GAMES), "--json"]) == 0
    fit = json.loads(capsys.readouterr().out)
    assert fit["style"] == pytest.approx(STYLES["tournament"]._asdict(), abs=0.002)
    assert fit["bids"]["fitted"]["mean"] < fit["bids"]["left_out"]["mean"] < fit["bids"]["as_expert"]["mean"]


def test_a_folder_without_enough_games_is_refused(tmp_path, capsys):
    (tmp_path / "notes.egn").write_text("no game")
    assert main(["fit-style", str(tmp_path)]) == main(["fit-style", str(tmp_path / "absent")]) == 2
    errors = capsys.readouterr().err
    assert "notes.egn is left out" in errors and "at least two games" in errors and "not a folder" in errors
