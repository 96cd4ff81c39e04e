"""Sentences on a page. Unlike `st.error` and `st.caption`, none of these reads its text as Markdown."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from cards.errors import CardLabError
from cards.ui.kit.markup import tag


def heading(title: str, purpose: str) -> None:
    """The top of a page."""
    st.html(tag("header", tag("h1", title), tag("p", purpose), css="cl-heading"))


def section(title: str) -> None:
    st.html(tag("h2", title, css="cl-section"))


def answer(sentence: str, *details: object) -> None:
    """The page's answer in one sentence, with smaller lines under it."""
    lines = (tag("div", detail, css="cl-detail") for detail in details if detail)
    st.html(tag("div", tag("p", sentence, css="cl-sentence", data_announce=""), *lines, css="cl-answer"))


def refusal(text: str) -> None:
    st.html(tag("div", text, css="cl-refusal", role="alert"))


def note(*parts: object) -> None:
    st.html(tag("div", *parts, css="cl-note"))


def small_print(*parts: object) -> None:
    st.html(tag("div", *parts, css="cl-small"))


@contextmanager
def guard() -> Iterator[None]:
    """Show the message of bad input or a bad table in place of the rest of the block."""
    try:
        yield
    except CardLabError as error:
        refusal(str(error))


@contextmanager
def last_resort() -> Iterator[None]:
    """A `guard` for a whole page or fragment, which also keeps a fault of ours from printing a traceback."""
    try:
        with guard():
            yield
    except Exception as error:
        # Drawing comes first, as it ends a run that a newer one has overtaken: the newer one's changes can fail it.
        refusal("Something went wrong in Card Lab itself, not in what you entered. Reloading the page may help.")
        if os.environ.get("CARDLAB_DEBUG"):
            raise
        logging.getLogger("cardlab").error("A page failed: %r. Set CARDLAB_DEBUG=1 to see where.", error)
