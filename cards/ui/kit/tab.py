"""A browser tab, as one run of a page sees it.

The tab owns the state: its address, what the browser stores, and any open file. It sends all of that with every
change, and a page is a function of it. So a message can arrive twice, late, or in a new session, and do no harm.
The receipt at the end of a run names the message that was answered. Until it comes, the page is shown as stale.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl
from uuid import uuid4

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.ui.kit import assets


@dataclass
class Tab:
    message: dict[str, Any]  # see web/tab/messages.js; empty until the browser has something to add to its address
    params: dict[str, str]
    notices: DeltaGenerator  # a place at the top of the page
    refused: set[str] = field(default_factory=set)
    # For the receipt:
    respelled: dict[str, str | None] = field(default_factory=dict)
    kept: list[dict[str, Any]] = field(default_factory=list)  # see storage.py
    file: dict[str, str] | None = None
    part: tuple[int, int] | None = None

    @property
    def turn(self) -> int:
        """How often the question has changed since the tab was loaded."""
        return self.message.get("turn", 0)

    @property
    def came_back(self) -> bool:
        """Whether Back or Forward led to this address."""
        return self.message.get("cameBack", False)


def _tab_of(message: dict[str, Any]) -> Tab:
    linked = dict(parse_qsl(message["query"], keep_blank_values=True)) if message else st.query_params.to_dict()
    # Streamlit keeps these to itself.
    params = {name: text for name, text in linked.items() if name.lower() not in ("embed", "embed_options")}
    return Tab(message, params, st.container(key="cl-notices"))


def current() -> Tab:
    if "tab" not in st.session_state:
        st.session_state["tab"] = _tab_of({})
    return st.session_state["tab"]


@contextmanager
def exchange() -> Iterator[Tab]:
    """Around a whole run: take the tab's message, and end with the receipt."""
    with (unseen := st.container(key="cl-tab")):
        message = assets.mount("tab", "tab-message", {}) or {}
    tab = st.session_state["tab"] = _tab_of(message)
    yield tab
    if message and st.query_params.to_dict() != tab.params:
        st.query_params.from_dict(tab.params)  # for a host that frames the app, and shows an address of its own
    receipt = {name: getattr(tab, name) for name in ("respelled", "kept", "file", "part")}
    with unseen:
        assets.mount("receipt", "tab-receipt", {"id": message.get("id"), "run": uuid4().hex, **receipt})
