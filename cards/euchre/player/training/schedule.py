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

from cards.euchre.game.deal import Records
from cards.euchre.player.training.curriculum import PRICED_RULES, Lessons
from cards.euchre.player.training.examples import BID_EXAMPLE, CARD_EXAMPLE, self_play_examples, single_bid_examples
from cards.euchre.player.training.gradients import add_bid_gradients, add_card_gradients
from cards.euchre.player.training.learning import Widths, flat, for_learning, for_play, learn, untrained
from cards.euchre.player.valuing import Policy
from cards.euchre.player.win_chances import LONGEST_GAME
from cards.euchre.player.win_estimation import WinEstimator
from cards.stored.building import Workshop
from cards.stored.tables import write_atomically
from cards.work.jobs import Job, stream_seed
from cards.work.runs import complete

_BATCHES_A_ROUND = 16
Study = tuple[str, Records, Callable[..., None]]  # a network's name, its examples and its gradient
Examples = Callable[[Policy, Lessons, int, int], tuple[Records, Records]]


@dataclass(frozen=True)
class Stage:
    rounds: int
    deals_a_round: int
    rate: float  # at the start; it falls in a line to nothing
    warm_up: int = 1  # rounds over which the rate comes in, while RMSprop finds the gradients' scale

    def rate_after(self, rounds: int) -> float:
        return self.rate * (1 - rounds / self.rounds) * min((rounds + 1) / self.warm_up, 1)

    def __str__(self) -> str:
        return f"{self.rounds:,} rounds of {self.deals_a_round:,} deals, at a rate of {self.rate}"


@dataclass(frozen=True)
class Schedule:
    whole_deals: Stage
    single_bids: Stage  # with the cards settled, for the turns that self-play seldom or never reaches
    seed: int
    bid_widths: Widths = (256, 96)
    card_widths: Widths = (256, 64)
    rounds_a_checkpoint: int = 50
    rounds_a_pricing: int = 100
    pricing_deals: int = 450  # for each score

    @property
    def rounds(self) -> int:
        return self.whole_deals.rounds + self.single_bids.rounds


def _side_by_side(tasks: list[Callable[[], Any]]) -> list[Any]:
    return complete(Job(len(tasks), lambda index: [tasks[index]()], list.__add__, list))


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

    def go_on_from(self, players: Policy) -> None:
        """Keep the weights as they are stored and nothing else, so that a stage can be tried on a stored policy."""
        self.networks, self.squares = for_learning(players)
        self.bids, self.cards = self.bids[:0], self.cards[:0]

    def _seed(self, *stream: int | str) -> int:
        return stream_seed(self.schedule.seed, self.done, *stream)

    def _study(self, name: str, examples: Records, add_gradients: Callable[..., None], rate: float) -> None:
        order = np.random.default_rng(self._seed(name)).permutation(len(examples))
        learn(examples.take(order), add_gradients, getattr(self.networks, name), getattr(self.squares, name), rate)

    def _price(self, players: Policy) -> None:
        seed = self._seed("chances")
        pricing = partial(WinEstimator, policy=players, usual_deals=self.schedule.pricing_deals, seed=seed)
        self.chances[:] = [each.chances for each in _side_by_side([partial(pricing, rules) for rules in PRICED_RULES])]

    def _round(self, studies: list[Study], examples: Examples, stage: Stage, done: int) -> None:
        players = for_play(self.networks)
        if done % self.schedule.rounds_a_pricing == 0:
            self._price(players)
        play = partial(examples, players, Lessons(self.chances), stage.deals_a_round // _BATCHES_A_ROUND)
        played = _side_by_side(
            [
                *(partial(self._study, *study, stage.rate_after(done)) for study in studies),
                *(partial(play, self._seed("deals", batch)) for batch in range(_BATCHES_A_ROUND)),
            ]
        )[len(studies) :]
        self.bids = _joined([bids for bids, _ in played], BID_EXAMPLE)
        self.cards = _joined([cards for _, cards in played], CARD_EXAMPLE)
        self.done += 1

    def round_of_whole_deals(self) -> None:
        studies: list[Study] = [("cards", self.cards, add_card_gradients), ("bids", self.bids, add_bid_gradients)]
        self._round(studies, self_play_examples, self.schedule.whole_deals, self.done)

    def round_of_single_bids(self, settled: Policy) -> None:
        examples, done = partial(single_bid_examples, settled), self.done - self.schedule.whole_deals.rounds
        self._round([("bids", self.bids, add_bid_gradients)], examples, self.schedule.single_bids, done)


def train(schedule: Schedule, workshop: Workshop) -> Policy:
    """The policy after the whole schedule, resumed from the workshop's checkpoints if there are any."""
    training = _Training(schedule)

    def run(one_round: Callable[[], None], until: int, checkpoint: Path) -> Policy:
        if checkpoint.exists():
            training.restore(checkpoint)
        while training.done < until:
            one_round()
            workshop.report(training.done, schedule.rounds)
            if training.done % schedule.rounds_a_checkpoint == 0 or training.done == until:
                training.save(checkpoint)
        return for_play(training.networks)

    settled = run(training.round_of_whole_deals, schedule.whole_deals.rounds, workshop.scratch / "whole_deals.npz")
    training.go_on_from(settled)
    return run(partial(training.round_of_single_bids, settled), schedule.rounds, workshop.scratch / "single_bids.npz")
