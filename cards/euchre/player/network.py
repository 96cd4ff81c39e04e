"""The player's two networks, one for bids and one for cards, and how they are stored."""

from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from cards.euchre.game.deal import Record, Records
from cards.euchre.player.simd import apply_layer, sum_rows
from cards.euchre.player.view import INPUTS, MOST_ACTIVE
from cards.jit import jitable
from cards.tables import read_recipe, read_table

POLICY_TABLE = "euchre-policy"
BID_NETWORK, PLAY_NETWORK = 0, 1
FIRST, SECOND, OUTPUTS = 256, 96, 64
_FIXED_POINT = 512
_CACHE_LINE = 64


def _network(first_layer: type) -> np.dtype[Any]:
    layers = [
        ("first", first_layer, (INPUTS, FIRST)),
        ("second", np.float32, (FIRST, SECOND)),
        ("second_bias", np.float32, (SECOND,)),
        ("last", np.float32, (SECOND, OUTPUTS)),
        ("last_bias", np.float32, (OUTPUTS,)),
    ]
    return np.dtype((np.record, layers))


LEARNING_NETWORK = _network(np.float32)
# In play the first layer is fixed point: half the memory to read, which is where the time goes.
NETWORK = _network(np.int16)

# One thread's working memory.
MIND = np.dtype(
    (
        np.record,
        [
            ("first", np.float32, (FIRST,)),
            ("second", np.float32, (SECOND,)),
            ("outputs", np.float32, (OUTPUTS,)),
            ("values", np.float64, (32,)),  # of each action, in points
            ("worth", np.float64, (2, 7)),  # of each outcome, to each team
            ("near_game", np.int64, (2,)),  # whether each team needs two points or fewer
            ("inputs", np.int16, (MOST_ACTIVE,)),
            ("active", np.int64),
            ("swap", np.int64),
        ],
    )
)


def aligned_zeros(length: int, dtype: np.dtype[Any]) -> Records:
    """Vector loads that straddle cache lines run at half speed."""
    raw = np.zeros(length * dtype.itemsize + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + length * dtype.itemsize].view(dtype)


@jitable
def think(network: Record, mind: Record) -> None:
    """From `mind.inputs` to `mind.outputs`."""
    sum_rows(network.first, mind.inputs, mind.active, mind.first)
    apply_layer(network.second, network.second_bias, mind.first, mind.second)
    apply_layer(network.last, network.last_bias, mind.second, mind.outputs)


def for_play(learning: Records) -> Records:
    networks = aligned_zeros(2, NETWORK)
    for layer in ("second_bias", "last", "last_bias"):
        networks[layer] = learning[layer]
    networks["first"] = np.rint(learning["first"] * _FIXED_POINT)
    networks["second"] = learning["second"] / _FIXED_POINT
    return networks


def as_table(networks: Records) -> pd.DataFrame:
    """A row for each weight, layer by layer in C order, the bidding network's first."""
    layers = list(NETWORK.names or ())
    weights = [networks[layer].ravel().astype(np.float32) for layer in layers]
    codes = np.repeat(np.arange(len(layers)), [len(part) for part in weights])
    return pd.DataFrame(
        {"layer": pd.Categorical.from_codes(codes, pd.Index(layers)), "weight": np.concatenate(weights)}
    )


def from_table(table: pd.DataFrame) -> Records:
    networks = aligned_zeros(2, NETWORK)
    for layer in NETWORK.names or ():
        networks[layer] = table["weight"][table["layer"] == layer].to_numpy().reshape(networks[layer].shape)
    return networks


@lru_cache(maxsize=1)
def _stored_networks(_checksum: str) -> Records:
    return from_table(read_table(POLICY_TABLE))


def stored_networks() -> Records:
    return _stored_networks(read_recipe(POLICY_TABLE)["sha256"])
