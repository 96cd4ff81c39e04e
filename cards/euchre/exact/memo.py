"""Proofs of endings, kept for any later ending of the same shape that agrees in the ranks that mattered.

Only the order of the live cards counts, so a proof serves every hand, trump suit and leader. An entry is one word,
which lets all threads share one memo without a lock:

    bits 0-31    the owners of the live cards, as two sets of 16
         32-46   the part of the shape's key that the bucket's number leaves out
         47      the answer
         48-63   the live cards that are small
"""

from functools import cache

import numpy as np

from cards.bits import count, spread, squeeze
from cards.euchre.exact.matching import WAYS, covering_entry
from cards.euchre.exact.proofs import UNPROVED, YES, at_or_above
from cards.euchre.game.deal import Record
from cards.euchre.solver.search import ABSENT
from cards.jit import inlined

_TAG_BITS = 15
_MEMO = np.dtype((np.record, [("entries", np.int64, (WAYS << (32 - _TAG_BITS),))]))
_MIXER = 0x9E3779B1  # odd, so that no two keys mix to the same 32 bits
_CACHE_LINE = 64


@cache
def shared_memo() -> Record:
    space = np.zeros(_MEMO.itemsize + _CACHE_LINE, np.uint8)
    return np.frombuffer(space, _MEMO, count=1, offset=-space.ctypes.data % _CACHE_LINE)[0]


@inlined
def _shape(hand: int) -> int:
    """Seven bits for a hand of four cards or fewer, whose size is known. An absent hand has a shape of its own."""
    return 124 if hand & ABSENT else count(hand & 0xFF) + 5 * count(hand & 0xFF00) + 25 * count(hand & 0xFF0000)


@inlined
def locate(a: int, b: int, c: int, d: int, need: int, left: int) -> tuple[int, int]:
    """Where an ending's bucket starts, and the ending as an entry. `need` is 1 to 4, and `left` 2 to 4."""
    key = _shape(a) | (_shape(b) << 7) | (_shape(c) << 14) | (_shape(d) << 21) | ((need & 3) << 28) | (left << 30)
    mixed, live = (key * _MIXER) & 0xFFFFFFFF, (a | b | c | d) & ~ABSENT
    owners = squeeze(b | d, live) | (squeeze(c | d, live) << 16)
    return (mixed >> _TAG_BITS) * WAYS, owners | ((mixed & ((1 << _TAG_BITS) - 1)) << 32)


@inlined
def recall(memo: Record, bucket: int, ending: int, live: int) -> int:
    """A stored proof that covers the ending, or UNPROVED. An empty entry covers none, as it has only one owner."""
    entry = covering_entry(memo.entries, bucket, ending)
    return at_or_above(spread(~entry >> 48, live & ~ABSENT)) | ((entry >> 40) & YES) if entry else UNPROVED


@inlined
def keep(memo: Record, bucket: int, ending: int, live: int, proof: int) -> None:
    """In place of the bucket's oldest entry."""
    entry = ending | ((proof & YES) << 40) | (squeeze(~proof, live & ~ABSENT) << 48)
    for way in range(WAYS):
        place = np.uint64(bucket + way)
        memo.entries[place], entry = entry, memo.entries[place]
