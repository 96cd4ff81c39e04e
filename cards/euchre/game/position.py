"""A position: one seat's cards, or all four hands, and what has happened so far."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from cards.decks import EUCHRE, Card, Hand, cards_of, hand_of
from cards.euchre.game.actions import bid_letters, bid_name, named_actions
from cards.euchre.game.deal import BIDDING, DISCARDING, OVER, DealState, act, legal_actions, points_for
from cards.euchre.game.facts import Fact
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.rules import (
    DEALER,
    LEFT_BOWER,
    NO_CARD,
    NOBODY,
    PASS,
    RIGHT_BOWER,
    ROUND_TWO,
    ranked,
    ranked_card,
    suit_of,
    unranked_card,
)

UNSEEN_DISCARD = "?"
Cards = TypeVar("Cards")


@dataclass(frozen=True)
class Trick:
    plays: tuple[tuple[int, Card], ...]  # (seat, card) in the order played
    winner: int | None  # None while the trick is under way


@dataclass(frozen=True)
class Position:
    """Seats are 0 to 3, and cards are those of `decks.EUCHRE`. `reading` and `legality` make checked ones."""

    seat: int  # whose view this is
    hands: tuple[Hand, ...]  # as dealt; 0 where unknown
    up: Card
    rules: Rules = STANDARD_RULES
    actions: tuple[int, ...] = ()  # bids, then any discard and the plays; NO_CARD for a discard not seen
    supposed: tuple[Fact, ...] = ()  # of the hands as they are now, so any other moment is without them

    @cached_property
    def states(self) -> tuple[DealState, ...]:
        """The deal before each action, and last as it stands. Not to be changed.

        An unknown hand holds just the cards that it is later seen to play.
        """
        states = [DealState(list(self.hands), self.up, self.rules.flags)]
        for action in self.actions:
            deal = states[-1].copy()
            act(deal, action if deal.phase == BIDDING or action == NO_CARD else ranked_card(action, deal.trump))
            states.append(deal)
        for index, (deal, card) in enumerate(zip(states, self.actions, strict=False)):
            if deal.phase != BIDDING and card not in (NO_CARD, self.up) and not self.hands[deal.seat]:
                for earlier in states[: index + 1]:
                    earlier.hands[deal.seat] |= 1 << card if earlier.phase == BIDDING else ranked(1 << card, deal.trump)
        return tuple(states)

    @property
    def deal(self) -> DealState:
        return self.states[-1]

    def history(self) -> Iterator[tuple[DealState, int]]:
        """Each action with the deal before it."""
        return zip(self.states, self.actions, strict=False)

    @property
    def hand(self) -> Hand:
        return self.hands[self.seat]

    @property
    def is_full_deal(self) -> bool:
        return all(self.hands)

    @property
    def phase(self) -> int:
        return self.deal.phase

    @property
    def to_act(self) -> int | None:
        return None if self.phase == OVER else self.deal.seat

    @property
    def is_my_turn(self) -> bool:
        return self.to_act == self.seat

    @property
    def place(self) -> str:
        """Where the next action falls."""
        if self.phase == BIDDING:
            return "Round one" if self.deal.turn < ROUND_TWO else "Round two"
        return {DISCARDING: "Discard", OVER: "The end"}.get(self.phase, f"Trick {self.deal.trick_number}")

    @property
    def bids(self) -> list[tuple[int, str]]:
        """(seat, name) of each bid."""
        return [(deal.seat, bid_name(bid, deal.turn)) for deal, bid in self.history() if deal.phase == BIDDING]

    @property
    def moves(self) -> tuple[str, ...]:
        """Each action by name."""
        bids = [name for _, name in self.bids]
        cards = (UNSEEN_DISCARD if card == NO_CARD else EUCHRE.code(card) for card in self.actions[len(bids) :])
        return (*bids, *cards)

    @property
    def maker(self) -> int | None:
        return next((deal.seat for deal, bid in self.history() if deal.phase == BIDDING and bid != PASS), None)

    @property
    def trump(self) -> int | None:
        return None if self.maker is None else self.deal.trump

    @property
    def is_turned_down(self) -> bool:
        return self.deal.turn >= ROUND_TWO

    @property
    def likely_trump(self) -> int | None:
        """The suit to sort a hand by: trumps, or in round one the up-card's."""
        return self.trump if self.is_turned_down else suit_of(self.up)

    def is_our_side(self, seat: int) -> bool:
        return seat % 2 == self.seat % 2

    @property
    def sitting_out(self) -> int | None:
        return None if self.deal.sitting_out == NOBODY else self.deal.sitting_out

    @property
    def discard(self) -> Card | None:
        """The dealer's discard, if one was made and is known."""
        return None if self.deal.discard == NO_CARD else unranked_card(self.deal.discard, self.deal.trump)

    @property
    def hides_discard(self) -> bool:
        return NO_CARD in self.actions

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        tricks, plays = [], []
        for (deal, card), after in zip(self.history(), self.states[1:], strict=True):
            if deal.phase not in (BIDDING, DISCARDING):
                plays.append((deal.seat, card))
                if not after.table:
                    tricks.append(Trick(tuple(plays), after.winner))
                    plays = []
        return (*tricks, Trick(tuple(plays), None)) if plays else tuple(tricks)

    @property
    def tricks_won(self) -> tuple[int, int]:
        """By this seat's team, and by the other."""
        ours = [self.is_our_side(trick.winner) for trick in self.tricks if trick.winner is not None]
        return ours.count(True), ours.count(False)

    @property
    def points(self) -> int | None:
        """The net points for this seat's team, once the deal is over."""
        return points_for(self.deal, self.seat) if self.phase == OVER else None

    @property
    def unseen(self) -> Hand:
        """The cards that are in no known hand, are not the up-card and have not been played."""
        return EUCHRE.full & ~(1 << self.up) & ~sum(self.states[0].hands)

    @property
    def hidden(self) -> Hand:
        """The cards whose place this seat does not know."""
        return self.unseen | self.up_card_may_be_held << self.up

    def in_play(self, cards: Cards) -> Cards:
        """A hand, or an array of them, as kernels now have it: ranked once trumps are named."""
        return cards if self.trump is None else ranked(cards, self.trump)  # type: ignore[arg-type, return-value]

    def held(self, seat: int) -> Hand:
        """The cards now in a known hand."""
        if not self.hands[seat] or self.maker is None:
            return self.hands[seat]
        return hand_of(unranked_card(card, self.deal.trump) for card in cards_of(self.deal.hands[seat]))

    def own_actions(self) -> dict[str, int]:
        """The kernel's number for each legal action of this seat, by name; none at another's turn."""
        return named_actions(self.deal, legal_actions(self.deal)) if self.is_my_turn else {}

    def then(self, action: int) -> "Position":
        """After a bid or card that is trusted to be legal. `legality.after` checks."""
        return replace(self, actions=(*self.actions, action), supposed=())

    def first(self, count: int) -> "Position":
        """As it stood after `count` actions."""
        return replace(self, actions=self.actions[:count], supposed=())

    def undo(self) -> "Position":
        """Before the last action; an unseen discard goes with the call that led to it."""
        return self.first(-2 if self.actions[-1:] == (NO_CARD,) else -1)

    def for_seat(self, seat: int) -> "Position":
        """A full deal as another seat's position."""
        return replace(self, seat=seat)

    def seen_by(self, seat: int) -> "Position":
        """With all that this seat cannot see taken out. Its hand must be known."""
        hands = tuple(hand if holder == seat else 0 for holder, hand in enumerate(self.hands))
        actions = (
            NO_CARD if deal.phase == DISCARDING and seat != DEALER else action for deal, action in self.history()
        )
        return Position(seat, hands, self.up, self.rules, tuple(actions), self.supposed)

    @property
    def up_card_may_be_held(self) -> bool:
        """Whether an unseen dealer took the up-card, has discarded, and has not played it."""
        return self.hides_discard and self.up not in self.actions[len(self.bids) :]

    def __str__(self) -> str:
        fields = [*(EUCHRE.listed(hand) for hand in self.hands if hand), EUCHRE.code(self.up)]
        fields.append("".join(bid_letters(bid, deal.turn) for deal, bid in self.history() if deal.phase == BIDDING))
        if self.hides_discard or self.discard is not None:
            fields.append(UNSEEN_DISCARD if self.discard is None else EUCHRE.code(self.discard))
        fields += ["".join(EUCHRE.code(card) for _, card in trick.plays) for trick in self.tricks]
        return ("" if self.is_my_turn else f"{self.seat + 1}:") + "|".join(fields).rstrip("|")


def in_display_order(hand: Hand, trump: int) -> list[Card]:
    """Trumps first with the bowers leading, then the suits in alternating colours, each from the top."""
    order = (0, 2, 1, 3)
    return sorted(
        cards_of(hand), key=lambda card: (order[suit_of(ranked_card(card, trump))], -ranked_card(card, trump))
    )


def bowers(trump: int) -> dict[Card, str]:
    return {unranked_card(RIGHT_BOWER, trump): "right", unranked_card(LEFT_BOWER, trump): "left"}


def position_at_turn(hand: Hand, up: Card, turn: int, rules: Rules = STANDARD_RULES) -> Position:
    """One seat's bid, after passes by everyone before it."""
    seat = turn % 4
    return Position(seat, tuple(hand if holder == seat else 0 for holder in range(4)), up, rules, (PASS,) * turn)
