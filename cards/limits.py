"""How much input is accepted. Each limit is well above what real use brings."""

import operator
from contextlib import suppress

from cards.errors import InputError

MAX_TEXT_CHARACTERS = 2_000
MAX_FILE_BYTES = 20 * 1024 * 1024
MAX_PAGE_WORLDS = 1_000_000
MAX_WORLDS = 100_000_000
MAX_PAGE_DEALS = 10_000
MAX_DEALS = 1_000_000
MAX_GAME_DEALS = 100  # as in the schema of Euchre Game Notation
MAX_GAME_CHARACTERS = 2_000_000
MAX_PACKED_GAME_CHARACTERS = 6_000  # web servers commonly refuse an address of over 8,000
MAX_PAGE_SOLVED_BOARDS = 1_000
MAX_THREADS = 256
MAX_SEED = 2**63 - 1


def check_range(name: str, value: int, lowest: int, highest: int) -> int:
    """Return `value`, or refuse it unless it is a whole number from `lowest` to `highest`."""
    with suppress(TypeError):
        if not isinstance(value, bool) and lowest <= operator.index(value) <= highest:
            return operator.index(value)
    raise InputError(f"{name} must be a whole number from {lowest:,} to {highest:,}.")


def check_length(text: str) -> str:
    """Return `text`, or refuse it if it is no text, or too long to be one hand or position."""
    if not isinstance(text, str):
        raise InputError(f"Cards must be given as text, not as {type(text).__name__}.")
    if len(text) > MAX_TEXT_CHARACTERS:
        raise InputError(f"The text has {len(text):,} characters; the limit is {MAX_TEXT_CHARACTERS:,}.")
    return text
