"""The games that the user has begun in this browser, until each is reviewed and in their record.

A tap on a move writes its game's entry, so a finished game that was only opened from a link is not counted.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from cards.errors import InputError
from cards.euchre.records.play import USER, Sitting, replayed
from cards.euchre.records.progress import GameEntry
from cards.euchre.records.results import GameReview
from cards.euchre.records.review import game_review_job
from cards.limits import check_length
from cards.ui.euchre.games.game_record import add_games
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit import links
from cards.ui.kit.live import live
from cards.ui.kit.messages import note
from cards.ui.kit.storage import Store
from cards.work.runs import Progress

_MOST_WAITING = 5
# By the game's number: {"moves", "settings": as in a link, "hints": whether any move had them}.
_BEGUN = Store("euchre-game", "begun", version=1)


@dataclass(frozen=True)
class _Begun:
    sitting: Sitting
    settings: Settings


def _had_hints(sitting: Sitting) -> bool:
    entry = _BEGUN.entries().get(str(sitting.number))
    return isinstance(entry, dict) and entry.get("hints") is True


def entry_on_tap(sitting: Sitting, moves: str, settings: Settings, hints: bool) -> str:
    """For the button that leads to `moves`."""
    entry = {"moves": moves, "settings": settings.params, "hints": hints or _had_hints(sitting)}
    return _BEGUN.on_tap(str(sitting.number), entry)


def _read(name: str, entry: object) -> _Begun | None:
    match entry:
        case {"moves": str(moves), "settings": dict(params)}:
            with suppress(InputError, ValueError):
                settings = Settings.of(params)
                sitting = replayed(int(name), settings.rules, settings.score or (0, 0), check_length(moves))
                return _Begun(sitting.replied(settings.company), settings)
    return None


def _others(on_show: int | None) -> list[_Begun]:
    """The oldest, and any that cannot be read, are forgotten."""
    entries, games = _BEGUN.entries(), []
    for name in (name for name in entries if name != str(on_show)):
        if name in list(entries)[-_MOST_WAITING:] and (begun := _read(name, entries[name])):
            games.append(begun)
        else:
            _BEGUN.put(name, None)
    return games


def offer_unfinished(on_show: int) -> None:
    for begun in [each for each in _others(on_show) if not each.sitting.is_over][-1:]:
        sitting = begun.sitting
        target = links.href("euchre-game", game=sitting.number, **begun.settings.params, moves=sitting.moves)
        note("You left a game at {}–{}. ".format(*sitting.game.score), links.link("Carry on with it", target))


def record_when_reviewed(sitting: Sitting, progress: Progress[GameReview]) -> None:
    name = str(sitting.number)
    if name in _BEGUN.entries() and progress.result and progress.state == "finished":
        add_games({name: GameEntry.of_review(progress.result, USER, datetime.now(UTC), _had_hints(sitting))})
        _BEGUN.put(name, None)


def review_waiting_games(on_show: int | None) -> None:
    """A game counts even if the user did not wait for its review."""
    if begun := next((each for each in _others(on_show) if each.sitting.is_over), None):
        progress = live(
            "game-earlier",
            (begun.sitting.number, begun.sitting.moves, begun.settings),
            lambda: game_review_job(begun.sitting.game, begun.settings.company),
            lambda _: None,
            lambda _: "adding your last game to your record",
        )
        record_when_reviewed(begun.sitting, progress)
