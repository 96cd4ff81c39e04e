"""Recovering the hands of a deal from its play, and checking the whole against the rules."""

from collections.abc import Sequence
from dataclasses import replace

from cards.decks import EUCHRE, Card, Hand, cards_of, hand_of
from cards.errors import IllegalPlayError
from cards.euchre.game.deal import DISCARDING, PLAYING
from cards.euchre.game.legality import checked
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, HAND_SIZE, NO_CARD, SEAT_NAMES

_KITTY_SIZE = 3


def _after(position: Position, actions: Sequence[int]) -> Position:
    for action in actions:
        position = checked(position, action)
    return position


def _check_hands(hands: list[Hand], up: Card) -> None:
    for seat, hand in enumerate(hands):
        if hand >> up & 1:
            raise IllegalPlayError(f"The {EUCHRE.name(up)} is both turned up and held by {SEAT_NAMES[seat]}.")
        for other in range(seat):
            if shared := cards_of(hand & hands[other]):
                holders = f"{SEAT_NAMES[other]} and {SEAT_NAMES[seat]}"
                raise IllegalPlayError(f"The record gives the {EUCHRE.name(shared[0])} to both {holders}.")
        if hand.bit_count() > HAND_SIZE:
            cards = " ".join(map(EUCHRE.label, cards_of(hand)))
            raise IllegalPlayError(f"The record gives {SEAT_NAMES[seat]} {hand.bit_count()} cards ({cards}).")


def _completed(hands: list[Hand], up: Card, kitty: Hand) -> list[Hand]:
    """With the kitty known, the one hand that is short holds all the cards that are left."""
    short = [seat for seat, hand in enumerate(hands) if hand.bit_count() < HAND_SIZE]
    left = EUCHRE.full & ~sum(hands) & ~(1 << up)
    if len(short) != 1 or kitty.bit_count() != _KITTY_SIZE or kitty & ~left:
        return hands
    return [hand | (left & ~kitty) if seat in short else hand for seat, hand in enumerate(hands)]


def recovered(
    bid: Position, discard: Card | None, plays: Sequence[Card], given: Sequence[Hand], kitty: Hand
) -> Position:
    """The deal with each hand that its record reveals in full. Raises `IllegalPlayError`.

    `bid` has the bids and no hands. `given` has whatever cards the record lists for each seat.
    """
    picks_up = bid.phase == DISCARDING
    unseen_discard = [NO_CARD] if picks_up and plays else []
    public = _after(bid, [*unseen_discard, *plays])
    played = [
        hand_of(card for deal, card in public.history() if deal.phase == PLAYING and deal.seat == seat)
        for seat in range(4)
    ]
    hands = [listed | shown for listed, shown in zip(given, played, strict=True)]
    if picks_up:
        if discard is not None and discard in plays:
            raise IllegalPlayError(f"The {EUCHRE.name(discard)} is both discarded and played.")
        hands[DEALER] = (hands[DEALER] | (0 if discard is None else 1 << discard)) & ~(1 << bid.up)
    _check_hands(hands, bid.up)
    known = [hand if hand.bit_count() == HAND_SIZE else 0 for hand in _completed(hands, bid.up, kitty)]

    actions = [*public.actions]
    checkable = known
    if picks_up:
        unplayed = cards_of((known[DEALER] | 1 << bid.up) & ~played[DEALER])
        if discard is None and len(unplayed) == 1:
            discard = unplayed[0]
        if known[DEALER] and discard is not None:
            actions = [*bid.actions, discard, *plays]
        else:  # without the discard, the dealer's cards in play are not known
            checkable = [*known[:DEALER], 0]
    return replace(_after(replace(bid, hands=tuple(checkable), actions=()), actions), hands=tuple(known))
