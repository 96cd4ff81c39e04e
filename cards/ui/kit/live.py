"""A run of seeded batches, drawn as it fills in."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.batches import Job, Progress, Run
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import last_resort

Result = TypeVar("Result")

# A long run is redrawn less often: its picture hardly changes, and ten of them would crowd out other users' pages.
_EAGER_POLL_SECONDS, _EAGER_FOR_SECONDS, _STEADY_POLL_SECONDS = 0.2, 3.0, 1.0
# Waiting this long for a first batch puts an estimate in the page's first paint.
_FIRST_BATCH_SECONDS = 0.25


@dataclass
class _Shown:
    question: Hashable
    run: Run[Any, Any]
    on_page: bool = True
    started: float = field(default_factory=time.monotonic)

    def poll_seconds(self, progress: Progress[Any]) -> float | None:
        if progress.state != "running":
            return None
        return _EAGER_POLL_SECONDS if time.monotonic() - self.started < _EAGER_FOR_SECONDS else _STEADY_POLL_SECONDS


def _runs() -> dict[str, _Shown]:
    return st.session_state.setdefault("live/runs", {})


@contextmanager
def only_runs_on_show() -> Iterator[None]:
    """Around a page: end the runs that it no longer shows, and redraw for those that finished meanwhile."""
    runs = _runs()
    for shown in runs.values():
        shown.on_page = False
    missed = st.session_state["live/missed"] = {}
    yield
    for key in [key for key, shown in runs.items() if not shown.on_page]:
        runs.pop(key).run.stop()
    if any(_finished(key, question) is not None for key, question in missed.items()):
        st.rerun()


def _shown_for(key: str, question: Hashable, job: Callable[[], Job[Any, Any]]) -> _Shown:
    runs = _runs()
    if key in runs and runs[key].question != question:
        runs.pop(key).run.stop()
    if key not in runs:
        runs[key] = _Shown(question, Run(job()))
        runs[key].run.wait(_FIRST_BATCH_SECONDS, batches=1)
    runs[key].on_page = True
    return runs[key]


def _finished(key: str, question: Hashable) -> Any:
    shown = _runs().get(key)
    if shown is None or shown.question != question:
        return None
    with suppress(Exception):  # `live` reports it
        progress = shown.run.poll()
        return progress.result if progress.state == "finished" else None
    return None


def finished_result(key: str, question: Hashable) -> Any:
    """The result of a finished run, for a part of the page drawn before it. If None, the page is redrawn when it is."""
    result = _finished(key, question)
    if result is None:
        st.session_state["live/missed"][key] = question
    return result


def _status(key: str, run: Run[Any, Any], progress: Progress[Any], amount: str) -> None:
    words = {"finished": "Finished", "stopped": "Stopped, so this is a partial result"}.get(progress.state, "Working")
    finished = progress.state == "finished"
    bar = "" if finished else tag("progress", value=progress.batches_done, max=progress.batches, aria_label="Progress")
    with st.container(horizontal=True, vertical_alignment="center"):
        text = f"{words}: {amount}" if amount else words
        st.html(tag("div", tag("span", text), bar, css="cl-status", data_run=key, data_state=progress.state))
        if progress.state == "stopped":
            st.button("Resume", key=f"{key}/resume", on_click=run.resume)
        elif not finished:
            st.button("Stop", key=f"{key}/stop", on_click=run.stop)


def live(
    key: str,
    question: Hashable,
    job: Callable[[], Job[Any, Result]],
    draw: Callable[[Result], None],
    amount: Callable[[Result], str],
    headline: tuple[DeltaGenerator, Callable[[Result], None]] | None = None,
) -> Progress[Result]:
    """Run `job()` and `draw` its result so far, under a line that tells the `amount` done and offers Stop.

    A new `question` cancels the old run. When the run ends the whole page is drawn again, which ends the polling.
    `headline` is a container elsewhere on the page, and what to draw in it.
    """
    shown = _shown_for(key, question, job)
    run = shown.run
    first = run.poll()
    pace = shown.poll_seconds(first)
    unshown = [first]

    def frame() -> None:
        with last_resort():
            try:
                progress = unshown.pop() if unshown else run.poll()
            except Exception:
                st.rerun()  # the page's own poll meets the same error, and reports it
            if shown.poll_seconds(progress) != pace:  # only a run of the whole page can change it
                st.rerun()
            if headline:
                # Written even before the first batch, or Streamlit would refuse the later frames that place.
                with headline[0]:
                    if progress.result is None:
                        st.html(tag("div", "Working it out…", css="cl-answer"))
                    else:
                        headline[1](progress.result)
            _status(key, run, progress, "" if progress.result is None else amount(progress.result))
            if progress.result is not None:
                draw(progress.result)

    with st.container(key=f"cl-live-{key}"):
        st.fragment(frame, run_every=pace)()
    return first
