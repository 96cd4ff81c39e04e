"""Bidding charts: what the built-in player does with every hand, for one up-card, seat and round."""

from typing import Any

import pandas as pd
import streamlit as st

from cards.decks import EUCHRE, SUIT_SYMBOLS, Card
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.position import position_at_turn
from cards.euchre.game.rules import ROUND_TWO, SEAT_NAMES
from cards.euchre.studies import bidding_charts
from cards.euchre.studies.bidding_charts import CALLS, Cell, column_label, row_label
from cards.ui.euchre.faces import euchre_hand
from cards.ui.kit import links
from cards.ui.kit.board import board, button, clicks
from cards.ui.kit.listings import download_table, hand_table
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import answer, guard, heading, section, small_print

_GRID, _CHOSEN = "bidding-grid", "bidding/cell"
_Place = tuple[int, int]


def _choose() -> tuple[Card, int]:
    """The up-card and the turn."""
    cards = {EUCHRE.code(card): card for card in EUCHRE.cards}
    links.adopt_choice("up", "bidding-up", cards["Js"], cards)
    links.adopt_number("seat", "bidding-seat", 4, 1, 4)
    links.adopt_number("round", "bidding-round", 1, 1, 2)
    with st.container(horizontal=True):
        up = st.selectbox("Up-card", EUCHRE.cards, format_func=EUCHRE.label, key="bidding-up", width=100)
        names = {seat: name.capitalize() for seat, name in enumerate(SEAT_NAMES, 1)}
        seat = st.selectbox("Seat", names, format_func=names.__getitem__, key="bidding-seat", width=145)
        bidding_round = st.selectbox("Round", (1, 2), key="bidding-round", width=85)
    links.publish(up=EUCHRE.code(up), seat=seat, round=bidding_round)
    return up, (bidding_round - 1) * ROUND_TWO + seat - 1


def _label(words: tuple[str, str]) -> Html:
    return tag("span", words[0], tag("small", words[1]))


def _title(place: _Place) -> str:
    return ", ".join(filter(None, (*row_label(place[0]), *column_label(place[1]))))


def _mix(cell: Cell) -> str:
    return ", ".join(f"{name} {share:.0%}" for name, share in cell.shares.items() if share)


def _cell(place: _Place, cell: Cell, is_chosen: bool) -> Html:
    passing, calling, _ = cell.shares.values()
    return button(
        _label((cell.usual, f"{cell.shares[cell.usual]:.0%}")),
        "{},{}".format(*place),
        style=f"--pass: {passing:.1%}; --call: {passing + calling:.1%}",
        aria_label=f"{_title(place)}: {_mix(cell)}",
        aria_pressed=str(is_chosen).lower(),
    )


def _grid(cells: dict[_Place, Cell], chosen: _Place) -> Html:
    rows, columns = (sorted(set(places)) for places in zip(*cells, strict=True))

    def line(row: int) -> list[Html]:
        places = [(row, column) for column in columns]
        drawn = (_cell(place, cells[place], place == chosen) if place in cells else Html() for place in places)
        return [_label(row_label(row)), *drawn]

    key = tag("div", *(tag("span", name, css=f"cl-{name}") for name in CALLS), css="cl-bid-key")
    headings = ["", *(_label(column_label(column)) for column in columns)]
    return join([key, table(headings, map(line, rows[::-1]), css="cl-bid-grid")])


def _hands_behind(hands: pd.DataFrame, up: Card, turn: int) -> None:
    def cells(row: dict[str, Any]) -> list[object]:
        address = links.href("euchre", position=position_at_turn(row["cards"], up, turn))
        faces = links.link(euchre_hand(row["cards"], row["trump"], size="small"), address)
        return [faces, SUIT_SYMBOLS[EUCHRE.suits[row["trump"]]], row["call"]]

    hand_table("bidding-hands", hands, {"Hand": None, "Trumps": "trump", "Bid": "call"}, cells)


def _chart(up: Card, turn: int) -> None:
    hands = bidding_charts.charted_hands(up, turn)
    cells, overall = bidding_charts.cells(hands), bidding_charts.cell_of(hands)
    for value in clicks(_GRID):
        st.session_state[_CHOSEN] = tuple(map(int, value.split(",")))
    chosen = st.session_state.get(_CHOSEN)
    if chosen not in cells:  # open on the cell with the most hands that go against its usual bid
        chosen = max(cells, key=lambda place: cells[place].hands * (1 - max(cells[place].shares.values())))
    situation = "turned up" if turn < ROUND_TWO else "turned down"
    answer(
        f"With the {EUCHRE.label(up)} {situation}, {SEAT_NAMES[turn % 4]} calls on {1 - overall.shares['pass']:.0%} "
        f"of hands, and goes alone on {overall.shares['alone']:.0%}.",
        "Trumps are counted in the five cards dealt, without the up-card."
        if turn < ROUND_TWO
        else "Each hand is counted in the suit that it would name. Hands that bid in round one are left out.",
    )
    left, right = st.columns([6, 5], gap="large")
    with left:
        board(_GRID, _grid(cells, chosen))
        small_print("Aces and voids are those of the side suits. Choose a cell to list its hands.")
    with right:
        section(_title(chosen))
        small_print(f"{cells[chosen].hands:,} hands: {_mix(cells[chosen])}. A hand opens its advice.")
        _hands_behind(hands[(hands["row"] == chosen[0]) & (hands["column"] == chosen[1])], up, turn)
    small_print(
        f"These are the built-in player's own bids, after passes by everyone before it. Rules: {STANDARD_RULES}, "
        "and no score. On a close hand the advice, which plays the hand out, can differ."
    )
    download_table(bidding_charts.BIDS_TABLE)


def show() -> None:
    heading("What is worth a call?", "The built-in player's bid on every hand, by trumps and outside strength.")
    up, turn = _choose()
    with guard():
        _chart(up, turn)
