"""The tricks that trumps win however the cards are played."""

import numpy as np

from cards.euchre.game.deal import OVER, PLAYING, DealState
from cards.euchre.game.outcomes import TO_MAKE
from cards.euchre.game.rules import HAND_SIZE, TRUMPS
from cards.jit import jitable


def _sure_trump_tricks(mine: int, theirs: int) -> int:
    """The tricks that one hand's trumps win whatever happens: each of theirs can capture one lower of mine."""
    tricks = higher = 0
    for card in reversed(range(7)):
        if mine >> card & 1:
            tricks, higher = (tricks, higher - 1) if higher else (tricks + 1, 0)
        elif theirs >> card & 1:
            higher += 1
    return tricks


SURE_TRICKS = np.array([_sure_trump_tricks(mine, theirs) for theirs in range(128) for mine in range(128)], np.int8)


@jitable
def sure_tricks(hand: int, partner: int, opponents: int) -> int:
    """Of the better of two partners' ranked hands, against both opponents' cards."""
    theirs = (opponents & TRUMPS) << 7
    return max(SURE_TRICKS[theirs | (hand & TRUMPS)], SURE_TRICKS[theirs | (partner & TRUMPS)])


@jitable
def _active_hand(deal: DealState, seat: int) -> int:
    return 0 if seat == deal.sitting_out else deal.hands[seat]


@jitable
def claim(deal: DealState) -> bool:
    """Between tricks, end the deal if sure tricks fix its score. It reads all four hands, but changes no result."""
    if deal.phase != PLAYING or deal.table:
        return False
    maker = deal.turn & 3
    a, b, c, d = deal.hands[maker], deal.hands[maker ^ 1], _active_hand(deal, maker ^ 2), deal.hands[maker ^ 3]
    made, lost = deal.makers_tricks + sure_tricks(a, c, b | d), deal.defenders_tricks + sure_tricks(b, d, a | c)
    if lost < TO_MAKE and made < (TO_MAKE if lost else HAND_SIZE):
        return False
    deal.makers_tricks, deal.defenders_tricks, deal.phase = made, lost, OVER
    return True
