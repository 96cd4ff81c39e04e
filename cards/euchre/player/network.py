"""A sparse network with two hidden layers, and the memory that one thread needs to run it."""

from typing import Any

import numpy as np

from cards.euchre.game.deal import Record, Records
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.player.card_inputs import INPUTS_OF_A_CARD
from cards.euchre.player.simd import FIRST_LAYER_LANES, FLOAT_LANES, add_rows, apply_layer, read_out, sum_rows
from cards.euchre.player.styles import Style
from cards.jit import jitable

MOST_ACTIVE = 56
DECISIONS = 8 + 1 + 20  # bids, the discard and cards
WIDEST_FIRST, WIDEST_SECOND, MOST_OUTPUTS = 512, 128, 64
_CACHE_LINE = 64

WORKSPACE = np.dtype(
    (
        np.record,
        [
            ("situation", np.float32, (WIDEST_FIRST,)),  # the part of the first layer that all cards share
            ("first", np.float32, (WIDEST_FIRST,)),
            ("second", np.float32, (WIDEST_SECOND,)),
            ("outputs", np.float32, (MOST_OUTPUTS,)),
            ("values", np.float64, (32,)),  # of each action, on the scale of points
            ("worth", np.float64, (2, len(OUTCOMES))),  # these two are a `Stakes`
            ("needs", np.int64, (2,)),
            ("styles", np.float64, (4, len(Style._fields))),  # and these two a `Seating`
            ("donates", np.int64, (4,)),
            ("luck", np.float64, (DECISIONS,)),  # a number from 0 to 1 for each decision of a seat that strays
            ("active", np.int64),
            ("swap", np.int64),
            ("inputs", np.int16, (MOST_ACTIVE,)),
            ("card_inputs", np.int16, (INPUTS_OF_A_CARD,)),
        ],
    )
)


def network_type(inputs: int, first: int, second: int, outputs: int, first_layer: type = np.int16) -> np.dtype[Any]:
    """In play the first layer is fixed point: half the memory to read, which is where the time goes."""
    limits = [(first, FIRST_LAYER_LANES, WIDEST_FIRST), (second, FLOAT_LANES, WIDEST_SECOND)]
    limits += [(outputs, FLOAT_LANES, MOST_OUTPUTS)] * (outputs != 1)
    if any(width not in range(lanes, most + 1, lanes) for width, lanes, most in limits):
        raise ValueError(f"The kernels would overrun layers of {first}, {second} and {outputs}.")
    layers: list[Any] = [
        ("first", first_layer, (inputs, first)),
        ("second", np.float32, (first, second)),
        ("second_bias", np.float32, (second,)),
    ]
    if outputs == 1:  # a value that is only compared with others needs no bias
        layers += [("last", np.float32, (second,))]
    else:
        layers += [("last", np.float32, (second, outputs)), ("last_bias", np.float32, (outputs,))]
    return np.dtype((np.record, layers))


def aligned_zeros(length: int, dtype: np.dtype[Any]) -> Records:
    """Vector loads that straddle cache lines run at half speed."""
    raw = np.zeros(length * dtype.itemsize + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + length * dtype.itemsize].view(dtype)


@jitable
def forward_pass(network: Record, workspace: Record) -> None:
    """From `workspace.inputs` to `workspace.outputs`."""
    sum_rows(network.first, workspace.inputs, workspace.active, workspace.first)
    apply_layer(network.second, network.second_bias, workspace.first, workspace.second)
    apply_layer(network.last, network.last_bias, workspace.second, workspace.outputs)


@jitable
def take_in_situation(network: Record, workspace: Record) -> None:
    sum_rows(network.first, workspace.inputs, workspace.active, workspace.situation)


@jitable
def card_value(network: Record, workspace: Record) -> float:
    """Of the card in `workspace.card_inputs`, once the situation has been taken in."""
    add_rows(network.first, workspace.card_inputs, workspace.situation, workspace.first)
    apply_layer(network.second, network.second_bias, workspace.first, workspace.second)
    return read_out(network.last, workspace.second)
