"""What an evaluation says. Values are net points for the team of the seat whose view it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class ActionValue:
    action: str  # like `pass`, `pickup`, `hearts alone` or `Td`
    mean: float
    stderr: float
    points: Mapping[int, float]  # the share of each outcome, -4 to 4
    gap: float  # behind the best action: in points, or with a score in the chance of winning
    gap_stderr: float  # measured in the same worlds, so usually less than `stderr`
    win: float | None = None  # the chance of winning the game, if a score was given
    win_stderr: float | None = None
    equal_to: str | None = None  # a card listed earlier that does just the same
    discard: str | None = None  # what the blind dealer lays away after this call
    best_for: float | None = None  # for a kind of hand: the share of its hands for which this is the best
    own_points: float | None = None  # with total points: what the team itself scores, which `gap` is then in
    own_points_stderr: float | None = None


@dataclass(frozen=True)
class LaterCall:
    """One way in which the bidding ends after a pass."""

    seat: int  # 1 to 4
    suit: str
    share: float  # of all worlds
    made: float  # these two are shares of such calls
    alone: float


@dataclass(frozen=True)
class Reason:
    """One fact about the unseen cards, and the gap between two actions with it and without."""

    suppose: str  # the fact, as a supposition
    chance: float
    gap: float
    gap_stderr: float
    otherwise: float
    otherwise_stderr: float
    sentence: str


@dataclass(frozen=True)
class Source:
    """One way in which the deal ends, and its part in the gap between two actions."""

    ending: str
    share: float  # after the action
    rival_share: float
    gain: float


@dataclass(frozen=True)
class Nearby:
    """A question much like the one asked, with another answer."""

    position: str
    score: str | None
    best: str
    sentence: str


@dataclass(frozen=True)
class Why:
    """A gap is `action` less `rival`: in points, or with a score in the chance of winning."""

    action: str
    rival: str
    worlds: int
    gap: float
    gap_stderr: float
    better: float  # the share of worlds in which `action` does better
    worse: float
    sentence: str  # the first reason, or that no fact matters
    summary: str  # where the points chiefly come from
    sources: tuple[Source, ...]  # their gains add up to `gap`
    reasons: tuple[Reason, ...]
    example: tuple[str, ...]  # a typical deal, finished after `action` and after `rival`; empty if they never differ
    turns_on: tuple[Nearby, ...] = ()  # for a bid, by the blind method


@dataclass(frozen=True)
class Evaluation:
    position: str  # in its standard spelling; from one seat's view if the method is blind
    hand: str
    seat: int  # 1 to 4, the dealer being 4
    method: str
    worlds: int
    exact: bool  # nothing was sampled
    value: float
    stderr: float
    points: Mapping[int, float]  # the share of each outcome behind `value`
    win: float | None
    best: str | None  # None at another seat's turn, and once the deal is over
    actions: tuple[ActionValue, ...]  # best first
    best_for_points: str | None  # what would clearly be better if only points counted
    after_pass: tuple[LaterCall, ...]  # blind only; the likeliest first
    # For each unseen card, the chance that each seat holds it now.
    whereabouts: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    hands: int | None = None  # for a kind of hand: how many there are
    exceptions: Mapping[str, str] = field(default_factory=dict)  # and the best action of each that goes another way
    # For each way in which the trumps can lie now, as each seat's number of them, its chance. The likeliest first.
    trump_splits: Mapping[tuple[int, ...], float] = field(default_factory=dict)
    voids: Mapping[str, tuple[float, ...]] = field(default_factory=dict)  # by suit, each seat's chance of having none
    supposed: str | None = None  # in standard spelling
    supposed_chance: float | None = None
    why: Why | None = None
