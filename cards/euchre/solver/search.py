"""The open-hand search: can the side on lead take so many tricks, with every card visible?

Hands are four ranked bit sets, from the leader round. A seat that sits out holds `ABSENT`, cards of a fifth
suit that never win, so three players need no search of their own.
"""

from typing import Any

import numpy as np

from cards.bits import count, lowest
from cards.euchre.game.deal import Record
from cards.euchre.game.rules import HAND_SIZE, TRUMPS, beating, distinct, playable
from cards.euchre.game.sure_tricks import sure_tricks
from cards.euchre.solver.endgames import UNKNOWN, ending_number
from cards.euchre.solver.ordering import (
    at_or_below,
    cheapest,
    good_leads,
    next_lead,
    ruffable,
    second_hand_tries,
    strongest,
    suits_of,
)
from cards.jit import inlined, jitable, kernel

ABSENT = 0b11111 << 32
CLEAR: Any = np.int64(0)  # an empty table; typed, as a literal would compile a second search
_OPEN = -1


@jitable
def absent_hand(left: int) -> int:
    """As many of ABSENT's cards as there are tricks left."""
    return ABSENT & (ABSENT >> (HAND_SIZE - left))


@inlined
def _without_search(a: int, b: int, c: int, d: int, need: int, left: int) -> int:
    """1 or 0 where sure trumps and quick side tricks give the answer, or one trick is left; else _OPEN."""
    sure, lost = sure_tricks(a, c, b | d), sure_tricks(b, d, a | c) > left - need
    if (sure >= need) | lost:
        return int(not lost)
    if left == 1:
        return (a | c) >> strongest(b | c | d, lowest(a)) & 1
    boss = a & ~at_or_below(b | c | d)
    if count(boss & TRUMPS) >= max(count(b & TRUMPS), count(d & TRUMPS)):  # the leader can draw their trumps
        quick = count(boss | a & TRUMPS)
    else:  # one round of each suit that they cannot ruff, while partner has something else to play
        suits = suits_of(boss) & ~ruffable(b) & ~ruffable(d)
        quick = sure + min(count(suits & 0x01010100), left - count(c & TRUMPS))
    return 1 if quick >= need else _OPEN


@jitable
def can_take(a: int, b: int, c: int, d: int, need: int, table: int, endgames: Record) -> bool:
    """Whether `a` and `c` can take `need` tricks. The cards in `table`, still in their hands, have been played."""
    left = count(a)
    if need <= 0 or need > left:
        return need <= 0
    known = _OPEN if table else _without_search(a, b, c, d, need, left)
    return _search(a, b, c, d, need, table, endgames) if known == _OPEN else known == 1


@jitable
def from_the_leader(a: int, b: int, c: int, d: int, leader: int) -> tuple[int, int, int, int]:
    """The hands in their order of play, `leader` being the place of one of them."""
    if leader & 2:
        a, b, c, d = c, d, a, b
    if leader & 1:
        a, b, c, d = b, c, d, a
    return a, b, c, d


@kernel()
def _search(a: int, b: int, c: int, d: int, need: int, table: int, endgames: Record) -> bool:
    """True if some lead, against every second card, has some third card that holds against every fourth.

    That sentence is the four loops. Each tries its likeliest card first, and ends at the first that settles it.
    A trick *holds* if, searched in the same way, the tricks after it still give the side on lead its `need`.
    """
    live, left = a | b | c | d, count(a) - 1
    leads = (a & table) or distinct(a, live)
    winning, followed = good_leads(a, b, c, d)
    while leads:
        first = next_lead(leads, winning, followed)
        leads ^= 1 << first
        seconds = (b & table) or distinct(playable(b, first), live)
        all_thirds = (c & table) or distinct(playable(c, first), live)
        all_fourths = (d & table) or distinct(playable(d, first), live)
        over_first, second_tries = beating(first), second_hand_tries(first, seconds, all_thirds, all_fourths)
        holds = True
        while seconds and holds:
            second = cheapest(seconds, second_tries)
            seconds ^= 1 << second
            b_wins = (over_first >> second) & 1
            best_of_two = second if b_wins else first
            threat = strongest(all_fourths, best_of_two)  # third hand tries to beat it, unless the lead stands
            thirds, holds = all_thirds, False
            while thirds and not holds:
                third = cheapest(thirds, 0 if threat == first else beating(threat))
                thirds ^= 1 << third
                c_wins = (beating(best_of_two) >> third) & 1
                winners = beating(third if c_wins else best_of_two)
                fourths, holds = all_fourths, True
                while fourths and holds:
                    fourth = cheapest(fourths, 0 if b_wins > c_wins else winners)  # never over partner first
                    fourths ^= 1 << fourth
                    d_wins = (winners >> fourth) & 1
                    they_lead = d_wins | (b_wins > c_wins)
                    winner = 2 * (d_wins | c_wins) + they_lead
                    w, x, y, z = from_the_leader(
                        a ^ (1 << first), b ^ (1 << second), c ^ (1 << third), d ^ (1 << fourth), winner
                    )
                    still = left + 1 - need if they_lead else need - 1  # for the side now on lead
                    if left == 2 and not live & ABSENT:
                        ending = np.uint64(ending_number(w, x, y, z))
                        if endgames.tricks[ending] == UNKNOWN:
                            tricks = CLEAR
                            while tricks < 2 and _search(w, x, y, z, tricks + 1, CLEAR, endgames):
                                tricks += 1
                            endgames.tricks[ending] = tricks + 1
                        takes = int(endgames.tricks[ending] > still)
                    else:
                        takes = _without_search(w, x, y, z, still, left)
                        if takes == _OPEN:
                            takes = _search(w, x, y, z, still, CLEAR, endgames)
                    holds = takes != they_lead
        if holds:
            return True
    return False
