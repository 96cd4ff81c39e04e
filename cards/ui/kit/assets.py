"""The scripts and styles in web/, as Streamlit components."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_WEB = Path(__file__).parent / "web"
_GENERAL_STYLES = ("page.css", "controls.css", "cards.css", "picker.css", "euchre.css")  # the rest build on these
# Each script is a module of its own, and they load in any order. All but the tab's own wait for it here.
# The wait is inside the export, as WebKit fails when several imports of one module meet a top-level `await`.
_AWAIT_TAB = """
let tab;
export default async function (component) {
  tab = await (window.cardLab ??= new Promise((ready) => (window.cardLabIsReady = ready)));
  return drawComponent(component);
}"""


@cache
def source(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


@cache
def styles() -> str:
    """Every style sheet in web/."""
    names = dict.fromkeys([*_GENERAL_STYLES, *sorted(path.name for path in _WEB.glob("*.css"))])
    return "".join(map(source, names))


def _script(name: str) -> str:
    if name == "tab":
        return "\n".join(source(f"tab/{path.name}") for path in sorted(_WEB.glob("tab/*.js")))
    return source(f"{name}.js").replace("export default function ", "function drawComponent") + _AWAIT_TAB


@cache
def _component(name: str) -> Callable[..., Any]:
    return st.components.v2.component(f"cardlab_{name}", js=_script(name), isolate_styles=False)


def mount(name: str, key: str, data: dict[str, Any]) -> Any:
    """Draw the component of web/<name>.js, and return the `message` that it last set, if any."""
    return _component(name)(key=key, data=data, on_message_change=lambda: None).get("message")
