"""A deal on which South's hand fails in 7NT, built by argument and not by search.

Without all four aces, West leads the missing one. Otherwise some suit is not solid, and the deal limits how many
rounds of each suit North and South can play before they lose a trick:

- West, who plays after South, keeps the best missing card of the weak suit, with a small card for each of South's run.
- North is too short in the other suits to make up the difference. Where North's 13 cards do not fit under that
  limit, the surplus goes into one suit, which East guards as West does the weak one.

The limits add up to 12 at most. Each defender keeps one suit and has spare cards for all other tricks, so there
is no squeeze.
"""

from dataclasses import dataclass
from functools import cache
from itertools import cycle

from cards.bridge.game.deals import EAST, NORTH, SOUTH, WEST, Deal
from cards.bridge.game.holdings import (
    ACE,
    SUIT_SIZE,
    WHOLE_SUIT,
    Holding,
    cards_label,
    highest_cards,
    holding_label,
    holdings_of,
    is_solid,
    lowest_cards,
    run_from_ace,
)
from cards.decks import BRIDGE, SUIT_NAMES, Card, Hand, cards_of, hand_of

_SUITS = [SUIT_NAMES[letter] for letter in BRIDGE.suits]


@dataclass(frozen=True)
class Refutation:
    deal: Deal
    lead: Card
    weak_suit: int  # where the defence takes its trick
    east_suit: int | None = None  # North's long suit, if East must guard one

    def guard(self, seat: int, suit: int) -> Holding:
        """The cards that a defender keeps: one more than the rounds that North and South can win."""
        return highest_cards(holdings_of(self.deal[seat])[suit], self.safe_rounds(suit) + 1)

    def safe_rounds(self, suit: int) -> int:
        """The most rounds of a suit that North and South can play without losing a trick."""
        north, south = holdings_of(self.deal[NORTH])[suit], holdings_of(self.deal[SOUTH])[suit]
        if suit == self.weak_suit:
            return run_from_ace(south)
        return south.bit_count() if suit == self.east_suit else max(south.bit_count(), north.bit_count())

    @property
    def explanation(self) -> str:
        weak, lead = _SUITS[self.weak_suit], cards_label(1 << self.lead)
        south = holdings_of(self.deal[SOUTH])[self.weak_suit]
        if not south & ACE:
            void = "" if south else f" You have no {weak}, and in no-trumps you cannot ruff."
            return f"West leads the {BRIDGE.name(self.lead)} and takes the first trick.{void}"
        guard = holding_label(self.weak_suit, self.guard(WEST, self.weak_suit))
        sentences = [f"West leads the {lead} and holds on to {guard}, which stops your {weak}."]
        if self.east_suit is not None:
            guard = holding_label(self.east_suit, self.guard(EAST, self.east_suit))
            sentences.append(f"East holds on to {guard}, which stops dummy's {_SUITS[self.east_suit]}.")
        rounds = [self.safe_rounds(suit) for suit in range(4)]
        counted = [f"{count} {name[:-1] if count == 1 else name}" for count, name in zip(rounds, _SUITS, strict=True)]
        sentences.append(
            f"Before losing a trick, you and dummy can take at most {', '.join(counted[:3])} and {counted[3]}: "
            f"{sum(rounds)} tricks. No defender has two suits to guard, so there is no squeeze."
        )
        return " ".join(sentences)


@cache
def _three_piles(holding: Holding) -> tuple[Holding, ...]:
    """A suit dealt out from the top, one card at a time."""
    cards = cards_of(holding)[::-1]
    return tuple(hand_of(cards[first::3]) for first in range(3))


def _lead_the_ace(south: Hand, suit: int) -> Refutation:
    missing = holdings_of(BRIDGE.full ^ south)
    hands, dealt = [0, 0, 0], 0
    for each in (*range(suit, 4), *range(suit)):
        for pile, cards in enumerate(_three_piles(missing[each]), dealt):
            hands[pile % 3] |= cards << each * SUIT_SIZE
        dealt += missing[each].bit_count()
    west, east, north = hands
    return Refutation((north, east, south, west), suit * SUIT_SIZE + SUIT_SIZE - 1, suit)


def _dummy_lengths(south: tuple[Holding, ...], guards: dict[int, int], spare_tricks: int) -> list[int] | None:
    """The flattest 13 cards that leave the defenders their `guards` and add at most `spare_tricks` in other suits."""
    lengths = [0] * 4

    def adds_a_trick(suit: int) -> bool:
        return suit not in guards and lengths[suit] >= south[suit].bit_count()

    for _ in range(13):
        open_suits = [
            suit
            for suit in range(4)
            if south[suit].bit_count() + guards.get(suit, 0) + lengths[suit] < SUIT_SIZE
            and (spare_tricks or not adds_a_trick(suit))
        ]
        if not open_suits:
            return None
        suit = min(open_suits, key=lambda each: (adds_a_trick(each), lengths[each]))
        spare_tricks -= adds_a_trick(suit)
        lengths[suit] += 1
    return lengths


def _guard_the_suit(south: Hand, weak: int) -> Refutation:
    held, missing = holdings_of(south), holdings_of(BRIDGE.full ^ south)
    run = run_from_ace(held[weak])
    spare_tricks = held[weak].bit_count() - run - 1
    guards = {weak: run + 1}
    west, east, east_suit = highest_cards(missing[weak], run + 1) << weak * SUIT_SIZE, 0, None
    lengths = _dummy_lengths(held, guards, spare_tricks)
    if lengths is None:
        east_suit = min((suit for suit in range(4) if suit != weak), key=lambda suit: held[suit].bit_count())
        guards[east_suit] = held[east_suit].bit_count() + 1
        east = highest_cards(missing[east_suit], guards[east_suit]) << east_suit * SUIT_SIZE
        lengths = _dummy_lengths(held, guards, spare_tricks)
    assert lengths is not None  # the tests go through every set of lengths and every run
    north = BRIDGE.from_holdings(map(lowest_cards, missing, lengths))

    defenders = {EAST: east, WEST: west}
    turns = cycle(defenders)
    for card in reversed(cards_of(BRIDGE.full ^ south ^ north ^ east ^ west)):
        defenders[next(seat for seat in turns if defenders[seat].bit_count() < 13)] |= 1 << card
    outside = defenders[WEST] & ~(WHOLE_SUIT << weak * SUIT_SIZE)
    lead = min(cards_of(outside), key=lambda card: card % SUIT_SIZE)
    return Refutation((north, defenders[EAST], south, defenders[WEST]), lead, weak, east_suit)


def refute(south: Hand) -> Refutation | None:
    """A deal that defeats 7NT by South, or None for an absolute winner."""
    held = holdings_of(south)
    for suit, holding in enumerate(held):
        if not holding & ACE:
            return _lead_the_ace(south, suit)
    weak_suits = [suit for suit in range(4) if not is_solid(held[suit])]
    if not weak_suits:
        return None
    return _guard_the_suit(south, max(weak_suits, key=lambda suit: held[suit].bit_count() - run_from_ace(held[suit])))
