"""What the review of a game says. Costs and chances are shares of a whole game won, or in a round, points."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from cards.estimates import Estimate
from cards.euchre.advice.decision_costs import total_cost
from cards.euchre.game.game_score import Score
from cards.euchre.game.gaps import Recalled, filled
from cards.euchre.game.position import Position
from cards.euchre.records.game import Game, score_for

# A bid counts among the loners if it, or the best bid, goes alone.
BID_KINDS = ("round one", "round two", "loners")
CARD_KINDS = ("discards", "leads", "following")
KINDS = (*BID_KINDS, *CARD_KINDS)


@dataclass(frozen=True)
class GameDecision:
    player: int  # 0 to 3, as in the file
    kind: str  # one of KINDS
    played: str  # like `pass`, `hearts alone` or `Td`; `?` for a discard that was not recorded
    step: int  # its place among the deal's bids and cards, from 0
    view: Recalled = field(repr=False)
    unvalued: str | None = None  # why the fields below are empty
    position: str | None = None  # from the player's own view
    best: str | None = None
    cost: float | None = None
    stderr: float | None = None
    worlds: int = 0
    assumed_discard: str | None = None  # what `position` has in place of a discard that was not recorded

    @property
    def outline(self) -> Position:
        """The view, with some card in each gap."""
        return filled(self.view)

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.cost or 0.0, self.stderr or 0.0)

    @property
    def mistake(self) -> bool:
        """Whether the cost is beyond its error."""
        return self.estimate.is_clear


@dataclass(frozen=True)
class DealReview:
    deal: int  # its number in the file
    points: int | None  # net, for players 0 and 2; None where the record does not settle them
    score: Score  # after the deal, players 0 and 2 first
    decisions: tuple[GameDecision, ...]
    error: str | None = None  # why the deal, or its cards, could not be read


@dataclass(frozen=True)
class TeamAccount:
    """How a team's standing went from `start` to `end`."""

    start: float
    end: float
    own_choices: Estimate  # what they cost it
    their_choices: Estimate  # what the other team's gave it

    @property
    def cards(self) -> float:
        """All that the choices do not explain."""
        return self.end - self.start + self.own_choices.mean - self.their_choices.mean


@dataclass(frozen=True)
class GameReview:
    game: Game = field(repr=False)
    chances: tuple[
        float, ...
    ]  # that players 0 and 2 win: before each deal, and after the last; empty in play for points
    deals: tuple[DealReview, ...]  # those judged so far
    remarks: tuple[str, ...] = ()  # on how it was asked for

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players

    @property
    def notes(self) -> tuple[str, ...]:
        return self.game.notes + self.remarks

    @property
    def is_whole(self) -> bool:
        return len(self.deals) == len(self.game.deals)

    def decisions(self, players: Collection[int] = range(4)) -> Iterator[tuple[int, GameDecision]]:
        """Each with its deal's index in `deals`."""
        for index, deal in enumerate(self.deals):
            yield from ((index, decision) for decision in deal.decisions if decision.player in players)

    def mistakes(self, players: Collection[int] = range(4)) -> list[tuple[int, GameDecision]]:
        """The costliest first."""
        found = (each for each in self.decisions(players) if each[1].mistake)
        return sorted(found, key=lambda each: -each[1].estimate.mean)

    def cost(self, players: Collection[int], kinds: Collection[str] = KINDS) -> Estimate:
        """What these players' mistakes of these kinds cost in all."""
        return total_cost([decision.estimate for _, decision in self.decisions(players) if decision.kind in kinds])

    def standings(self, team: int) -> list[float]:
        """Before each deal, and after the last: its chance of winning, its lead, or at total points its own points."""
        if not self.game.in_points:
            return [abs(team - chance) for chance in self.chances]
        scores = (score_for(team, score) for score in self.game.scores)
        return [us if self.game.rules.total_points else us - them for us, them in scores]

    def account(self, team: int) -> TeamAccount:
        """Team 0 is players 0 and 2. At total points, what one team loses is not the other's gain."""
        standings = self.standings(team)
        gifts = self.cost(() if self.game.rules.total_points else (1 - team, 3 - team))
        return TeamAccount(standings[0], standings[len(self.deals)], self.cost((team, team + 2)), gifts)
