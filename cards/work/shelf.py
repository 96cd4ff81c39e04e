"""Checkpoints kept by name, in bounded memory, so that a run outlasts whoever started it."""

import pickle
import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Any

from cards.work.jobs import Checkpoint

_NAME_BYTES = 16_000  # an allowance for the question that names a checkpoint


class Shelf:
    """They are kept pickled, which gives their size and lets no run change another's. The longest unused go first."""

    def __init__(self, most_bytes: int) -> None:
        self._lock = threading.Lock()
        self._room = self._most_bytes = most_bytes
        self._kept: OrderedDict[Hashable, tuple[int, bytes]] = OrderedDict()

    def get(self, name: Hashable) -> Checkpoint[Any] | None:
        with self._lock:
            if name not in self._kept:
                return None
            self._kept.move_to_end(name)
            _, pickled = self._kept[name]
        return pickle.loads(pickled)

    def put(self, name: Hashable, checkpoint: Checkpoint[Any]) -> None:
        """Unless one as far on is there, or it would crowd out a quarter of the rest."""
        with self._lock:
            merged, old = self._kept.get(name, (0, None))
            if checkpoint.merged <= merged or len(pickled := pickle.dumps(checkpoint)) > self._most_bytes // 4:
                return
            self._kept[name] = checkpoint.merged, pickled
            self._kept.move_to_end(name)
            self._room -= len(pickled) + (_NAME_BYTES if old is None else -len(old))
            while self._room < 0:
                _, (_, oldest) = self._kept.popitem(last=False)
                self._room += len(oldest) + _NAME_BYTES
