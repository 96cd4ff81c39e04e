"""Questions to DDS, the double-dummy solver that comes with `endplay`, answered in worker processes."""

import atexit
import contextlib
import importlib.util
import json
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cache
from operator import add
from pathlib import Path
from typing import Any

from cards.bridge.double_dummy import dds_worker
from cards.bridge.game.boards import Vulnerability
from cards.bridge.game.contracts import CLUBS, DIAMONDS, HEARTS, NO_TRUMPS, SPADES, Contract, Play
from cards.bridge.game.deals import EAST, NORTH, SOUTH, WEST, Deal, checked_deal, is_whole
from cards.bridge.game.holdings import SUIT_SIZE, holdings_of
from cards.decks import Card, cards_of
from cards.errors import CardLabError, InputError
from cards.work.jobs import Job, Result, Tally
from cards.work.pool import usable_cores

MISSING_MESSAGE = (
    "Double-dummy results need the endplay package, which is not installed or does not run on this system. "
    "Try: pip install endplay. It has no build for Python 3.14. All else works without it."
)

# One more than a live run keeps busy, so that a run of hard deals cannot shut out the other users.
FEWEST_WORKERS, MOST_WORKERS = 3, 8

_LIBRARY_SUFFIXES = (".so", ".dylib", ".dll")
# The orders in which DDS numbers these in a par.
_PAR_VULNERABILITIES = ("None", "All", "NS", "EW")
_PAR_STRAINS = (NO_TRUMPS, SPADES, HEARTS, DIAMONDS, CLUBS)
_PAR_DECLARERS = ((NORTH,), (EAST,), (SOUTH,), (WEST,), (NORTH, SOUTH), (EAST, WEST))

_idle_workers: list["_Worker"] = []


def require() -> Path:
    """Where endplay keeps DDS. Raises `CardLabError` if it is not installed."""
    package = importlib.util.find_spec("endplay")
    if package is not None and package.origin is not None:
        for path in Path(package.origin).parent.glob("_dds/*dds.*"):
            if path.suffix in _LIBRARY_SUFFIXES:
                return path
    raise CardLabError(MISSING_MESSAGE)


@cache
def _executor() -> Executor:
    return ThreadPoolExecutor(min(max(usable_cores(), FEWEST_WORKERS), MOST_WORKERS), thread_name_prefix="cardlab-dds")


def job(batches: int, work: Callable[[int], Tally], finish: Callable[[Tally], Result]) -> Job[Tally, Result]:
    """Batches that ask DDS, and whose tallies add up. They wait on threads of their own, as a deal can be slow."""
    require()
    return Job(batches, work, add, finish, executor=_executor())


class _Worker:
    """A plain subprocess.

    `multiprocessing` would run the user's script again in the child. In a loky pool, one worker that crashes or gives
    up fails every user's batches, and the workers outlive a killed parent.
    """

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


def _ask(method: str, calls: Sequence[Sequence[object]]) -> list[Any]:
    """The answer to each call of a method of `dds_worker.Solver`."""
    if not calls:
        return []
    request = json.dumps([method, calls]).encode() + b"\n"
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


def _holdings(deal: Deal) -> list[tuple[int, ...]]:
    # DDS answers a bad deal by writing dump.txt into the working folder, so it never sees one.
    if not all(map(is_whole, deal)) or len(checked_deal(deal)) != 4:
        raise InputError("A double-dummy result needs four hands of 13 cards.")
    return list(map(holdings_of, deal))


def tricks(deals: Sequence[Deal], play: Play) -> list[int]:
    """Declarer's tricks on each deal."""
    return _ask("tricks", [(_holdings(deal), *play) for deal in deals])


def makes(deals: Sequence[Deal], contract: Contract) -> list[bool]:
    """Whether the contract makes on each deal, which is far quicker to find than the number of tricks."""
    return _ask("makes", [(_holdings(deal), *contract.play, contract.tricks) for deal in deals])


def tricks_by_seat(deal: Deal, strain: int) -> tuple[int, ...]:
    """Each declarer's tricks. The four searches share much of their work."""
    return tuple(_ask("tricks_by_seat", [(_holdings(deal), strain)])[0])


def leads(deal: Deal, play: Play) -> dict[Card, int]:
    """Declarer's tricks after each opening lead."""
    (runs,) = _ask("leads", [(_holdings(deal), *play)])
    return {card: taken for suit, holding, taken in runs for card in cards_of(holding << suit * SUIT_SIZE)}


def par(table: Sequence[Sequence[int]], dealer: int, vulnerable: Vulnerability) -> tuple[int, list[Contract]]:
    """North-South's par score and the contracts that reach it, from the tricks by strain and seat."""
    ((score, contracts),) = _ask("par", [(table, dealer, _PAR_VULNERABILITIES.index(vulnerable))])
    return score, [
        Contract(level, _PAR_STRAINS[strain], declarer, doubles=int(down > 0))
        for down, _overtricks, level, strain, declarers in contracts
        if level  # a deal that is passed out has one of level 0
        for declarer in _PAR_DECLARERS[declarers]
    ]
