"""What one seat knows of a deal, in the words that a program's player reads and answers in."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any, NamedTuple

from cards.decks import EUCHRE, SUIT_NAMES, Card, Hand, cards_of
from cards.euchre.game.actions import bid_name, suit_name
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, LAST_TURN, NOBODY, ROUND_TWO, ranked_card, suit_of, unranked_card

_CODES = {card: EUCHRE.code(card) for card in EUCHRE.cards}
_SUITS_IN_PLAY = {
    suit_name(trump): {code: suit_name(suit_of(ranked_card(card, trump)) ^ trump) for card, code in _CODES.items()}
    for trump in range(4)
}


class Sight(NamedTuple):
    """The numbers behind a view. None of them tells of a card that the seat has not seen."""

    seat: int
    dealt: Hand
    actions: tuple[int, ...]  # as in a `Position`
    held: int  # ranked, once trumps are named
    legal: int
    # The rest are the fields of the deal's state that lie open on the table.
    up: Card
    phase: int
    turn: int
    trump: int
    sitting_out: int
    table: int
    winner: int


OPEN_FIELDS = Sight._fields[Sight._fields.index("up") :]


@lru_cache(maxsize=1 << 14)
def actions_by_name(actions: int, phase: int, turn: int, trump: int) -> dict[str, int]:
    """The kernel's number for each of a bit set of actions. Not to be changed."""
    if phase == BIDDING:
        return {bid_name(bid, turn): bid for bid in cards_of(actions)}
    return {_CODES[unranked_card(card, trump)]: card for card in cards_of(actions)}


class View:
    """All that one seat may know, and no more. Seats are 1 to 4, the dealer being 4, and cards are like `Td`."""

    __slots__ = ("_rules", "_score", "_sight")

    def __init__(self, sight: Sight, rules: Rules, score: Score | None) -> None:
        self._sight, self._rules, self._score = sight, rules, score

    @property
    def position(self) -> str:
        """As `evaluate`, `choose` and `cardlab euchre` read it."""
        sight = self._sight
        hands = tuple(sight.dealt if seat == sight.seat else 0 for seat in range(4))
        return str(Position(sight.seat, hands, sight.up, self._rules, sight.actions))

    @property
    def seat(self) -> int:
        return self._sight.seat + 1

    @property
    def hand(self) -> tuple[str, ...]:
        """The cards still held: six for a dealer who is to discard. Each suit runs from its lowest."""
        sight = self._sight
        if not self._is_called:
            return tuple(_CODES[card] for card in cards_of(sight.held))
        return tuple(actions_by_name(sight.held, sight.phase, sight.turn, sight.trump))

    @property
    def up(self) -> str:
        return _CODES[self._sight.up]

    @property
    def bids(self) -> tuple[str, ...]:
        """From first seat's on, like `pass`, `pickup` or `hearts alone`."""
        sight = self._sight
        return tuple(bid_name(bid, turn) for turn, bid in enumerate(sight.actions[: sight.turn + 1]))

    @property
    def trump(self) -> str | None:
        """Like `hearts`, once it is named."""
        return suit_name(self._sight.trump) if self._is_called else None

    @property
    def maker(self) -> int | None:
        return self._sight.turn % 4 + 1 if self._is_called else None

    @property
    def alone(self) -> bool:
        """Whether the maker has gone alone."""
        return self._sight.sitting_out != NOBODY

    @property
    def trick(self) -> tuple[str, ...]:
        """The cards of the trick under way, from the lead on."""
        actions = self._sight.actions
        return tuple(_CODES[card] for card in actions[len(actions) - self._sight.table.bit_count() :])

    @property
    def tricks(self) -> tuple[tuple[str, ...], ...]:
        """Those that are finished."""
        sight, players = self._sight, 3 if self.alone else 4
        has_discard = sight.turn < ROUND_TWO and sight.sitting_out != DEALER
        cards = [_CODES[card] for card in sight.actions[sight.turn + 1 + has_discard :]]
        return tuple(tuple(cards[end - players : end]) for end in range(players, len(cards) + 1, players))

    @property
    def winner(self) -> int | None:
        """The seat that is winning the trick under way."""
        return self._sight.winner + 1 if self._sight.table else None

    @property
    def legal(self) -> tuple[str, ...]:
        """This seat's actions; none at another's turn."""
        sight = self._sight
        return tuple(actions_by_name(sight.legal, sight.phase, sight.turn, sight.trump))

    @property
    def score(self) -> Score | None:
        """This seat's team first. None in play for points."""
        return self._score

    @property
    def rules(self) -> dict[str, Any]:
        """The house rules, as keywords for `evaluate` and `choose`."""
        return asdict(self._rules)

    def suit(self, card: str, trump: str | None = None) -> str:
        """A card's suit, the left bower being a trump. `trump` is a suit to suppose in place of the one named."""
        trump = trump or self.trump
        return SUIT_NAMES[card[1]] if trump is None else _SUITS_IN_PLAY[trump][card]

    @property
    def _is_called(self) -> bool:
        return self._sight.phase != BIDDING and self._sight.turn <= LAST_TURN

    def _identity(self) -> tuple[object, ...]:
        return self._sight, self._rules, self._score

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"<View {self.position}>"
