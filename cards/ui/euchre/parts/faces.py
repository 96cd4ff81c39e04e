"""Euchre cards, with the bowers marked and sorted among the trumps."""

from cards.decks import EUCHRE, SUIT_SYMBOLS, Card, Hand
from cards.euchre.game.gap_filling import CARDS, FORGOTTEN, GAPS
from cards.euchre.game.gaps import Recalled, card_words, filled, up_name
from cards.euchre.game.position import bowers, in_display_order
from cards.ui.kit.faces import Size, card_face, hand_faces
from cards.ui.kit.markup import Html, tag


def euchre_hand(hand: Hand, trump: int | None, *, size: Size = "medium", marked: Hand = 0) -> Html:
    if trump is None:
        return hand_faces(EUCHRE, hand, size=size, marked=marked)
    return hand_faces(EUCHRE, in_display_order(hand, trump), badges=bowers(trump), size=size, marked=marked)


def euchre_card(card: Card, trump: int | None, *, marked: bool = False, dimmed: bool = False) -> Html:
    badge = "" if trump is None else bowers(trump).get(card, "")
    return card_face(EUCHRE, card, badge=badge, marked=marked, dimmed=dimmed)


def _open_face(name: str, *, marked: bool = False, dimmed: bool = False) -> Html:
    """A card that is left open: a gap, or one of a kind's small cards."""
    suit = name[1] if name[1] in SUIT_SYMBOLS else ""
    badge = "small" if suit else f"not {SUIT_SYMBOLS[name[2]]}" if name[2:] else "side"
    return tag(
        "span",
        tag("b", "?" if name == FORGOTTEN else "✱"),
        tag("i", SUIT_SYMBOLS.get(suit, "")),
        "" if name == FORGOTTEN else tag("small", badge),
        css=f"cl-card cl-{suit or 's'}" + " cl-dimmed" * dimmed + " cl-marked" * marked,
        role="img",
        aria_label=card_words(name),
    )


def named_face(name: str, trump: int | None, *, marked: bool = False, dimmed: bool = False) -> Html:
    if name in CARDS and name not in GAPS:
        return euchre_card(EUCHRE.card(name), trump, marked=marked, dimmed=dimmed)
    return _open_face(name, marked=marked, dimmed=dimmed)


def up_card(position: Recalled) -> Html:
    """Small, and with a word on what became of it."""
    is_down = filled(position).is_turned_down
    face = named_face(up_name(position), None, dimmed=is_down)
    return tag("span", face, tag("span", "turned down" if is_down else "up-card"), css="cl-was-up")


def hand_and_up_card(position: Recalled, *more: object) -> Html:
    example = filled(position)
    hand = euchre_hand(example.hand, example.likely_trump, size="small")
    return tag("div", hand, up_card(position), *more, css="cl-dealt")
