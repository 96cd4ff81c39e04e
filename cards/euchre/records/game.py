"""A recorded game. *Players* 0 to 3 keep their chairs; a position's *seats* count from the dealer's left."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cards.euchre.game.deal import is_decided, points_for
from cards.euchre.game.game_score import Score
from cards.euchre.game.gaps import Recalled, filled
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position
from cards.euchre.player.styles import EXPERTS, Company

LONGEST_NAME, LONGEST_TITLE = 64, 128  # as in EGN's schema
_MOST_CARRIED = 999  # points brought into a round


def most_points(rules: Rules, num_deals: int) -> int:
    """That a team can start with."""
    return _MOST_CARRIED if num_deals else rules.game_to - 1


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
class Result:
    """What a score pad says of a deal."""

    points: int  # net, for players 0 and 2
    maker: int | None = None  # a player; None if that is not known, or the deal was thrown in
    alone: bool = False


@dataclass(frozen=True)
class RecordedDeal:
    number: int  # as the file has it
    dealer: int  # a player
    position: Recalled  # as far as the record goes, with every hand that is known
    stated: Result | None = None  # where the record stops before the points are settled

    @property
    def outline(self) -> Position:
        """With some card in each gap: good for the bids, the seats and who won each trick."""
        return filled(self.position)

    @property
    def result(self) -> Result | None:
        position = self.outline
        if not is_decided(position.deal):
            return self.stated
        maker = None if position.maker is None else player_at(position.maker, self.dealer)
        return Result(points_for(position.deal, seat_of(0, self.dealer)), maker, position.sitting_out is not None)

    @property
    def points(self) -> int | None:
        """The net points of players 0 and 2, if they are known."""
        return self.result.points if self.result else None


@dataclass(frozen=True)
class BareDeal:
    """One with no cards to judge: none were kept, or there is a `problem` with them."""

    number: int
    dealer: int | None = None
    result: Result | None = None
    problem: str | None = None

    @property
    def points(self) -> int | None:
        return self.result.points if self.result else None


GameDeal = RecordedDeal | BareDeal


@dataclass(frozen=True)
class Game:
    players: tuple[str, ...]  # four names, clockwise
    rules: Rules
    start: Score  # before the first deal, players 0 and 2 first
    deals: tuple[GameDeal, ...]
    title: str = ""
    notes: tuple[str, ...] = ()  # on what the record says that the review leaves out
    company: Company = EXPERTS  # as the record has it: `partner` is the style of players 0 and 2
    num_deals: int = 0  # of a round, which is played for points; 0 in a race to `rules.game_to`

    @property
    def in_points(self) -> bool:
        """Whether a choice is weighed in points, and not in the chance of winning."""
        return bool(self.num_deals) or self.rules.total_points

    def _ends(self, deals: int, score: Score) -> bool:
        return deals >= self.num_deals if self.num_deals else max(score) >= self.rules.game_to

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        """Before each deal, and after the last. A deal adds nothing after the end, or if its points are unknown."""
        scores = [self.start]
        for index, deal in enumerate(self.deals):
            scores.append(_score_after(scores[-1], None if self._ends(index, scores[-1]) else deal.points))
        return tuple(scores)

    @property
    def score(self) -> Score:
        return self.scores[-1]

    @cached_property
    def length(self) -> int:
        """The deals that count: a record may run on past the end of its game."""
        return sum(not self._ends(index, score) for index, score in enumerate(self.scores[:-1]))

    @property
    def is_over(self) -> bool:
        return self._ends(len(self.deals), self.score)

    def at_stake(self, index: int, player: int = 0) -> Score | None:
        """The score that this player heeds in a deal, their own team's first. None in play for points."""
        return None if self.in_points else score_for(player, self.scores[index])

    def dealer(self, index: int) -> int | None:
        """Where the record has none, the deal is taken to have passed round from the nearest that it has."""
        known = {place: deal.dealer for place, deal in enumerate(self.deals) if deal.dealer is not None}
        nearest = min(known, key=lambda place: abs(place - index), default=None)
        return None if nearest is None else (known[nearest] + index - nearest) % 4

    def sure_positions(self) -> Iterator[tuple[Position, Score | None]]:
        """Those of the deals that count and have no gap, each with what is at stake for first seat."""
        for index, deal in enumerate(self.deals[: self.length]):
            if isinstance(deal, RecordedDeal) and isinstance(deal.position, Position):
                yield deal.position, self.at_stake(index, player_at(0, deal.dealer))

    def team_name(self, team: int) -> str:
        return f"{self.players[team]} and {self.players[team + 2]}"

    def names_by_seat(self, dealer: int) -> tuple[str, ...]:
        return tuple(self.players[player_at(seat, dealer)] for seat in range(4))
