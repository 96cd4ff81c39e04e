"""A kind of hand: choosing its small cards, its picture, some of its hands, and those that go another way."""

import streamlit as st

from cards.decks import SUIT_SYMBOLS
from cards.euchre.advice.kind_evaluation import examples
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.wording import action_label, card_label
from cards.euchre.game.features import hands_from
from cards.euchre.game.gap_filling import SMALL
from cards.euchre.game.gaps import card_words
from cards.euchre.game.kinds import ANY_SIDE_CARD, WILDS, Kind, example_of
from cards.euchre.game.rules import SEAT_NAMES
from cards.euchre.text.drafts import Draft
from cards.ui.euchre.parts.faces import euchre_hand, named_face, up_card
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit import address
from cards.ui.kit.board import board
from cards.ui.kit.controls import button
from cards.ui.kit.listings import turn_pages
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import section, small_print


def with_tapped_wilds(draft: Draft) -> Draft:
    """Each tap has added its card to the parameter `small`, with a minus in front if it takes one out."""
    taps = {f"{sign}{wild}": (sign, wild) for wild in WILDS for sign in ("", "-")}
    draft = draft.with_wilds(draft.wilds)
    for sign, wild in address.read(
        "small", [], lambda text: list(map(address.one_of(taps), text.strip(",").split(",")))
    ):
        wilds = list(draft.wilds)
        if sign and wild in wilds:
            wilds.remove(wild)
        draft = draft.with_wilds(tuple(wilds if sign else [*wilds, wild]))
    return draft


def _row(title: str, *buttons: Html) -> Html:
    return tag(
        "div", tag("span", title), *buttons, css="cl-tools cl-segments", role="group", aria_label=f"{title} card"
    )


def _small_up_cards(draft: Draft) -> Html:
    def choice(gap: str) -> Html:
        is_chosen, spoken = gap == draft.small_up, f"The up-card is {card_words(gap)}"
        changes = {"small_up": "none" if is_chosen else gap}
        return button(SUIT_SYMBOLS[gap[1]], changes, aria_label=spoken, aria_pressed=str(is_chosen).lower())

    return _row("Small up", *map(choice, SMALL))


def wild_buttons(draft: Draft) -> Html:
    """Only while a card is missing or left open, so that a whole hand's page never shows them."""
    if draft.shows_all or not (draft.room or draft.wilds):
        return Html() if draft.up or draft.shows_all else tag("div", _small_up_cards(draft), css="cl-seat-choice")

    def tap(label: str, text: str, spoken: str, disabled: bool = False) -> Html:
        return button(label, {}, adds={"small": f"{text},"}, aria_label=spoken, disabled=disabled)

    offered = (*SMALL, ANY_SIDE_CARD)
    add = (tap(SUIT_SYMBOLS.get(wild[1], "side"), wild, f"Add {card_words(wild)}", not draft.room) for wild in offered)
    remove = [tap(f"{card_label(wild)} ✕", f"-{wild}", f"Take out {card_words(wild)}") for wild in draft.wilds]
    rows = [_row("Any small", *add), tag("div", *remove, css="cl-tools") if remove else ""]
    return tag("div", *rows, _small_up_cards(draft) if draft.small_up else "", css="cl-seat-choice")


def kind_picture(kind: Kind) -> Html:
    position = example_of(kind)
    wilds = (named_face(wild, None) for wild in kind.wilds)
    small = tag("span", tag("span", *wilds), css="cl-hand cl-medium")
    where = f"{position.place}, {SEAT_NAMES[position.seat]}. A small card is any 9, 10, queen or king."
    cards = tag("div", euchre_hand(kind.named, position.likely_trump), small, up_card(position), css="cl-dealt")
    return tag("div", cards, tag("div", where, css="cl-small"), css="cl-stack")


def exceptions(kind: Kind, evaluation: Evaluation, settings: Settings, method: Method) -> None:
    def row(spelled: str, best: str) -> list[object]:
        position = kind.with_hand(int(hands_from([spelled])[0]))
        faces = euchre_hand(position.hand, position.likely_trump, size="small")
        return [position_link(faces, position, settings, method), action_label(position, best) if best else "–"]

    if usual := examples(kind, evaluation):
        section("Hands of this kind")
        st.html(table(["Hand", "Seems best"], (row(hand, evaluation.best or "") for hand in usual)))
    if not evaluation.exceptions:
        return
    section("Hands that go the other way")
    small_print("The clearest come first. Each had only a share of the worlds, so open one for its own full advice.")
    listed = list(evaluation.exceptions.items())
    shown, pager = turn_pages("exceptions_page", len(listed))
    board("euchre-exceptions", join([table(["Hand", "Seems best"], (row(*listed[place]) for place in shown)), pager]))
