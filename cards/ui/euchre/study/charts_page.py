"""Bidding charts: what the built-in player does with every hand, for one up-card, seat and round."""

from typing import Any

import pandas as pd
import streamlit as st

from cards.decks import EUCHRE, SUIT_SYMBOLS, Card
from cards.euchre.game.actions import suit_name
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.position import position_at_turn
from cards.euchre.game.rules import ROUND_TWO, SEAT_NAMES, suit_of
from cards.euchre.studies import bidding_charts
from cards.euchre.studies.bidding_charts import CALLS, Cell, column_label, row_label
from cards.euchre.studies.selections import chart_export
from cards.ui.euchre.parts.faces import euchre_hand
from cards.ui.kit import address, controls, links
from cards.ui.kit.board import board
from cards.ui.kit.downloads import download_csv
from cards.ui.kit.listings import hand_table
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import answer, guard, heading, section, small_print

_Place = tuple[int, int]
_BEST_SUIT = {"next": "next", "cross": "of the other colour"}
_SUITS = {"next": "Next", "cross": "The other colour"}


def _choose() -> tuple[Card, int, str | None]:
    """The up-card, the turn, and in round two which suits are charted."""
    cards = {EUCHRE.code(card): card for card in EUCHRE.cards}
    up = address.choice("up", cards["Js"], cards)
    seat, bidding_round = address.number("seat", 4, 1, 4), address.number("round", 1, 1, 2)
    address.respell(up=EUCHRE.code(up), seat=seat, round=bidding_round)
    suit = address.choice("suit", "next", {name: name for name in _SUITS}) if bidding_round == 2 else None
    choices = controls.row(
        controls.select("Up-card", "up", {code: EUCHRE.label(card) for code, card in cards.items()}, EUCHRE.code(up)),
        controls.select("Seat", "seat", {seat: name.capitalize() for seat, name in enumerate(SEAT_NAMES, 1)}, seat),
        controls.select("Round", "round", {1: 1, 2: 2}, bidding_round),
        controls.select("Suit", "suit", _SUITS, suit) if suit else "",
    )
    board("bidding-choices", choices, resets=["page"])
    return up, (bidding_round - 1) * ROUND_TWO + seat - 1, suit


def _spelled(place: _Place) -> str:
    return "{}-{}".format(*place)


def _label(words: tuple[str, str]) -> Html:
    return tag("span", words[0], tag("small", words[1]))


def _title(place: _Place) -> str:
    return ", ".join(filter(None, (*row_label(place[0]), *column_label(place[1]))))


def _mix(cell: Cell) -> str:
    return ", ".join(f"{name} {share:.0%}" for name, share in cell.shares.items() if share)


def _cell(place: _Place, cell: Cell, is_chosen: bool) -> Html:
    passing, calling, _ = cell.shares.values()
    return controls.button(
        _label((cell.usual, f"{cell.shares[cell.usual]:.0%}")),
        {"cell": _spelled(place), "page": None},
        show=".st-key-bidding-cell",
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
    headings = ["Trumps", *(_label(column_label(column)) for column in columns)]
    return join([key, table(headings, map(line, rows[::-1]), css="cl-bid-grid")])


def _file_name(up: Card, turn: int, suit: str | None) -> str:
    return f"euchre-bids-{EUCHRE.code(up)}-seat-{turn % 4 + 1}-round-{turn // ROUND_TWO + 1}" + (
        f"-{suit}" if suit else ""
    )


def _hands_behind(hands: pd.DataFrame, up: Card, turn: int, suit: str | None) -> None:
    def cells(row: dict[str, Any]) -> list[object]:
        target = links.href("euchre", position=position_at_turn(row["cards"], up, turn))
        faces = links.link(euchre_hand(row["cards"], row["trump"], size="small"), target)
        return [faces, SUIT_SYMBOLS[EUCHRE.suits[row["trump"]]], row["call"]]

    listed = hand_table("bidding-hands", hands, {"Hand": None, "Trumps": "trump", "Bid": "call"}, cells)
    download_csv("Download these hands", f"{_file_name(up, turn, suit)}-cell", lambda: chart_export(listed, up, turn))


def _which_hands(up: Card, share: float) -> str:
    return f"Those are {share:.0%} of the hands that pass in round one. Next is {suit_name(suit_of(up) ^ 1)}."


def _chart(up: Card, turn: int, suit: str | None) -> None:
    hands = bidding_charts.charted_hands(up, turn)
    reaching = len(hands)
    hands = hands if suit is None else bidding_charts.naming(hands, up, is_next=suit == "next")
    cells, overall = bidding_charts.cells(hands), bidding_charts.cell_of(hands)
    # A cell that this chart lacks stays in the address, for the next chart that has it.
    chosen = {_spelled(place): place for place in cells}.get(address.text("cell") or "")
    if chosen is None:  # open on the cell with the most hands that go against its usual bid
        chosen = max(cells, key=lambda place: cells[place].hands * (1 - max(cells[place].shares.values())))
    situation = "turned up" if suit is None else "turned down"
    which = "" if suit is None else f" whose best suit is {_BEST_SUIT[suit]}"
    answer(
        f"With the {EUCHRE.label(up)} {situation}, {SEAT_NAMES[turn % 4]} calls on {1 - overall.shares['pass']:.0%} "
        f"of hands{which}, and goes alone on {overall.shares['alone']:.0%}.",
        "Trumps are counted in the five cards dealt, without the up-card."
        if suit is None
        else _which_hands(up, len(hands) / reaching),
    )
    left, right = st.columns([6, 5], gap="large")
    with left:
        board("bidding-grid", _grid(cells, chosen))
        small_print("Aces and voids are those of the side suits. Choose a cell to list its hands.")
    with right, st.container(key="bidding-cell"):
        section(_title(chosen))
        small_print(
            f"{cells[chosen].hands:,} hands: {_mix(cells[chosen])}. A hand opens its advice, "
            "which plays it out, and on a close hand can differ from the bid here."
        )
        _hands_behind(hands[(hands["row"] == chosen[0]) & (hands["column"] == chosen[1])], up, turn, suit)
    small_print(
        f"These are the built-in player's own bids, after passes by everyone before it. Rules: {STANDARD_RULES}, "
        "and no score."
    )
    download_csv("Download every hand of this chart", _file_name(up, turn, suit), lambda: chart_export(hands, up, turn))


def show() -> None:
    heading("What is worth a call?", "The built-in player's bid on every hand, by trumps and outside strength.")
    chosen = _choose()
    with guard():
        _chart(*chosen)
