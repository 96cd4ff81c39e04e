"""A page's open file. The address names it as `file`, and the tab holds it for any session that needs it."""

import json
from base64 import b64decode
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.errors import InputError
from cards.limits import MAX_FILE_BYTES
from cards.textfiles.progress import reporting_to
from cards.ui.kit import address, tab
from cards.ui.kit.board import board
from cards.ui.kit.controls import fold
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import note, refusal

Content = TypeVar("Content")
_PART_BYTES = 2 << 20


@dataclass
class _Upload:
    id: float
    reader: str  # two pages may be given the same file
    received: bytearray = field(default_factory=bytearray)
    is_read: bool = False
    content: Any = None
    error: str = ""


def file_name() -> str | None:
    return (address.text("file") or "")[:255] or None


def is_open() -> bool:
    """Whether the tab still holds the file that the address names."""
    return file_name() is not None and tab.current().message.get("upload") is not None


def left_open() -> str | None:
    """The file that was last opened on this page, if the tab still holds it, whatever the address names."""
    return tab.current().message.get("lastFile")


def choose_file(key: str, label: str, resets: Iterable[str] = (), paste: str | None = None) -> None:
    """A place to choose or drop a file, and with the label `paste` to paste one. Opening it drops `resets`."""
    parts = [tag("label", tag("input", type="file"), tag("b", "Choose a file"), tag("span", label))]
    if paste:
        field = tag("label", tag("span", paste), tag("textarea", rows=6, spellcheck="false"), css="cl-field cl-wide")
        read = tag("button", "Read the text", type="button", data_paste="The pasted text")
        parts.append(fold("Paste a whole file", field, tag("div", read, css="cl-tools")))
    options = json.dumps({"limit": MAX_FILE_BYTES, "resets": dict.fromkeys(resets)})
    board(key, tag("div", *parts, css="cl-upload", data_upload=options))


def _received(offer: dict[str, Any], reader: str) -> _Upload:
    upload: _Upload | None = st.session_state.get("upload")
    if upload is None or (upload.id, upload.reader) != (offer["id"], reader):
        upload = st.session_state["upload"] = _Upload(offer["id"], reader)
    part = offer["part"]
    if part and part["id"] == upload.id and part["start"] <= len(upload.received) and not upload.is_read:
        content = b64decode(part["base64"])
        upload.received[part["start"] : part["start"] + len(content)] = content
    return upload


def opened(read: Callable[[bytes], Content]) -> Content | None:
    """What `read` made of the page's file, once a session. If a file is named and this is None, it has said why."""
    with st.container():
        # The bar's place is kept in every run, or a message under it would move up, and show twice meanwhile.
        return _opened(read, st.empty())


def _opened(read: Callable[[bytes], Content], bar: DeltaGenerator) -> Content | None:
    name, offer = file_name(), tab.current().message.get("upload")
    if name is None:
        return None
    if offer is None:
        refusal(f"“{name}” is no longer open: a file is kept only until the page is reloaded. Choose it again.")
        return None
    if offer["size"] > MAX_FILE_BYTES:
        refusal(f"{name}: The file is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
        return None
    upload = _received(offer, f"{read.__module__}.{read.__qualname__}")
    if not upload.is_read:
        if (start := len(upload.received)) < offer["size"]:
            tab.current().part = (start, start + _PART_BYTES)
            note(f"Sending {name}: {start / offer['size']:.0%}")
            return None
        try:
            # Streamlit ends a run at its next drawing once the tab has closed, so the reading stops with the tab.
            with reporting_to(lambda share: bar.progress(share, "Reading the file")):
                upload.content = read(bytes(upload.received))
        except InputError as error:
            upload.error = f"{name}: {error}"
        upload.is_read, upload.received = True, bytearray()
        bar.empty()
    if upload.error:
        refusal(upload.error)
    return upload.content
