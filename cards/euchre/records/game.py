"""A recorded game. *Players* 0 to 3 keep their chairs; a position's *seats* count from the dealer's left."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from cards.euchre.game.deal import is_decided, points_for
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position


def seat_of(player: int, dealer: int) -> int:
    return (player - dealer - 1) % 4


def player_at(seat: int, dealer: int) -> int:
    return (seat + dealer + 1) % 4


def score_for(player: int, score: Score) -> Score:
    """A game's score, which has players 0 and 2 first, with this player's team first."""
    return (score[1], score[0]) if player % 2 else score


def _score_after(score: Score, points: int | None) -> Score:
    return score[0] + max(points or 0, 0), score[1] + max(-(points or 0), 0)


@dataclass(frozen=True)
class RecordedDeal:
    number: int  # as the file has it
    dealer: int  # a player
    position: Position  # as far as the record goes, with every hand that is known

    @property
    def points(self) -> int | None:
        """The net points of players 0 and 2; None if the record stops before they are settled."""
        deal = self.position.deal
        return points_for(deal, seat_of(0, self.dealer)) if is_decided(deal) else None


@dataclass(frozen=True)
class UnreadDeal:
    number: int
    problem: str
    points: None = None


@dataclass(frozen=True)
class Game:
    players: tuple[str, ...]  # four names, clockwise
    rules: Rules
    start: Score  # before the first deal, players 0 and 2 first
    deals: tuple[RecordedDeal | UnreadDeal, ...]
    title: str = ""
    notes: tuple[str, ...] = ()  # on rules of the record that the advice leaves out

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        """Before each deal, and after the last. A deal whose points are unknown adds nothing."""
        return tuple(accumulate((deal.points for deal in self.deals), _score_after, initial=self.start))

    @property
    def score(self) -> Score:
        return self.scores[-1]

    def scored_deals(self) -> Iterator[tuple[RecordedDeal | UnreadDeal, Score]]:
        """Each deal with the score before it."""
        return zip(self.deals, self.scores, strict=False)

    def is_over_at(self, score: Score) -> bool:
        return max(score) >= self.rules.game_to

    def team_name(self, team: int) -> str:
        return f"{self.players[team]} and {self.players[team + 2]}"
