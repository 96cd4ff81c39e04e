"""The open-hand search: can the side on lead take so many tricks, with every card visible?

Hands are four ranked bit sets, from the leader round. A seat that sits out holds `ABSENT`, cards of a fifth
suit that never win, so three players need no search of their own.
"""

from typing import Any

import numpy as np

from cards.bits import count, highest, lowest
from cards.euchre.rules import TRUMPS, beating, distinct, playable
from cards.jit import jitable, kernel

ABSENT = 0b11111 << 32
CLEAR: Any = np.int64(0)  # an empty table; typed, as a literal would compile a second search


def _sure_trump_tricks(mine: int, theirs: int) -> int:
    """The tricks that one hand's trumps win whatever happens: each of theirs can capture one lower of mine."""
    tricks = higher = 0
    for card in reversed(range(7)):
        if mine >> card & 1:
            tricks, higher = (tricks, higher - 1) if higher else (tricks + 1, 0)
        elif theirs >> card & 1:
            higher += 1
    return tricks


_SURE = np.array([_sure_trump_tricks(mine, theirs) for theirs in range(128) for mine in range(128)], np.uint8)


@jitable
def _cheapest(moves: int, preferred: int) -> int:
    """The next card to try: the lowest that is preferred, else the lowest of a side suit, else the lowest trump."""
    side = moves & ~TRUMPS
    return lowest(moves & preferred if moves & preferred else side if side else moves)


@jitable
def _strongest(cards: int, best: int) -> int:
    """The card that is winning once the strongest of `cards` has been played over `best`."""
    winners = cards & beating(best)
    return highest(winners & TRUMPS if winners & TRUMPS else winners) if winners else best


@kernel()
def can_take(a: int, b: int, c: int, d: int, need: int, table: int) -> bool:
    """Whether `a` and `c` can take `need` tricks. The cards in `table`, still in their hands, have been played."""
    left = count(a)
    if need <= 0 or need > left:
        return need <= 0
    live = a | b | c | d
    if not table:
        ours, theirs = (a | c) & TRUMPS, (b | d) & TRUMPS
        if max(_SURE[theirs << 7 | a & TRUMPS], _SURE[theirs << 7 | c & TRUMPS]) >= need:
            return True
        if max(_SURE[ours << 7 | b & TRUMPS], _SURE[ours << 7 | d & TRUMPS]) > left - need:
            return False
    leads = a & table if table else distinct(a, live)
    good = 0
    for shift in (0, 8, 16, 24):
        suit = 0xFF << shift
        safe = shift == 0 or ((b & suit or not b & TRUMPS) and (d & suit or not d & TRUMPS))
        if safe and (a | c) & suit > (b | d) & suit:
            good |= suit
    while leads:
        first = highest(leads & good if leads & good else leads)
        leads ^= 1 << first
        seconds = b & table if b & table else distinct(playable(b, first), live)
        all_thirds = c & table if c & table else distinct(playable(c, first), live)
        all_fourths = d & table if d & table else distinct(playable(d, first), live)
        holds = True
        while seconds and holds:
            second = _cheapest(seconds, beating(first))
            seconds ^= 1 << second
            b_wins = beating(first) >> second & 1
            best_of_two = second if b_wins else first
            thirds, holds = all_thirds, False
            while thirds and not holds:
                third = _cheapest(thirds, beating(best_of_two) if b_wins else 0)
                thirds ^= 1 << third
                c_wins = beating(best_of_two) >> third & 1
                winners = beating(third if c_wins else best_of_two)
                fourths, holds = all_fourths, True
                while fourths and holds:
                    fourth = _cheapest(fourths, 0 if b_wins and not c_wins else winners)
                    fourths ^= 1 << fourth
                    w, x, y, z = a ^ 1 << first, b ^ 1 << second, c ^ 1 << third, d ^ 1 << fourth
                    if winners >> fourth & 1:
                        holds = not can_take(z, w, x, y, left - need, CLEAR)
                    elif c_wins:
                        holds = can_take(y, z, w, x, need - 1, CLEAR)
                    elif b_wins:
                        holds = not can_take(x, y, z, w, left - need, CLEAR)
                    else:
                        holds = can_take(w, x, y, z, need - 1, CLEAR)
        if holds:
            return True
    return False
