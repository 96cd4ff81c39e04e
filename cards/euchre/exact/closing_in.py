"""The sampled open-hand values at a growing number of worlds, to set against the exact ones."""

from itertools import accumulate

import numpy as np

from cards.estimates import Estimate
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.sampling import Trials
from cards.euchre.game.position import Position
from cards.work.jobs import Job, stream_seed

CHECKPOINTS = (30, 100, 300, 1_000, 3_000, 10_000, 30_000)
_BATCH_ENDS = sorted({0, *CHECKPOINTS, *range(0, CHECKPOINTS[-1], 1_000)})

# For each action that is tried, or "" at another seat's turn: its estimate by the number of worlds.
Estimates = dict[str, dict[int, Estimate]]


def closing_in_job(position: Position, seed: int) -> Job[list[Tally], Estimates]:
    """Each estimate takes in the worlds of those before it."""
    trials, sizes = Trials(position, "open"), np.diff(_BATCH_ENDS).tolist()
    names = {action: name for name, action in position.own_actions().items()}
    columns = [names[action] for action in trials.actions] or [""]

    def work(index: int) -> list[Tally]:
        return [trials.run(sizes[index], stream_seed(seed, "closing in", index))]

    def finish(tallies: list[Tally]) -> Estimates:
        reached = [tally for tally in accumulate(tallies) if tally.worlds in CHECKPOINTS]
        return {name: {tally.worlds: tally.value(column) for tally in reached} for column, name in enumerate(columns)}

    return Job(len(sizes), work, list.__add__, finish)
