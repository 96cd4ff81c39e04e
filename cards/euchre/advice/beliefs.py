"""The hands that an unseen seat may have been dealt, and how well each explains what that seat did."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from cards.decks import cards_of
from cards.euchre.game.deal import BIDDING, DISCARDING, Deal, Records, as_records, is_decided
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, MUST_HOLD, NO_CARD, ranked, ranked_card, suit_cards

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


def possible_guesses(position: Position, seat: int, dealt: Ints, keeps_up_card: bool) -> Guesses:
    """Weight 1 for each guess that breaks no rule. With `keeps_up_card`, the up-card was not the discard."""
    deal = position.deal
    held = dealt if position.maker is None else ranked(dealt, deal.trump)  # type: ignore[arg-type]
    hands = (held | deal.hands[seat])[:, None]  # type: ignore[index]
    discards = np.full((len(dealt), 1), NO_CARD)
    if seat == DEALER and position.hides_discard:
        discards = np.nonzero(hands >> np.arange(32) & 1)[1].reshape(len(dealt), -1)
    legal = _without(hands, discards) & sum(map(suit_cards, cards_of(deal.voids[seat]))) == 0
    if keeps_up_card:
        legal &= (discards != deal.ranked_up) | (discards == NO_CARD)
    if deal.house_rules & MUST_HOLD and seat == position.maker:
        legal &= ((dealt | position.states[0].hands[seat]) & suit_cards(deal.trump) != 0)[:, None]
    return Guesses(dealt, held, discards, legal.astype(float))  # type: ignore[arg-type]


def _holding(deal: Deal, cards: Ints) -> Records:
    """Copies of a deal in which the seat to act also holds `cards`."""
    deals = np.repeat(as_records(deal), len(cards))
    deals["hands"][:, deal.seat] |= cards
    return deals


def weighed_by_actions(guesses: Guesses, position: Position, seat: int, action_chances: ActionChances) -> Guesses:
    """The guesses, each weighted by the chance that the seat would have bid, discarded and played as it did."""
    weights = guesses.weights.copy()
    rows = np.flatnonzero(weights.any(axis=1))
    pairs = np.nonzero(weights)
    for deal, action in position.history():
        if deal.seat != seat or is_decided(deal):
            continue
        if deal.phase == BIDDING:
            weights[rows] *= action_chances(_holding(deal, guesses.dealt[rows]))[:, [action]]
        elif deal.phase == DISCARDING:
            chances = action_chances(_holding(deal, guesses.held[rows]))
            weights[rows] *= np.take_along_axis(chances, guesses.discards[rows], axis=1)
        else:
            deals = _holding(deal, guesses.held[pairs[0]])
            deals["discard"] = guesses.discards[pairs]
            deals["hands"][:, seat] = _without(deals["hands"][:, seat], deals["discard"])
            weights[pairs] *= action_chances(deals)[:, ranked_card(action, deal.trump)]
    return replace(guesses, weights=weights)
