"""A match's deals as files in Euchre Game Notation. The player who is measured has chairs 0 and 2."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from cards.errors import InputError
from cards.euchre.game.deal import Records
from cards.euchre.game.rules import DEALER
from cards.euchre.matches.dealing import position_of
from cards.euchre.matches.duplicate import Match
from cards.euchre.records.egn import write_game
from cards.euchre.records.game import Game, RecordedDeal
from cards.limits import MAX_GAME_DEALS

_FILES = "match-{}.egn"


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"The games cannot be saved in “{folder}” ({error.strerror}).") from None
    if any(folder.glob(_FILES.format("*"))):
        raise InputError(f"“{folder}” holds the games of another match. Give a new folder, or empty that one.")


def _game(match: Match, deals: Records, title: str, is_round: bool) -> Game:
    first_dealer = DEALER + int(deals["team"][0])
    recorded = tuple(
        RecordedDeal(number, (first_dealer + number) % 4, position_of(deal, match.rules).for_seat(0))
        for number, deal in enumerate(deals)
    )
    names = tuple(f"{side.name} {number}" for number in (1, 2) for side in (match.player, match.opponent))
    return Game(names, match.rules, match.score or (0, 0), recorded, title, num_deals=len(deals) if is_round else 0)


def _parted(match: Match, deals: Records, start: int, is_of_games: bool) -> Iterator[tuple[int, Records]]:
    """Each file's number and deals: a game, a deal at the score, or a round of duplicate deals."""
    if is_of_games:
        for sample in np.unique(deals["sample"]).tolist():
            pair = deals[deals["sample"] == sample]
            yield from ((2 * (start + sample) + game, pair[pair["playing"] == game]) for game in (0, 1))
        return
    size = 1 if match.score else MAX_GAME_DEALS
    yield from (((2 * start + first) // size, deals[first : first + size]) for first in range(0, len(deals), size))


def save(match: Match, deals: Records, start: int, is_of_games: bool, folder: Path) -> None:
    """The batch that begins with sample `start`. Its players first finish the deals that were left when settled."""
    deals = deals.copy()
    match.play(deals, match.player, to_the_last_card=True)
    for index, part in _parted(match, deals, start, is_of_games):
        game = _game(match, part, f"Match with seed {match.seed}, file {index + 1}", not (is_of_games or match.score))
        (folder / _FILES.format(f"{index + 1:06}")).write_text(write_game(game), "utf-8")
