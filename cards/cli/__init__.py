"""The `cardlab` command.

Each command is a module here with `run(arguments) -> exit status`, imported only when it is asked for.
"""

import difflib
import errno
import importlib
import os
import signal
import sys
import warnings
from collections.abc import Sequence

from cards import __version__
from cards.cli.terminal import INTERRUPTED, PIPE_CLOSED, complain, prepare_streams, warn
from cards.errors import CardLabError, InputError, UnusedWordsWarning

_SECTIONS = {
    "for players": {
        "euchre": "the value of each legal bid, discard or card in a position",
        "card": "one card of euchre's bids and leads, to learn by heart",
        "review": "what each decision of a recorded game of euchre cost",
        "bridge": "whether a hand is sure to make 7NT",
        "piquet": "a hand's class and declarations",
    },
    "for programmers": {
        "match": "measure a euchre player, such as your own, against another",
        "table": "a precomputed table as CSV, or the list of tables",
    },
    "for maintainers": {
        "fit-style": "the style of play that fits some recorded euchre games",
        "precompute": "rebuild a table",
    },
}
COMMANDS = {name: summary for commands in _SECTIONS.values() for name, summary in commands.items()}
_USAGE = """\
usage: cardlab [--server.port N ...]   open the dashboard; flags go to Streamlit
       cardlab COMMAND ...             see cardlab COMMAND --help
       cardlab --version"""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Whatever goes wrong ends in one plain message, never a traceback."""
    prepare_streams()
    try:
        with warnings.catch_warnings():
            warnings.showwarning = warn
            warnings.simplefilter("always", UnusedWordsWarning)  # for each entry of a file
            status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl-C, while threads wind down, ends it at once
        return INTERRUPTED
    except CardLabError as error:
        complain(str(error))
        return 2 if isinstance(error, InputError) else 1
    except Exception as error:
        if _is_closed_pipe(error):
            _discard_output()
            return PIPE_CLOSED
        if os.environ.get("CARDLAB_DEBUG"):
            raise
        complain(f"Failed with {type(error).__name__}: {error}. Set CARDLAB_DEBUG=1 to see where.")
        if isinstance(error, OSError):  # a full disk, perhaps
            _discard_output()
        return 1
    return status


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument, as it does a bad file name."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _discard_output() -> None:
    """Python flushes standard output once more as it exits, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _dispatch(arguments: list[str]) -> int:
    first = arguments[0] if arguments else "--"
    if first in ("-h", "--help", "help"):
        print(_USAGE)
        for heading, commands in _SECTIONS.items():
            print(f"\ncommands {heading}:", *(f"  {name:<12}{words}" for name, words in commands.items()), sep="\n")
        return 0
    if first == "--version":
        print("cardlab", __version__)
        return 0
    if first.startswith("-"):
        return importlib.import_module("cards.cli.dashboard").run(arguments)
    if first not in COMMANDS:
        close = difflib.get_close_matches(first.lower(), COMMANDS, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"The commands are {', '.join(COMMANDS)}."
        raise InputError(f"There is no command “{first[:40]}”. {advice}")
    return importlib.import_module(f"cards.cli.{first.replace('-', '_')}").run(arguments[1:])
