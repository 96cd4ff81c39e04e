"""The training run: rounds of self-play, each learned from while the next is being played.

The player's bids rest on the chances of winning, and those on the player, so they are worked out afresh as it goes.
"""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from cards.batches import Job, complete, stream_seed
from cards.building import Workshop
from cards.euchre.game.deal import Records
from cards.euchre.player.chances import LONGEST_GAME
from cards.euchre.player.training.curriculum import PRICED_RULES, Lessons
from cards.euchre.player.training.examples import BID_EXAMPLE, CARD_EXAMPLE, self_play_examples
from cards.euchre.player.training.gradients import add_bid_gradients, add_card_gradients
from cards.euchre.player.training.learning import Widths, flat, for_play, learn, untrained
from cards.euchre.player.valuing import Policy
from cards.euchre.player.win_chances import WinChances
from cards.tables import write_atomically

_BATCHES_A_ROUND = 16


@dataclass(frozen=True)
class Schedule:
    rounds: int
    deals_a_round: int
    rate: float  # at the start; it falls in a line to nothing
    seed: int
    bid_widths: Widths = (256, 96)
    card_widths: Widths = (256, 64)
    rounds_a_checkpoint: int = 50
    rounds_a_pricing: int = 100
    pricing_deals: int = 450  # for each score


def _side_by_side(tasks: list[Callable[[], Any]]) -> list[Any]:
    return complete(Job(len(tasks), lambda index: [tasks[index]()], list.__add__, list), ahead=len(tasks))


def _joined(parts: list[Records], dtype: np.dtype[Any]) -> Records:
    return np.concatenate([part.view(np.uint8) for part in parts]).view(dtype)


class _Training:
    def __init__(self, schedule: Schedule) -> None:
        self.schedule, self.done = schedule, 0
        self.networks, self.squares = untrained(schedule.bid_widths, schedule.card_widths, schedule.seed)
        self.chances = np.zeros((len(PRICED_RULES), LONGEST_GAME, LONGEST_GAME))
        self.bids = np.zeros(0, BID_EXAMPLE)
        self.cards = np.zeros(0, CARD_EXAMPLE)

    def _arrays(self) -> list[np.ndarray]:
        return [self.chances, *map(flat, (*self.networks, *self.squares))]

    def save(self, path: Path) -> None:
        content = io.BytesIO()
        np.savez(content, self.done, *self._arrays(), self.bids, self.cards)
        write_atomically(path, content.getvalue())

    def restore(self, path: Path) -> None:
        with np.load(path) as saved:
            stored = iter(saved.values())
            self.done = int(next(stored))
            for array in self._arrays():
                array[:] = next(stored)
            self.bids, self.cards = next(stored).view(BID_EXAMPLE), next(stored).view(CARD_EXAMPLE)

    def _seed(self, *stream: int | str) -> int:
        return stream_seed(self.schedule.seed, self.done, *stream)

    def _study(self, name: str, examples: Records, add_gradients: Callable[..., None]) -> None:
        order = np.random.default_rng(self._seed(name)).permutation(len(examples))
        rate = self.schedule.rate * (1 - self.done / self.schedule.rounds)
        learn(examples.take(order), add_gradients, getattr(self.networks, name), getattr(self.squares, name), rate)

    def one_round(self) -> None:
        schedule, players = self.schedule, for_play(self.networks)
        if self.done % schedule.rounds_a_pricing == 0:
            pricing = partial(
                WinChances, policy=players, usual_deals=schedule.pricing_deals, seed=self._seed("chances")
            )
            self.chances[:] = [
                each.chances for each in _side_by_side([partial(pricing, rules) for rules in PRICED_RULES])
            ]
        deals = schedule.deals_a_round // _BATCHES_A_ROUND
        play = partial(self_play_examples, players, Lessons(self.chances), deals)
        _, _, *played = _side_by_side(
            [
                partial(self._study, "cards", self.cards, add_card_gradients),
                partial(self._study, "bids", self.bids, add_bid_gradients),
                *(partial(play, self._seed("deals", batch)) for batch in range(_BATCHES_A_ROUND)),
            ]
        )
        self.bids = _joined([bids for bids, _ in played], BID_EXAMPLE)
        self.cards = _joined([cards for _, cards in played], CARD_EXAMPLE)
        self.done += 1


def train(schedule: Schedule, workshop: Workshop) -> Policy:
    """The policy after the whole schedule, resumed from the workshop's checkpoint if there is one."""
    training, checkpoint = _Training(schedule), workshop.scratch / "checkpoint.npz"
    if checkpoint.exists():
        training.restore(checkpoint)
    while training.done < schedule.rounds:
        training.one_round()
        workshop.report(training.done, schedule.rounds)
        if training.done % schedule.rounds_a_checkpoint == 0 or training.done == schedule.rounds:
            training.save(checkpoint)
    return for_play(training.networks)
