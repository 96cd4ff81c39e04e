"""The policy as a table: a row for each weight, under a layer's name that records what it means and its shape.

A first layer is stored block by block, as in `cards.first.trick(on_table=4,...)[640,256]`, and so are the bidding
network's outputs. Blocks are found by that whole name, so one that has moved still gets its weights, and one that has
changed is refused.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cards.errors import TableError
from cards.euchre.game.deal import Record
from cards.euchre.player import legacy
from cards.euchre.player.bid_inputs import BID_LAYOUT
from cards.euchre.player.card_inputs import CARD_LAYOUT
from cards.euchre.player.layout import RULE_PREFIX, Layout
from cards.euchre.player.network import aligned_zeros, network_type
from cards.euchre.player.policy import AnyPolicy
from cards.euchre.player.valuing import BID_OUTPUTS, OUTPUT_LAYOUT, PASS_PREFIX, Policy, output_layout
from cards.stored.manifest import entry_in_use
from cards.stored.tables import read_once

POLICY_TABLE = "euchre-policy"
_NETWORKS = {"bids": (BID_LAYOUT, BID_OUTPUTS), "cards": (CARD_LAYOUT, 1)}
_OUTPUT_LAYERS = ("bids.last", "bids.last_bias")
_OUTPUTS_OF_FORMAT_2 = output_layout(range(-4, 5))  # which stored those layers whole
_NEVER = -1000.0  # as log-odds

Layers = Iterable[tuple[str, NDArray[Any]]]


def blank_network(name: str, first: int, second: int, first_layer: type = np.int16) -> Record:
    layout, outputs = _NETWORKS[name]
    return aligned_zeros(1, network_type(layout.size, first, second, outputs, first_layer))[0]


def layers(policy: Policy) -> Layers:
    """Each layer by name, the first ones block by block, with a view of its weights."""
    for name, network in policy._asdict().items():
        for block, rows in _NETWORKS[name][0].rows.items():
            yield f"{name}.first.{block}", network.first[rows.start : rows.stop]
        yield from ((f"{name}.{layer}", network[layer]) for layer in network.dtype.names if layer != "first")


def _with_outputs_apart(named: Layers, outputs: Layout) -> Layers:
    for name, weights in named:
        if name in _OUTPUT_LAYERS:
            yield from (
                (f"{name}.{block}", weights[..., each.start : each.stop]) for block, each in outputs.rows.items()
            )
        else:
            yield name, weights


def as_table(policy: Policy) -> pd.DataFrame:
    parts = dict(_with_outputs_apart(layers(policy), OUTPUT_LAYOUT))
    names = pd.Index(f"{name}[{','.join(map(str, weights.shape))}]" for name, weights in parts.items())
    codes = np.repeat(np.arange(len(parts)), [weights.size for weights in parts.values()])
    flat = np.concatenate([weights.ravel() for weights in parts.values()], dtype=np.float32)
    return pd.DataFrame({"layer": pd.Categorical.from_codes(codes, names), "weight": flat})  # type: ignore[arg-type]


def _stored_layers(table: pd.DataFrame) -> Iterator[tuple[str, NDArray[Any]]]:
    codes, flat = table["layer"].cat.codes.to_numpy(), table["weight"].to_numpy()
    for start, stop in pairwise([0, *(np.flatnonzero(codes[1:] != codes[:-1]) + 1), len(codes)]):
        name, _, shape = table["layer"].iloc[start].rstrip("]").partition("[")
        yield name, flat[start:stop].reshape([int(size) for size in shape.split(",")])


def from_table(table: pd.DataFrame) -> Policy:
    """A house rule that is newer than the policy is played as if it were off, and a newer outcome is never expected."""
    try:
        stored = dict(_with_outputs_apart(_stored_layers(table), _OUTPUTS_OF_FORMAT_2))
        policy = Policy(*(blank_network(name, *stored[f"{name}.second"].shape) for name in _NETWORKS))
        for name, weights in _with_outputs_apart(layers(policy), OUTPUT_LAYOUT):
            if name in stored or not (f".{RULE_PREFIX}" in name or f".{PASS_PREFIX}" in name):
                weights[:] = stored.pop(name).reshape(weights.shape)
            elif f"_bias.{PASS_PREFIX}" in name:
                weights[:] = _NEVER
        if stored:
            raise KeyError(next(iter(stored)))
    except (KeyError, TypeError, ValueError) as error:
        raise TableError(
            f"The table {POLICY_TABLE} was made for other inputs or layers than this version has: {error}. "
            f"Rebuild it with: cardlab precompute {POLICY_TABLE}"
        ) from None
    return policy


@lru_cache(maxsize=1)
def _stored_policy(_checksum: str | None) -> AnyPolicy:
    table, recipe = read_once(POLICY_TABLE)
    return legacy.policy_in_format_1(table) if recipe["format"] == 1 else from_table(table)


def stored_policy() -> AnyPolicy:
    return _stored_policy(entry_in_use(POLICY_TABLE).get("sha256"))
