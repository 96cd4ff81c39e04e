"""Recovering the hands of a deal from its play, and checking the whole against the rules."""

from collections.abc import Sequence
from dataclasses import replace

from cards.decks import EUCHRE, Card, Hand, cards_of, hand_of
from cards.errors import IllegalPlayError
from cards.euchre.game.deal import DISCARDING, PLAYING
from cards.euchre.game.gap_filling import GAPS
from cards.euchre.game.gaps import Recalled, filled, replayed, up_name
from cards.euchre.game.position import UNSEEN_DISCARD, Position
from cards.euchre.game.rules import DEALER, HAND_SIZE, SEAT_NAMES

_KITTY_SIZE = 3
_NO_HANDS = (0, 0, 0, 0)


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


def _whole(hands: Sequence[Hand]) -> tuple[Hand, ...]:
    return tuple(hand if hand.bit_count() == HAND_SIZE else 0 for hand in hands)


def _with_own_cards_named(plays: Sequence[tuple[int, str]], unplayed: Sequence[Hand]) -> list[str]:
    """A gap cannot stay in the play of a known hand. `unplayed` has the cards of each that no play names."""
    for seat, name in plays:
        if name in GAPS and unplayed[seat].bit_count() > 1:
            raise IllegalPlayError(f"The hand of {SEAT_NAMES[seat]} is known, so name its card in place of {name}.")
    return [EUCHRE.listed(unplayed[seat]) if name in GAPS and unplayed[seat] else name for seat, name in plays]


def _under_a_small_card(
    bid: Position, up: str, discard: str | None, plays: Sequence[str], hands: tuple[Hand, ...]
) -> Recalled:
    """With the up-card in doubt, no hand is recovered. Only in the dealer's own view is it a card in the hand."""
    if bid.phase == DISCARDING and plays and not (discard and hands[DEALER]):
        hands, discard = (*hands[:DEALER], 0), UNSEEN_DISCARD
    laid_away = [discard] if discard and bid.phase == DISCARDING else []
    return replayed(DEALER if hands[DEALER] else 0, hands, up, bid.rules, [*bid.moves, *laid_away, *plays])


def recovered(
    bid: Position, up: str, discard: str | None, plays: Sequence[str], given: Sequence[Hand], kitty: Hand = 0
) -> Recalled:
    """The deal with each hand that its record reveals in full. Raises `IllegalPlayError`.

    `bid` has the bids and no hands. Cards and gaps are by name. `given` has whatever cards are listed for each seat.
    """
    if up in GAPS:
        return _under_a_small_card(bid, up, discard, plays, _whole(given))
    picks_up = bid.phase == DISCARDING
    unseen_discard = [UNSEEN_DISCARD] if picks_up and plays else []
    public = replayed(0, _NO_HANDS, up, bid.rules, [*bid.moves, *unseen_discard, *plays])
    seats = (deal.seat for deal, _ in filled(public).history() if deal.phase == PLAYING)
    by_seat = list(zip(seats, plays, strict=True))
    played = [
        hand_of(EUCHRE.card(name) for by, name in by_seat if by == seat and name not in GAPS) for seat in range(4)
    ]
    hands = [listed | shown for listed, shown in zip(given, played, strict=True)]
    laid_away = 1 << EUCHRE.card(discard) if picks_up and discard and discard not in GAPS else 0
    if laid_away & sum(played):
        raise IllegalPlayError(f"The {EUCHRE.name(cards_of(laid_away)[0])} is both discarded and played.")
    if picks_up:
        hands[DEALER] = (hands[DEALER] | laid_away) & ~(1 << bid.up)
    _check_hands(hands, bid.up)
    known = _whole(_completed(hands, bid.up, kitty))

    unplayed = [hand & ~shown for hand, shown in zip(known, played, strict=True)]
    checkable, discards = known, unseen_discard
    if picks_up and known[DEALER]:
        spare = (known[DEALER] | 1 << bid.up) & ~played[DEALER]
        laid_away = laid_away or (spare if spare.bit_count() == 1 else 0)
        if laid_away:
            discards, unplayed[DEALER] = [EUCHRE.listed(laid_away)], spare & ~laid_away
        else:  # without the discard, the dealer's cards in play are not known
            checkable, unplayed[DEALER] = (*known[:DEALER], 0), 0
    position = replayed(0, checkable, up, bid.rules, [*bid.moves, *discards, *_with_own_cards_named(by_seat, unplayed)])
    return replace(position, hands=known) if isinstance(position, Position) else position


def recovered_from(view: Recalled) -> Recalled:
    """From a position as one seat has it."""
    outline = filled(view)
    bid = replace(outline.first(len(outline.bids)), seat=0, hands=_NO_HANDS)
    cards = list(view.moves[len(bid.actions) :])
    discard = cards.pop(0) if cards and bid.phase == DISCARDING else None
    return recovered(bid, up_name(view), None if discard == UNSEEN_DISCARD else discard, cards, view.hands)
