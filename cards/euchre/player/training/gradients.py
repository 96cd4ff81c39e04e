"""The gradient of each network's loss on one example.

Both learn each choice's worth less the mean of all the choices', by squared error, which takes out the luck of the
deal. The bidding network does so through its chance of each ending, which it also learns by cross-entropy.
"""

import math

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.deal import Record
from cards.euchre.player.card_inputs import CARD_LAYOUT, INPUTS_OF_A_CARD
from cards.euchre.player.network import (
    MOST_OUTPUTS,
    WIDEST_FIRST,
    WIDEST_SECOND,
    card_value,
    forward_pass,
    take_in_situation,
)
from cards.euchre.player.training.examples import MOST_CARDS
from cards.jit import jitable, kernel

Floats = NDArray[np.float32]

SPARSITY = np.float32(3e-5)  # a charge on each active unit, as idle ones take no time
BACKWARD = np.dtype(
    (
        np.record,
        [
            ("situation", np.float32, (WIDEST_FIRST,)),  # the loss's slope at each layer
            ("first", np.float32, (WIDEST_FIRST,)),
            ("second", np.float32, (WIDEST_SECOND,)),
            ("outputs", np.float32, (MOST_OUTPUTS,)),
            ("first_levels", np.float32, (MOST_CARDS, WIDEST_FIRST)),  # kept from each card's forward pass
            ("second_levels", np.float32, (MOST_CARDS, WIDEST_SECOND)),
            ("touched", np.int8, (CARD_LAYOUT.size,)),  # the rows of the first layer that have a gradient
        ],
    )
)


@kernel(fastmath=True)
def _add_to(total: Floats, part: Floats) -> None:
    for index in range(len(total)):
        total[index] += part[index]


@jitable
def _copy(levels: Floats, kept: Floats, width: int) -> None:
    for index in range(width):
        kept[index] = levels[index]


@kernel(fastmath=True)
def _pass_back(weights: Floats, gradient: Floats, levels: Floats, slopes: Floats, slopes_below: Floats) -> None:
    for row in range(weights.shape[0]):
        level, slope = levels[row], np.float32(0)
        if level > 0:
            slope = SPARSITY
            for column in range(weights.shape[1]):
                slope += weights[row, column] * slopes[column]
                gradient[row, column] += level * slopes[column]
        slopes_below[row] = slope


@jitable
def _add_to_rows(gradient: Record, rows: NDArray[np.int16], used: int, slopes: Floats, backward: Record) -> None:
    for place in range(used):
        _add_to(gradient.first[rows[place]], slopes)
        backward.touched[rows[place]] = 1


@jitable
def _recall_situation(example: Record, workspace: Record) -> None:
    workspace.active = example.active
    for place in range(example.active):
        workspace.inputs[place] = example.inputs[place]


@jitable
def _bid_slopes(example: Record, workspace: Record, slopes: Floats) -> None:
    shares, means, surplus = workspace.outputs, workspace.values, 0.0
    for choice in range(example.choices):
        start, total, means[choice] = example.start[choice], 0.0, 0.0
        for ending in range(example.endings[choice]):
            shares[start + ending] = math.exp(shares[start + ending])
            total += shares[start + ending]
        for ending in range(example.endings[choice]):
            shares[start + ending] /= total
            means[choice] += shares[start + ending] * example.worth[choice, ending]
        surplus += (means[choice] - example.worth[choice, example.ending[choice]]) / example.choices
    for output in range(len(slopes)):
        slopes[output] = 0
    for choice in range(example.choices):
        start, miss = example.start[choice], means[choice] - example.worth[choice, example.ending[choice]] - surplus
        for ending in range(example.endings[choice]):
            slopes[start + ending] = shares[start + ending] * (
                1 + miss * (example.worth[choice, ending] - means[choice])
            )
        slopes[start + example.ending[choice]] -= 1


@kernel()
def add_bid_gradients(
    examples: NDArray[np.void], network: Record, gradient: Record, backward: Record, workspace: Record
) -> None:
    for index in range(len(examples)):
        example = examples[index]
        _recall_situation(example, workspace)
        forward_pass(network, workspace)
        _bid_slopes(example, workspace, backward.outputs)
        _add_to(gradient.last_bias, backward.outputs)
        _pass_back(network.last, gradient.last, workspace.second, backward.outputs, backward.second)
        _add_to(gradient.second_bias, backward.second)
        _pass_back(network.second, gradient.second, workspace.first, backward.second, backward.first)
        _add_to_rows(gradient, workspace.inputs, workspace.active, backward.first, backward)


@jitable
def _value_cards(example: Record, network: Record, backward: Record, workspace: Record) -> float:
    """Leaves each card's value in the workspace, and returns their mean excess over what they were worth."""
    _recall_situation(example, workspace)
    take_in_situation(network, workspace)
    surplus, (first, second) = 0.0, network.second.shape
    for choice in range(example.choices):
        for place in range(INPUTS_OF_A_CARD):
            workspace.card_inputs[place] = example.card_inputs[choice, place]
        workspace.values[choice] = card_value(network, workspace)
        surplus += (workspace.values[choice] - example.worth[choice]) / example.choices
        _copy(workspace.first, backward.first_levels[choice], first)
        _copy(workspace.second, backward.second_levels[choice], second)
    return surplus


@kernel()
def add_card_gradients(
    examples: NDArray[np.void], network: Record, gradient: Record, backward: Record, workspace: Record
) -> None:
    first, second = network.second.shape
    for index in range(len(examples)):
        example: Record = examples[index]
        surplus = _value_cards(example, network, backward, workspace)
        for unit in range(first):
            backward.situation[unit] = 0
        for choice in range(example.choices):
            miss = np.float32(workspace.values[choice] - example.worth[choice] - surplus)
            for unit in range(second):
                level = max(backward.second_levels[choice, unit], np.float32(0))
                gradient.last[unit] += level * miss
                backward.second[unit] = SPARSITY + network.last[unit] * miss if level > 0 else np.float32(0)
            _add_to(gradient.second_bias, backward.second)
            _pass_back(network.second, gradient.second, backward.first_levels[choice], backward.second, backward.first)
            _add_to_rows(gradient, example.card_inputs[choice], INPUTS_OF_A_CARD, backward.first, backward)
            _add_to(backward.situation[:first], backward.first)
        _add_to_rows(gradient, example.inputs, example.active, backward.situation, backward)
