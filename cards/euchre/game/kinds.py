"""A kind of hand, such as `Js*sAh****`: some named cards, and any small ones for the rest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product

from cards.decks import EUCHRE, Hand, cards_of, hand_of
from cards.errors import InputError
from cards.euchre.game.deal import BIDDING, is_decided
from cards.euchre.game.gap_filling import SMALL, SMALL_CARDS
from cards.euchre.game.gaps import Recalled, filled
from cards.euchre.game.position import Position
from cards.euchre.game.rules import HAND_SIZE, suit_cards, suit_of

ANY_SIDE_CARD = "**"
SIDE_CARDS = (*(f"*-{gap[1]}" for gap in SMALL), ANY_SIDE_CARD)  # `*-h` is a small card of any suit but hearts
WILDS = (*SMALL, *SIDE_CARDS)


@dataclass(frozen=True)
class Kind:
    public: Position  # with no hand known
    named: Hand
    wilds: tuple[str, ...]  # of WILDS

    @classmethod
    def at(cls, position: Recalled, named: Hand, wilds: Iterable[str]) -> "Kind":
        """In place of the position's own hand. Raises `InputError` if there is no such hand to ask about."""
        if not isinstance(position, Position):
            raise InputError("A kind of hand cannot go with gaps. Name the cards of the hand, or those of the others.")
        kind = cls(replace(position, hands=(0, 0, 0, 0)), named, tuple(sorted(wilds, key=WILDS.index)))
        has_shown_a_card = any(deal.seat == position.seat and deal.phase != BIDDING for deal, _ in position.history())
        if position.is_full_deal or has_shown_a_card or is_decided(position.deal):
            raise InputError("A kind stands for one hand, up to its first discard or card. After that, name each card.")
        if shown := cards_of(named & ~kind.public.unseen):
            raise InputError(f"The {EUCHRE.name(shown[0])} is both in the hand and played by another seat.")
        if not kind.hands:
            raise InputError("No hand is of that kind: too few small cards (9, 10, queen and king) are left.")
        return kind

    @property
    def trump(self) -> int:
        """The suit that `**` keeps out of."""
        return suit_of(self.public.up) if self.public.trump is None else self.public.trump

    def cards_for(self, wild: str) -> Hand:
        suit = suit_cards(self.trump if wild == ANY_SIDE_CARD else EUCHRE.suits.index(wild[-1]))
        return SMALL_CARDS & (~suit if wild in SIDE_CARDS else suit) & self.public.unseen & ~self.named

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


Asked = Recalled | Kind


def example_of(asked: Asked) -> Position:
    """For the wording, which is the same for every hand of a kind, and however gaps are filled."""
    return asked.with_hand(asked.hands[0]) if isinstance(asked, Kind) else filled(asked)
