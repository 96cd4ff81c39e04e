"""A table of two-trick endings, filled as the search meets them and shared by every thread.

Only the order of the eight cards matters, so an ending is the lengths of three suits and the owner of each card.
Threads need no lock: whoever writes an entry writes the same byte.
"""

import numpy as np

from cards.bits import count, squeeze
from cards.jit import jitable

UNKNOWN = 0  # else one more than the tricks of the side on lead


def _number_owner_patterns() -> tuple[np.ndarray, int]:
    """A number for each way to give two of eight cards to each seat, by the two bits of each card's owner."""
    odd, far = np.arange(1 << 16) & 0xFF, np.arange(1 << 16) >> 8
    is_deal = (np.bitwise_count(odd) == 4) & (np.bitwise_count(far) == 4) & (np.bitwise_count(odd & far) == 2)
    return (np.cumsum(is_deal) - 1).astype(np.uint16), int(is_deal.sum())


_PATTERN_NUMBER, _PATTERNS = _number_owner_patterns()
ENDGAMES = np.zeros(1, np.dtype((np.record, [("tricks", np.int8, (8 * 6 * 7 * _PATTERNS,))])))[0]


@jitable
def ending_number(a: int, b: int, c: int, d: int) -> int:
    live = a | b | c | d
    lengths = count(live & 0xFF) + 8 * count(live & 0xFF00) + 48 * count(live & 0xFF0000)
    return lengths * _PATTERNS + int(_PATTERN_NUMBER[(squeeze(b | d, live) | squeeze(c | d, live) << 8) & 0xFFFF])
