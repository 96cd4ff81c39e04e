"""Gradient descent (RMSprop) on self-play examples.

Both networks learn each choice's points less the mean of all the choices', which takes out the luck of the deal.
The bidding network does so through its chance of each outcome, which it also learns by cross-entropy.
"""

import math

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.deal import Record, Records
from cards.euchre.game.scoring import OUTCOMES, outcome_index
from cards.euchre.player.network import BID_NETWORK, FIRST, LEARNING_NETWORK, OUTPUTS, SECOND, aligned_zeros, think
from cards.euchre.player.policy import OUTCOME_COUNT, new_mind
from cards.euchre.player.view import INPUTS
from cards.jit import jitable, kernel

Floats = NDArray[np.float32]

BATCH = 1024
_MEMORY = np.float32(0.995)  # of the mean squared gradient
_DECAY = np.float32(0.02)
_SPARSITY = np.float32(1e-5)  # a charge on each active unit, as idle ones take no time
_POINTS = np.array(OUTCOMES, np.float32)
_ERRORS = np.dtype(
    (
        np.record,
        [
            ("first", np.float32, (FIRST,)),
            ("second", np.float32, (SECOND,)),
            ("outputs", np.float32, (OUTPUTS,)),
            ("touched", np.int8, (INPUTS,)),
        ],
    )
)


def untrained(seed: int) -> tuple[Records, Records]:
    """Both networks, and their mean squared gradients."""
    rng = np.random.default_rng(seed)
    networks, squares = aligned_zeros(2, LEARNING_NETWORK), aligned_zeros(2, LEARNING_NETWORK)
    for layer, spread in (("first", 0.04), ("second", math.sqrt(2 / FIRST)), ("last", 0.02)):
        networks[layer] = rng.normal(0, spread, networks[layer].shape)
    squares.view(np.float32)[:] = 0.1
    return networks, squares


@jitable
def _output_errors(example: Record, mind: Record, errors: Floats) -> None:
    """The gradient of the loss at the outputs."""
    outputs, means, surplus = mind.outputs, mind.values, 0.0
    bidding = example.network == BID_NETWORK
    for choice in range(example.choices):
        start = example.outputs[choice]
        means[choice] = outputs[start]
        if bidding:
            total = means[choice] = 0.0
            for outcome in range(OUTCOME_COUNT):
                outputs[start + outcome] = math.exp(outputs[start + outcome])
                total += outputs[start + outcome]
            for outcome in range(OUTCOME_COUNT):
                outputs[start + outcome] /= total
                means[choice] += outputs[start + outcome] * _POINTS[outcome]
        surplus += (means[choice] - example.points[choice]) / example.choices
    for output in range(OUTPUTS):
        errors[output] = 0
    for choice in range(example.choices):
        start, miss = example.outputs[choice], means[choice] - example.points[choice] - surplus
        if bidding:
            for outcome in range(OUTCOME_COUNT):
                errors[start + outcome] = outputs[start + outcome] * (1 + miss * (_POINTS[outcome] - means[choice]))
            errors[start + outcome_index(example.points[choice])] -= 1
        else:
            errors[start] = miss


@kernel(fastmath=True)
def _add_to(total: Floats, part: Floats) -> None:
    for index in range(len(total)):
        total[index] += part[index]


@kernel(fastmath=True)
def _pass_back(weights: Floats, gradient: Floats, levels: Floats, errors: Floats, errors_below: Floats) -> None:
    for row in range(weights.shape[0]):
        level, error = levels[row], np.float32(0)
        if level > 0:
            error = _SPARSITY
            for column in range(weights.shape[1]):
                error += weights[row, column] * errors[column]
                gradient[row, column] += level * errors[column]
        errors_below[row] = error


@kernel(fastmath=True)
def _descend(weights: Floats, gradient: Floats, squares: Floats, rate: float) -> None:
    step, floor, fresh = np.float32(rate), np.float32(1e-3), np.float32(1) - _MEMORY
    for index in range(len(weights)):
        squares[index] = _MEMORY * squares[index] + fresh * (gradient[index] * gradient[index] + floor)
        weights[index] -= step * (gradient[index] / np.sqrt(squares[index]) + _DECAY * weights[index])
        gradient[index] = 0


@kernel()
def _learn(
    examples: Records, network: Record, squares: Record, gradient: Record, errors: Record, mind: Record, rate: float
) -> None:
    for index in range(len(examples)):
        example = examples[index]
        mind.active = example.active
        for place in range(example.active):
            mind.inputs[place] = example.inputs[place]
        think(network, mind)
        _output_errors(example, mind, errors.outputs)
        _add_to(gradient.last_bias, errors.outputs)
        _pass_back(network.last, gradient.last, mind.second, errors.outputs, errors.second)
        _add_to(gradient.second_bias, errors.second)
        _pass_back(network.second, gradient.second, mind.first, errors.second, errors.first)
        for place in range(example.active):
            _add_to(gradient.first[example.inputs[place]], errors.first)
            errors.touched[example.inputs[place]] = 1
        if (len(examples) - 1 - index) % BATCH == 0:
            for row in range(INPUTS):
                if errors.touched[row]:
                    _descend(network.first[row], gradient.first[row], squares.first[row], rate)
                    errors.touched[row] = 0
            for row in range(FIRST):
                _descend(network.second[row], gradient.second[row], squares.second[row], rate)
            for row in range(SECOND):
                _descend(network.last[row], gradient.last[row], squares.last[row], rate)
            _descend(network.second_bias, gradient.second_bias, squares.second_bias, rate)
            _descend(network.last_bias, gradient.last_bias, squares.last_bias, rate)


def learn(examples: Records, network: Record, squares: Record, rate: float) -> None:
    """One pass over the examples, changing `network` and `squares` in place."""
    gradient, errors = aligned_zeros(1, LEARNING_NETWORK)[0], aligned_zeros(1, _ERRORS)[0]
    _learn(examples, network, squares, gradient, errors, new_mind(), rate)
