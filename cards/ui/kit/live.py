"""A run of seeded batches, drawn as it fills in."""

import json
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.paths import tables_folder
from cards.stored.manifest import MANIFEST, stamp
from cards.ui.kit import tab
from cards.ui.kit.board import board
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.polling import polled
from cards.work.jobs import Checkpoint, Job, stream_seed
from cards.work.runs import LEASE_SECONDS, Progress, Run, runs_under_way
from cards.work.shelf import Shelf

Result = TypeVar("Result")

# A long run is redrawn less often, as its picture hardly changes.
_EAGER_POLL_SECONDS, _EAGER_FOR_SECONDS, _STEADY_POLL_SECONDS = 0.2, 3.0, 1.0
# A poll costs the server some 20 ms, so this keeps all of them together to a fifth of a core.
_POLL_SECONDS_A_RUN = 0.1
# Waiting this long for a first batch puts an estimate in the page's first paint.
_FIRST_BATCH_SECONDS = 0.25
_RUNS_KEPT = 8  # that are no longer on show, so that Back and Undo find their answers
_SHELF = Shelf(most_bytes=24_000_000)  # by question, and by where a user stopped it or None for the furthest


def poll_seconds(age: float, runs: int) -> float:
    """The pause between the polls of a run, when the server has so many `runs` under way."""
    return max(_EAGER_POLL_SECONDS if age < _EAGER_FOR_SECONDS else _STEADY_POLL_SECONDS, _POLL_SECONDS_A_RUN * runs)


def _tables_stamp() -> tuple[int, ...]:
    """It changes when a table is rebuilt, after which no earlier batch counts."""
    manifest = tables_folder() / MANIFEST
    return stamp(manifest) if manifest.exists() else ()


class _Shown:
    """A session's own run, which starts from the batches that any session has finished, and adds to them."""

    def __init__(self, key: str, question: Hashable, job: Job[Any, Any]) -> None:
        self.name = f"{key}/{stream_seed(0, repr(question))}"  # the same in any session
        self.on_page = True
        self._job, self._started = job, time.monotonic()
        self._question = key, question, job.batches, _tables_stamp()
        self.run = Run(job, start=_SHELF.get((self._question, None)))

    @property
    def pause(self) -> float:
        return poll_seconds(time.monotonic() - self._started, runs_under_way())

    def _move_to(self, checkpoint: Checkpoint[Any] | None) -> None:
        if checkpoint and checkpoint.merged != self.run.batches_done:
            self.run.stop()
            self.run = Run(self._job, start=checkpoint)

    def keep(self, halted_at: int | None = None) -> None:
        _SHELF.put((self._question, halted_at), self.run.checkpoint)

    def progress(self) -> Progress[Any]:
        """The tab says after how many batches the user stopped the run, so that a new session stops there too."""
        halted_at = tab.current().message.get("halted", {}).get(self.name)
        self.keep()
        if halted_at is not None:
            self._move_to(_SHELF.get((self._question, halted_at)))
        elif self.run.state == "stopped":
            self._move_to(_SHELF.get((self._question, None)))
        if halted_at is not None and self.run.batches_done >= halted_at:
            self.run.stop()
            self.keep(halted_at)
        else:
            self.run.resume(lease=LEASE_SECONDS + self.pause)
        return self.run.poll()

    def leave(self) -> None:
        self.run.stop()
        self.keep()


def _runs() -> dict[tuple[str, Hashable], _Shown]:
    """By key and question, the latest shown last."""
    return st.session_state.setdefault("live/runs", {})


@contextmanager
def only_runs_on_show() -> Iterator[None]:
    """Around a page: stop the runs that it no longer shows, and redraw for those that finished meanwhile."""
    runs = _runs()
    for shown in list(runs.values()):
        shown.on_page = False
    missed = st.session_state["live/missed"] = []
    yield
    gone = [name for name, shown in list(runs.items()) if not shown.on_page]
    for name in gone:
        runs[name].leave()
    for name in {*gone[:-_RUNS_KEPT], *(name for name in gone if runs[name].run.state == "failed")}:
        del runs[name]
    if any(_finished(key, question) is not None for key, question in missed):
        st.rerun()


def _shown_for(key: str, question: Hashable, job: Callable[[], Job[Any, Any]]) -> _Shown:
    runs = _runs()
    for (other_key, other_question), other in list(runs.items()):
        if other_key == key and other_question != question:
            other.leave()
    shown = runs.pop((key, question), None)
    if shown is None:
        shown = _Shown(key, question, job())
        shown.run.wait(_FIRST_BATCH_SECONDS, batches=1)
    runs[key, question], shown.on_page = shown, True
    return shown


def _finished(key: str, question: Hashable) -> Any:
    shown = _runs().get((key, question))
    with suppress(Exception):  # `live` reports it
        return shown.run.poll().result if shown and shown.run.state == "finished" else None
    return None


def finished_result(key: str, question: Hashable) -> Any:
    """The result of a finished run, for a part of the page drawn before it. If None, the page is redrawn when it is."""
    result = _finished(key, question)
    if result is None:
        st.session_state["live/missed"].append((key, question))
    return result


def _status(key: str, name: str, progress: Progress[Any], amount: str) -> Html:
    words = {"finished": "Finished", "stopped": "Stopped, so this is a partial result"}.get(progress.state, "Working")
    words = "Waiting for someone else's long run to end" if progress.is_waiting else words
    text = tag("span", f"{words}: {amount}" if amount else words)
    label, halt_at = ("Resume", None) if progress.state == "stopped" else ("Stop", progress.batches_done)
    bar = tag("progress", value=progress.batches_done, max=progress.batches, aria_label="Progress")
    halt = tag("button", label, type="button", data_halt=json.dumps([name, halt_at]))
    # A run that ends once it is sure enough would leave its bar nearly empty.
    bar = Html() if progress.state == "finished" or progress.may_end_early else bar
    halt = Html() if progress.state == "finished" else halt
    status = tag("div", text, bar, css="cl-status", data_run=key, data_state=progress.state)
    return tag("div", status, halt, css="cl-tools cl-run")


def live(
    key: str,
    question: Hashable,
    job: Callable[[], Job[Any, Result]],
    draw: Callable[[Result], None],
    amount: Callable[[Result], str] | None,
    headline: tuple[DeltaGenerator, Callable[[Result], None]] | None = None,
    blank: Result | None = None,
) -> Progress[Result]:
    """Run `job()` and `draw` its result so far, under a line that tells the `amount` done and offers Stop.

    The `question` must settle the result, as other sessions that ask it share the batches. A new one stops the old
    run. Without an `amount` there is no such line. When the run ends the whole page is drawn again.
    `headline` is a container elsewhere on the page, and what to draw in it. `blank` is drawn until the first batch.
    """
    shown = _shown_for(key, question, job)
    first = shown.progress()
    unshown = [first]

    def frame() -> float | None:
        try:
            progress = unshown.pop() if unshown else shown.progress()
        except Exception:
            st.rerun()  # the page's own poll meets the same error, and reports it
        if progress.is_going != first.is_going:
            st.rerun()
        if headline:
            # Written even before the first batch, or Streamlit would refuse the later frames that place.
            with headline[0], st.container(key=f"cl-headline-{key}"):
                if progress.result is None:
                    st.html(tag("div", "Working it out…" if progress.is_going else "Stopped.", css="cl-answer"))
                else:
                    headline[1](progress.result)
        if amount:
            done = "" if progress.result is None else amount(progress.result)
            board(f"{key}-status", _status(key, shown.name, progress, done))
        if (result := blank if progress.result is None else progress.result) is not None:
            draw(result)
        return shown.pause if progress.is_going else None

    polled(key, frame)
    return first
