"""Euchre cards, with the bowers marked and sorted among the trumps."""

from cards.decks import EUCHRE, Card, Hand
from cards.euchre.game.position import Position, bowers, in_display_order
from cards.ui.kit.faces import Size, card_face, hand_faces
from cards.ui.kit.markup import Html


def euchre_hand(hand: Hand, trump: int | None, *, size: Size = "medium", marked: Hand = 0) -> Html:
    if trump is None:
        return hand_faces(EUCHRE, hand, size=size, marked=marked)
    return hand_faces(EUCHRE, in_display_order(hand, trump), badges=bowers(trump), size=size, marked=marked)


def euchre_card(card: Card, trump: int | None, *, marked: bool = False, dimmed: bool = False) -> Html:
    badge = "" if trump is None else bowers(trump).get(card, "")
    return card_face(EUCHRE, card, badge=badge, marked=marked, dimmed=dimmed)


def likely_trump(position: Position) -> int | None:
    """The suit to sort by: trumps, or in round one the up-card's."""
    if position.trump is None and position.place == "Round one":
        return position.up // EUCHRE.stride
    return position.trump
