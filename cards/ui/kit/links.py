"""The address as a link to the answer.

A page reads its address only on arrival: a first load, a followed link, Back or Forward. Between arrivals the
address can lag behind the user's clicks, and reading it then would undo them.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar
from urllib.parse import parse_qsl, quote, urlencode

import streamlit as st

from cards.errors import InputError
from cards.limits import check_length, check_range
from cards.ui.kit import assets
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import refusal

Value = TypeVar("Value")
SWITCH = {"1": True, "0": False}


def href(path: str, **params: object) -> str:
    """The relative address of a page. A parameter of None is left out."""
    query = urlencode({name: value for name, value in params.items() if value is not None}, quote_via=quote)
    return f"./{path}?{query}" if query else f"./{path}"


def link(content: object, address: str, css: str | None = None, **attributes: object) -> Html:
    """A link to an `href`, which opens without reloading the app."""
    return tag("a", content, href=address, css=css, data_inside="", **attributes)


def watch_address(path: str) -> None:
    """Notice an arrival. The navigation calls this before each page."""
    state = st.session_state
    with assets.unread_message("address") as visit:
        moved = state.get("links/path") != path
        if moved or visit:
            params = st.query_params.to_dict() if moved or not visit else dict(parse_qsl(str(visit.get("query"))))
            state.update({"links/arrival": params, "links/settled": False, "links/published": None, "links/path": path})
        elif state.get("links/settled"):
            state["links/arrival"] = None
    with st.container(key="cl-unseen"):
        assets.mount("address", "address", {})


def settle() -> None:
    """Let the arrival end with this run: once there is something to click, a click must win over the link."""
    st.session_state["links/settled"] = True


def arrival() -> dict[str, str] | None:
    """The address's parameters if the user has just come by it, else None."""
    return st.session_state.get("links/arrival")


def adopt(name: str, key: str, default: Value, read: Callable[[str], Value]) -> None:
    """Start the widget `key` from the link's parameter `name`. What `read` refuses gets a message, and the default."""
    state, params = st.session_state, arrival()
    # Set on every run: Streamlit sends a value only in a run that sets it, and the widget may mount later.
    state[key] = default if params else state.get(key, default)
    if params is not None or state[key] != default:
        state.pop(f"{key}/refused", None)
    if params and name in params:
        try:
            state[key] = read(check_length(params[name]))
        except InputError as error:
            state[f"{key}/refused"] = f"The link's “{name}” was left out. {error}"
    if f"{key}/refused" in state:
        refusal(state[f"{key}/refused"])


def adopt_choice(name: str, key: str, default: Value, choices: Mapping[str, Value]) -> None:
    def read(text: str) -> Value:
        if text not in choices:
            raise InputError(f"It must be one of: {', '.join(choices)}.")
        return choices[text]

    adopt(name, key, default, read)


def adopt_number(name: str, key: str, default: int | None, lowest: int, highest: int) -> None:
    adopt(
        name,
        key,
        default,
        lambda text: check_range("It", int(text) if text.isdecimal() else lowest - 1, lowest, highest),
    )


def publish(**params: object) -> None:
    """Make the address a link to this answer. Only a change of hand, the first parameter, adds to the history."""
    query = {name: str(value) for name, value in params.items() if value is not None}
    if query != st.session_state.get("links/published"):
        st.query_params.from_dict(query)
        st.session_state["links/published"] = query
