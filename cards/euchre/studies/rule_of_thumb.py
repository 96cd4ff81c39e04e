"""A rule of thumb for the dealer under a jack, found by searching the blind study for the lines that save most."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
import pandas as pd
from numpy.typing import NDArray

MOST_LINES = 4  # of turning it down; "otherwise pick it up" is the fifth
_WORTH_A_LINE = 0.001  # points a decision
_WORTH_A_CONDITION = 0.0002
_FEATURES = ["trumps", "left", "aces", "other_jacks", "voids"]

Condition = tuple[str, str]  # in words, and as a pandas query
Line = tuple[Condition, ...]

_TRUMPS = (
    ("no trump", "trumps == 0"),
    ("one trump", "trumps == 1"),
    ("the left bower as your only trump", "trumps == 1 and left == 1"),
    ("one trump other than the left bower", "trumps == 1 and left == 0"),
    ("at most one trump", "trumps <= 1"),
    ("two trumps", "trumps == 2"),
)
_ACES = (("no side ace", "aces == 0"), ("at most one side ace", "aces <= 1"), ("at most two side aces", "aces <= 2"))
_JACKS = (("a jack of the other colour", "other_jacks >= 1"), ("both jacks of the other colour", "other_jacks == 2"))
_SUITS = (("a card in each side suit", "voids == 0"),)

# The rule that goes with the published bidding strategy.
PUBLISHED_LINES: tuple[Line, ...] = ((_TRUMPS[0],), (_TRUMPS[1], _JACKS[0], _ACES[0]))


@dataclass(frozen=True)
class RuleOfThumb:
    lines: tuple[str, ...]
    loses: float  # points an occasion, against always choosing as the table does
    agrees: float  # the share of occasions on which it chooses as the table does


def _words(line: Line) -> str:
    *most, last = (words for words, _ in line)
    return f"Turn it down with {', '.join(most)}{' and ' if most else ''}{last}."


def change_words(before: Sequence[str], after: Sequence[str]) -> str:
    """How one rule's lines differ from another's."""
    kept, new = [line for line in before[:-1] if line in after], [line for line in after if line not in before]
    dropped = len(before) - 1 - len(kept)
    changes = [f"drops {dropped} of its {len(before) - 1} reasons to pass"] if dropped else []
    changes += [f"gains “{line[:-1]}”" for line in new]
    return f"The rule of thumb {', and '.join(changes) or 'stays the same'}."


def _fits(table: pd.DataFrame, condition: Condition) -> NDArray[np.bool_]:
    return np.asarray(table.eval(condition[1]))


def judged(lines: Sequence[Line], table: pd.DataFrame) -> RuleOfThumb:
    """`table` has rows of the blind study, each of which counts by its `reach`."""
    passes = np.any([np.all([_fits(table, condition) for condition in line], axis=0) for line in lines], axis=0)
    wrong = passes != (table["difference"] < 0)
    loses = float(np.average(table["difference"].abs() * wrong, weights=table["reach"]))
    return RuleOfThumb(
        (*map(_words, lines), "Otherwise pick it up."), loses, 1 - float(np.average(wrong, weights=table["reach"]))
    )


def derived_lines(table: pd.DataFrame) -> list[Line]:
    """Add the best line, then try replacing each earlier one, while a line still pays for being remembered."""
    weighted = table.assign(saving=-table["difference"] * table["reach"] / table["reach"].sum())
    kinds = weighted.groupby(_FEATURES)["saving"].sum().reset_index()
    savings = kinds["saving"].to_numpy()
    fits = {condition: _fits(kinds, condition) for condition in (*_TRUMPS, *_ACES, *_JACKS, *_SUITS)}
    options = product(_TRUMPS, (None, *_JACKS), (None, *_ACES), (None, *_SUITS))
    covers = {
        line: np.all([fits[condition] for condition in line], axis=0)
        for line in (tuple(filter(None, option)) for option in options)
    }

    def merit(lines: list[Line]) -> float:
        covered = np.any([covers[line] for line in lines], axis=0)
        return float((savings * covered).sum()) - sum(_WORTH_A_LINE + _WORTH_A_CONDITION * len(line) for line in lines)

    def with_best_line(lines: list[Line]) -> list[Line]:
        return max(([*lines, line] for line in covers), key=merit)

    chosen = with_best_line([])
    while len(chosen) < MOST_LINES:
        longer = with_best_line(chosen)
        for _ in longer:
            longer = with_best_line(longer[1:])
        if merit(longer) <= merit(chosen):
            break
        chosen = longer
    return sorted(chosen, key=list(covers).index)
