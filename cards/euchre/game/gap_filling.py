"""The ways to fill a position's gaps with cards, so that nobody breaks a rule and the same seats win the tricks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cards.decks import EUCHRE, Card, Hand, cards_of, hand_of
from cards.euchre.game.deal import DealState, act, dealer_has_up_card, legal_actions
from cards.euchre.game.position import Position
from cards.euchre.game.rules import (
    DEALER,
    NO_CARD,
    RANKED_DECK,
    beating,
    ranked,
    suit_cards,
    suit_of,
    unranked_card,
)
from cards.euchre.game.unseen import can_be_dealt

FORGOTTEN = "??"
SMALL_CARDS = hand_of(EUCHRE.card(rank + suit) for rank in "9TQK" for suit in EUCHRE.suits)
SMALL = {f"*{suit}": SMALL_CARDS & suit_cards(EUCHRE.suits.index(suit)) for suit in "shdc"}
# What a name stands for, before anything rules a card out.
CARDS = {EUCHRE.code(card): 1 << card for card in EUCHRE.cards} | SMALL | {FORGOTTEN: EUCHRE.full}
GAPS = (*SMALL, FORGOTTEN)

# Rough odds of a card against the lowest that follows suit. They only steer which ways are kept, and cancel out.
_A_RANK_HIGHER, _OFF_SUIT = 0.7, 0.2


class Completion(NamedTuple):
    position: Position
    stands_for: float  # one over its chance of being kept; 1 if nothing was left out


class _Way(NamedTuple):
    """A completion under way."""

    deal: DealState  # the last of `cards` is played in it only once the way is kept
    cards: tuple[int, ...]  # ranked
    promise: float
    stands_for: float


def _open_cards(deal: DealState, hands: Sequence[Hand], name: str) -> int:
    """The ranked cards of that name which the seat to act may play, as far as the cards seen so far tell."""
    cards = ranked(CARDS[name], deal.trump)
    if name == FORGOTTEN:
        cards &= ~beating(deal.best) if deal.table else 0
    if hands[deal.seat]:
        return cards & legal_actions(deal)
    gone = sum(deal.played) | ranked(sum(hands), deal.trump) | sum(map(suit_cards, cards_of(deal.voids[deal.seat])))
    may_hold_up_card = deal.seat == DEALER and dealer_has_up_card(deal)
    return cards & ~gone & ~(0 if may_hold_up_card else 1 << deal.ranked_up)


def _thinned(ways: list[_Way], most: int, rng: Random) -> list[_Way]:
    """The most promising for sure, and of the rest a draw in which each makes up for those left out."""
    if len(ways) <= most:
        return ways
    by_promise = sorted(ways, key=lambda way: -way.promise)
    rest, sure = sum(way.promise for way in ways), 0
    while by_promise[sure].promise * (most - sure) > rest and sure < most - 1:
        rest, sure = rest - by_promise[sure].promise, sure + 1
    kept, spacing, reached = by_promise[:sure], rest / (most - sure), rng.random()
    for way in by_promise[sure:]:
        reached += way.promise / spacing
        if reached >= 1:
            reached -= 1
            kept.append(way._replace(promise=spacing, stands_for=way.stands_for * spacing / way.promise))
    return kept


class Filling:
    """`outline` gives the bids, and who makes each of the `moves`. It may stop short of the last one."""

    def __init__(self, outline: Position, up: str, moves: Sequence[str]) -> None:
        self._outline, self._up, self._moves = outline, up, moves
        self._bids = outline.first(len(outline.bids))
        self._steps = list(zip(outline.states, moves, strict=False))[len(self._bids.actions) :]

    def _up_cards(self) -> list[Card]:
        by_others = sum(
            CARDS[name]
            for deal, name in self._steps
            if name in CARDS and name not in GAPS and not (deal.seat == DEALER and dealer_has_up_card(deal))
        )
        return cards_of(CARDS[self._up] & ~sum(self._outline.hands) & ~by_others)

    def _fitting(self, place: int) -> int:
        """The ranked cards that later moves leave for a gap: it is none of them, and follows suit if its seat can."""
        deal, name = self._steps[place]
        fitting = RANKED_DECK
        for later, other in self._steps[place + 1 :] if name in GAPS else ():
            cards = ranked(CARDS[other], deal.trump) if other != FORGOTTEN else 0
            fitting &= ~0 if other in GAPS else ~cards
            if deal.table and later.seat == deal.seat and cards & suit_cards(suit_of(deal.led)):
                fitting &= suit_cards(suit_of(deal.led))
        return fitting

    def _continued(self, way: _Way, name: str, fitting: int) -> Iterator[_Way]:
        deal = way.deal
        if name not in CARDS:
            yield way._replace(cards=(*way.cards, NO_CARD))
            return
        if name in GAPS and deal.seat == self._outline.seat and self._outline.hand:
            fitting &= 1 << deal.ranked_up
        for card in cards_of(_open_cards(deal, self._outline.hands, name) & fitting):
            is_off_suit = bool(deal.table) and suit_of(card) != suit_of(deal.led)
            odds = _A_RANK_HIGHER ** (card % EUCHRE.stride) * _OFF_SUIT**is_off_suit
            yield _Way(deal, (*way.cards, card), way.promise * odds, way.stands_for)

    def _ways(self, most: int, rng: Random) -> list[_Way]:
        ways = [_Way(replace(self._bids, up=up).deal, (), 1.0, 1.0) for up in self._up_cards()]
        next_seats = [deal.seat for deal in self._outline.states[len(self._bids.actions) + 1 :]]
        for place, (_, name) in enumerate(self._steps):
            fitting = self._fitting(place)
            longer = _thinned([each for way in ways for each in self._continued(way, name, fitting)], most, rng)
            ways = [way._replace(deal=way.deal.copy()) for way in longer]
            for way in ways:
                act(way.deal, way.cards[-1])
            ways = [way for way in ways if place >= len(next_seats) or way.deal.seat == next_seats[place]]
        return sorted(ways, key=lambda way: -way.promise)

    def completions(self, most: int, rng: Random, lost_by: int | None = None) -> Iterator[Completion]:
        """All of them if they are few, or else a draw of at most `most`. The last trick is not to go to `lost_by`."""
        for deal, cards, _, stands_for in self._ways(most, rng):
            played = (card if card == NO_CARD else unranked_card(card, deal.trump) for card in cards)
            position = replace(self._bids, up=deal.up, actions=(*self._bids.actions, *played))
            if deal.winner != lost_by and (not deal.leads or can_be_dealt(position)):
                yield Completion(position, stands_for)

    def next_cards(self, most: int, rng: Random) -> list[str]:
        """The names that some way leaves open to the seat to play."""
        deals = [way.deal for way in self._ways(most, rng)]
        return [name for name in CARDS if any(_open_cards(deal, self._outline.hands, name) for deal in deals)]
