"""A deal as it unfolds. The same functions move a `DealState` in Python and its record in a kernel."""

from dataclasses import astuple, dataclass, field, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.outcomes import TO_MAKE, makers_points
from cards.euchre.game.rules import (
    DEALER,
    HAND_SIZE,
    LAST_TURN,
    NO_CARD,
    NOBODY,
    PASS,
    ROUND_TWO,
    beating,
    called_suit,
    is_alone,
    legal_bids,
    next_seat,
    opening_leader,
    playable,
    ranked,
    ranked_card,
    suit_of,
)
from cards.jit import jitable

BIDDING, DISCARDING, PLAYING, OVER = range(4)

# An array of NumPy records, or one of them: what a kernel takes in place of Python objects.
Records = NDArray[Any]
Record = Any


def _for_each_seat() -> list[int]:
    return [0, 0, 0, 0]


@dataclass
class DealState:
    """Every card here but `up` is ranked once trumps are named (see `rules`)."""

    hands: list[int]
    up: int
    house_rules: int  # `Rules.flags`
    phase: int = BIDDING
    seat: int = 0  # to act
    turn: int = 0  # of the bidding; it stays at the call
    trump: int = 0
    sitting_out: int = NOBODY
    ranked_up: int = NO_CARD
    discard: int = NO_CARD
    played: list[int] = field(default_factory=_for_each_seat)
    leads: int = 0  # all the cards that were led
    off_suit: int = 0  # those that did not follow suit
    overtook: int = 0  # those that beat the trick so far
    behind_partner: int = 0  # those played while partner was winning
    opening_lead: int = NO_CARD
    voids: list[int] = field(default_factory=_for_each_seat)  # a bit for each suit that the seat failed to follow
    table: int = 0  # the cards of the trick under way
    led: int = NO_CARD
    leader: int = 0
    best: int = NO_CARD
    winner: int = 0
    makers_tricks: int = 0
    defenders_tricks: int = 0

    @property
    def trick_number(self) -> int:
        return self.makers_tricks + self.defenders_tricks + 1

    def copy(self) -> "DealState":
        other = DealState(**vars(self))
        other.hands, other.played, other.voids = self.hands[:], self.played[:], self.voids[:]
        return other


DEAL = np.dtype(
    (np.record, [(item.name, np.int64, (4,) if item.type == list[int] else ()) for item in fields(DealState)]),
)


def as_records(*deals: DealState) -> Records:
    return np.array([astuple(deal) for deal in deals], DEAL)


@jitable
def legal_actions(deal: DealState) -> int:
    """A bit for each bid or card open to the seat to act."""
    hand = deal.hands[deal.seat]
    if deal.phase == BIDDING:
        return legal_bids(hand, deal.up, deal.turn, deal.house_rules)
    return playable(hand, deal.led) if deal.table else hand


@jitable
def dealer_has_up_card(deal: DealState) -> bool:
    """Whether the dealer took the up-card and plays. Asked once trumps are named."""
    return deal.turn < ROUND_TWO and deal.sitting_out != DEALER


@jitable
def act(deal: DealState, action: int) -> None:
    """Make a bid, discard or play, trusting that it is legal. NO_CARD is a discard that we did not see."""
    seat = deal.seat
    if deal.phase == PLAYING:
        card = 1 << action
        deal.hands[seat] &= ~card
        deal.played[seat] |= card
        if not deal.table:
            deal.opening_lead = deal.opening_lead if deal.leads else action
            deal.leads |= card
            deal.led = deal.best = action
            deal.leader = deal.winner = seat
        else:
            is_off_suit = int(suit_of(action) != suit_of(deal.led))
            deal.voids[seat] |= is_off_suit << suit_of(deal.led)
            deal.off_suit |= card * is_off_suit
            deal.behind_partner |= card * (deal.winner == seat ^ 2)
            if beating(deal.best) & card:
                deal.overtook |= card
                deal.best, deal.winner = action, seat
        deal.table |= card
        deal.seat = next_seat(seat, deal.sitting_out)
        if deal.seat == deal.leader:
            by_defenders = (deal.winner ^ deal.turn) & 1
            deal.defenders_tricks += by_defenders
            deal.makers_tricks += 1 - by_defenders
            deal.table, deal.seat = 0, deal.winner
            if deal.makers_tricks + deal.defenders_tricks == HAND_SIZE:
                deal.phase = OVER
    elif deal.phase == DISCARDING:
        if action != NO_CARD:
            deal.hands[seat] &= ~(1 << action)
        deal.discard = action
        deal.phase, deal.seat = PLAYING, opening_leader(deal.sitting_out, deal.house_rules)
    elif action == PASS:
        deal.turn += 1
        deal.seat = deal.turn & 3
        if deal.turn > LAST_TURN:
            deal.phase = OVER
    else:
        deal.trump = called_suit(action)
        deal.sitting_out = seat ^ 2 if is_alone(action) else NOBODY
        deal.ranked_up = ranked_card(deal.up, deal.trump)
        for holder in range(4):
            deal.hands[holder] = ranked(deal.hands[holder], deal.trump)
        if dealer_has_up_card(deal):
            deal.hands[DEALER] |= 1 << deal.ranked_up
            deal.phase, deal.seat = DISCARDING, DEALER
        else:
            deal.phase, deal.seat = PLAYING, opening_leader(deal.sitting_out, deal.house_rules)


@jitable
def is_decided(deal: DealState) -> bool:
    """Whether the score is fixed, though cards may remain."""
    made_without_march = deal.makers_tricks >= TO_MAKE and deal.defenders_tricks > 0
    return deal.phase == OVER or deal.defenders_tricks >= TO_MAKE or made_without_march


@jitable
def points_for(deal: DealState, seat: int) -> int:
    """The net points of a decided deal for this seat's team."""
    if deal.turn > LAST_TURN:
        return 0
    points = makers_points(deal.makers_tricks, int(deal.sitting_out != NOBODY), deal.house_rules)
    return -points if (seat ^ deal.turn) & 1 else points
