"""A file of euchre positions, each with the built-in player's choice and a link to its advice."""

import streamlit as st

from cards.decks import EUCHRE
from cards.euchre.advice.wording import action_label
from cards.euchre.game.reading import read_position
from cards.euchre.game.rules import SEAT_NAMES
from cards.euchre.player.choice import chosen_action
from cards.ui.euchre import settings
from cards.ui.euchre.faces import euchre_hand, likely_trump
from cards.ui.euchre.review import position_link
from cards.ui.kit.listings import upload_list
from cards.ui.kit.messages import small_print
from cards.ui.server import warmup


def _cells(entry: str) -> list[object]:
    position = read_position(entry, settings.rules())
    hand = position_link(euchre_hand(position.hand, likely_trump(position), size="small"), position)
    where = f"{position.place}, {SEAT_NAMES[position.seat]}, {EUCHRE.label(position.up)} up"
    if not position.is_my_turn or not warmup.is_done():
        return [hand, where, "–"]
    return [hand, where, action_label(position, chosen_action(position, settings.score()))]


def upload_positions() -> None:
    with st.expander("Upload a list of positions"):
        small_print("Each line gets the built-in player's quick choice. Click a hand for the full advice.")
        label = "A text file with one position on each line"
        upload_list("euchre-list", label, ["Hand", "Where", "Quick choice"], _cells)
