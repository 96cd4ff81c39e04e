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
    whereabouts: Mapping[str, tuple[float, ...]]  # for each unseen card, the chance that each seat holds it now
    hands: int | None = None  # for a kind of hand: how many there are
    exceptions: Mapping[str, str] = field(default_factory=dict)  # and the best action of each that goes another way
