"""Many hands at once: a table to sort and page through, a stored table's download, an uploaded list."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

import streamlit as st

from cards.errors import InputError
from cards.limits import check_length
from cards.textfiles import decode
from cards.textfiles.lists import listed_entries
from cards.ui.kit.board import board, button, clicks
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import guard, last_resort

if TYPE_CHECKING:
    import pandas as pd

ROWS_A_PAGE = 12


def _turn_pages(key: str, pressed: Sequence[str], rows: int, content: object) -> tuple[range, Html]:
    """The rows to show, and the buttons that lead to the others. New `content` starts at the top."""
    shown, start = st.session_state.get(f"{key}/page", (content, 0))
    start = start if shown == content else 0
    start += ROWS_A_PAGE * (pressed.count("next") - pressed.count("previous"))
    start = max(0, min(start, (rows - 1) // ROWS_A_PAGE * ROWS_A_PAGE))
    st.session_state[f"{key}/page"] = (content, start)
    page = range(start, min(start + ROWS_A_PAGE, rows))
    if rows <= ROWS_A_PAGE:
        return page, Html()
    return page, tag(
        "div",
        button("Previous", "previous", disabled=start == 0),
        tag("span", f"{start + 1:,} to {page.stop:,} of {rows:,}"),
        button("Next", "next", disabled=page.stop == rows),
        css="cl-tools cl-pager",
    )


@st.fragment
@last_resort()
def hand_table(
    key: str, frame: "pd.DataFrame", columns: Mapping[str, str | None], cells: Callable[[Any], Sequence[object]]
) -> None:
    """A page of `frame`. `columns` maps each heading to the column that it sorts by; `cells` draws a row (a dict)."""
    pressed = list(clicks(key))
    order, descending = st.session_state.get(f"{key}/order", (None, False))
    for heading in (value for value in pressed if columns.get(value)):
        order, descending = heading, heading != order or not descending
    st.session_state[f"{key}/order"] = (order, descending)
    if column := columns.get(order):
        frame = frame.sort_values(column, ascending=not descending, kind="stable")
    page, pager = _turn_pages(key, pressed, len(frame), (len(frame), order, descending, *frame.index[:3]))
    arrow = " ▼" if descending else " ▲"
    headings = [
        button(heading + arrow * (heading == order), heading, title="Sort") if column else heading
        for heading, column in columns.items()
    ]
    rows = map(cells, frame.iloc[page.start : page.stop].to_dict("records"))
    board(key, join([table(headings, rows), pager]) if page else tag("div", "No hand fits.", css="cl-note"))


def download_table(name: str, label: str | None = None) -> None:
    """A button for a stored table as CSV, which is made only when asked for."""
    from cards.tables import read_table, to_csv  # pandas is slow to import, and the hand pages start without it

    with guard():
        stored = read_table(name)
        st.download_button(
            label or f"Download {name}.csv",
            lambda: to_csv(stored),
            f"{name}.csv",
            "text/csv",
            key=f"download/{name}",
            on_click="ignore",
        )


def upload_list(key: str, label: str, headings: Sequence[str], cells: Callable[[str], Sequence[object]]) -> None:
    """Take a text file of one hand a line. `cells` answers an entry, and is asked only for the page on show."""
    upload = st.file_uploader(label, key=f"{key}/file")
    if upload is None:
        st.session_state.pop(f"{key}/count", None)
        return

    def row(line: int, entry: str) -> Sequence[object]:
        try:
            return [line, *cells(check_length(entry))]
        except InputError as error:
            return [line, tag("span", tag("code", entry[:60]), " ", str(error), css="cl-bad")]

    with guard():
        text = decode(upload.getvalue())
        if st.session_state.get(f"{key}/count", (None,))[0] != upload.file_id:
            st.session_state[f"{key}/count"] = (upload.file_id, sum(1 for _ in listed_entries(text)))
        count = st.session_state[f"{key}/count"][1]
        if not count:
            raise InputError("The file has no hands in it. Write one on each line.")
        page, pager = _turn_pages(key, list(clicks(key)), count, upload.file_id)
        rows = [row(*entry) for entry in islice(listed_entries(text), page.start, page.stop)]
        board(key, join([table(["Line", *headings], rows), pager]))
