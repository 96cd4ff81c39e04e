"""Whole deals: four hands by seat, checked once and written as PBN."""

from collections.abc import Sequence
from random import Random

from cards.bridge.game.holdings import (
    SUIT_SIZE,
    WHOLE_SUIT,
    Holding,
    dotted,
    holdings_by_text,
    holdings_of,
    lowest_cards,
)
from cards.decks import BRIDGE, SUIT_NAMES, Hand, hand_of
from cards.errors import InputError

Deal = tuple[Hand, ...]  # by seat; a hand that is not known in full has fewer than 13 cards

NORTH, EAST, SOUTH, WEST = range(4)
SEATS_BY_SIDE = (NORTH, SOUTH, EAST, WEST)  # as a table of tricks lists them
SEAT_LETTERS = "NESW"
SEAT_NAMES = ("North", "East", "South", "West")

_RANK_BITS = {rank: 1 << index for index, rank in enumerate(BRIDGE.ranks)}


def is_whole(hand: Hand) -> bool:
    return hand.bit_count() == 13


def checked_deal(hands: Sequence[Hand]) -> Deal:
    """Refuse hands that cannot be part of one deal. Given three whole hands, fill in the fourth."""
    dealt = 0
    for seat, hand in enumerate(hands):
        if hand.bit_count() > 13:
            raise InputError(f"{SEAT_NAMES[seat]} has {hand.bit_count()} cards; a hand has 13.")
        if hand & dealt:
            card = (hand & dealt).bit_length() - 1
            other = next(name for name, held in zip(SEAT_NAMES, hands, strict=True) if held >> card & 1)
            raise InputError(f"{other} and {SEAT_NAMES[seat]} both hold the {BRIDGE.name(card)}.")
        dealt |= hand
    if sum(map(is_whole, hands)) == 3:
        return tuple(hand if is_whole(hand) else hand | BRIDGE.full ^ dealt for hand in hands)
    return tuple(hands)


def _read_suit(ranks: str, suit: int, seat: int) -> Holding:
    holding = 0
    for rank in ranks.replace("10", "T"):
        bit = _RANK_BITS.get(rank)
        if bit is None:
            if rank not in "-X":
                raise InputError(f"{SEAT_NAMES[seat]}'s hand has {rank!r}, which is no rank.")
        elif holding & bit:
            card = suit * SUIT_SIZE + bit.bit_length() - 1
            raise InputError(f"{SEAT_NAMES[seat]} has the {BRIDGE.name(card)} twice.")
        else:
            holding |= bit
    return holding


def _plain_deal(ranks: Sequence[Sequence[str]]) -> Deal | None:
    """A whole deal written without a blemish, as nearly all of a large file are."""
    holding = holdings_by_text()
    try:
        hands = [holding[s] | holding[h] << 13 | holding[d] << 26 | holding[c] << 39 for s, h, d, c in ranks]
    except (KeyError, ValueError):
        return None
    north, east, south, west = hands
    is_even = north.bit_count() == east.bit_count() == south.bit_count() == west.bit_count() == 13
    return (north, east, south, west) if is_even and north | east | south | west == BRIDGE.full else None


def deal_from_ranks(ranks: Sequence[Sequence[str]]) -> Deal:
    """A checked deal from the upper-case ranks of each seat's suits. `X` is the lowest card that nobody holds."""
    if deal := _plain_deal(ranks):
        return deal
    hands = [0] * 4
    unnamed = []
    usual = holdings_by_text()
    for seat, suits in enumerate(ranks):
        for suit, text in enumerate(suits):
            holding = usual.get(text)
            if holding is None:
                holding = _read_suit(text, suit, seat)
                if "X" in text:
                    unnamed.append((seat, suit, text.count("X")))
            hands[seat] |= holding << suit * SUIT_SIZE
    for seat, suit, count in unnamed:
        free = WHOLE_SUIT ^ holdings_of(hands[NORTH] | hands[EAST] | hands[SOUTH] | hands[WEST])[suit]
        if count > free.bit_count():
            raise InputError(f"The deal has more than 13 {SUIT_NAMES[BRIDGE.suits[suit]]}.")
        hands[seat] |= lowest_cards(free, count) << suit * SUIT_SIZE
    return checked_deal(hands)


def deal_text(deal: Deal, first: int = NORTH) -> str:
    """As in PBN's Deal tag."""
    return f"{SEAT_LETTERS[first]}:" + " ".join([dotted(hand) if hand else "-" for hand in deal[first:] + deal[:first]])


def random_deal(rng: Random) -> Deal:
    cards = rng.sample(BRIDGE.cards, 52)
    return tuple(hand_of(cards[seat::4]) for seat in range(4))
