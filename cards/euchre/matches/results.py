"""What a match says. Figures are in points, or with a score or whole games in the chance of winning a game."""

from collections.abc import Mapping
from dataclasses import dataclass

from cards.euchre.game.game_score import Score


@dataclass(frozen=True)
class KindCost:
    """What the player's choices of one kind lose to the built-in player's, in a deal or in a whole game."""

    mean: float  # below 0 if they gain
    stderr: float
    decisions: int  # how many differed


@dataclass(frozen=True)
class CostlyDecision:
    position: str  # from the player's own view
    score: Score | None  # its own team first
    kind: str
    played: str
    best: str
    cost: float
    stderr: float


@dataclass(frozen=True)
class MatchResult:
    mean: float  # the player's gain in a deal, or its share of the games
    stderr: float
    deals: int  # duplicate deals, each played twice; or all the deals of the games
    games: int | None
    costs: Mapping[str, KindCost]  # for each kind of decision in which it differed, the costliest first
    worst: tuple[CostlyDecision, ...]  # of as many kinds as there are, the costliest first
