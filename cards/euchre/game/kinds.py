"""A kind of hand, such as `Js*sAh****`: some named cards, and any small ones for the rest."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, combinations_with_replacement, product

from cards.decks import EUCHRE, SUIT_SYMBOLS, Hand, cards_of, hand_of
from cards.errors import InputError
from cards.euchre.game.deal import BIDDING, is_decided
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.position import Position
from cards.euchre.game.reading import read_named_cards, read_position
from cards.euchre.game.rules import HAND_SIZE, suit_cards, suit_of
from cards.limits import check_length

ANY_SIDE_CARD = "**"
WILDS = (*(f"*{suit}" for suit in SUIT_SYMBOLS), ANY_SIDE_CARD)
SMALL_CARDS = hand_of(EUCHRE.card(rank + suit) for rank in "9TQK" for suit in EUCHRE.suits)
_WILD = re.compile(r"(?i)\*([*cdhs♣♦♥♠])\ufe0f?")
_LETTERS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
_HOW = "Write a kind of hand card by card, with *d for a small diamond and ** for a small side card: Js*sAh****|9s|P"


@dataclass(frozen=True)
class Kind:
    public: Position  # with no hand known
    named: Hand
    wilds: tuple[str, ...]  # of WILDS

    @classmethod
    def at(cls, position: Position, named: Hand, wilds: Iterable[str]) -> "Kind":
        """In place of the position's own hand. Raises `InputError` if there is no such hand to ask about."""
        kind = cls(replace(position, hands=(0, 0, 0, 0)), named, tuple(sorted(wilds, key=WILDS.index)))
        has_shown_a_card = any(deal.seat == position.seat and deal.phase != BIDDING for deal, _ in position.history())
        if position.is_full_deal or has_shown_a_card or is_decided(position.deal):
            raise InputError("A kind stands for one hand, up to its first discard or card. After that, name each card.")
        if not kind.hands:
            raise InputError("No hand is of that kind: too few small cards (9, 10, queen and king) are left.")
        return kind

    @property
    def trump(self) -> int:
        """The suit that `**` keeps out of."""
        return suit_of(self.public.up) if self.public.trump is None else self.public.trump

    def cards_for(self, wild: str) -> Hand:
        suits = ~suit_cards(self.trump) if wild == ANY_SIDE_CARD else suit_cards(EUCHRE.suits.index(wild[1]))
        return SMALL_CARDS & suits & self.public.unseen & ~self.named

    @cached_property
    def hands(self) -> tuple[Hand, ...]:
        parts = (
            map(hand_of, combinations(cards_of(self.cards_for(wild)), self.wilds.count(wild)))
            for wild in set(self.wilds)
        )
        hands = (self.named + sum(small) for small in product(*parts))  # a card taken twice leaves the hand short
        return tuple(sorted({hand for hand in hands if hand.bit_count() == HAND_SIZE}))

    def with_hand(self, hand: Hand) -> Position:
        return replace(self.public, hands=tuple(hand * (seat == self.public.seat) for seat in range(4)))

    def name_of(self, card: int) -> str:
        """A named card's code, or the wild that it stands for. All small side cards go together if any is `**`."""
        fitting = (wild for wild in self.wilds[::-1] if (self.cards_for(wild) >> card) & 1)
        return next(fitting, EUCHRE.code(card))

    @property
    def spelled_hand(self) -> str:
        return EUCHRE.listed(self.named) + "".join(self.wilds)

    def __str__(self) -> str:
        return str(self.with_hand(self.hands[0])).replace(EUCHRE.listed(self.hands[0]), self.spelled_hand, 1)


def _hand_and_rest(text: str) -> tuple[str, str]:
    hand, *rest = re.split(r"(?=[|/])", check_length(text), maxsplit=1)
    return hand, "".join(rest)


def split_wilds(text: str) -> tuple[str, tuple[str, ...]]:
    """The text without its hand's wilds, and those."""
    hand, rest = _hand_and_rest(text)
    wilds = tuple(f"*{_LETTERS.get(mark, mark.lower())}" for mark in _WILD.findall(hand))
    named = _WILD.sub(" ", hand)
    # Where suits come before their ranks, the letter after a star belongs to the next card.
    if wilds and ("*" in named or re.match(r"(?i)[^:]*:\s*[cdhs♣♦♥♠]|\s*[cdhs♣♦♥♠][^:]*$", named)):
        raise InputError(_HOW)
    return (named + rest if wilds else text), wilds


def _stand_ins(text: str, wilds: tuple[str, ...], rules: Rules) -> Position:
    """The position with an `x` for each wild, in whichever suits have enough of them."""
    hand, rest = _hand_and_rest(text)
    suited = [wild[1] for wild in wilds if wild != ANY_SIDE_CARD]
    # Spread over the suits first, so that the first refusal is least likely to be about a lack of small cards.
    ways = sorted(combinations_with_replacement("chds", wilds.count(ANY_SIDE_CARD)), key=lambda way: -len(set(way)))
    texts = [f"{hand} {' '.join(f'x{suit}' for suit in (*suited, *way))}{rest}" for way in ways]
    for each in texts:
        with suppress(InputError):
            return read_position(each, rules)
    return read_position(texts[0], rules)


def read_position_or_kind(text: str, rules: Rules = STANDARD_RULES) -> Position | Kind:
    """Raises `InputError`."""
    named, wilds = split_wilds(text)
    if not wilds:
        return read_position(text, rules)
    if len(wilds) > HAND_SIZE:
        raise InputError(f"The hand has {len(wilds)} small cards, and room for {HAND_SIZE}.")
    position = _stand_ins(named, wilds, rules)
    cards = read_named_cards(named)
    if cards.bit_count() + len(wilds) != HAND_SIZE or cards & ~position.hand:
        raise InputError(_HOW)
    return Kind.at(position, cards, wilds)


def example_of(asked: Position | Kind) -> Position:
    """For the wording, which is the same for every hand of a kind."""
    return asked if isinstance(asked, Position) else asked.with_hand(asked.hands[0])
