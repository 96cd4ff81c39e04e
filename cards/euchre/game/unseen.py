"""What is known of each seat whose cards are unseen, and whether they can be dealt so that nobody has broken a rule.

Cards here are as dealt, not ranked.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from cards.decks import EUCHRE, Hand, cards_of, hand_of
from cards.euchre.game.deal import BIDDING, DealState, is_decided
from cards.euchre.game.facts import KITTY, Fact, suit_in_play
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, HAND_SIZE, legal_bids
from cards.jit import jitable


@dataclass(frozen=True)
class UnseenSeat:
    """All that constrains one hand."""

    seat: int
    missing: int  # how many of the cards that it was dealt are still unseen
    barred: Hand  # it holds none of these now, having failed to follow them
    owed: Hand  # if there are any, one of its missing cards is among them, or it could not have called
    hides_discard: bool
    kept: Hand  # its discard was none of these
    supposed: tuple[Fact, ...]
    turns: tuple[tuple[DealState, int], ...]  # each action that tells of its hand, with the deal before it


@jitable
def bidding_turns(seat: int, bids: int) -> range:
    """The turns that were this seat's, among the first so many bids."""
    return range(seat, bids, 4)


def _cards_to_call(position: Position) -> Hand:
    """The maker was dealt one of these. None, if any hand could have made that call."""
    if position.maker is None:
        return 0
    turn, flags = position.deal.turn, position.deal.house_rules

    def allows(hand: Hand) -> bool:
        return bool(legal_bids(hand, position.up, turn, flags) >> position.actions[turn] & 1)

    return 0 if allows(0) else hand_of(card for card in EUCHRE.cards if allows(1 << card))


def _owed(position: Position, seat: int) -> Hand:
    needed = _cards_to_call(position) if seat == position.maker else 0
    return 0 if position.states[0].hands[seat] & needed else needed


def kept_from_kitty(position: Position) -> Hand:
    """The cards that are supposed to be in some hand."""
    return sum({fact.cards for fact in position.supposed if fact.holder == KITTY and not fact.most})


def _supposed_of(position: Position, seat: int) -> Iterator[Fact]:
    for fact in position.supposed:
        if fact.holder == seat:
            yield fact
        elif fact.holder == KITTY and fact.fewest:
            yield Fact(seat, fact.cards, 0, 0)


def _turns(position: Position, seat: int) -> Iterator[tuple[DealState, int]]:
    history = list(position.history())
    bids = sum(deal.phase == BIDDING for deal, _ in history)
    yield from (history[turn] for turn in bidding_turns(seat, bids))
    yield from ((deal, card) for deal, card in history[bids:] if deal.seat == seat and not is_decided(deal))


def unseen_seats(position: Position) -> dict[int, UnseenSeat]:
    deal = position.deal
    return {
        seat: UnseenSeat(
            seat,
            missing=HAND_SIZE - shown.bit_count(),
            barred=sum(suit_in_play(suit ^ deal.trump, deal.trump) for suit in cards_of(deal.voids[seat])),
            owed=_owed(position, seat),
            hides_discard=seat == DEALER and position.hides_discard,
            kept=kept_from_kitty(position),
            supposed=tuple(_supposed_of(position, seat)),
            turns=tuple(_turns(position, seat)),
        )
        for seat, shown in enumerate(position.states[0].hands)
        if not position.hands[seat]
    }


def open_hand_seats(position: Position) -> dict[int, UnseenSeat]:
    """As the open-hand method takes them: the dealer has kept the up-card, unless the play shows otherwise."""
    seats = unseen_seats(position)
    if DEALER in seats and position.hides_discard and _fit(position, seats, keeps_up_card=True):
        seats[DEALER] = replace(seats[DEALER], kept=seats[DEALER].kept | 1 << position.up)
    return seats


def is_plain_shuffle(position: Position) -> bool:
    """Whether nothing has happened that could rule out a deal of the unseen cards."""
    return not (any(position.deal.voids) or position.hides_discard or position.supposed or _cards_to_call(position))


class _Room(NamedTuple):
    """The places in a hand that unseen cards must fill."""

    size: int
    allowed: Hand


_Rooms = dict[int, _Room]  # by seat


def _can_be_filled(rooms: _Rooms) -> bool:
    """Hall's condition: every group of seats has as many cards open to it as it needs."""
    for size in range(1, len(rooms) + 1):
        for group in combinations(rooms.values(), size):
            pool = 0
            for room in group:
                pool |= room.allowed
            if pool.bit_count() < sum(room.size for room in group):
                return False
    return all(room.size >= 0 for room in rooms.values())


def _ways_to_pay(rooms: _Rooms, maker: int, owed: Hand, may_have_discarded: bool) -> Iterator[_Rooms]:
    """What is left to fill once the maker holds, or has discarded, one of the cards that it owes."""
    for card in cards_of(owed):
        rest = {seat: _Room(room.size, room.allowed & ~(1 << card)) for seat, room in rooms.items()}
        if rooms[maker].allowed >> card & 1:
            yield rest | {maker: _Room(rest[maker].size - 1, rest[maker].allowed)}
        if may_have_discarded:
            yield rest


def _fit(position: Position, seats: dict[int, UnseenSeat], keeps_up_card: bool) -> bool:
    """A dealer who keeps the up-card has discarded one of the missing cards, which can be of any suit."""
    spares = {seat: each.hides_discard and keeps_up_card for seat, each in seats.items()}
    if spares.get(DEALER) and position.up_card_may_be_held and seats[DEALER].barred >> position.up & 1:
        return False
    rooms = {seat: _Room(each.missing - spares[seat], position.unseen & ~each.barred) for seat, each in seats.items()}
    for seat, each in seats.items():
        if each.owed:
            return any(map(_can_be_filled, _ways_to_pay(rooms, seat, each.owed & position.unseen, spares[seat])))
    return _can_be_filled(rooms)


def can_be_dealt(position: Position) -> bool:
    """By the rules alone, whatever is supposed."""
    seats, maker = unseen_seats(position), position.maker
    if maker is not None and maker not in seats and _owed(position, maker):
        return False
    return _fit(position, seats, True) or (position.up_card_may_be_held and _fit(position, seats, False))
