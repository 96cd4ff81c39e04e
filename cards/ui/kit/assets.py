"""The scripts and styles in web/, as Streamlit components."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_WEB = Path(__file__).parent / "web"


@cache
def source(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


@cache
def _component(name: str) -> Callable[..., Any]:
    return st.components.v2.component(f"cardlab_{name}", js=source(f"{name}.js"), isolate_styles=False)


def mount(name: str, key: str, data: dict[str, Any]) -> None:
    """Draw the component of web/<name>.js. It answers through one state value, `message`."""
    _component(name)(key=key, data=data, on_message_change=lambda: None)


def last_message(key: str) -> dict[str, Any]:
    """What the component last sent, or nothing."""
    message = (st.session_state.get(key) or {}).get("message")
    return message if isinstance(message, dict) else {}


@contextmanager
def unread_message(key: str) -> Iterator[dict[str, Any]]:
    """The last message, unless it has been read. Marked only after the block, as a newer run can cut it short."""
    message = last_message(key)
    is_new = bool(message) and message.get("id") != st.session_state.get(f"{key}/read")
    yield message if is_new else {}
    if is_new:
        st.session_state[f"{key}/read"] = message.get("id")
