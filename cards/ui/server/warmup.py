"""Compile euchre's kernels in the background, once a server, so that no page waits unexplained."""

import gc
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module

import streamlit as st

from cards.errors import TableError
from cards.ui.kit.polling import polled
from cards.ui.server.memory import release_freed_memory

_POLL_SECONDS = 0.4


@dataclass
class _Warmup:
    steps: str  # the name of a list in `cards.euchre.warmup`
    step: str = "the compiler"
    share: float = 0.0
    error: Exception | None = None
    done: threading.Event = field(default_factory=threading.Event)

    def run(self) -> None:
        try:
            steps = getattr(import_module("cards.euchre.warmup"), self.steps)
            for index, (name, step) in enumerate(steps):
                self.step, self.share = name, (index + 1) / (len(steps) + 1)
                with suppress(TableError):  # only what needs that table fails, with its message
                    step()
        except Exception as error:  # shown by the page that needs the kernels
            self.error = error
        self.done.set()
        gc.collect()  # the compiler leaves cycles
        release_freed_memory()


@st.cache_resource(show_spinner=False)
def _started(steps: str) -> _Warmup:
    warmup = _Warmup(steps)
    threading.Thread(target=warmup.run, name="cardlab-warmup", daemon=True).start()
    return warmup


def start() -> _Warmup:
    return _started("STEPS")


def _show_progress(warmup: _Warmup) -> float:
    if warmup.done.is_set():
        st.rerun()
    st.progress(warmup.share, f"Getting {warmup.step} ready. This is slow only the first time.")
    return _POLL_SECONDS


def is_done() -> bool:
    return start().done.is_set()


def ready(steps: str = "STEPS") -> bool:
    """Whether the kernels are compiled. If not, show the progress, and draw the page again once they are."""
    warmup = _started(steps)
    if not warmup.done.is_set():
        polled(f"warmup-{steps}", lambda: _show_progress(warmup))
        return False
    if warmup.error:
        _started.clear(steps)
        raise warmup.error
    return True
