"""Parts of a page that draw themselves again. The tab sends one poll at a time, and times each from the last reply."""

from collections.abc import Callable
from uuid import uuid4

import streamlit as st

from cards.ui.kit import assets
from cards.ui.kit.messages import last_resort


def polled(key: str, draw: Callable[[], float | None]) -> None:
    """Call `draw` now, and again after as many seconds as it returns, until it returns None."""

    def frame() -> None:
        seconds = None
        with st.container(), last_resort():
            seconds = draw()
        assets.mount("poll", f"cl-poll-{key}", {"seconds": seconds, "run": uuid4().hex})

    with st.container(key=f"cl-live-{key}"):
        st.fragment(frame)()
