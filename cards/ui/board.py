"""HTML with buttons in it: a card table, a grid of cells, a table's headings."""

import streamlit as st

from cards.ui import assets, links
from cards.ui.markup import Html, tag


def button(content: object, value: str, css: str | None = None, **attributes: object) -> Html:
    return tag("button", content, css=css, type="button", data_value=value, **attributes)


def clicks(key: str) -> list[str]:
    """The values of the buttons clicked since the last call, oldest first. Call it before `board`."""
    message = assets.unread_message(key)
    if not message:
        return []
    recent = message["clicks"]
    ids = [click_id for click_id, _ in recent]
    last = st.session_state.get(f"{key}/last")
    st.session_state[f"{key}/last"] = ids[-1]
    return [str(value) for _, value in recent[ids.index(last) + 1 if last in ids else 0 :]]


def board(key: str, content: Html) -> None:
    links.settle()
    assets.mount("board", key, {"html": content})
