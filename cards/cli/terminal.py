"""Writing to a terminal or a pipe, whatever its encoding."""

import codecs
import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# What a shell reports for a process ended by Ctrl-C, and by a closed pipe.
INTERRUPTED, PIPE_CLOSED = 130, 141
_PLAIN_FORMS = dict(zip("♠♥♦♣“”‘’–—−×·█░", "SHDC\"\"''---x.#.", strict=True)) | {"±": "+/-", "→": "->", "…": "..."}
_CONTROL_CHARACTERS = {code: "?" for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}
_BAR_WIDTH = 30


def _plain_form(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN_FORMS.get(character, "?") for character in error.object[error.start : error.end]), error.end


def prepare_streams() -> None:
    """Let suit symbols fall back to letters where the encoding has none, as in a pipe on Windows."""
    codecs.register_error("cardlab-plain", _plain_form)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cardlab-plain")


def printable(text: str) -> str:
    """`text` without the characters by which a file's content could command the terminal."""
    return text.translate(_CONTROL_CHARACTERS)


def complain(message: str) -> None:
    print(f"cardlab: {printable(message)}", file=sys.stderr)


@contextmanager
def progress_bar(label: str, logged: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Give a `report(done, total)` that draws on standard error.

    Where that is no terminal it stays silent, or if `logged` writes a line for each tenth of the work.
    """
    live, started = sys.stderr.isatty(), time.monotonic()
    shown, tenths_logged = "", -1

    def report(done: int, total: int) -> None:
        nonlocal shown, tenths_logged
        share = done / max(total, 1)
        minutes, seconds = divmod(int(time.monotonic() - started), 60)
        line = f"{label} {'█' * int(share * _BAR_WIDTH):░<{_BAR_WIDTH}} {share:4.0%} {minutes}:{seconds:02}"
        if live:
            shown = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        elif logged and int(share * 10) != tenths_logged:
            tenths_logged = int(share * 10)
            print(line, file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
