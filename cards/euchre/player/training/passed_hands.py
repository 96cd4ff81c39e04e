"""Dealing three hands that pass up to a given turn, however seldom that happens.

Near game, fewer than one deal in 20,000 reaches the late turns, so dealing again and again never finds one. Instead two
cards at a time change places, by Metropolis's rule, until the hands are about as likely as the advice takes them to be.
"""

import numpy as np

from cards.bits import count
from cards.decks import EUCHRE
from cards.euchre.game.deal import DealState, Record, legal_actions
from cards.euchre.game.rules import NOBODY, PASS
from cards.euchre.game.unseen import bidding_turns
from cards.euchre.player.policy import rate_choices
from cards.euchre.player.straying import values_to_chances
from cards.euchre.player.valuing import Policy
from cards.jit import jitable

_FIRST_SWAPS, _LATER_SWAPS = 16, 4  # for each pass
_DECK = EUCHRE.full


@jitable
def _any_one(bits: int) -> int:
    for _ in range(int(count(bits) * np.random.random())):
        bits &= bits - 1
    return bits & -bits


@jitable
def _chance_of_passes(deal: DealState, seat: int, turn: int, policy: Policy, workspace: Record) -> float:
    """That `seat` passes at each of its turns before `turn`."""
    chance = 1.0
    for earlier in bidding_turns(seat, turn):
        deal.seat, deal.turn = seat, earlier
        rate_choices(deal, legal_actions(deal), policy, workspace)
        values_to_chances(deal, legal_actions(deal), workspace)
        chance *= workspace.values[PASS]
    return chance


@jitable
def _swap(deal: DealState, pair: int) -> None:
    for seat in range(4):
        if deal.hands[seat] & pair:
            deal.hands[seat] ^= pair


@jitable
def pass_up_to(
    deal: DealState, turn: int, is_fresh: bool, policy: Policy, workspace: Record, chances: np.ndarray
) -> None:
    """Bring a deal to `turn`, keeping the up-card and that seat's hand. Called again, it finds other hands.

    `chances` is room for each seat's chance of its passes.
    """
    bidder = turn & 3
    unseen, passers = _DECK & ~deal.hands[bidder] & ~(1 << deal.up), min(turn, 3)
    for seat in range(4):
        chances[seat] = 1.0 if seat == bidder else _chance_of_passes(deal, seat, turn, policy, workspace)
    for swap in range(turn * (_FIRST_SWAPS if is_fresh else _LATER_SWAPS)):
        giver = (bidder - 1 - swap % passers) & 3
        given, taken = _any_one(deal.hands[giver]), _any_one(unseen & ~deal.hands[giver])
        taker = NOBODY
        for seat in range(4):
            taker = seat if deal.hands[seat] & taken else taker
        _swap(deal, given | taken)
        givers, takers, before = _chance_of_passes(deal, giver, turn, policy, workspace), 1.0, chances[giver]
        if taker != NOBODY:
            takers, before = _chance_of_passes(deal, taker, turn, policy, workspace), before * chances[taker]
        if np.random.random() * before >= givers * takers:
            _swap(deal, given | taken)
            continue
        chances[giver] = givers
        if taker != NOBODY:
            chances[taker] = takers
    deal.seat, deal.turn = bidder, turn
