"""One deal of a score pad: correcting it, and adding the cards that its keeper recalls."""

from dataclasses import replace

import streamlit as st

from cards.decks import EUCHRE, cards_of, hand_of
from cards.errors import InputError
from cards.euchre.advice.wording import card_label
from cards.euchre.game.gap_filling import CARDS, SMALL
from cards.euchre.game.rules import HAND_SIZE
from cards.euchre.records.game import BareDeal, seat_of
from cards.euchre.records.pad import KEEPER, Recollection, view_of
from cards.euchre.records.wording import deal_words
from cards.notation import read_cards
from cards.ui.euchre.games.keypad import keypad
from cards.ui.euchre.games.pads import KeptPad
from cards.ui.euchre.parts.table import picture, trick_list
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.messages import answer, guard, note, refusal, small_print
from cards.ui.kit.picker import Form, Hands, Slot, pick

_PICKING = dict.fromkeys(("picking", "hand", "picked"))
_LEAVING = {"edit": None, **_PICKING}
_TABLE = ".st-key-pad-table"


def _read_cards(text: str) -> Hands:
    first, _, second = text.partition("|")
    hand, up = (read_cards(part, EUCHRE) if part.strip() else [] for part in (first, second))
    if not up and len(hand) == HAND_SIZE + 1:
        up = [hand.pop()]
    if len(hand) > HAND_SIZE or len(up) > 1 or set(hand) & set(up):
        raise InputError("Give your five cards, and then the up-card. The bids and the play come next, on the table.")
    return hand_of(hand), hand_of(up)


_FORM = Form(
    EUCHRE,
    (Slot("Your hand", (HAND_SIZE,)), Slot("Up-card", (1,), "up")),
    "Jc 10s As Ah 10d | Js",
    read=_read_cards,
    write=lambda hands: "|".join(map(EUCHRE.listed, hands)).rstrip("|"),
)


def _pick_cards(kept: KeptPad, number: int) -> None:
    """Nothing is written down until the cards are confirmed, and the moves already entered stay."""
    before = kept.recalled.get(number)
    shown = _FORM.write((before.hand, 0 if before.up in SMALL else CARDS[before.up])) if before else ""
    hand, up = pick("pad", _FORM, shown).hands

    def confirm(label: str, up_name: str, css: str | None = None) -> Html:
        cards = Recollection(hand, up_name, before.moves if before else ())
        return controls.button(
            label, _PICKING, in_place=True, move=True, show=_TABLE, keep=kept.recall(number, cards), css=css
        )

    if hand.bit_count() < HAND_SIZE:
        answer("Choose the five cards that you were dealt.", "Then the card that was turned up.")
        offers = []
    elif up:
        answer(f"The {EUCHRE.label(cards_of(up)[0])} was turned up.")
        offers = [confirm("Keep these cards", EUCHRE.listed(up), "cl-primary")]
    else:
        answer("Now choose the up-card.", "If you recall only that it was a 9, 10, queen or king, tap its suit.")
        offers = [confirm(card_label(gap).replace("a", "A", 1), gap) for gap, cards in SMALL.items() if cards & ~hand]
    board("pad-confirm", controls.row(*offers, controls.button("Cancel", _PICKING)))


def _table(kept: KeptPad, number: int, dealer: int, cards: Recollection) -> None:
    view, fault = view_of(cards, seat_of(KEEPER, dealer), kept.blank.rules)
    names, legal = kept.blank.names_by_seat(dealer), cards.up_to(view)
    undone = kept.recall(number, legal if fault else replace(legal, moves=legal.moves[:-1]))
    tools = [
        controls.button("Undo", {}, move=True, keep=undone, disabled=not cards.moves),
        controls.button("Change the cards", {"picking": 1}),
        controls.button("Done", _LEAVING, css="cl-primary"),
    ]
    felt = picture(
        view,
        tools,
        lambda move: {},
        keep=lambda move: kept.recall(number, cards.up_to(view, move)),
        names=names,
        gaps=True,
    )
    stop = f"{fault} What comes before it is on the table, and is what the review uses."
    warning = tag("div", stop, css="cl-refusal", role="alert") if fault else tag("div")
    board("pad-table", join([felt, warning, trick_list(view, view.seat, names)]))
    small_print(
        "Enter the bids, and as many tricks as you recall. Each tap is kept at once, and you may stop anywhere."
    )


def show_deal(kept: KeptPad, number: int) -> None:
    index = kept.pad.kept.index(number)
    deal, cards = kept.game.deals[index], kept.recalled.get(number)
    if address.switch("picking") and deal.dealer is not None:
        small_print(tag("b", f"Deal {index + 1}. "), deal_words(kept.game, BareDeal(index, result=deal.result)))
        _pick_cards(kept, number)
        return
    answer(f"Deal {index + 1}. {deal_words(kept.game, BareDeal(index, result=deal.result))}")
    with st.container():
        if isinstance(deal, BareDeal) and deal.problem:
            refusal(f"{deal.problem} Correct the one that is wrong: nothing that you entered is lost.")
    left, right = st.columns([5, 6], gap="large")
    with left, guard():
        if deal.dealer is None:
            note("Tap who dealt, and you can then add your hand and the play.")
        elif cards:
            _table(kept, number, deal.dealer, cards)
        else:
            board(
                "pad-add", controls.row(controls.button("Add your hand and the play", {"picking": 1}, css="cl-primary"))
            )
    with right:
        remove = controls.button("Remove this deal", _LEAVING, keep=kept.tap(number, "removed", True))
        tools = controls.row(controls.button("Back to the pad", _LEAVING), remove)
        keys = keypad(kept, number, replace(kept.pad.lines[number], dealer=deal.dealer))
        board("pad-correct", tag("div", keys, tools, css="cl-stack"))
