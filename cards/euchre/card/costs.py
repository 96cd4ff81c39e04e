"""What bidding by a count costs in a match with the built-in player: in all, at each seat, and on which hands."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from cards.estimates import Estimate
from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.card.count import Count, Floats, Hands, Ints
from cards.euchre.card.players import count_player
from cards.euchre.game.actions import bid_name
from cards.euchre.game.deal import Records
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position, position_at_turn
from cards.euchre.game.rules import PASS
from cards.euchre.matches.dealing import BLOCK
from cards.euchre.matches.decisions import Decisions
from cards.euchre.matches.duplicate import Match, Played
from cards.euchre.matches.in_play import rows
from cards.euchre.matches.tallies import sums_by_group
from cards.euchre.player.storage import POLICY_TABLE
from cards.stored.tables import read_recipe
from cards.work.jobs import Job

MEASURED_DEALS = 100_000
SLIPS = 5
SLIP_POINTS = 0.1  # a bid that the policy rates less far behind its own is a matter of taste


@dataclass(frozen=True)
class Slip:
    """The bids at one turn that go wrong in one way, on hands of one `Shape`."""

    position: Position  # the costliest of them
    said: str
    better: str
    share: float  # of the deals that a team plays
    cost: Estimate  # each time, as the policy rates the two bids


@dataclass(frozen=True)
class CountCost:
    """In points a deal."""

    deals: int
    loss: Estimate
    by_seat: tuple[Estimate, ...]  # they add up to the loss
    slips: tuple[Slip, ...]  # the commonest first
    beyond_rival: Estimate | None = None  # what it loses more than another count, on the same deals


class Shape(NamedTuple):
    """How a player would describe each of some hands, with a suit as trumps."""

    trumps: Ints
    right: Ints
    left: Ints
    side_aces: Ints

    @classmethod
    def at_issue(cls, states: Records, said: Ints, better: Ints) -> "Shape":
        """In the suit of the better bid, or where that is a pass, of the bid made."""
        hands = Hands.of(states, np.zeros_like(said))
        is_named = hands.suits == (np.where(better == PASS, said, better)[:, None] - 1) >> 1
        held = hands.trumps, hands.held("right_bower"), hands.held("left_bower"), hands.held("side_ace")
        return cls(*(each[is_named] for each in held))


class _Slips(NamedTuple):
    times: int
    total: float
    squares: float
    worst: tuple[float, int, int, int, int, int]  # its cost, hand, up-card and turn, the bid made and the better

    def joined(self, other: "_Slips") -> "_Slips":
        sums = self.times + other.times, self.total + other.total, self.squares + other.squares
        return _Slips(*sums, max(self.worst, other.worst))

    def described(self, deals: int, rules: Rules) -> Slip:
        _, hand, up, turn, said, better = self.worst
        bids, cost = (bid_name(said, turn), bid_name(better, turn)), Estimate.from_sums(*self[:3])
        return Slip(position_at_turn(hand, up, turn, rules), *bids, self.times / (2 * deals), cost)


_Kind = tuple[int, ...]


def _each_slip(decisions: Decisions) -> Iterator[tuple[_Kind, _Slips]]:
    is_slip = decisions.regrets > SLIP_POINTS
    deals, costs = rows(decisions.deals, is_slip), decisions.regrets[is_slip]
    states, said, better = deals["state"], deals["answer"], deals["built_in"]
    manners = [np.where(bid == PASS, 0, 2 - bid % 2) for bid in (said, better)]  # a pass, a call or a loner
    is_other_suit = (said != PASS) & (better != PASS) & ((said - 1) >> 1 != (better - 1) >> 1)
    kinds = np.column_stack([states["turn"], *manners, is_other_suit, *Shape.at_issue(states, said, better)])
    hands = deals["dealt"][np.arange(len(deals)), states["seat"]]
    examples = np.column_stack([hands, states["up"], states["turn"], said, better])
    for kind, cost, example in zip(kinds.tolist(), costs.tolist(), examples.tolist(), strict=True):
        yield tuple(kind), _Slips(1, cost, cost * cost, (cost, *example))


def _gathered(slips: dict[_Kind, _Slips], more: Iterator[tuple[_Kind, _Slips]]) -> dict[_Kind, _Slips]:
    slips = dict(slips)
    for kind, each in more:
        slips[kind] = slips[kind].joined(each) if kind in slips else each
    return slips


@dataclass(frozen=True)
class CostTally:
    sums: Floats  # for `Estimate.from_sums`: of the gains, of each seat's costs, and last of the loss beyond the rival
    slips: dict[_Kind, _Slips]

    @classmethod
    def of(cls, played: Played, rivals_gains: Floats) -> "CostTally":
        beyond = rivals_gains - played.gains
        sums = sums_by_group(played, played.decisions.deals["state"]["seat"], 4)
        last = np.array([len(beyond), beyond.sum(), beyond @ beyond])
        return cls(np.vstack([sums, last]), _gathered({}, _each_slip(played.decisions)))

    def __add__(self, other: "CostTally") -> "CostTally":
        return CostTally(self.sums + other.sums, _gathered(self.slips, iter(other.slips.items())))

    def result(self, rules: Rules, has_rival: bool) -> CountCost:
        gain, *by_seat, beyond = (Estimate.from_sums(*sums) for sums in self.sums.tolist())
        deals, commonest = int(self.sums[0, 0]), sorted(self.slips.values(), reverse=True)[:SLIPS]
        slips = tuple(each.described(deals, rules) for each in commonest)
        return CountCost(deals, Estimate(-gain.mean, gain.stderr), tuple(by_seat), slips, beyond if has_rival else None)


def _played(count: Count, rules: Rules, batch: int) -> Played:
    return Match(count_player(count), rules=rules, seed=DEFAULT_SEED).deals(batch * BLOCK, BLOCK)


@lru_cache(maxsize=2 * MEASURED_DEALS // BLOCK)
def _rivals_gains(rival: Count, rules: Rules, batch: int, _policy_checksum: str) -> Floats:
    """Kept, as every count that a player tries has one of the two cards for its rival."""
    return _played(rival, rules, batch).gains


def cost_job(
    count: Count, rules: Rules, rival: Count | None = None, deals: int = MEASURED_DEALS
) -> Job[CostTally, CountCost]:
    """On the deals of a match with the default seed. `deals` is a multiple of BLOCK."""
    checksum = read_recipe(POLICY_TABLE)["sha256"]

    def work(batch: int) -> CostTally:
        played = _played(count, rules, batch)
        return CostTally.of(played, _rivals_gains(rival, rules, batch, checksum) if rival else played.gains)

    return Job(deals // BLOCK, work, operator.add, partial(CostTally.result, rules=rules, has_rival=bool(rival)))
