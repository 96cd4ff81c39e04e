"""The built-in player at work on many deals: playing them out, and saying what it would do."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.bits import count, lowest
from cards.euchre.game.deal import DEAL, Record, Records, act, legal_actions, points_for
from cards.euchre.game.rules import NO_ACTION, NOBODY
from cards.euchre.player.policy import Stakes, new_mind, play_out, weigh
from cards.euchre.player.view import real_choices
from cards.jit import kernel

ENDING = np.dtype((np.record, [(name, np.int8) for name in ("points", "turn", "trump", "alone")]))
_ACTIONS = 32


@kernel()
def _play_out_each(
    worlds: Records,
    actions: NDArray[np.int64],
    seat: int,
    networks: Records,
    mind: Record,
    trial: Records,
    endings: Records,
) -> None:
    for index in range(len(worlds)):
        for place in range(len(actions)):
            trial[0] = worlds[index]
            deal, ending = trial[0], endings[index, place]
            if actions[place] != NO_ACTION:
                act(deal, actions[place])
            play_out(deal, networks, mind)
            ending.points, ending.turn, ending.trump = points_for(deal, seat), deal.turn, deal.trump
            ending.alone = deal.sitting_out != NOBODY


def play_out_each(worlds: Records, actions: list[int], seat: int, networks: Records, stakes: Stakes) -> Records:
    """How each action (columns) ends in each world (rows), with the points for `seat`'s team."""
    endings = np.empty((len(worlds), len(actions)), ENDING)
    _play_out_each(worlds, np.array(actions, np.int64), seat, networks, new_mind(stakes), np.zeros(1, DEAL), endings)
    return endings


@kernel()
def _consult(deals: Records, networks: Records, mind: Record, choice: NDArray[np.int64], values: Records) -> None:
    for index in range(len(deals)):
        deal = deals[index]
        legal, choices = legal_actions(deal), real_choices(deal)
        choice[index] = lowest(choices)
        mind.values[lowest(choices)] = value = 0.0
        if count(choices) > 1:
            choice[index] = weigh(deal, choices, networks, mind)
        while legal:
            action = lowest(legal)
            legal &= legal - 1
            if choices >> action & 1:  # any other is equal to the card below it
                value = mind.values[action]
            values[index, action] = value


class Opinions(NamedTuple):
    choice: NDArray[np.int64]  # for each deal
    values: NDArray[np.float32]  # for each deal and action number; minus infinity where illegal


def consult(deals: Records, networks: Records, stakes: Stakes) -> Opinions:
    """What the policy makes of the decision in each deal. Values compare only within a deal."""
    opinions = Opinions(np.empty(len(deals), np.int64), np.full((len(deals), _ACTIONS), -math.inf, np.float32))
    _consult(deals, networks, new_mind(stakes), *opinions)
    return opinions
