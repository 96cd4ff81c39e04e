"""The rules against two referees: the plain twin and OpenSpiel."""

from random import Random

import pytest

from cards.decks import EUCHRE
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import after, possible_actions
from cards.euchre.player.choice import chosen_action
from tests.euchre.deals import random_history
from tests.euchre.spiel import spiel_card, spiel_start


def test_random_games_agree_with_the_plain_twin():
    rng = Random(1)
    for _ in range(150):
        for position, game in random_history(rng):
            assert position.to_act == (None if game.over else game.seat)
            if not game.over:
                assert sorted(possible_actions(position)) == sorted(position.own_actions()) == sorted(game.actions())
        assert position.points == game.points(position.seat)


def referee(position, pick):
    """Play a deal in both programs at once. False if it was left at a discarded up-card, which OpenSpiel forbids."""
    state, up = spiel_start(position), EUCHRE.code(position.up)

    def apply(action):
        assert action in state.legal_actions()
        state.apply_action(action)

    while position.to_act is not None:
        action = pick(position)
        if position.maker is None:
            assert state.current_player() == position.to_act
            apply(24 if action == "pass" else 25 + "cdhs".index(up[1] if action.startswith("pickup") else action[0]))
        elif position.place == "Discard":
            if action == up:
                return False
            apply(spiel_card(action))
        else:
            assert state.current_player() == position.to_act
            assert state.legal_actions() == sorted(map(spiel_card, possible_actions(position)))
            apply(spiel_card(action))
        position = after(position, action)
        if position.place == "Trick 1" and not position.tricks:
            if 29 not in state.legal_actions():  # it has even a dealer who will sit out discard first
                apply(state.legal_actions()[0])
            apply(30 if position.sitting_out is None else 29)
    assert state.is_terminal()
    assert state.returns()[position.seat] == position.points
    return True


@pytest.mark.parametrize("stick", [True, False])
def test_openspiel_referees_random_games(stick):
    rng = Random(2)

    def pick(position):
        actions = list(possible_actions(position))
        return "pass" if "pass" in actions and rng.random() < 0.7 else rng.choice(actions)

    assert sum(referee(next(random_history(rng, Rules(stick)))[0], pick) for _ in range(100)) > 75


@pytest.mark.parametrize("rules", [Rules(stick, loners) for stick in (True, False) for loners in (True, False)])
def test_openspiel_accepts_the_built_in_players_games(rules):
    rng = Random(3)
    assert sum(referee(next(random_history(rng, rules))[0], chosen_action) for _ in range(30)) >= 25
