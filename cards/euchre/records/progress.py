"""A player's record over their games: what their choices cost a deal, and in which kind of decision."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from datetime import datetime
from typing import Any

from cards.errors import InputError
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.records.game import Game, RecordedDeal, score_for, seat_of
from cards.euchre.records.results import KINDS, GameReview
from cards.limits import MAX_GAME_CHARACTERS, MAX_GAME_DEALS

FORMAT = 1
MOST_GAMES = 150
GAMES, ROUNDS = PARTS = ("games", "rounds")  # kept apart, as the costs of a round are in points
_FILE_TYPE = "Card Lab euchre record"
_MOST_DECISIONS = 8 * MAX_GAME_DEALS


@dataclass(frozen=True)
class KindCost:
    decisions: int = 0
    mistakes: int = 0
    cost: float = 0.0  # in games, or for a round in points

    def __add__(self, other: "KindCost") -> "KindCost":
        return KindCost(self.decisions + other.decisions, self.mistakes + other.mistakes, self.cost + other.cost)


@dataclass(frozen=True)
class Calling:
    """How often a player named trumps, in the deals where it is known who did."""

    deals: int = 0
    calls: int = 0
    alone: int = 0
    euchred: int = 0

    @classmethod
    def of(cls, game: Game, player: int) -> "Calling":
        results = [deal.result for deal in game.deals[: game.length] if deal.result]
        known = [result for result in results if result.maker is not None or not result.points]
        calls = [result for result in known if result.maker == player]
        euchred = sum((call.points < 0) != player % 2 for call in calls)
        return cls(len(known), len(calls), sum(call.alone for call in calls), euchred)

    def __add__(self, other: "Calling") -> "Calling":
        return Calling(*map(sum, zip(astuple(self), astuple(other), strict=True)))


def deals_held(game: Game, player: int) -> int:
    """Those that count, and in which the player's hand is known."""
    recorded = (deal for deal in game.deals[: game.length] if isinstance(deal, RecordedDeal))
    return sum(bool(deal.position.hands[seat_of(player, deal.dealer)]) for deal in recorded)


@dataclass(frozen=True)
class GameEntry:
    time: str  # ISO 8601, in UTC
    deals: int  # in which the choices could be judged
    won: bool
    hints: bool
    kinds: tuple[KindCost, ...]  # in the order of KINDS
    calling: Calling | None = None  # early records lack it

    @classmethod
    def of_review(cls, review: GameReview, player: int, time: datetime, hints: bool) -> "GameEntry":
        def kind_cost(kind: str) -> KindCost:
            made = [decision for _, decision in review.decisions([player]) if decision.kind == kind]
            return KindCost(len(made), sum(each.mistake for each in made), round(review.cost([player], [kind]).mean, 4))

        game, kinds = review.game, tuple(map(kind_cost, KINDS))
        us, them = score_for(player, game.score)
        when = time.isoformat(timespec="seconds")
        return cls(when, deals_held(game, player), us > them, hints, kinds, Calling.of(game, player))

    @classmethod
    def read(cls, stored: Any, part: str = GAMES) -> "GameEntry":
        """Raises `InputError`."""
        match stored:
            case {"time": str(time), "deals": int(deals), "won": bool(won), "hints": bool(hints), "kinds": dict(kinds)}:
                if 0 < deals <= MAX_GAME_DEALS and _is_a_time(time):
                    costs = tuple(_read_kind(kinds.get(kind), part) for kind in KINDS)
                    return cls(time, deals, won, hints, costs, _read_calling(stored.get("calling")))
        raise InputError("A game in it is damaged.")

    @property
    def stored(self) -> dict[str, Any]:
        kinds = {kind: [*vars(cost).values()] for kind, cost in zip(KINDS, self.kinds, strict=True)}
        stored = vars(self) | {"kinds": kinds, "calling": self.calling and list(astuple(self.calling))}
        return {name: value for name, value in stored.items() if value is not None}

    @property
    def cost_a_deal(self) -> float:
        return sum(kind.cost for kind in self.kinds) / self.deals


def _is_a_time(text: str) -> bool:
    try:
        return len(text) < 40 and bool(datetime.fromisoformat(text))
    except ValueError:
        return False


def _read_calling(stored: Any) -> Calling | None:
    match stored:
        case None:
            return None
        case [int(deals), int(calls), int(alone), int(euchred)] if min(alone, euchred) >= 0:
            if max(alone, euchred) <= calls <= deals <= MAX_GAME_DEALS:
                return Calling(deals, calls, alone, euchred)
    raise InputError("A game in it is damaged.")


def _read_kind(stored: Any, part: str) -> KindCost:
    costliest = 1 if part == GAMES else max(OUTCOMES) - min(OUTCOMES)
    match stored:
        case [int(decisions), int(mistakes), int(cost) | float(cost)] if 0 <= cost <= costliest * mistakes:
            if mistakes <= decisions <= _MOST_DECISIONS:
                return KindCost(decisions, mistakes, cost)
    raise InputError("A game in it is damaged.")


def by_kind(games: Iterable[GameEntry]) -> dict[str, KindCost]:
    """The totals, the costliest kind first."""
    rows = [game.kinds for game in games]
    totals = {kind: sum((row[place] for row in rows), KindCost()) for place, kind in enumerate(KINDS)}
    return dict(sorted(totals.items(), key=lambda item: -item[1].cost))


def latest(games: Mapping[str, GameEntry]) -> dict[str, GameEntry]:
    """As many as a record keeps, in the order played."""
    return dict(sorted(games.items(), key=lambda item: item[1].time)[-MOST_GAMES:])


def write_record(games: Mapping[str, GameEntry], rounds: Mapping[str, GameEntry] | None = None) -> str:
    parts = {GAMES: games, ROUNDS: rounds} if rounds else {GAMES: games}
    stored = {part: {name: game.stored for name, game in entries.items()} for part, entries in parts.items()}
    return json.dumps({"fileType": _FILE_TYPE, "format": FORMAT, **stored}) + "\n"


def read_record(text: str, part: str = GAMES) -> dict[str, GameEntry]:
    """Raises `InputError`."""
    try:
        document = json.loads(text) if len(text) <= MAX_GAME_CHARACTERS else None
    except (ValueError, RecursionError):
        document = None
    match document:
        case {"fileType": str(kind), "format": int(version), "games": dict(races), **others} if kind == _FILE_TYPE:
            if version != FORMAT:
                raise InputError("This record was saved by a later Card Lab. Upgrade to read it.")
            if isinstance(games := races if part == GAMES else others.get(part, {}), dict):
                return latest({name[:40]: GameEntry.read(game, part) for name, game in games.items()})
    raise InputError("This is not a record that Card Lab saved.")
