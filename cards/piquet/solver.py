"""The play for tricks, solved exactly with both hands open.

A *result* is twice the leader's tricks, plus one if the leader takes the last. The net score rises with it.

Only the order of the cards still held matters, so each suit is closed up at the low end of its byte. A suit's
*pattern* has a 1 for each of the leader's cards and a 0 for each of the follower's, under one more 1 for its length:

    leader A J 9, follower K 7  ->  leader 10110, follower 01001  ->  pattern 1_10110
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from cards.bits import count, highest, lowest, squeeze
from cards.jit import inlined, kernel
from cards.piquet.arrays import Masks

PATTERNS = 512
_SUIT, _BOTTOMS = 0xFF, 0x01010101
_MEMORY_BITS = 19
_SCATTER = 0x1E3779B97F4A7C15  # an odd multiplier, whose product's high bits depend on all of a key

Memory = NDArray[np.int64]


def _describe_patterns() -> NDArray[np.int64]:
    """For each pattern: the tricks that the leader can cash, those that the follower is sure of, and a sorting key."""
    owners = [f"{pattern:b}"[1:] for pattern in range(PATTERNS)]  # from the top card down

    def cashed(suit: str) -> int:
        masters = len(suit) - len(suit.lstrip("1"))
        return suit.count("1") if masters >= suit.count("0") else masters

    def sure(suit: str) -> int:
        return min(len(suit) - len(suit.lstrip("0")), suit.count("1"))

    def promise(pattern: int) -> tuple[int, int]:
        """The likeliest lead is from the suit in which the leader outnumbers the follower most."""
        suit = owners[pattern]
        return suit.count("1") - suit.count("0"), len(suit)

    keys = np.zeros(PATTERNS, np.int64)
    for place, pattern in enumerate(sorted(range(PATTERNS), key=promise)):
        cards = (1 << len(owners[pattern])) - 1
        keys[pattern] = (place << 16) | ((pattern & cards) << 8) | (~pattern & cards)
    return np.array([list(map(cashed, owners)), list(map(sure, owners)), keys])


_CASHED, _SURE, _SORTING_KEYS = _describe_patterns()


@cache
def shared_memory() -> Memory:
    """The bounds proved so far. Each is one word and true of any deal, so threads share them without a lock."""
    return np.zeros(1 << _MEMORY_BITS, np.int64)


@inlined
def _pattern(leader: int, follower: int, shift: int) -> int:
    held = ((leader | follower) >> shift) & _SUIT
    return squeeze(leader >> shift, held) | (1 << count(held))


@inlined
def patterns(leader: int, follower: int) -> tuple[int, int, int, int]:
    return (
        _pattern(leader, follower, 0),
        _pattern(leader, follower, 8),
        _pattern(leader, follower, 16),
        _pattern(leader, follower, 24),
    )


@inlined
def top_tricks(suits: tuple[int, int, int, int]) -> int:
    """The most tricks that the leader can take before losing one."""
    return _CASHED[suits[0]] + _CASHED[suits[1]] + _CASHED[suits[2]] + _CASHED[suits[3]]


@inlined
def _standard_form(suits: tuple[int, int, int, int]) -> tuple[int, int, int]:
    """The position's name and its two hands, closed up, with the most promising suit in the highest byte."""
    a, b, c, d = _SORTING_KEYS[suits[0]], _SORTING_KEYS[suits[1]], _SORTING_KEYS[suits[2]], _SORTING_KEYS[suits[3]]
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, b, c, d = min(a, c), min(b, d), max(a, c), max(b, d)
    b, c = min(b, c), max(b, c)
    name = (((d >> 16) * PATTERNS + (c >> 16)) * PATTERNS + (b >> 16)) * PATTERNS + (a >> 16)
    leader = ((a >> 8) & _SUIT) | (b & 0xFF00) | ((c & 0xFF00) << 8) | ((d & 0xFF00) << 16)
    follower = (a & _SUIT) | ((b & _SUIT) << 8) | ((c & _SUIT) << 16) | ((d & _SUIT) << 24)
    return name, leader, follower


@inlined
def _distinct(hand: int) -> int:
    """The lowest of each run of touching cards, which all do the same."""
    return hand & ~((hand << 1) & ~_BOTTOMS)


@inlined
def _next_reply(replies: int, lead: int, follows: bool) -> int:
    """The likeliest of the replies left: the cheapest winner, or else a low card."""
    winners = (replies >> lead) << lead if follows else 0
    return lowest(winners or (replies & _BOTTOMS) or replies)


@kernel()
def _reaches(leader: int, follower: int, target: int, streak: int, memory: Memory) -> bool:
    """Whether the leader can force a result of `target` or more, while winning the next `streak` tricks."""
    suits, tricks = patterns(leader, follower), count(leader)
    cashed = top_tricks(suits)
    if cashed < streak:
        return False
    if cashed == tricks:
        return target <= 2 * tricks + 1
    least = 2 * cashed
    most = 2 * (tricks - max(_SURE[suits[0]] + _SURE[suits[1]] + _SURE[suits[2]] + _SURE[suits[3]], 1)) + 1
    if not least < target <= most:
        return target <= least

    name, leader, follower = _standard_form(suits)
    name = (name << 4) | streak
    slot = ((name * _SCATTER) >> (64 - _MEMORY_BITS)) & ((1 << _MEMORY_BITS) - 1)
    known = memory[slot]
    if known >> 16 == name:
        least, most = (known >> 8) & 0xFF, known & 0xFF
        if not least < target <= most:
            return target <= least

    reached, leads = False, _distinct(leader)
    while leads and not reached:
        lead = highest(leads)
        leads ^= 1 << lead
        following = follower & (_SUIT << (lead & ~7))
        reached, replies = True, _distinct(following or follower)
        while replies and reached:
            reply = _next_reply(replies, lead, following != 0)
            replies ^= 1 << reply
            led, followed = leader ^ (1 << lead), follower ^ (1 << reply)
            if following and reply > lead:
                # The two players' results over the other tricks add up to 2 * tricks - 1.
                reached = streak == 0 and not _reaches(followed, led, 2 * tricks - target, streak, memory)
            else:
                reached = _reaches(led, followed, target - 2, max(streak - 1, 0), memory)

    least, most = (target, most) if reached else (least, target - 1)
    memory[slot] = (name << 16) | (least << 8) | most
    return reached


@kernel()
def solve(leader: int, follower: int, streak: int, memory: Memory) -> int:
    """The best result that the leader can force while winning the first `streak` tricks; -1 if they cannot be won."""
    least, most = -1, 2 * count(leader) + 1
    while least < most:
        target = (least + most + 1) >> 1
        if _reaches(leader, follower, target, streak, memory):
            least = target
        else:
            most = target - 1
    return least


@kernel()
def _solve_each(elders: Masks, youngers: Masks, streaks: Masks, results: Masks, memory: Memory) -> None:
    for index in range(len(elders)):
        results[index] = solve(elders[index], youngers[index], streaks[index], memory)


def best_results(elders: Masks, youngers: Masks, streaks: Masks) -> Masks:
    """`solve` for arrays of one shape."""
    results = np.empty(elders.size, np.int64)
    _solve_each(elders.ravel(), youngers.ravel(), streaks.ravel(), results, shared_memory())
    return results.reshape(elders.shape)
