"""Many hands at once: a table to sort and page through, and an uploaded list."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import streamlit as st

from cards.errors import InputError
from cards.limits import check_length
from cards.textfiles import decode
from cards.textfiles.lists import Listing
from cards.ui.kit import address, uploads
from cards.ui.kit.board import board
from cards.ui.kit.controls import button
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import small_print

if TYPE_CHECKING:
    import pandas as pd

ROWS_A_PAGE = 12


def turn_pages(param: str, rows: int) -> tuple[range, Html]:
    """The rows to show, and the buttons that lead to the others."""
    page = min(address.number(param, 1, 1, sys.maxsize), max(rows - 1, 0) // ROWS_A_PAGE + 1)
    shown = range((page - 1) * ROWS_A_PAGE, min(page * ROWS_A_PAGE, rows))
    if rows <= ROWS_A_PAGE:
        return shown, Html()
    return shown, tag(
        "div",
        button("Previous", {param: page - 1}, in_place=True, disabled=page == 1),
        tag("span", f"{shown.start + 1:,} to {shown.stop:,} of {rows:,}"),
        button("Next", {param: page + 1}, in_place=True, disabled=shown.stop == rows),
        css="cl-tools cl-pager",
    )


def hand_table(
    key: str,
    frame: "pd.DataFrame",
    columns: Mapping[str, str | None],
    cells: Callable[[Any], Sequence[object]],
    prefix: str = "",
    empty: str = "No hand fits.",
) -> "pd.DataFrame":
    """Draw a page of `frame`, and return all of it in the order on show.

    `columns` maps each heading to the column that it sorts by, and `cells` draws a row (a dict). The address holds
    `sort` and `page`, after the `prefix`. Whatever changes the frame should reset the page.
    """
    sort, page = f"{prefix}sort", f"{prefix}page"
    orders = {sign + column: (column, not sign) for column in columns.values() if column for sign in ("", "-")}
    by, ascending = address.choice(sort, (None, True), orders)
    if by:
        frame = frame.sort_values(by, ascending=ascending, kind="stable")

    def sorter(heading: str, column: str) -> Html:
        arrow = (" ▲" if ascending else " ▼") * (column == by)
        order = column if column == by and not ascending else f"-{column}"
        return button(heading + arrow, {sort: order, page: None}, title="Sort")

    headings = [sorter(heading, column) if column else heading for heading, column in columns.items()]
    shown, pager = turn_pages(page, len(frame))
    rows = map(cells, frame.iloc[shown.start : shown.stop].to_dict("records"))
    board(key, join([table(headings, rows), pager]) if shown else tag("div", empty, css="cl-note"))
    return frame


def upload_list(
    key: str, title: str, label: str, headings: Sequence[str], cells: Callable[[str], Sequence[object]]
) -> None:
    """A fold that takes a text file of one hand a line. `cells` answers an entry, only for the page on show."""

    def row(line: int, entry: str) -> Sequence[object]:
        try:
            return [line, *cells(check_length(entry))]
        except InputError as error:
            return [line, tag("span", tag("code", entry[:60]), " ", str(error), css="cl-bad")]

    with st.expander(title, expanded=uploads.file_name() is not None):
        uploads.choose_file(f"{key}-file", label, resets=["file_page"])
        if listed := uploads.opened(lambda content: Listing(decode(content))):
            small_print(uploads.file_name())
            shown, pager = turn_pages("file_page", len(listed))
            rows = [row(*listed[place]) for place in shown]
            board(key, join([table(["Line", *headings], rows), pager]))
        elif uploads.file_name() is None and (name := uploads.left_open()):
            board(f"{key}-again", tag("div", button(f"Open {name} again", {"file": name}), css="cl-tools"))


def open_list() -> dict[str, str | None]:
    """The parameters that keep `upload_list` open, for a link from it to its own page."""
    return {name: address.text(name) for name in ("file", "file_page")}
