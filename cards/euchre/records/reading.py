"""The games in a file: one in EGN or in plain text, or those of a match in Euchre Match Notation (.emn)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cards.errors import InputError
from cards.euchre.records.egn import check_game_text, check_kind, game_of, read_document
from cards.euchre.records.egn_fields import Fields, of_kind, one_line, quoted
from cards.euchre.records.game import LONGEST_TITLE, Game
from cards.euchre.records.plain_text import read_plain_game
from cards.euchre.records.wording import game_words
from cards.limits import check_range

_MATCH = "Euchre Match Notation"
_MOST_GAMES = 100


@dataclass(frozen=True)
class Match:
    """Each game is read when it is asked for, so a bad one spoils no other."""

    title: str
    entries: Sequence[Any]
    names: dict[str, str]  # by the players' ids

    def __len__(self) -> int:
        return len(self.entries)

    def _name(self, player: Any) -> str:
        if of_kind(player, str, "A game's player") not in self.names:
            raise InputError(f"The match has no player {quoted(player)}.")
        return self.names[player]

    def game(self, number: int) -> Game:
        """From 1. Raises `InputError`."""
        entry = Fields(self.entries[check_range("The game's number", number, 1, len(self)) - 1], "A game")
        ids = entry.get("playersOverride", entry.get("players", list[Any]()))
        game = game_of(Fields(entry.needed("gameData", dict), "A game"), [*map(self._name, ids)])
        return replace(game, title=game.title or one_line(f"Game {number} of {self.title}", LONGEST_TITLE))

    def label(self, number: int) -> str:
        try:
            return f"Game {number}: {game_words(self.game(number))}"
        except InputError as error:
            return f"Game {number}: not read. {error}"


def _match(document: Fields) -> Match:
    check_kind(document, _MATCH)
    metadata, entries = document.part("metadata"), document.needed("games", list)
    if not 0 < len(entries) <= _MOST_GAMES:
        raise InputError(f"The match has {len(entries):,} games; Card Lab reads 1 to {_MOST_GAMES}.")
    players = [Fields(each, "A player") for each in metadata.get("players", list[Any]())]
    names = {player.get("id", ""): player.get("name", player.get("id", "")) for player in players}
    return Match(metadata.get("title", "") or "the match", entries, names)


def read_file(text: str) -> Game | Match:
    """Raises `InputError` for a fault of the whole file."""
    if not (text := check_game_text(text)).lstrip().startswith("{"):
        return read_plain_game(text)
    document = read_document(text)
    return _match(document) if document.get("fileType", "") == _MATCH else game_of(document)


def read_recorded_game(text: str, number: int | None = None, total_points: bool = False) -> Game:
    """`number` chooses among the games of a match, from 1."""
    found = read_file(text)
    if isinstance(found, Game):
        if number not in (None, 1):
            raise InputError("The file is no match: it has just one game.")
    elif number is None and len(found) > 1:
        listed = " ".join(found.label(each) for each in range(1, min(len(found), 8) + 1))
        raise InputError(f"This is a match of {len(found)} games. Choose one by its number, as in --game 1. {listed}")
    else:
        found = found.game(1 if number is None else number)
    return replace(found, rules=replace(found.rules, total_points=True)) if total_points else found
