"""A game in few enough characters for a page's address."""

import base64
import zlib
from functools import lru_cache

from cards.errors import InputError
from cards.euchre.records.egn import read_game, write_game
from cards.euchre.records.game import Game, RecordedDeal
from cards.limits import MAX_PACKED_GAME_CHARACTERS

_LONGEST_TEXT = 100_000  # of any game that we write


def packed(game: Game) -> str:
    return base64.urlsafe_b64encode(zlib.compress(write_game(game).encode(), 9)).decode().rstrip("=")


def can_be_packed(game: Game) -> bool:
    """Whether `unpacked` would give it back whole."""
    is_plain = all(deal.position.rules == game.rules for deal in game.deals if isinstance(deal, RecordedDeal))
    return is_plain and not game.notes and len(packed(game)) <= MAX_PACKED_GAME_CHARACTERS


@lru_cache(maxsize=16)
def unpacked(code: str) -> Game:
    """Raises `InputError`."""
    unpacker = zlib.decompressobj()
    try:
        content = base64.urlsafe_b64decode(code[:MAX_PACKED_GAME_CHARACTERS] + "==")
        text = unpacker.decompress(content, _LONGEST_TEXT).decode()
    except (ValueError, zlib.error):
        text = ""
    if not text or not unpacker.eof:
        raise InputError("It does not spell a game. It may have been cut short.")
    return read_game(text)
