"""What the bridge pages share: their styles, links to a hand, and the compass diagram."""

from collections.abc import Sequence

from cards.bridge.game.deals import SEAT_LETTERS, SEAT_NAMES, Deal
from cards.bridge.game.descriptions import Description
from cards.bridge.game.holdings import dotted
from cards.decks import BRIDGE, SUIT_SYMBOLS, Hand
from cards.notation.tokens import unused_note
from cards.ui.kit import links
from cards.ui.kit.faces import hand_line, suit_symbol
from cards.ui.kit.markup import Html, join, tag

DOUBLE_DUMMY = "Double-dummy: all four players see every card and play perfectly."
ABOUT_PAR = (
    "Par is the score if both sides bid perfectly too. After a contract, X means doubled, “=” just made, "
    "“+1” an overtrick and “-1” one down."
)

_ROSE_PLACES = ("1 / 2", "2 / 3", "3 / 2", "2 / 1")


def coloured(text: str) -> Html:
    """With the red suits in red."""
    symbols = {symbol: suit_symbol(suit) for suit, symbol in SUIT_SYMBOLS.items()}
    return join(symbols.get(character, character) for character in text)


def unused_words(description: Description) -> Html | str:
    return tag("b", unused_note(description.unused), css="cl-bad", data_announce="") if description.unused else ""


def hand_link(hand: Hand, content: object = None) -> Html:
    return links.link(content or hand_line(BRIDGE, hand), links.href("bridge", hand=dotted(hand)))


def compass(deal: Deal, captions: Sequence[object] = ("", "", "", "")) -> Html:
    """Four hands around a table, each over its caption."""
    seats = (
        tag(
            "div",
            tag("b", name),
            hand_line(BRIDGE, hand, stacked=True) if hand else "not given",
            caption,
            data_seat=name.lower(),
        )
        for name, hand, caption in zip(SEAT_NAMES, deal, captions, strict=True)
    )
    points = (tag("span", seat, style=f"grid-area: {at}") for seat, at in zip(SEAT_LETTERS, _ROSE_PLACES, strict=True))
    return tag("div", *seats, tag("div", *points, css="cl-rose", aria_hidden="true"), css="cl-compass")
