"""What the test of a maxim found. Costs are in points, or for one said at a score in the chance of winning."""

from dataclasses import dataclass

from cards.estimates import Estimate
from cards.euchre.game.game_score import Score
from cards.euchre.maxims.maxim import Trial


@dataclass(frozen=True)
class WeakSpot:
    """Decisions that share one or two traits, among which the maxim fails most."""

    when: tuple[str, ...]  # clauses, all true of them
    share: float  # of the times that it comes up, less those of an earlier weak spot
    wrong: Estimate  # the share of them in which keeping it is wrong
    is_exception: bool  # whether it pays to break it in all of them


@dataclass(frozen=True)
class Example:
    position: str
    score: Score | None
    trial: Trial


@dataclass(frozen=True)
class Verdict:
    deals: int  # duplicate deals
    times: int  # that it came up in them
    comes_up: Estimate  # the share of a team's deals in which it does
    right: Estimate  # the share of the times at which keeping it is as good as anything
    cost: Estimate  # a deal, of always keeping it
    cost_of_keeping: Estimate  # these two are for one time, beside the built-in player's own choice
    cost_of_breaking: Estimate
    weak_spots: tuple[WeakSpot, ...]
    examples: tuple[Example, ...]
