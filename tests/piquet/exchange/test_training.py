import numpy as np
import pandas as pd
import pytest

from cards.decks import PIQUET, hand_of
from cards.notation import read_cards, read_hand
from cards.piquet.classes import classes_of
from cards.piquet.deal import NO_PIQUE
from cards.piquet.exchange import network, study, training
from cards.piquet.exchange.play import estimated_play
from cards.piquet.exchange.question import spell_discard
from cards.piquet.exchange.worlds import stored_networks
from cards.stored.building import Workshop
from cards.stored.tables import read_table
from tests.piquet import self_play


def mean_net(**players):
    return self_play.deals(2_000, 1, **players)[1].solved()[0].mean()


def test_the_estimate_of_the_play_is_close_to_the_solver_on_fresh_deals():
    endings = self_play.deals(2_000, seed=1)[1]
    errors = endings.estimated(stored_networks()) - endings.solved()[0]
    assert abs(errors.mean()) < 0.3
    assert errors.std() < 3


def test_each_policy_beats_laying_away_the_lowest_cards():
    assert mean_net(elder=self_play.by_rule) + 1 < mean_net() < mean_net(younger=self_play.by_rule) - 1


@pytest.mark.slow
def test_a_short_training_learns_the_play_and_the_exchange(tmp_path, monkeypatch):
    for name, value in {"PLAY_PARTS": 2, "ROUND_PARTS": (2, 5), "_TAKEN_HANDS": 200}.items():
        monkeypatch.setattr(training, name, value)
    workshop = Workshop(tmp_path, lambda done, total: None)
    table = pd.concat([training.build_play(workshop), training.build_policy(workshop)])
    learned = {name: np.array(rows).reshape(-1, network.WIDTH) for name, rows in table.groupby("network")["weight"]}
    deals = training.solved_deals(999)
    elders, youngers = np.array(deals["elder"]), np.array(deals["younger"])
    errors = estimated_play(learned["play"], elders, youngers, np.full_like(elders, NO_PIQUE)) - deals["points"]
    assert errors.std() < deals["points"].std() / 2

    def by_learned(seat, hands, most):
        return training.policy.best_discards(learned[seat], hands, 5)[0]

    assert mean_net(elder=by_learned) > mean_net() - 6  # a random discard loses several times as much


@pytest.mark.parametrize(
    ("other", "discard", "expected"),
    [
        ("Q8.K7.AKQ9.AJT9", "Qs8s7h", "7dQc8c"),  # the same hand under other names
        ("AKQT.AJ87.K9.Q7", "8h7h9dQc7c", "Th9h7dQc8c"),
        ("AKQ.AJT.K987.Q7", "9d8d7d", "9s7d8c"),  # there is one low diamond, so the lowest others go
    ],
)
def test_discarding_as_for_another_hand_of_the_class(other, discard, expected):
    hand, other = (read_hand(text, PIQUET) for text in ("AKQ9.AJT9.K7.Q8", other))
    assert spell_discard(study.as_for(other, hand_of(read_cards(discard, PIQUET)), hand, classes_of(12, 4))) == expected


def test_a_hand_of_the_study_rebuilds_from_its_seed():
    stored = read_table("piquet-discards")
    for part in (6, 7):
        rebuilt = study.losses(stored_networks(), part)
        pd.testing.assert_frame_equal(rebuilt, stored[8 * part : 8 * part + 8].reset_index(drop=True))
