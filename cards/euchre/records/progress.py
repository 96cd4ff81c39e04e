"""A player's record over their practice games: what their choices cost a deal, and in which kind of decision."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from cards.errors import InputError
from cards.euchre.records.results import KINDS, GameReview
from cards.limits import MAX_GAME_CHARACTERS, MAX_GAME_DEALS

FORMAT = 1
MOST_GAMES = 150
_FILE_TYPE = "Card Lab euchre record"
_MOST_DECISIONS = 8 * MAX_GAME_DEALS


@dataclass(frozen=True)
class KindCost:
    decisions: int = 0
    mistakes: int = 0
    cost: float = 0.0  # in games

    def __add__(self, other: "KindCost") -> "KindCost":
        return KindCost(self.decisions + other.decisions, self.mistakes + other.mistakes, self.cost + other.cost)


@dataclass(frozen=True)
class GameEntry:
    time: str  # ISO 8601, in UTC
    deals: int
    won: bool
    hints: bool
    kinds: tuple[KindCost, ...]  # in the order of KINDS

    @classmethod
    def of_review(cls, review: GameReview, player: int, time: datetime, hints: bool) -> "GameEntry":
        def kind_cost(kind: str) -> KindCost:
            made = [decision for _, decision in review.decisions([player]) if decision.kind == kind]
            return KindCost(len(made), sum(each.mistake for each in made), round(review.cost([player], [kind]).mean, 4))

        won = review.account(player % 2).end == 1
        return cls(time.isoformat(timespec="seconds"), len(review.deals), won, hints, tuple(map(kind_cost, KINDS)))

    @classmethod
    def read(cls, stored: Any) -> "GameEntry":
        """Raises `InputError`."""
        match stored:
            case {"time": str(time), "deals": int(deals), "won": bool(won), "hints": bool(hints), "kinds": dict(kinds)}:
                if 0 < deals <= MAX_GAME_DEALS and _is_a_time(time):
                    return cls(time, deals, won, hints, tuple(_read_kind(kinds.get(kind)) for kind in KINDS))
        raise InputError("A game in it is damaged.")

    @property
    def stored(self) -> dict[str, Any]:
        kinds = {kind: [*vars(cost).values()] for kind, cost in zip(KINDS, self.kinds, strict=True)}
        return vars(self) | {"kinds": kinds}

    @property
    def cost_a_deal(self) -> float:
        return sum(kind.cost for kind in self.kinds) / self.deals


def _is_a_time(text: str) -> bool:
    try:
        return len(text) < 40 and bool(datetime.fromisoformat(text))
    except ValueError:
        return False


def _read_kind(stored: Any) -> KindCost:
    match stored:
        case [int(decisions), int(mistakes), int(cost) | float(cost)] if 0 <= cost <= mistakes <= decisions:
            if decisions <= _MOST_DECISIONS:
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


def write_record(games: Mapping[str, GameEntry]) -> str:
    stored = {name: game.stored for name, game in games.items()}
    return json.dumps({"fileType": _FILE_TYPE, "format": FORMAT, "games": stored}) + "\n"


def read_record(text: str) -> dict[str, GameEntry]:
    """Raises `InputError`."""
    try:
        document = json.loads(text) if len(text) <= MAX_GAME_CHARACTERS else None
    except (ValueError, RecursionError):
        document = None
    match document:
        case {"fileType": str(kind), "format": int(version), "games": dict(games)} if kind == _FILE_TYPE:
            if version != FORMAT:
                raise InputError("This record was saved by a later Card Lab. Upgrade to read it.")
            return latest({name[:40]: GameEntry.read(game) for name, game in games.items()})
    raise InputError("This is not a record that Card Lab saved.")
