"""The built-in player at work on many deals: playing them out, and saying what it would do."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.bits import count, lowest
from cards.euchre.game.deal import DEAL, Record, Records, act, legal_actions, points_for
from cards.euchre.game.rules import NO_ACTION, NOBODY
from cards.euchre.player.network import DECISIONS
from cards.euchre.player.policy import AnyPolicy, new_workspace, play_out, rate_choices
from cards.euchre.player.stakes import Stakes
from cards.euchre.player.straying import value_equal_cards, values_to_chances
from cards.euchre.player.styles import ALL_EXPERTS, Seating
from cards.euchre.player.view import real_choices
from cards.jit import kernel

ENDING = np.dtype((np.record, [(name, np.int8) for name in ("points", "turn", "trump", "alone")]))
_ACTIONS = 32


@kernel()
def _play_out_each(
    worlds: Records,
    actions: NDArray[np.int64],
    seat: int,
    policy: AnyPolicy,
    workspace: Record,
    luck: NDArray[np.float64],
    trial: Records,
    endings: Records,
) -> None:
    for index in range(len(worlds)):
        for decision in range(luck.shape[1]):
            workspace.luck[decision] = luck[index, decision]
        for place in range(len(actions)):
            trial[0] = worlds[index]
            deal, ending = trial[0], endings[index, place]
            if actions[place] != NO_ACTION:
                act(deal, actions[place])
            play_out(deal, policy, workspace)
            ending.points, ending.turn, ending.trump = points_for(deal, seat), deal.turn, deal.trump
            ending.alone = deal.sitting_out != NOBODY


def play_out_each(
    worlds: Records,
    actions: list[int],
    seat: int,
    policy: AnyPolicy,
    stakes: Stakes,
    seating: Seating = ALL_EXPERTS,
    seed: int = 0,
) -> Records:
    """How each action (columns) ends in each world (rows), with the points for `seat`'s team.

    `seed` is for the luck of players who stray.
    """
    endings, workspace = np.empty((len(worlds), len(actions)), ENDING), new_workspace(stakes, seating)
    luck = np.random.default_rng(seed).random((len(worlds), DECISIONS * seating.strays))
    _play_out_each(worlds, np.array(actions, np.int64), seat, policy, workspace, luck, np.zeros(1, DEAL), endings)
    return endings


@kernel()
def _consult(
    deals: Records,
    policy: AnyPolicy,
    workspace: Record,
    as_chances: bool,
    choice: NDArray[np.int64],
    values: NDArray[np.float32],
) -> None:
    for index in range(len(deals)):
        deal = deals[index]
        legal, choices = legal_actions(deal), real_choices(deal)
        workspace.values[lowest(choices)] = 0.0
        choice[index] = rate_choices(deal, choices, policy, workspace) if count(choices) > 1 else lowest(choices)
        value_equal_cards(legal, choices, workspace)
        if as_chances:
            values_to_chances(deal, legal, workspace)
        while legal:
            values[index, lowest(legal)] = workspace.values[lowest(legal)]
            legal &= legal - 1


class Opinions(NamedTuple):
    choice: NDArray[np.int64]  # for each deal
    values: NDArray[np.float32]  # for each deal and action number; minus infinity where illegal


def consult(deals: Records, policy: AnyPolicy, stakes: Stakes, seating: Seating = ALL_EXPERTS) -> Opinions:
    """What the policy makes of the decision in each deal, before any style. Values compare only within a deal."""
    opinions = Opinions(np.empty(len(deals), np.int64), np.full((len(deals), _ACTIONS), -math.inf, np.float32))
    _consult(deals, policy, new_workspace(stakes, seating), False, *opinions)
    return opinions


def action_chances(deals: Records, policy: AnyPolicy, stakes: Stakes, seating: Seating) -> NDArray[np.float32]:
    """The chance that the seat to act, in its style, takes each action (columns) in each deal."""
    chances = np.zeros((len(deals), _ACTIONS), np.float32)
    _consult(deals, policy, new_workspace(stakes, seating), True, np.empty(len(deals), np.int64), chances)
    return chances
