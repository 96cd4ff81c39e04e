"""A kind of hand: choosing its small cards, its picture, and the hands that go another way."""

from cards.decks import SUIT_SYMBOLS
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.wording import action_label, card_label
from cards.euchre.game.features import hands_from
from cards.euchre.game.gaps import card_words
from cards.euchre.game.kinds import WILDS, Kind, example_of
from cards.euchre.game.rules import SEAT_NAMES
from cards.euchre.text.drafts import Draft
from cards.ui.euchre.parts.faces import euchre_hand, named_face, up_card
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit.board import board
from cards.ui.kit.controls import button
from cards.ui.kit.listings import turn_pages
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import section, small_print


def wild_buttons(draft: Draft) -> Html:
    """Only while the hand has room or already has some, so that a whole hand's page never shows them."""
    if draft.shows_all or not (draft.room or draft.wilds):
        return Html()

    def setting(label: str, wilds: tuple[str, ...], spoken: str, disabled: bool = False) -> Html:
        return button(label, {"small": ",".join(wilds)}, aria_label=spoken, disabled=disabled)

    add = (
        setting(SUIT_SYMBOLS.get(wild[1], "side"), (*draft.wilds, wild), f"Add {card_words(wild)}", not draft.room)
        for wild in WILDS
    )
    remove = [
        setting(f"{card_label(wild)} ✕", draft.wilds[:place] + draft.wilds[place + 1 :], f"Take out {card_words(wild)}")
        for place, wild in enumerate(draft.wilds)
    ]
    row = tag(
        "div", tag("span", "Any small"), *add, css="cl-tools cl-segments", role="group", aria_label="Any small card"
    )
    return tag("div", row, tag("div", *remove, css="cl-tools") if remove else "", css="cl-seat-choice")


def kind_picture(kind: Kind) -> Html:
    position = example_of(kind)
    wilds = (named_face(wild, None) for wild in kind.wilds)
    small = tag("span", tag("span", *wilds), css="cl-hand cl-medium")
    where = f"{position.place}, {SEAT_NAMES[position.seat]}. A small card is any 9, 10, queen or king."
    cards = tag("div", euchre_hand(kind.named, position.likely_trump), small, up_card(position), css="cl-dealt")
    return tag("div", cards, tag("div", where, css="cl-small"), css="cl-stack")


def exceptions(kind: Kind, evaluation: Evaluation, settings: Settings, method: Method) -> None:
    if not evaluation.exceptions:
        return

    def row(spelled: str, best: str) -> list[object]:
        position = kind.with_hand(int(hands_from([spelled])[0]))
        faces = euchre_hand(position.hand, position.likely_trump, size="small")
        return [position_link(faces, position, settings, method), action_label(position, best)]

    section("Hands that go the other way")
    small_print("The clearest come first. Each had only a share of the worlds, so open one for its own full advice.")
    listed = list(evaluation.exceptions.items())
    shown, pager = turn_pages("exceptions_page", len(listed))
    board("euchre-exceptions", join([table(["Hand", "Seems best"], (row(*listed[place]) for place in shown)), pager]))
