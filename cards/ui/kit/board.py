"""HTML with buttons in it: a card table, a grid of cells, a table's headings."""

from collections import deque
from collections.abc import Iterator

import streamlit as st

from cards.ui.kit import assets, links
from cards.ui.kit.markup import Html, tag

_REMEMBERED_CLICKS = 40


def button(content: object, value: str, css: str | None = None, **attributes: object) -> Html:
    return tag("button", content, css=css, type="button", data_value=value, **attributes)


def clicks(key: str) -> Iterator[str]:
    """The values of the buttons clicked since the last call, oldest first. Loop over it before `board`.

    A click counts as taken when the loop comes back for the next. So end the body with the write that records it:
    a newer run can cut this one short at any use of the session's state.
    """
    taken = st.session_state.setdefault(f"{key}/taken", deque(maxlen=_REMEMBERED_CLICKS))
    for click, value in assets.last_message(key).get("clicks", ()):
        if click not in taken:
            yield str(value)
            taken.append(click)


def board(key: str, content: Html) -> None:
    links.settle()
    assets.mount("board", key, {"html": content, "remember": _REMEMBERED_CLICKS})
