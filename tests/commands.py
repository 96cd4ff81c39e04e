"""Running Card Lab in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
CARDLAB = (sys.executable, "-m", "cards")


def environment(**changes):
    return {**os.environ, "PYTHONPATH": str(ROOT), **{name: str(value) for name, value in changes.items()}}


def python(code, folder=ROOT, **changes):
    """What `code` prints."""
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, env=environment(**changes), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()
