"""Downloads. A tap asks for the file of the question on show, so it works in any session."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import streamlit as st

from cards.ui.kit import tab
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import guard

if TYPE_CHECKING:
    import pandas as pd


def download(label: str, name: str, make: Callable[[], str]) -> None:
    """A button for the file `name`, whose text is made only when asked for."""
    now = tab.current()
    st.html(tag("div", tag("button", label, type="button", data_download=name, title=name), css="cl-tools"))
    if now.message.get("download") == name:
        # Phones add .txt to the name of a file that is called plain text.
        media_type = "text/csv" if name.endswith(".csv") else "application/octet-stream"
        now.file = {"name": name, "type": media_type, "text": make()}


def download_csv(label: str, name: str, make: Callable[[], "pd.DataFrame"]) -> None:
    from cards.stored.tables import to_csv  # pandas is slow to import, and the hand pages start without it

    download(label, f"{name}.csv", lambda: to_csv(make()))


def download_table(name: str, label: str | None = None) -> None:
    """A stored table, for a page that shows all of it."""
    from cards.stored.tables import read_table

    with guard():
        download_csv(label or f"Download {name}.csv", name, lambda: read_table(name))
