"""The browser's copy of each game that the user has begun. It only moves forward: an older address cannot change it.

A tap on a move writes its game's entry, so a finished game that was only opened from a link is not counted.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from cards.errors import InputError
from cards.euchre.records.game import Game
from cards.euchre.records.play import USER, Sitting, replayed
from cards.euchre.records.progress import GAMES, ROUNDS, GameEntry
from cards.euchre.records.results import GameReview
from cards.euchre.records.review import game_review_job
from cards.euchre.records.wording import counted
from cards.limits import check_length
from cards.ui.euchre.games.game_record import add_games, recorded_names
from cards.ui.euchre.games.game_review import review_question
from cards.ui.euchre.games.terms import Terms
from cards.ui.kit import address, links
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import note
from cards.ui.kit.storage import Store
from cards.work.runs import Progress

_MOST_WAITING, _MOST_RECORDED = 20, 10
# By the game's number, the latest last: {"moves", "settings": as in a link, "hints": whether any move had them,
# "hinting": whether the last did, "recorded": whether it is in the record}. Early entries lack the last two.
_BEGUN = Store("euchre-game", "begun", version=1, grows="moves")


@dataclass(frozen=True)
class Copy:
    sitting: Sitting  # with the others' replies to the last move
    terms: Terms
    moves: str  # as stored
    hinting: bool

    @property
    def params(self) -> dict[str, object]:
        return {
            "game": self.sitting.number,
            **self.terms.params,
            "moves": self.sitting.moves,
            "hints": self.hinting or None,
        }

    @property
    def link(self) -> str:
        return links.href("euchre-game", **self.params)

    def is_ahead_of(self, sitting: Sitting, terms: Terms) -> bool:
        return terms != self.terms or not sitting.moves.startswith(self.moves)


def sitting_after(number: int, terms: Terms, moves: str) -> Sitting:
    """Raises `InputError`."""
    return replayed(number, terms.settings.rules, terms.start, moves, terms.num_deals)


def game_of(sitting: Sitting, terms: Terms) -> Game:
    return replace(sitting.game, company=terms.settings.company)


@lru_cache(maxsize=256)
def _answered(number: int, terms: Terms, moves: str) -> Sitting:
    return sitting_after(number, terms, moves).replied(terms.settings.company)


def _entry(number: int | str) -> dict[str, Any]:
    entry = _BEGUN.entries().get(str(number))
    return entry if isinstance(entry, dict) else {}


def copy_of(number: int | str) -> Copy | None:
    """One that cannot be read is forgotten."""
    match entry := _entry(number):
        case {"moves": str(moves), "settings": dict(params)}:
            with suppress(InputError, ValueError):
                terms, hinting = Terms.of(params), entry.get("hinting", entry.get("hints")) is True
                return Copy(_answered(int(number), terms, check_length(moves)), terms, moves, hinting)
    if str(number) in _BEGUN.entries():
        _BEGUN.put(str(number), None)
    return None


def entry_on_tap(sitting: Sitting, moves: str, terms: Terms, hints: bool) -> str:
    """For the button that leads to `moves`."""
    had_hints = _entry(sitting.number).get("hints") is True
    entry = {"moves": moves, "settings": terms.params, "hints": hints or had_hints, "hinting": hints}
    return _BEGUN.on_tap(str(sitting.number), entry)


def fresh_number(after: int | None) -> int:
    """Of a game whose cards the user has not played."""
    return address.next_seed(after, taken={*_BEGUN.entries(), *recorded_names()})


def _waiting(on_show: int | None) -> list[Copy]:
    """Those not yet in the record, the latest first. The oldest are forgotten."""
    names = [name for name in reversed(_BEGUN.entries()) if name != str(on_show)]
    recorded = [name for name in names if _entry(name).get("recorded")]
    waiting = [name for name in names if name not in recorded]
    for name in (*recorded[_MOST_RECORDED:], *waiting[_MOST_WAITING:]):
        _BEGUN.put(name, None)
    return list(filter(None, map(copy_of, waiting[:_MOST_WAITING])))


def offer_unfinished(on_show: int) -> None:
    def offer(copy: Copy) -> Html:
        where = "Game {}, deal {}, at {}–{}. ".format(
            copy.sitting.number, copy.sitting.deal.number + 1, *copy.sitting.game.score
        )
        return tag("li", where, links.link("Carry on with it", copy.link))

    if unfinished := [copy for copy in _waiting(on_show) if not copy.sitting.is_over]:
        note(
            f"You left {counted(len(unfinished), 'game')} unfinished.",
            tag("ul", *map(offer, unfinished), css="cl-offers"),
        )


def record_when_reviewed(sitting: Sitting, progress: Progress[GameReview]) -> None:
    name, entry = str(sitting.number), _entry(sitting.number)
    if entry and not entry.get("recorded") and progress.result and progress.state == "finished":
        game = GameEntry.of_review(progress.result, USER, datetime.now(UTC), entry.get("hints") is True)
        add_games({name: game}, ROUNDS if sitting.game.in_points else GAMES)
        _BEGUN.put(name, entry | {"moves": sitting.moves, "recorded": True})


def review_waiting_games(on_show: int | None) -> None:
    """A game counts even if the user did not wait for its review."""
    if copy := next((each for each in _waiting(on_show) if each.sitting.is_over), None):
        game = game_of(copy.sitting, copy.terms)
        progress = live(
            "game-earlier",
            review_question(game, game.company),
            lambda: game_review_job(game, game.company),
            lambda _: None,
            lambda _: "adding your last game to your record",
        )
        record_when_reviewed(copy.sitting, progress)
