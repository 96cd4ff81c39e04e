"""The one kind of fitted function here: add up some rows of weights, drop what is negative, and weigh the rest.

A case is the list of its rows' numbers. The last row of all holds the weights of the final sum.
"""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cards.jit import inlined, kernel
from cards.stored.tables import read_table

WIDTH = 32
_POINTS_A_UNIT = 10.0  # keeps the weights near 1
_CASES_A_STEP = 1024
_FIRST_RATE, _MOMENTUM, _PATIENCE, _DECAY = 0.01, 0.9, 0.999, 0.02  # Adam's, with weight decay

Weights = NDArray[np.float32]
Values = NDArray[np.float32]
Cases = NDArray[np.int16]


@inlined
def _unit(weights: Weights, rows: tuple[int, ...] | Cases, unit: int) -> np.float32:
    total = np.float32(0)
    for row in rows:
        total += weights[np.uint64(row), unit]  # unsigned, or each look-up would test for an index from the end
    return max(total, np.float32(0))


@inlined
def value(weights: Weights, rows: tuple[int, ...] | Cases) -> float:
    """In points. With a tuple of rows, in a `fastmath` kernel, it compiles to a few dozen vector instructions."""
    total = np.float32(0)
    for unit in range(WIDTH):
        total += _unit(weights, rows, unit) * weights[len(weights) - 1, unit]
    return float(total) * _POINTS_A_UNIT


@kernel(fastmath=True)
def _forward(weights: Weights, cases: Cases, units: Values) -> None:
    for case in range(len(cases)):
        for row in cases[case]:
            for unit in range(WIDTH):
                units[case, unit] += weights[row, unit]


@kernel(fastmath=True)
def _backward(slopes: Weights, cases: Cases, unit_slopes: Values) -> None:
    for case in range(len(cases)):
        for row in cases[case]:
            for unit in range(WIDTH):
                slopes[row, unit] += unit_slopes[case, unit]


def untrained(rows: int, rng: np.random.Generator) -> Weights:
    return rng.normal(0, 0.1, (rows + 1, WIDTH)).astype(np.float32)


def fit(weights: Weights, cases: Cases, points: Values, passes: int, rng: np.random.Generator) -> Weights:
    """Least squares, starting from `weights`. There is a row of `cases` and of `points` for each group of cases.

    In groups of more than one only the differences count, as when the cases are the discards from one hand.
    """
    weights, (groups, size, rows) = weights.copy(), cases.shape
    order = np.concatenate([rng.permutation(groups) for _ in range(passes)])
    steps = np.array_split(order, max(len(order) * size // _CASES_A_STEP, 1))
    drift, spread = np.zeros_like(weights), np.zeros_like(weights)
    for step, chosen in enumerate(steps, 1):
        batch = cases[chosen].reshape(-1, rows)
        units, slopes = np.zeros((len(batch), WIDTH), np.float32), np.zeros_like(weights)
        _forward(weights, batch, units)
        np.maximum(units, 0, out=units)
        errors = np.einsum("cu,u->c", units, weights[-1]).reshape(-1, size) - points[chosen] / _POINTS_A_UNIT
        errors = (errors - errors.mean(axis=1, keepdims=True) * (size > 1)).reshape(-1, 1)
        _backward(slopes, batch, errors * weights[-1] * (units > 0))
        slopes[-1] = np.einsum("cu,c->u", units, errors[:, 0])
        drift += (1 - _MOMENTUM) * (slopes - drift)
        spread += (1 - _PATIENCE) * (slopes**2 - spread)
        pace = drift / (np.sqrt(spread / (1 - _PATIENCE**step)) + 1e-3)
        weights -= _FIRST_RATE * (1 - step / len(steps)) * (pace + _DECAY * weights)
    return weights


def as_table(networks: dict[str, Weights]) -> pd.DataFrame:
    parts = (pd.DataFrame({"network": name, "weight": weights.ravel()}) for name, weights in networks.items())
    return pd.concat(parts, ignore_index=True)


def stored(table: str) -> dict[str, Weights]:
    """The networks of a table, by name."""
    groups = read_table(table).groupby("network")["weight"]
    return {str(name): np.array(weights, np.float32).reshape(-1, WIDTH) for name, weights in groups}
