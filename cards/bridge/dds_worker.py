"""The process in which DDS runs. Started as a script by `cards.bridge.dds`, and uses the standard library only.

It reads one JSON list of questions a line, and writes one list of answers. DDS is not safe in two threads, and
a crash in it ends only this process.
"""

import importlib.util
import json
import os
import queue
import sys
import threading
from typing import Any

IDLE_SECONDS = 30  # then the process ends, and its memory goes back to the system
PATIENCE_SECONDS = 30
TABLE_MEGABYTES = 30
NICENESS = 8  # drawing a page comes first
EXIT_TOO_HARD, EXIT_CANNOT_LOAD = 70, 71


def load_bindings(path: str) -> Any:
    """endplay's ctypes layer alone: the whole package would bring matplotlib, a second and 80 MB."""
    spec = importlib.util.spec_from_file_location("dds_bindings", path)
    assert spec and spec.loader
    dds = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(dds)
    dds._dll.SetResources(TABLE_MEGABYTES, 1)
    return dds


def defenders_tricks(dds: Any, holdings: list[list[int]], strain: int, leader: int, one_is_enough: bool) -> int:
    deal, answer = dds.deal(trump=strain, first=leader), dds.futureTricks()
    for seat, suits in enumerate(holdings):
        deal.remainCards[seat][:] = [holding << 2 for holding in suits]  # DDS keeps the two in bit 2
    dds.SolveBoard(deal, 1 if one_is_enough else -1, 1, 1, answer, 0)
    return max(answer.score[0], 0) if answer.cards else 0


def listen(requests: "queue.SimpleQueue[bytes]") -> None:
    """The pipe closes when the parent ends, however it ends. This thread sees that even during a search."""
    with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        for line in pipe:
            requests.put(line)
    os._exit(0)


def serve(bindings_path: str) -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=listen, args=(requests,), daemon=True).start()
    try:
        dds = load_bindings(bindings_path)
    except Exception:  # a library built for another system fails in many ways
        os._exit(EXIT_CANNOT_LOAD)
    while True:
        try:
            questions = json.loads(requests.get(timeout=IDLE_SECONDS))
        except queue.Empty:
            os._exit(0)
        watchdog = threading.Timer(PATIENCE_SECONDS, os._exit, [EXIT_TOO_HARD])
        watchdog.daemon = True
        watchdog.start()
        print(json.dumps([defenders_tricks(dds, *question) for question in questions]), flush=True)
        watchdog.cancel()


if __name__ == "__main__":
    serve(sys.argv[1])
