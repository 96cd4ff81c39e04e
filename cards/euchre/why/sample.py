"""Two choices tried in the same worlds, with each world kept so that they can be split afterwards."""

from dataclasses import dataclass, fields, replace

import numpy as np
from numpy.typing import NDArray

from cards.estimates import Estimate
from cards.euchre.advice.beliefs import Floats
from cards.euchre.advice.sampling import Trials
from cards.euchre.game.facts import KITTY, Fact
from cards.euchre.game.position import Position
from cards.euchre.game.rules import LAST_TURN, NOBODY, PASS, called_suit

Marks = NDArray[np.bool_]  # some of the worlds


@dataclass(frozen=True)
class Sample:
    """A row for each world. Where there are two columns, they are the action's and its rival's."""

    hands: NDArray[np.int32]  # of each seat now, as kernels have them
    discards: NDArray[np.int8]
    points: NDArray[np.int8]
    makers: NDArray[np.int8]  # NOBODY where the deal is thrown in, or open hands do not tell
    trumps: NDArray[np.int8]

    def __len__(self) -> int:
        return len(self.hands)

    def __getitem__(self, rows: slice | Marks) -> "Sample":
        return Sample(*(getattr(self, field.name)[rows] for field in fields(self)))

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(*(np.concatenate([getattr(self, f.name), getattr(other, f.name)]) for f in fields(self)))

    @property
    def swapped(self) -> "Sample":
        return replace(self, points=self.points[:, ::-1], makers=self.makers[:, ::-1], trumps=self.trumps[:, ::-1])

    def where(self, fact: Fact, position: Position) -> Marks:
        held = ~np.bitwise_or.reduce(self.hands, axis=1) if fact.holder == KITTY else self.hands[:, fact.holder]
        count = np.bitwise_count(held & position.in_play(fact.cards))
        return (fact.fewest <= count) & (count <= fact.most)


def _known_contract(position: Position, action: int) -> tuple[int, int]:
    if position.maker is not None:
        return position.maker, position.deal.trump
    return (NOBODY, 0) if action == PASS else (position.seat, called_suit(action))


def sample_of(trials: Trials, actions: list[int], count: int, seed: int) -> Sample:
    worlds = trials.draw(count, seed)
    endings = trials.endings(worlds, actions, seed)
    if trials.method == "blind":
        makers, trumps = np.where(endings["turn"] > LAST_TURN, NOBODY, endings["turn"] % 4), endings["trump"]
    else:
        contracts = np.array([_known_contract(trials.position, action) for action in actions])
        makers, trumps = (np.broadcast_to(each, endings.shape) for each in contracts.T)
    small = (each.astype(np.int8) for each in (worlds["discard"], endings["points"], makers, trumps))
    return Sample(worlds["hands"].astype(np.int32), *small)


def mean_of(values: Floats) -> Estimate:
    return Estimate.from_sums(len(values), float(values.sum()), float(values @ values))
