"""A network's inputs, or its outputs, as a declared list of named blocks, from which every offset follows.

An input is on or off. A block has a row for each combination of its axes' values, and `row` names one of them.
"""

from math import prod
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable
from numpy.typing import NDArray

from cards.euchre.game.deal import Record
from cards.euchre.game.house_rules import DEAL_RULES, MASKS
from cards.euchre.game.rules import setting
from cards.jit import jitable

Block = tuple[int, ...]  # its first row, then the size of each axis
RULE_PREFIX = "rule_"


class Layout:
    def __init__(self) -> None:
        self.rows: dict[str, range] = {}  # by a name that spells out the block's axes
        self.size = 0

    def block(self, name: str, **axes: int) -> Block:
        start, self.size = self.size, self.size + prod(axes.values())
        self.rows[f"{name}({','.join(f'{axis}={size}' for axis, size in axes.items())})"] = range(start, self.size)
        return start, *axes.values()

    def rule_blocks(self, **axis: int) -> NDArray[np.int64]:
        """A block for each house rule, across one more axis. For `switch_on_rules`."""
        return np.array(
            [
                (MASKS[rule.name], rule.choices.index(rule.default), *block)
                for rule in DEAL_RULES
                for block in [self.block(RULE_PREFIX + rule.name, setting=len(rule.choices), **axis)]
            ]
        )


def row(block: Block, coordinates: tuple[int, ...]) -> int:
    """The last value of an axis stands for that or more, so no input can leave its block."""
    start, *shape = block
    return start + int(np.ravel_multi_index(np.minimum(coordinates, np.array(shape) - 1), shape))  # type: ignore[arg-type]


type_callable(row)(lambda context: lambda block, coordinates: types.int64)


@lower_builtin(row, types.BaseTuple, types.BaseTuple)
def _lower_row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (start, *shape), coordinates = (cgutils.unpack_tuple(builder, argument) for argument in arguments)
    index = start.type(0)
    for size, value, kind in zip(shape, coordinates, signature.args[1], strict=True):
        coordinate, last = context.cast(builder, value, kind, types.int64), builder.sub(size, size.type(1))
        clipped = builder.select(builder.icmp_unsigned("<", coordinate, last), coordinate, last)
        index = builder.add(builder.mul(index, size), clipped)
    return builder.add(start, index)


@jitable
def switch_on(workspace: Record, input_row: int) -> None:
    workspace.inputs[np.uint64(workspace.active)] = input_row
    workspace.active += 1


@jitable
def switch_on_rules(workspace: Record, blocks: NDArray[np.int64], flags: int, across: int) -> None:
    """Only for rules off their default, so that a policy from before a rule existed plays on as it did."""
    for rule in range(len(blocks)):
        choice = setting(flags, blocks[rule, 0])
        if choice != blocks[rule, 1]:
            switch_on(workspace, row((blocks[rule, 2], blocks[rule, 3], blocks[rule, 4]), (choice, across)))


NEED_CLASSES = 7


@jitable
def need_class(need: int) -> int:
    """What a team needs for game: 1, 2, 3 or 4 points, 5 or 6, 7 to 10, or more."""
    return need - 1 if need <= 4 else 4 if need <= 6 else 5 if need <= 10 else 6
