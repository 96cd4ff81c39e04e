"""The hands that an unseen seat may have been dealt, and how well each explains what that seat did."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.deal import BIDDING, DISCARDING, DealState, Records, as_records
from cards.euchre.game.position import Position
from cards.euchre.game.rules import NO_CARD, ranked_card
from cards.euchre.game.unseen import UnseenSeat, open_hand_seats, unseen_seats

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
ActionChances = Callable[[Records], NDArray[np.float32]]  # of each action (columns) in each deal


@dataclass(frozen=True)
class Guesses:
    """A row for each guess at a seat's unseen cards, and a column for each discard that could go with it."""

    dealt: Ints  # as dealt
    held: Ints  # the same cards, ranked if trumps have been named
    discards: Ints  # one column of NO_CARD, unless an unseen dealer has discarded
    weights: Floats  # of each row and column


def _without(hands: Ints, discards: Ints) -> Ints:
    return np.where(discards == NO_CARD, hands, hands & ~(1 << discards))


def _allowed(seat: UnseenSeat, position: Position, dealt: Ints) -> Guesses:
    """Weight 1 for each guess that fits all that is known and supposed."""
    in_play = position.in_play
    held = in_play(dealt)
    hands = (held | position.deal.hands[seat.seat])[:, None]
    discards = np.full((len(dealt), 1), NO_CARD)
    if seat.hides_discard:
        discards = np.nonzero(hands >> np.arange(32) & 1)[1].reshape(len(dealt), -1)
    now = _without(hands, discards)
    fits = (now & in_play(seat.barred) == 0) & ((hands ^ now) & in_play(seat.kept) == 0)
    if seat.owed:
        fits &= (dealt & seat.owed != 0)[:, None]
    for fact in seat.supposed:
        count = np.bitwise_count(now & in_play(fact.cards))
        fits &= (fact.fewest <= count) & (count <= fact.most)
    return Guesses(dealt, held, discards, fits.astype(float))


def _holding(deal: DealState, cards: Ints) -> Records:
    """Copies of a deal in which the seat to act also holds `cards`."""
    deals = np.repeat(as_records(deal), len(cards))
    deals["hands"][:, deal.seat] |= cards
    return deals


def guesses_at(seat: UnseenSeat, position: Position, dealt: Ints, action_chances: ActionChances | None) -> Guesses:
    """Each guess has as its weight the chance that the seat would have bid, discarded and played as it did.

    Without `action_chances`, all that are possible count alike.
    """
    guesses = _allowed(seat, position, dealt)
    weights = guesses.weights
    if action_chances is None or not weights.any():
        return guesses
    rows, pairs = np.flatnonzero(weights.any(axis=1)), np.nonzero(weights)
    for deal, action in seat.turns:
        if deal.phase == BIDDING:
            weights[rows] *= action_chances(_holding(deal, guesses.dealt[rows]))[:, [action]]
        elif deal.phase == DISCARDING:
            of_each_card = action_chances(_holding(deal, guesses.held[rows]))
            weights[rows] *= np.take_along_axis(of_each_card, guesses.discards[rows], axis=1)
        else:
            deals = _holding(deal, guesses.held[pairs[0]])
            deals["discard"] = guesses.discards[pairs]
            deals["hands"][:, seat.seat] = _without(deals["hands"][:, seat.seat], deals["discard"])
            weights[pairs] *= action_chances(deals)[:, ranked_card(action, deal.trump)]
    return guesses


def seats_as_read(position: Position, action_chances: ActionChances | None) -> dict[int, UnseenSeat]:
    """With no reading of their actions, an unseen discard has to be assumed."""
    return unseen_seats(position) if action_chances else open_hand_seats(position)
