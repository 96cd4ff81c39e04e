"""What can be carried to a real table: the card, a count of one's own, and the maxims."""

import streamlit as st

from cards.euchre.card import wording
from cards.euchre.card.storage import stored_card
from cards.ui.euchre.learn import own_count
from cards.ui.euchre.learn.maxims_section import show_maxims
from cards.ui.euchre.learn.sheet import sheet
from cards.ui.euchre.parts.settings import OWN_TABLE
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import answer, guard, heading


def _read_stick() -> bool:
    """The one house rule that has a card of its own. Where the address leaves it open, it is the user's own."""
    if address.text("stick") is None and not own_count.is_in_address() and OWN_TABLE.entries().get("stick") == "0":
        address.respell(stick=False)
    return address.choice("stick", None, address.SWITCH) is not False


def _show_card(stick: bool) -> None:
    measured = stored_card(stick)
    answer(wording.loss_sentence("Bidding by this card", measured.cost))
    switch = controls.switch("Stick the dealer", "stick", stick, store=OWN_TABLE)
    board("euchre-card-tools", controls.row(switch, tag("button", "Print the card", type="button", onclick="print()")))
    st.html(sheet(measured))
    with st.container(key="cl-own-count"):
        own_count.show_own_count(measured)


def show() -> None:
    heading("What can I take to the table?", "One card to learn by heart, and which of the old maxims hold.")
    with guard():
        _show_card(_read_stick())
    show_maxims()
