"""Writing to a terminal or a pipe, whatever its encoding."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# What a shell reports for a process ended by Ctrl-C, and by a closed pipe.
INTERRUPTED, PIPE_CLOSED = 130, 141
_PLAIN_FORMS = dict(zip("♠♥♦♣“”‘’–—−×·", "SHDC\"\"''---x.", strict=True)) | {"±": "+/-", "→": "->", "…": "..."}
_CONTROL_CHARACTERS = {code: "?" for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}
_BAR = "{l_bar}{bar:30}| {elapsed}"
_LOGGED_EVERY_SECONDS = 30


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


def warn(message: object, *_place: object, **_more: object) -> None:
    """Also stands in for `warnings.showwarning`, without its file and line."""
    complain(f"Warning: {message}")


@contextmanager
def progress_bar(label: str, logged: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Give a `report(done, total)` that draws on standard error.

    Where that is no terminal it stays silent, or if `logged` writes seldom and leaves its last state.
    """
    from tqdm import tqdm  # slow to import, and most answers come without a wait

    live = sys.stderr.isatty()
    pace = 0.1 if live else _LOGGED_EVERY_SECONDS
    with tqdm(
        desc=label, bar_format=_BAR, disable=not (live or logged), leave=not live, mininterval=pace, miniters=0
    ) as bar:

        def report(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield report
