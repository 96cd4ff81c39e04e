"""The time to build each table but the policy, and whether it comes out as the one that ships."""

import tempfile
from pathlib import Path

from cards.catalog import TABLES
from cards.euchre.player.storage import POLICY_TABLE
from cards.stored.building import build_table
from cards.stored.tables import read_table
from tests.benchmarks.timing import seconds


def building(name, shipped=None):
    with tempfile.TemporaryDirectory() as folder:
        taken = seconds(build_table, TABLES[name], Path(folder))
        same = read_table(name, Path(folder)).equals(read_table(name) if shipped is None else shipped)
    return f"building {name}", f"{taken:.1f} s, {'the same as' if same else 'NOT the same as'} the stored table"


def measure():
    return (building(name) for name in TABLES if name != POLICY_TABLE)
