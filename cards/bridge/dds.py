"""Questions to DDS, the double-dummy solver that comes with `endplay`, answered in worker processes."""

import atexit
import contextlib
import importlib.util
import json
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from cards.bridge import dds_worker
from cards.bridge.deals import Deal, checked_deal, is_whole
from cards.bridge.holdings import holdings_of
from cards.errors import CardLabError, InputError

NO_TRUMPS = 4  # the strains before it are the suits
MISSING_MESSAGE = (
    "Double-dummy results need the endplay package, which is not installed or does not run on this system. "
    "Try: pip install endplay. It has no build for Python 3.14 or for Windows on ARM. All else works without it."
)

# One more than a live run keeps busy, so that a run of hard deals cannot shut out the other users.
WORKERS = 3
# Jobs wait for DDS on these threads, first come first served, and leave the shared pool free.
EXECUTOR = ThreadPoolExecutor(WORKERS, thread_name_prefix="cardlab-dds")

_idle_workers: list["_Worker"] = []


class Question(NamedTuple):
    deal: Deal
    strain: int
    declarer: int


def require() -> Path:
    """Where endplay's bindings are. Raises `CardLabError` if it is not installed."""
    package = importlib.util.find_spec("endplay")
    if package is not None and package.origin is not None:
        path = Path(package.origin).parent / "_dds" / "__init__.py"
        if path.is_file():
            return path
    raise CardLabError(MISSING_MESSAGE)


class _Worker:
    """A plain subprocess: `multiprocessing` would run the user's script again in the child."""

    def __init__(self) -> None:
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-I", "-S", dds_worker.__file__, str(require())],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                process_group=0,  # Ctrl-C is the parent's to handle; a session would also get its own share of CPU
            )
        except OSError as error:
            raise CardLabError(f"The double-dummy solver could not be started ({error.strerror}).") from None
        threading.Thread(target=self.process.wait, daemon=True).start()  # reaps a worker that ends while idle

    def ask(self, request: bytes) -> bytes:
        """The reply, which is empty if the worker has ended."""
        assert self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write(request)
            self.process.stdin.flush()
            return self.process.stdout.readline()
        except OSError:
            return b""

    def close(self) -> int:
        assert self.process.stdin and self.process.stdout
        with contextlib.suppress(OSError):
            self.process.stdin.close()
        self.process.stdout.close()
        return self.process.wait()


@atexit.register
def _close_idle_workers() -> None:
    while _idle_workers:
        _idle_workers.pop().close()


def _exchange(request: bytes) -> list[int]:
    for retry in (False, True):  # the first worker may have crashed, or ended for want of work
        try:
            worker = _Worker() if retry else _idle_workers.pop()
        except IndexError:
            worker = _Worker()
        if reply := worker.ask(request):
            _idle_workers.append(worker)
            return json.loads(reply)
        status = worker.close()
        if status == dds_worker.EXIT_CANNOT_LOAD:
            raise CardLabError(MISSING_MESSAGE)
        if status == dds_worker.EXIT_TOO_HARD:
            raise CardLabError(
                f"The double-dummy solver gave up on a deal after {dds_worker.PATIENCE_SECONDS} seconds."
            )
    raise CardLabError("The double-dummy solver stopped unexpectedly. Please try again.")


def _defenders_tricks(questions: Sequence[Question], one_is_enough: bool) -> list[int]:
    request = []
    for deal, strain, declarer in questions:
        # DDS answers a bad deal by writing dump.txt into the working folder, so it never sees one.
        if not all(map(is_whole, deal)) or len(checked_deal(deal)) != 4:
            raise InputError("A double-dummy result needs four hands of 13 cards.")
        request.append((list(map(holdings_of, deal)), strain, (declarer + 1) % 4, one_is_enough))
    return _exchange(json.dumps(request).encode() + b"\n") if request else []


def declarer_tricks(questions: Sequence[Question]) -> list[int]:
    return [13 - tricks for tricks in _defenders_tricks(questions, one_is_enough=False)]


def makes_grand_slam(questions: Sequence[Question]) -> list[bool]:
    """Whether declarer takes all 13 tricks, which is far quicker to find than how many."""
    return [tricks == 0 for tricks in _defenders_tricks(questions, one_is_enough=True)]
