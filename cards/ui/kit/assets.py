"""The scripts and styles in web/, as they are served."""

import posixpath
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from cards.ui.kit.streamlit_ids import with_streamlit_ids

_WEB = Path(__file__).parent / "web"
_GENERAL_STYLES = ("page.css", "controls.css", "cards.css", "picker.css", "euchre.css")  # the rest build on these
_COLOUR = r"((?:[^,()]|\([^()]*\))+)"
_IMPORT = re.compile(r'^import \{ (.+) \} from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|function|async function) (\w+))", re.MULTILINE)


@cache
def source(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


@cache
def styles() -> str:
    """Every style sheet. Safari before 17.5 has no `light-dark()`, so that becomes the two switches of page.css."""
    names = dict.fromkeys([*_GENERAL_STYLES, *sorted(path.name for path in _WEB.glob("*.css"))])
    text = with_streamlit_ids("".join(map(source, names)))
    return re.sub(rf"light-dark\({_COLOUR},{_COLOUR}\)", r"var(--if-light, \1) var(--if-dark,\2)", text)


def _linked(name: str, scopes: dict[str, str]) -> str:
    """A module's text, which takes what it imports from `scopes`. Those that are missing there are added."""

    def taken(line: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), line[2]))
        scope, exports = re.sub(r"\W", "_", path), _EXPORT.findall(source(path))
        if missing := set(line[1].split(", ")) - set(exports):
            raise ImportError(f"{name} imports {missing}, which {path} does not export.")
        if scope not in scopes:
            body = _EXPORT.sub("", _linked(path, scopes))
            scopes[scope] = f"const {scope} = (() => {{\n{body}return {{ {', '.join(exports)} }};\n}})();\n"
        return f"const {{ {line[1]} }} = {scope};"

    return _IMPORT.sub(taken, source(name))


def script(name: str) -> str:
    """Streamlit takes a component as one text, so each module that it imports goes before it, in a scope of its own."""
    scopes: dict[str, str] = {}
    own = _linked(f"{name}.js", scopes)
    return with_streamlit_ids("".join([*scopes.values(), own]))


def scripts() -> dict[str, str]:
    return {path.stem: script(path.stem) for path in _WEB.glob("*.js")}


@cache
def _component(name: str) -> Callable[..., Any]:
    return st.components.v2.component(f"cardlab_{name}", js=script(name), isolate_styles=False)


def mount(name: str, key: str, data: dict[str, Any]) -> Any:
    """Draw the component of web/<name>.js, and return the `message` that it last set, if any."""
    return _component(name)(key=key, data=data, on_message_change=lambda: None).get("message")
