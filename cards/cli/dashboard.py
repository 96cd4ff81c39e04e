"""`cardlab [flags]`: the dashboard, from any folder."""

import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
from streamlit.web import cli as streamlit_cli

from cards.errors import InputError
from cards.paths import bundle_folder


@contextmanager
def _interrupt_passed_on() -> Iterator[None]:
    """Raise a Ctrl-C again after the block: Streamlit takes it, and returns as it does when told to stop."""
    heard, told = socket.socketpair()
    with heard, told:
        heard.setblocking(False)
        told.setblocking(False)
        previous = signal.set_wakeup_fd(told.fileno(), warn_on_full_buffer=False)  # gets each signal's number
        try:
            yield
        finally:
            signal.set_wakeup_fd(previous)
        with suppress(BlockingIOError):
            if signal.SIGINT in heard.recv(4096):
                raise KeyboardInterrupt


def run(arguments: list[str]) -> int:
    # Streamlit reads the .streamlit/ beside the script, so the theme and settings come along.
    try:
        with _interrupt_passed_on():
            streamlit_cli.main(["run", str(bundle_folder() / "app.py"), *arguments], "cardlab", standalone_mode=False)
    except click.ClickException as error:
        raise InputError(f"{error.format_message()} See cardlab --help.") from None
    except click.Abort:
        raise KeyboardInterrupt from None
    return 0
