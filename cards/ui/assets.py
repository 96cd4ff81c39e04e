"""The scripts and styles in web/, as Streamlit components."""

from collections.abc import Callable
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


def unread_message(key: str) -> dict[str, Any] | None:
    """What the component last sent, the first time that it is asked for. Call it before `mount`."""
    message = (st.session_state.get(key) or {}).get("message")
    if not isinstance(message, dict) or message.get("id") == st.session_state.get(f"{key}/read"):
        return None
    st.session_state[f"{key}/read"] = message.get("id")
    return message
