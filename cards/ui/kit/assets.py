"""The scripts and styles in web/, as Streamlit components."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_WEB = Path(__file__).parent / "web"
# Each script is a module of its own, and they load in any order. All but the tab's own wait for it here.
_AWAIT_TAB = "const tab = await (window.cardLab ??= new Promise((ready) => (window.cardLabIsReady = ready)));\n"


@cache
def source(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _script(name: str) -> str:
    if name == "tab":
        return "\n".join(source(f"tab/{path.name}") for path in sorted(_WEB.glob("tab/*.js")))
    return _AWAIT_TAB + source(f"{name}.js")


@cache
def _component(name: str) -> Callable[..., Any]:
    return st.components.v2.component(f"cardlab_{name}", js=_script(name), isolate_styles=False)


def mount(name: str, key: str, data: dict[str, Any]) -> Any:
    """Draw the component of web/<name>.js, and return the `message` that it last set, if any."""
    return _component(name)(key=key, data=data, on_message_change=lambda: None).get("message")
