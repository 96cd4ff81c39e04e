"""The training run: rounds of self-play, each learned from while the next is being played."""

import io
from dataclasses import dataclass
from functools import partial

import numpy as np

from cards.batches import Job, complete, stream_seed
from cards.building import Workshop
from cards.euchre.game.deal import Records
from cards.euchre.player.network import for_play
from cards.euchre.player.training.examples import EXAMPLE, self_play_examples
from cards.euchre.player.training.learning import learn, untrained
from cards.tables import write_atomically

_BATCHES_A_ROUND = 16
_ROUNDS_A_CHECKPOINT = 10


@dataclass(frozen=True)
class Schedule:
    rounds: int
    deals_a_round: int
    rate: float  # at the start; it falls in a line to nothing
    seed: int


def _one_round(schedule: Schedule, number: int, networks: Records, squares: Records, examples: Records) -> Records:
    """Learn from the last round's examples, and return this round's."""
    players = for_play(networks)
    rate = schedule.rate * (1 - number / schedule.rounds)

    def study(which: int) -> list[Records]:
        own = np.flatnonzero(examples["network"] == which)
        np.random.default_rng(stream_seed(schedule.seed, "order", number, which)).shuffle(own)
        learn(examples.take(own), networks[which], squares[which], rate)
        return []

    def play(batch: int) -> list[Records]:
        seed = stream_seed(schedule.seed, "deals", number, batch)
        return [self_play_examples(players, schedule.deals_a_round // _BATCHES_A_ROUND, seed)]

    tasks = [partial(study, 1), partial(study, 0), *(partial(play, batch) for batch in range(_BATCHES_A_ROUND))]
    parts = complete(Job(len(tasks), lambda index: tasks[index](), list.__add__, list), ahead=len(tasks))
    return np.concatenate([part.view(np.uint8) for part in parts]).view(EXAMPLE)


def train(schedule: Schedule, workshop: Workshop) -> Records:
    """The networks after the whole schedule, resumed from the workshop's checkpoint if there is one."""
    checkpoint = workshop.scratch / "checkpoint.npz"
    networks, squares = untrained(schedule.seed)
    examples, done = np.zeros(0, EXAMPLE), 0
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            networks[:], squares[:] = saved["networks"], saved["squares"]
            examples, done = saved["examples"].view(EXAMPLE), int(saved["done"])
    while done < schedule.rounds:
        examples = _one_round(schedule, done, networks, squares, examples)
        done += 1
        workshop.report(done, schedule.rounds)
        if done % _ROUNDS_A_CHECKPOINT == 0:
            content = io.BytesIO()
            np.savez(content, networks=networks, squares=squares, examples=examples, done=done)
            write_atomically(checkpoint, content.getvalue())
    return for_play(networks)
