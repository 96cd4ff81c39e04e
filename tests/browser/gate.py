"""A test decides when a server's batches run, so that it never races a run to its end."""

import math
import os
import time
from contextlib import contextmanager
from pathlib import Path

from cards.stored.tables import write_atomically
from tests.browser.harness import serve


@contextmanager
def serve_gated(script, folder, **environment):
    """A server, and a function that sets how many batches of each run may start. At first none may."""
    gate = folder / "gate"

    def allow(batches):
        write_atomically(gate, str(batches).encode())

    allow(0)
    with serve(Path(__file__).with_name(script), GATE=str(gate), **environment) as server:
        try:
            yield server, allow
        finally:
            allow(math.inf)  # a waiting thread would keep the server from closing


def wait_at_gate(index):
    """In the server, before batch `index`."""
    while index >= float(Path(os.environ["GATE"]).read_text()):
        time.sleep(0.02)
