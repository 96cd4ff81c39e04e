"""Cards drawn as cards."""

from collections.abc import Iterable, Mapping
from typing import Literal

from cards.decks import SUIT_SYMBOLS, Card, Deck, Hand, cards_of
from cards.ui.kit.markup import Html, join, tag

Size = Literal["small", "medium", "large"]


def card_face(deck: Deck, card: Card, *, dimmed: bool = False, marked: bool = False, badge: str = "") -> Html:
    """One card. A dimmed one is grey and dashed, a marked one raised and ringed; `badge` is a word at its foot."""
    suit = deck.suit(card)
    return tag(
        "span",
        tag("b", deck.rank(card).replace("T", "10")),
        tag("i", SUIT_SYMBOLS[suit]),
        tag("small", badge) if badge else "",
        css=f"cl-card cl-{suit}" + " cl-dimmed" * dimmed + " cl-marked" * marked,
        role="img",
        aria_label=deck.name(card) + (f", {badge}" if badge else "") + ", marked" * marked + ", dimmed" * dimmed,
    )


def by_suit(deck: Deck, hand: Hand) -> list[Card]:
    """Suit by suit, highest first."""
    return sorted(cards_of(hand), key=lambda card: (card // deck.stride, -card))


def hand_faces(
    deck: Deck,
    cards: Hand | Iterable[Card],
    *,
    dimmed: Hand = 0,
    marked: Hand = 0,
    badges: Mapping[Card, str] | None = None,
    size: Size = "medium",
) -> Html:
    """A row of cards. A bit set is sorted by suit, and wraps between suits; a list keeps its order."""
    if isinstance(cards, int):
        groups = [[card for card in by_suit(deck, cards) if deck.suit(card) == suit] for suit in deck.suits]
    else:
        groups = [list(cards)]

    def face(card: Card) -> Html:
        badge = (badges or {}).get(card, "")
        return card_face(deck, card, dimmed=bool(dimmed >> card & 1), marked=bool(marked >> card & 1), badge=badge)

    return tag("span", *(tag("span", *map(face, group)) for group in groups if group), css=f"cl-hand cl-{size}")


def suit_symbol(suit: str) -> Html:
    return tag("span", SUIT_SYMBOLS[suit], css=f"cl-suit cl-{suit}")


def hand_line(deck: Deck, hand: Hand, *, stacked: bool = False) -> Html:
    """A hand in print, like ♠AK104 ♥QJ9 ♦– ♣A82: on one line, or `stacked` a suit a line."""
    suits = (
        tag("span", suit_symbol(suit), deck.holding_text(holding).replace("T", "10") or "–")
        for suit, holding in zip(deck.suits, deck.holdings(hand), strict=True)
    )
    return tag("span", join(suits, " "), css="cl-line" + " cl-stacked" * stacked)
