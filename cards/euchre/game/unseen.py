"""Whether the unseen cards of a position can be dealt so that nobody has broken a rule."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from cards.decks import cards_of
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, HAND_SIZE, MUST_HOLD, ranked, suit_cards


class _Gap(NamedTuple):
    """The part of an unknown hand that is still to be played."""

    size: int
    allowed: int  # ranked cards


_Gaps = dict[int, _Gap]  # by seat


def _gaps(position: Position) -> _Gaps:
    deal, gaps = position.deal, {}
    for seat in (seat for seat in range(4) if not position.hands[seat]):
        cards = ranked(position.unseen, deal.trump)
        if seat == DEALER and position.up_card_may_be_held:
            cards |= 1 << deal.ranked_up
        voids = sum(map(suit_cards, cards_of(deal.voids[seat])))
        gaps[seat] = _Gap(HAND_SIZE - deal.played[seat].bit_count(), cards & ~voids)
    return gaps


def _can_be_filled(gaps: _Gaps | None) -> bool:
    """Hall's condition: every group of seats has as many cards open to it as it needs."""
    if gaps is None:
        return False
    for size in range(1, len(gaps) + 1):
        for group in combinations(gaps.values(), size):
            pool = 0
            for gap in group:
                pool |= gap.allowed
            if pool.bit_count() < sum(gap.size for gap in group):
                return False
    return True


def _without(gaps: _Gaps, card: int) -> _Gaps:
    return {seat: _Gap(gap.size, gap.allowed & ~(1 << card)) for seat, gap in gaps.items()}


def _given(gaps: _Gaps, seat: int, card: int) -> _Gaps | None:
    """What is left to fill once the seat holds this card; None if it cannot."""
    if not gaps[seat].size or not (gaps[seat].allowed >> card) & 1:
        return None
    rest = _without(gaps, card)
    return rest | {seat: _Gap(rest[seat].size - 1, rest[seat].allowed)}


def _ways_to_have_held_the_suit(position: Position, maker: int) -> Iterator[_Gaps | None]:
    """A maker who has yet to show a card of the suit holds one or, as dealer, may have discarded one."""
    deal, gaps = position.deal, _gaps(position)
    for card in cards_of(ranked(position.unseen & suit_cards(deal.trump), deal.trump)):
        yield _given(gaps, maker, card)
        if maker == DEALER and position.hides_discard:
            rest = _without(gaps, card)
            yield _given(rest, DEALER, deal.ranked_up) if position.up_card_may_be_held else rest


def can_be_dealt(position: Position) -> bool:
    """Asked once trumps are named."""
    deal, maker = position.deal, position.deal.turn % 4
    if deal.house_rules & MUST_HOLD and not position.states[0].hands[maker] & suit_cards(deal.trump):
        return any(map(_can_be_filled, _ways_to_have_held_the_suit(position, maker)))
    return _can_be_filled(_gaps(position))
