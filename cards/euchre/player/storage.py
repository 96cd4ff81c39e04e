"""The policy as a table: a row for each weight, under a layer's name that records its inputs and its shape.

A first layer is stored block by block, as in `cards.first.trick(on_table=4,...)[640,256]`. Blocks are found by that
whole name, so an input that has moved still gets its weights, and one that has changed is refused.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cards.errors import TableError
from cards.euchre.game.deal import Record
from cards.euchre.player.bid_inputs import BID_LAYOUT
from cards.euchre.player.card_inputs import CARD_LAYOUT
from cards.euchre.player.layout import RULE_PREFIX
from cards.euchre.player.legacy import format_1
from cards.euchre.player.network import aligned_zeros, network_type
from cards.euchre.player.policy import AnyPolicy
from cards.euchre.player.valuing import BID_OUTPUTS, Policy
from cards.stored.manifest import entry_in_use
from cards.stored.tables import read_once

POLICY_TABLE = "euchre-policy"
_NETWORKS = {"bids": (BID_LAYOUT, BID_OUTPUTS), "cards": (CARD_LAYOUT, 1)}


def blank_network(name: str, first: int, second: int, first_layer: type = np.int16) -> Record:
    layout, outputs = _NETWORKS[name]
    return aligned_zeros(1, network_type(layout.size, first, second, outputs, first_layer))[0]


def layers(policy: Policy) -> Iterator[tuple[str, NDArray[Any]]]:
    """Each stored name, with a view of its weights."""
    for name, network in policy._asdict().items():
        parts = {
            f"first.{block}": network.first[rows.start : rows.stop] for block, rows in _NETWORKS[name][0].rows.items()
        }
        parts |= {layer: network[layer] for layer in network.dtype.names if layer != "first"}
        for part, weights in parts.items():
            yield f"{name}.{part}[{','.join(map(str, weights.shape))}]", weights


def as_table(policy: Policy) -> pd.DataFrame:
    names, weights = zip(*layers(policy), strict=True)
    codes = np.repeat(np.arange(len(names), dtype=np.int8), [part.size for part in weights])
    flat = np.concatenate([part.ravel() for part in weights], dtype=np.float32)
    return pd.DataFrame({"layer": pd.Categorical.from_codes(codes, pd.Index(names)), "weight": flat})  # type: ignore[arg-type]


def from_table(table: pd.DataFrame) -> Policy:
    """A house rule that is newer than the policy gets no weights, and is played as if it were off."""
    codes, flat = table["layer"].cat.codes.to_numpy(), table["weight"].to_numpy()
    edges = [0, *(np.flatnonzero(codes[1:] != codes[:-1]) + 1), len(codes)]
    rows = {table["layer"].iloc[start]: slice(start, stop) for start, stop in pairwise(edges)}
    try:
        shapes = {str(name).partition("[")[0]: str(name).partition("[")[2].rstrip("]").split(",") for name in rows}
        policy = Policy(*(blank_network(name, *map(int, shapes[f"{name}.second"])) for name in _NETWORKS))  # type: ignore[arg-type]
        for name, weights in layers(policy):
            if name in rows or f".{RULE_PREFIX}" not in name:
                weights[:] = flat[rows.pop(name)].reshape(weights.shape)
        if rows:
            raise KeyError(next(iter(rows)))
    except (KeyError, ValueError) as error:
        raise TableError(
            f"The table {POLICY_TABLE} was made for other inputs or layers than this version has: {error}. "
            f"Rebuild it with: cardlab precompute {POLICY_TABLE}"
        ) from None
    return policy


@lru_cache(maxsize=1)
def _stored_policy(_checksum: str | None) -> AnyPolicy:
    table, recipe = read_once(POLICY_TABLE)
    return (format_1.from_table if recipe["format"] == 1 else from_table)(table)


def stored_policy() -> AnyPolicy:
    return _stored_policy(entry_in_use(POLICY_TABLE).get("sha256"))
