"""Gradient descent, by RMSprop, on networks whose first layer is still floating point."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.deal import Record, Records
from cards.euchre.player.network import aligned_zeros
from cards.euchre.player.policy import new_workspace
from cards.euchre.player.storage import blank_network, layers
from cards.euchre.player.training.gradients import BACKWARD, Floats
from cards.euchre.player.valuing import Policy
from cards.jit import kernel

Widths = tuple[int, int]

BATCH = 1024
_MEMORY = np.float32(0.995)  # of the mean squared gradient
_DECAY = np.float32(0.02)
_FIXED_POINT = 512
_LARGEST_RANDOM_BLOCK = 700  # rows; a larger block's are each seldom met, and would keep their noise


def flat(network: Record) -> Floats:
    """A view of all the weights of a network in training."""
    return np.lib.stride_tricks.as_strided(network.first, (network.nbytes // 4,), (4,))


def untrained(bid_widths: Widths, card_widths: Widths, seed: int) -> tuple[Policy, Policy]:
    """The networks, and their mean squared gradients."""
    rng = np.random.default_rng(seed)
    policy = Policy(blank_network("bids", *bid_widths, np.float32), blank_network("cards", *card_widths, np.float32))
    for name, weights in layers(policy):
        if ".first." in name:
            weights[:] = rng.normal(0, 0.05 * (len(weights) <= _LARGEST_RANDOM_BLOCK), weights.shape)
        elif "bias" not in name:
            weights[:] = rng.normal(0, math.sqrt(2 / len(weights)) if ".second" in name else 0.04, weights.shape)
    return policy, _fresh_squares(policy)


def _blank_like(policy: Policy, first_layer: type) -> Policy:
    widths: dict[str, Widths] = {name: network.second.shape for name, network in policy._asdict().items()}
    return Policy(*(blank_network(name, *each, first_layer) for name, each in widths.items()))


def _fresh_squares(policy: Policy) -> Policy:
    squares = _blank_like(policy, np.float32)
    for network in squares:
        flat(network)[:] = 0.1
    return squares


def for_learning(playing: Policy) -> tuple[Policy, Policy]:
    """The inverse of `for_play`, and fresh mean squared gradients."""
    policy = _blank_like(playing, np.float32)
    for network, played in zip(policy, playing, strict=True):
        for layer in played.dtype.names[2:]:
            network[layer] = played[layer]
        network.first, network.second = played.first / _FIXED_POINT, played.second * _FIXED_POINT
    return policy, _fresh_squares(policy)


def for_play(learning: Policy) -> Policy:
    policy = _blank_like(learning, np.int16)
    for network, learned in zip(policy, learning, strict=True):
        for layer in learned.dtype.names[2:]:
            network[layer] = learned[layer]
        _to_fixed_point(learned.first.ravel(), network.first.ravel())
        network.second = learned.second / _FIXED_POINT
    return policy


@kernel()
def _to_fixed_point(weights: Floats, fixed: NDArray[np.int16]) -> None:
    for index in range(len(weights)):
        fixed[index] = np.rint(weights[index] * np.float32(_FIXED_POINT))


@kernel(fastmath=True)
def _descend(weights: Floats, gradient: Floats, squares: Floats, rate: float) -> None:
    step, floor, fresh = np.float32(rate), np.float32(1e-3), np.float32(1) - _MEMORY
    for index in range(len(weights)):
        squares[index] = _MEMORY * squares[index] + fresh * (gradient[index] * gradient[index] + floor)
        weights[index] -= step * (gradient[index] / np.sqrt(squares[index]) + _DECAY * weights[index])
        gradient[index] = 0


@kernel()
def _descend_touched(
    weights: Floats, gradient: Floats, squares: Floats, touched: NDArray[np.int8], rate: float
) -> None:
    for row in range(len(weights)):
        if touched[row]:
            _descend(weights[row], gradient[row], squares[row], rate)
            touched[row] = 0


def learn(examples: Records, add_gradients: Callable[..., None], network: Record, squares: Record, rate: float) -> None:
    """One pass over the examples, changing `network` and `squares` in place."""
    gradient, backward, workspace = aligned_zeros(1, network.dtype)[0], aligned_zeros(1, BACKWARD)[0], new_workspace()
    later, later_gradient, later_squares = (flat(each)[network.first.size :] for each in (network, gradient, squares))
    for batch in np.array_split(examples, max(len(examples) // BATCH, 1)):
        add_gradients(batch, network, gradient, backward, workspace)
        _descend_touched(network.first, gradient.first, squares.first, backward.touched, rate)
        _descend(later, later_gradient, later_squares, rate)
