"""What can happen next in a position, and why the rest cannot."""

from cards.decks import EUCHRE, Card
from cards.errors import IllegalPlayError
from cards.euchre.game.actions import bid_name, suit_name
from cards.euchre.game.deal import BIDDING, DISCARDING, OVER, legal_actions
from cards.euchre.game.position import UNSEEN_DISCARD, Position
from cards.euchre.game.rules import (
    BIDS,
    DEALER,
    HAND_SIZE,
    NO_CARD,
    PASS,
    ROUND_TWO,
    SEAT_NAMES,
    barred_calls,
    called_suit,
    legal_bids,
    ranked_card,
    suit_cards,
    suit_of,
)
from cards.euchre.game.unseen import can_be_dealt


def _bid_fault(position: Position, bid: int) -> str | None:
    deal, who = position.deal, SEAT_NAMES[position.deal.seat]
    hand = position.hands[deal.seat]
    if not hand:  # the unseen hand that best allows this bid
        one_suit = position.unseen & suit_cards(suit_of(position.up))
        hand = one_suit if bid == PASS and one_suit.bit_count() == HAND_SIZE else position.unseen
    situation = (hand, position.up, deal.turn, deal.house_rules)
    if (legal_bids(*situation) >> bid) & 1:
        return None
    if bid == PASS:
        return "the dealer is stuck and must name a suit (stick the dealer is on)"
    suit = suit_name(called_suit(bid))
    reasons = (
        f"a suit is named only in round two, so {who} can only take the up-card (T) or pass (P)"
        if deal.turn < ROUND_TWO
        else f"{suit} were turned down, so {who} cannot name them",
        f"{who} goes alone, but loners are not allowed",
        "the dealer's partner must go alone on ordering up (TL)",
        f"{who} has no {suit}, and a caller must hold a card of the suit",
    )
    return next(reason for reason, calls in zip(reasons, barred_calls(*situation), strict=True) if (calls >> bid) & 1)


def _discard_fault(position: Position, card: Card) -> str | None:
    if card == NO_CARD:
        if position.is_full_deal:
            return "a full deal must give the real card"
        return "the dealer saw it, so give the real card" if position.seat == DEALER else None
    held = position.held(DEALER) or position.unseen | 1 << position.up
    return None if held >> card & 1 else f"the dealer does not hold the {EUCHRE.name(card)}"


def _card_fault(position: Position, card: Card) -> str | None:
    deal = position.deal
    who, name = SEAT_NAMES[deal.seat], f"the {EUCHRE.name(card)}"
    in_play = ranked_card(card, deal.trump)
    holder = next((seat for seat in range(4) if deal.hands[seat] >> in_play & 1), None)
    if sum(deal.played) >> in_play & 1:
        return f"{name} is played twice"
    if card == position.discard:
        return f"{name} was discarded"
    if holder is not None and holder != deal.seat:
        if holder == deal.sitting_out:
            return f"{name} belongs to {SEAT_NAMES[holder]}, who sits out"
        return f"{name} is played out of turn: it belongs to {SEAT_NAMES[holder]}, and {who} is to play"
    if holder is None and card == position.up:
        return f"{name} was the up-card, and is out of play"
    if position.hands[deal.seat]:
        if holder is None:
            return f"{who} is to play, and does not hold {name}"
        if not legal_actions(deal) >> in_play & 1:
            return f"{name} is a revoke: {who} must follow {suit_name(suit_of(deal.led) ^ deal.trump)}"
        return None
    if deal.voids[deal.seat] >> suit_of(in_play) & 1:
        return f"{name} shows a revoke: {who} failed to follow {suit_name(suit_of(in_play) ^ deal.trump)} earlier"
    if not can_be_dealt(position.then(card)):
        return f"{who} cannot play {name}: no deal of the unseen cards allows it without a revoke or an illegal call"
    return None


def fault(position: Position, action: int) -> str | None:
    """Why a bid or card cannot come next, naming its place; None if it can."""
    deal = position.deal
    if deal.phase == OVER:
        return "The deal is already over" + (": all four passed twice" if position.maker is None else "")
    if deal.phase == BIDDING:
        place, reason = f"Bid {deal.turn + 1}", _bid_fault(position, action)
    elif deal.phase == DISCARDING:
        place, reason = "The discard", _discard_fault(position, action)
    else:
        place, reason = f"Trick {deal.trick_number}", _card_fault(position, action)
    return reason and f"{place}: {reason}"


def checked(position: Position, action: int) -> Position:
    """The position after a bid or card, or an `IllegalPlayError`."""
    if reason := fault(position, action):
        raise IllegalPlayError(f"{reason}.")
    unseen_discard = position.phase == DISCARDING and not position.hands[DEALER]
    return position.then(NO_CARD if unseen_discard else action)


def possible_actions(position: Position) -> dict[str, int]:
    """All that could come next, by name, whoever is to act. A discard that this seat cannot see is `?`."""
    if position.phase == DISCARDING and not position.hands[DEALER]:
        return {UNSEEN_DISCARD: NO_CARD}
    if position.phase == BIDDING:
        return {bid_name(bid, position.deal.turn): bid for bid in range(BIDS) if not fault(position, bid)}
    return {EUCHRE.code(card): card for card in EUCHRE.cards if not fault(position, card)}


def after(position: Position, name: str) -> Position:
    """The position after a named action, and after any discard that follows it unseen."""
    possible = possible_actions(position)
    if name not in possible:
        raise IllegalPlayError(f"That cannot come next. What can: {', '.join(possible) or 'nothing'}.")
    position = position.then(possible[name])
    return position.then(NO_CARD) if position.phase == DISCARDING and not position.hands[DEALER] else position
