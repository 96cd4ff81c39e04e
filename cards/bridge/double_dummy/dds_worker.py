"""The process in which DDS runs. `dds.py` starts it as a script, and it uses the standard library only.

A request is a line of JSON: the name of a method of `Solver`, and the arguments of each call. The reply is a line
with the answers. DDS is not safe in two threads, and a crash in it ends only this process.
"""

import ctypes
import json
import os
import queue
import sys
import threading
import time
from ctypes import Structure, byref, c_int
from typing import Any

IDLE_SECONDS = 30  # then the process ends, and its memory goes back to the system
PATIENCE_SECONDS = 30  # of CPU time, as a busy host can keep a worker waiting far longer
_WATCH_SECONDS = 1
TABLE_MEGABYTES = 30
NICENESS = 8  # drawing a page comes first
EXIT_TOO_HARD, EXIT_CANNOT_LOAD = 70, 71

Holdings = list[list[int]]  # by seat and suit

# DDS's own structures and codes, from its dll.h.
_Cards: Any = c_int * 4 * 4
_Tricks: Any = c_int * 4 * 5
_MOST_TABLES = 200
_LOWEST_RANK = 2  # the two's number, and its bit in a holding
_NO_TARGET, _ONE_CARD, _EVERY_CARD, _ALWAYS_SEARCH, _NO_PAR, _NO_FAULT = -1, 1, 3, 1, -1, 1


class _Position(Structure):
    _fields_ = (("strain", c_int), ("leader", c_int), ("trick_so_far", c_int * 6), ("cards", _Cards))


class _Plays(Structure):
    _fields_ = (
        *((name, c_int) for name in ("nodes", "count")),
        *((name, c_int * 13) for name in ("suit", "rank", "equals", "tricks")),
    )


class _Deals(Structure):
    _fields_ = (("count", c_int), ("cards", _Cards * _MOST_TABLES))


class _Tables(Structure):
    _fields_ = (("count", c_int), ("tricks", _Tricks * _MOST_TABLES))


class _Par(Structure):
    _fields_ = (("score", c_int), ("count", c_int), ("contracts", c_int * 5 * 10))


def _cards(holdings: Holdings) -> Any:
    return _Cards(*(tuple(holding << _LOWEST_RANK for holding in suits) for suits in holdings))


class Solver:
    """The library alone. On import, endplay's bindings take a large table for every core of the host."""

    def __init__(self, library: str) -> None:
        self._dds = ctypes.CDLL(library)
        self._dds.SetResources(TABLE_MEGABYTES, 1)

    def _call(self, function: str, *arguments: object) -> None:
        if (code := getattr(self._dds, function)(*arguments)) != _NO_FAULT:
            raise RuntimeError(f"{function} failed with code {code}")

    def _opening_leads(self, holdings: Holdings, strain: int, declarer: int, target: int, wanted: int) -> _Plays:
        position, plays = _Position(strain, (declarer + 1) % 4, cards=_cards(holdings)), _Plays()
        self._call("SolveBoard", position, target, wanted, _ALWAYS_SEARCH, byref(plays), 0)
        return plays

    def tricks(self, holdings: Holdings, strain: int, declarer: int) -> int:
        return 13 - self._opening_leads(holdings, strain, declarer, _NO_TARGET, _ONE_CARD).tricks[0]

    def makes(self, holdings: Holdings, strain: int, declarer: int, tricks: int) -> bool:
        tricks_to_beat_it = 14 - tricks
        return not self._opening_leads(holdings, strain, declarer, tricks_to_beat_it, _ONE_CARD).count

    def leads(self, holdings: Holdings, strain: int, declarer: int) -> list[tuple[int, int, int]]:
        """Each run of equal cards as its suit and holding, with declarer's tricks after one of them is led."""
        plays = self._opening_leads(holdings, strain, declarer, _NO_TARGET, _EVERY_CARD)
        return [
            (plays.suit[run], ((1 << plays.rank[run]) | plays.equals[run]) >> _LOWEST_RANK, 13 - plays.tricks[run])
            for run in range(plays.count)
        ]

    def tricks_by_seat(self, holdings: Holdings, strain: int) -> list[int]:
        deals, tables = _Deals(1), _Tables()
        deals.cards[0] = _cards(holdings)
        left_out = (c_int * 5)(*(other != strain for other in range(5)))
        self._call("CalcAllTables", byref(deals), _NO_PAR, left_out, byref(tables), None)
        return list(tables.tricks[0][strain])

    def par(self, tricks: list[list[int]], dealer: int, vulnerable: int) -> tuple[int, list[list[int]]]:
        par = _Par()
        self._call("DealerParBin", byref(_Tricks(*map(tuple, tricks))), byref(par), dealer, vulnerable)
        return par.score, [list(contract) for contract in par.contracts[: par.count]]


def listen(requests: "queue.SimpleQueue[bytes]") -> None:
    """The pipe closes when the parent ends, however it ends. This thread sees that even during a search."""
    with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        for line in pipe:
            requests.put(line)
    os._exit(0)


class Watchdog:
    """Ends the process when one request has used up its patience."""

    def __init__(self) -> None:
        self.reset()
        threading.Thread(target=self._watch, daemon=True).start()

    def reset(self) -> None:
        self._limit = time.process_time() + PATIENCE_SECONDS

    def _watch(self) -> None:
        while time.process_time() < self._limit:
            time.sleep(_WATCH_SECONDS)
        os._exit(EXIT_TOO_HARD)


def serve(library: str) -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=listen, args=(requests,), daemon=True).start()
    try:
        solver = Solver(library)
    except OSError:  # built for another system
        os._exit(EXIT_CANNOT_LOAD)
    watchdog = Watchdog()
    while True:
        try:
            method, calls = json.loads(requests.get(timeout=IDLE_SECONDS))
        except queue.Empty:
            os._exit(0)
        watchdog.reset()
        print(json.dumps([getattr(solver, method)(*arguments) for arguments in calls]), flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
