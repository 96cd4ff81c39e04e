"""A position while it is being entered: cards may be missing, and what has happened is kept as far as it is legal."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from cards.decks import EUCHRE, Hand, cards_of, hand_of
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.actions import bid_name
from cards.euchre.game.deal import BIDDING, DISCARDING
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.kinds import Kind
from cards.euchre.game.legality import checked
from cards.euchre.game.position import UNSEEN_DISCARD, Position
from cards.euchre.game.rules import BIDS, DEALER, HAND_SIZE, LAST_TURN, NO_CARD, PASS, ROUND_TWO, called_suit, suit_of
from cards.euchre.text.kinds import read_position_or_kind, split_wilds
from cards.euchre.text.reading import read_cards_alone

_PASS = bid_name(PASS, 0)
_CARDS = {UNSEEN_DISCARD: NO_CARD} | {EUCHRE.code(card): card for card in EUCHRE.cards}


def field_sizes(fields: int) -> tuple[int, ...]:
    """The cards in each field of one hand and the up-card, or for more than two fields of four hands and it."""
    return (*[HAND_SIZE] * (4 if fields > 2 else 1), 1)


@dataclass(frozen=True)
class Draft:
    rules: Rules
    hands: tuple[Hand, ...] = (0, 0, 0, 0)  # by seat
    up: Hand = 0  # one card or none
    seat: int = DEALER
    moves: tuple[str, ...] = (_PASS,) * DEALER  # by name
    shows_all: bool = False  # if not, the other three hands are only put by
    wilds: tuple[str, ...] = ()  # the rest of a kind of hand

    @classmethod
    def of(cls, position: Position | Kind) -> "Draft":
        if isinstance(position, Kind):
            return replace(
                cls.of(position.with_hand(position.named)), moves=position.public.moves, wilds=position.wilds
            )
        return cls(
            position.rules, position.hands, 1 << position.up, position.seat, position.moves, position.is_full_deal
        )

    @classmethod
    def read(cls, text: str, rules: Rules, turn: int | None = None) -> "Draft":
        """From a position, or from too few cards. With a `turn`, a hand with no seat or bids stands at that bid."""
        named, wilds = split_wilds(text)
        fields = read_cards_alone(named)
        if fields is not None:
            draft = cls(rules) if turn is None else cls(rules).at_turn(turn)
            draft = replace(draft.with_fields(fields), wilds=wilds)
            is_short = not draft.is_whole and draft.room >= 0 and not (wilds and draft.shows_all)
            if is_short or (draft.is_whole and turn is not None and not draft.shows_all):
                return draft
        return cls.of(read_position_or_kind(text, rules))

    @property
    def fields(self) -> tuple[Hand, ...]:
        """The hands on show, and the up-card."""
        return (*(self.hands if self.shows_all else [self.hands[self.seat]]), self.up)

    @property
    def is_complete(self) -> bool:
        return tuple(cards.bit_count() for cards in self.fields) == field_sizes(len(self.fields))

    @property
    def room(self) -> int:
        """For more cards in this seat's hand."""
        return HAND_SIZE - self.hands[self.seat].bit_count() - len(self.wilds)

    @property
    def is_whole(self) -> bool:
        """Whether it is a position, or a kind of hand."""
        return bool(self.up) and not self.room and not self.shows_all if self.wilds else self.is_complete

    def with_wilds(self, wilds: tuple[str, ...]) -> "Draft":
        """As many as there is room for."""
        return replace(self, wilds=() if self.shows_all else wilds[: self.room + len(self.wilds)])

    def kind(self) -> Kind | None:
        """Raises `InputError` if no hand is of the kind."""
        if not self.wilds or not self.is_whole:
            return None
        named, played = self.hands[self.seat], {_CARDS[move] for move in self.moves if move in _CARDS}
        free = [card for card in cards_of(EUCHRE.full & ~named & ~self.up) if card not in played]
        free.sort(key=lambda card: card % EUCHRE.stride)  # one of each suit first, so that a caller can hold any
        hands = tuple((named | hand_of(free[: len(self.wilds)])) * (seat == self.seat) for seat in range(4))
        position = replace(self, hands=hands).position()
        assert position is not None
        return Kind.at(position, named, self.wilds)

    @property
    def turn(self) -> int:
        """That of this seat's bid, in the round that the bidding reached."""
        passes = len(list(takewhile(_PASS.__eq__, self.moves[:LAST_TURN])))
        return self.seat + ROUND_TWO * (passes >= ROUND_TWO)

    @property
    def in_round_two(self) -> bool:
        return self.turn >= ROUND_TWO

    @property
    def is_at_own_bid(self) -> bool:
        return self.moves == (_PASS,) * self.turn

    def with_fields(self, fields: tuple[Hand, ...]) -> "Draft":
        *shown, up = (*fields, *[0] * (len(field_sizes(len(fields))) - len(fields)))
        if len(shown) > 1:
            return replace(self, hands=tuple(shown), up=up, shows_all=True)
        hands = (shown[0] if seat == self.seat else hand & ~shown[0] & ~up for seat, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands), up=up, shows_all=False)

    def at_turn(self, turn: int) -> "Draft":
        """At a bid, after passes by everyone before it. A lone hand goes with its owner to the new seat."""
        seat, hands = turn % 4, list(self.hands)
        if not self.shows_all:
            hands[seat], hands[self.seat] = hands[self.seat], hands[seat]
        return replace(self, hands=tuple(hands), seat=seat, moves=(_PASS,) * turn)

    def in_round(self, round_two: bool) -> "Draft":
        return self if round_two == self.in_round_two else self.at_turn(self.seat + ROUND_TWO * round_two)

    def in_seat(self, seat: int) -> "Draft":
        """Once trumps are named, four hands are only seen from the other seat."""
        if seat == self.seat or (self.shows_all and set(self.moves) - {_PASS}):
            return replace(self, seat=seat)
        return self.at_turn(seat + ROUND_TWO * self.in_round_two)

    @property
    def put_by(self) -> str:
        """What a view of one hand leaves out: the four hands without it, and the dealer's discard."""
        others = [EUCHRE.listed(hand * (seat != self.seat)) for seat, hand in enumerate(self.hands)]
        if self.shows_all or not any(others):
            return ""
        cards = [move for move in self.moves if move in _CARDS]
        return "|".join([*others, *(card for card in cards[:1] if card != UNSEEN_DISCARD)])

    def with_put_by(self, text: str) -> "Draft":
        fields = read_cards_alone("|".join([*text.split("|")[:4], ""]))
        if fields is None or len(fields) <= 4:
            raise InputError("It must be four hands with a | between them.")
        if self.shows_all:
            return self
        discard = "".join(text.split("|")[4:]) or UNSEEN_DISCARD
        moves = tuple(discard if move == UNSEEN_DISCARD else move for move in self.moves)
        return replace(self, hands=fields[:4], moves=moves).with_fields(self.fields)

    def position(self) -> Position | None:
        """With as many of the moves as these cards allow. None while cards are missing."""
        if not self.is_complete:
            return None
        known = tuple(hand * (self.shows_all or seat == self.seat) for seat, hand in enumerate(self.hands))
        position = Position(self.seat, known, cards_of(self.up)[0], self.rules)
        with suppress(IllegalPlayError, KeyError):
            for move in self.moves:
                bids = {bid_name(bid, position.deal.turn): bid for bid in _bids_open(position)}
                action = (bids if position.phase == BIDDING else _CARDS)[move]
                if action == NO_CARD and (position.phase != DISCARDING or known[DEALER]):
                    break
                position = checked(position, action)
        return position

    def __str__(self) -> str:
        if position := self.position():
            return str(position)
        with suppress(InputError):
            if kind := self.kind():
                return str(kind)
        first, *others = map(EUCHRE.listed, self.fields)
        text = "|".join([first + "".join(self.wilds), *others])
        return text if self.shows_all else text.rstrip("|")


def _bids_open(position: Position) -> list[int]:
    """In round one, only the up-card's suit has a name."""
    in_round_one = position.deal.turn < ROUND_TWO
    return [bid for bid in range(BIDS) if bid == PASS or not in_round_one or called_suit(bid) == suit_of(position.up)]
