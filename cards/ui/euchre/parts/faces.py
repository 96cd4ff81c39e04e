"""Euchre cards, with the bowers marked and sorted among the trumps."""

from cards.decks import EUCHRE, Card, Hand
from cards.euchre.game.position import Position, bowers, in_display_order
from cards.ui.kit.faces import Size, card_face, hand_faces
from cards.ui.kit.markup import Html, tag


def euchre_hand(hand: Hand, trump: int | None, *, size: Size = "medium", marked: Hand = 0) -> Html:
    if trump is None:
        return hand_faces(EUCHRE, hand, size=size, marked=marked)
    return hand_faces(EUCHRE, in_display_order(hand, trump), badges=bowers(trump), size=size, marked=marked)


def euchre_card(card: Card, trump: int | None, *, marked: bool = False, dimmed: bool = False) -> Html:
    badge = "" if trump is None else bowers(trump).get(card, "")
    return card_face(EUCHRE, card, badge=badge, marked=marked, dimmed=dimmed)


def up_card(position: Position) -> Html:
    """Small, and with a word on what became of it."""
    face = euchre_card(position.up, None, dimmed=position.is_turned_down)
    return tag("span", face, tag("span", "turned down" if position.is_turned_down else "up-card"), css="cl-was-up")


def hand_and_up_card(position: Position, *more: object) -> Html:
    hand = euchre_hand(position.hand, position.likely_trump, size="small")
    return tag("div", hand, up_card(position), *more, css="cl-dealt")
