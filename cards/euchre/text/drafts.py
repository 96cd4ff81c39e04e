"""A position while it is being entered: cards may be missing, and what has happened is kept as far as it is legal."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile

from cards.decks import EUCHRE, Hand, cards_of
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.actions import bid_name
from cards.euchre.game.game_score import Score
from cards.euchre.game.gap_filling import CARDS, SMALL
from cards.euchre.game.gaps import Recalled, start, up_name, with_move
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.kinds import ANY_SIDE_CARD, SIDE_CARDS, Asked, Kind
from cards.euchre.game.position import UNSEEN_DISCARD
from cards.euchre.game.rules import DEALER, HAND_SIZE, LAST_TURN, PASS, ROUND_TWO, TRUMPS, ranked, suit_of
from cards.euchre.text.reading import read_cards_alone, read_question

_PASS = bid_name(PASS, 0)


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
    small_up: str = ""  # the gap that stands for the up-card, if there is none
    # What else the text held.
    score: Score | None = field(default=None, compare=False)
    unused: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, asked: Asked) -> "Draft":
        if isinstance(asked, Kind):
            return replace(cls.of(asked.with_hand(asked.named)), moves=asked.public.moves, wilds=asked.wilds)
        return cls(asked.rules, asked.hands, 0, asked.seat, asked.moves, all(asked.hands)).with_up(up_name(asked))

    @classmethod
    def read(cls, text: str, rules: Rules, turn: int | None = None, score: Score | None = None) -> "Draft":
        """From a position, or from too few cards. With a `turn`, a hand with no seat or bids stands at that bid."""
        if cards := read_cards_alone(text, rules, score):
            draft = cls(cards.rules, wilds=cards.wilds, score=cards.score, unused=cards.unused)
            draft = (draft if turn is None else draft.at_turn(turn)).with_fields((*cards.hands, 0)).with_up(cards.up)
            if not draft.is_whole or (turn is not None and not draft.shows_all):
                return draft
        question = read_question(text, rules, score)
        return replace(cls.of(question.asked), score=question.score, unused=question.unused)

    def with_up(self, name: str) -> "Draft":
        return (
            replace(self, up=0, small_up=name) if name in ("", *SMALL) else replace(self, up=CARDS[name], small_up="")
        )

    @property
    def up_name(self) -> str:
        return EUCHRE.listed(self.up) or self.small_up

    @property
    def fields(self) -> tuple[Hand, ...]:
        """The hands on show, and the up-card."""
        return (*(self.hands if self.shows_all else [self.hands[self.seat]]), self.up)

    @property
    def is_complete(self) -> bool:
        return bool(self.up_name) and all(hand.bit_count() == HAND_SIZE for hand in self.fields[:-1])

    @property
    def room(self) -> int:
        """For more cards in this seat's hand."""
        return HAND_SIZE - self.hands[self.seat].bit_count() - len(self.wilds)

    @property
    def is_whole(self) -> bool:
        """Whether it is a position, or a kind of hand."""
        return bool(self.up_name) and not self.room and not self.shows_all if self.wilds else self.is_complete

    def with_wilds(self, wilds: tuple[str, ...]) -> "Draft":
        """As many as there is room for."""
        return replace(self, wilds=() if self.shows_all else wilds[: self.room + len(self.wilds)])

    def with_side_cards_as_meant(self) -> "Draft":
        """In round two a side card is one outside the suit that the hand would name, and may be of the up-card's."""
        side, hand = ANY_SIDE_CARD, self.hands[self.seat]

        def as_trumps(suit: int) -> tuple[int, int]:
            trumps = ranked(hand, suit) & TRUMPS
            return trumps.bit_count() + self.wilds.count(f"*{EUCHRE.suits[suit]}"), trumps

        if self.up and self.in_round_two and set(self.moves) == {_PASS}:
            suit = max((suit for suit in range(4) if suit != suit_of(cards_of(self.up)[0])), key=as_trumps)
            side = f"*-{EUCHRE.suits[suit]}" if as_trumps(suit)[0] else side
        return replace(self, wilds=tuple(side if wild in SIDE_CARDS else wild for wild in self.wilds))

    def kind(self) -> Kind | None:
        """Raises `InputError` if no hand is of the kind."""
        if not self.wilds or not self.is_whole:
            return None
        named = self.hands[self.seat]
        own = set(map(EUCHRE.code, cards_of(named)))
        moves = tuple(takewhile(lambda move: move not in own, self.moves))
        return Kind.at(replace(self, moves=moves)._as_far_as_legal((0, 0, 0, 0)), named, self.wilds)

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
        draft = replace(self, up=up, small_up="" if up else self.small_up, shows_all=len(shown) > 1)
        if draft.shows_all:
            return replace(draft, hands=tuple(shown))
        hands = (shown[0] if seat == self.seat else hand & ~shown[0] & ~up for seat, hand in enumerate(self.hands))
        return replace(draft, hands=tuple(hands))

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
        cards = [move for move in self.moves if move in (*CARDS, UNSEEN_DISCARD)]
        return "|".join([*others, *(card for card in cards[:1] if card != UNSEEN_DISCARD)])

    def with_put_by(self, text: str) -> "Draft":
        cards = read_cards_alone("|".join([*text.split("|")[:4], ""]))
        if cards is None or len(cards.hands) < 4:
            raise InputError("It must be four hands with a | between them.")
        if self.shows_all:
            return self
        discard = "".join(text.split("|")[4:]) or UNSEEN_DISCARD
        moves = tuple(discard if move == UNSEEN_DISCARD else move for move in self.moves)
        return replace(self, hands=cards.hands, moves=moves).with_fields(self.fields)

    def _as_far_as_legal(self, known: tuple[Hand, ...]) -> Recalled:
        position = start(self.seat, known, self.up_name, self.rules)
        with suppress(IllegalPlayError):
            for move in self.moves:
                position = with_move(position, move)
        return position

    def position(self) -> Recalled | None:
        """With as many of the moves as these cards allow. None while cards are missing."""
        known = tuple(hand * (self.shows_all or seat == self.seat) for seat, hand in enumerate(self.hands))
        return self._as_far_as_legal(known) if self.is_complete else None

    def __str__(self) -> str:
        with suppress(InputError):
            if asked := self.position() or self.kind():
                return str(asked)
        first, *others = map(EUCHRE.listed, self.fields[:-1])
        text = "|".join([first + "".join(self.wilds), *others, self.up_name])
        return text if self.shows_all else text.rstrip("|")
