import json
import subprocess
import sys
import time

import pandas as pd
import pytest

from cards import StaleTableWarning
from cards.catalog import TABLES
from cards.errors import TableError
from cards.euchre.player.legacy import first_release
from cards.stored import manifest, tables
from cards.stored.building import TableSpec, build_table
from cards.stored.manifest import MANIFEST, read_manifest, staleness
from cards.stored.tables import read_recipe, read_table, store, to_csv
from tests.commands import ROOT, environment, python

OLD, NEW = pd.DataFrame({"n": [1, 2]}), pd.DataFrame({"n": [3, 4, 5]})
PRECOMPUTED = ROOT / "precomputed"


def test_a_table_and_its_recipe_read_back(tmp_path):
    store("demo", OLD, {"seed": 7}, tmp_path)
    assert read_table("demo", tmp_path).equals(OLD)
    assert read_recipe("demo", tmp_path).items() >= {"seed": 7, "rows": 2, "format": 1}.items()
    store("demo", NEW, {}, tmp_path)
    assert read_table("demo", tmp_path).equals(NEW)


@pytest.mark.skipif(sys.platform != "linux", reason="counts the threads in /proc")
def test_reading_and_building_start_no_thread_that_could_abort_the_process_as_it_ends(tmp_path):
    program = f"""
import os, pathlib, threading
from cards.stored.building import Workshop
from cards.stored.tables import read_table
def native_threads():
    return set(map(int, os.listdir("/proc/self/task"))) - {{each.native_id for each in threading.enumerate()}}
before = native_threads()
table = read_table("piquet-counts")
Workshop(pathlib.Path({str(tmp_path)!r}), lambda done, total: None).in_parts(2, lambda index: table)
print(len(native_threads() - before))
"""
    assert python(program) == "0"


def test_a_reader_cannot_change_what_the_next_one_gets(tmp_path):
    store("demo", OLD, {}, tmp_path)
    table = read_table("demo", tmp_path)
    table.loc[0, "n"], table["more"] = 99, 0
    assert read_table("demo", tmp_path).equals(OLD)


@pytest.mark.parametrize(
    ("name", "damage", "fault"),
    [
        ("demo.parquet", None, "missing"),
        ("demo.parquet", lambda content: b"", "damaged"),
        ("demo.parquet", lambda content: content[:40] + bytes([content[40] ^ 1]) + content[41:], "damaged"),
        (MANIFEST, None, "damaged"),
        (MANIFEST, lambda content: content[:20], "damaged"),
        (MANIFEST, lambda content: b"[1]", "damaged"),
        (MANIFEST, lambda content: content.replace(b'"format": 1', b'"format": 99'), "format"),
    ],
)
def test_a_bad_table_names_the_command_that_rebuilds_it(tmp_path, name, damage, fault):
    store("demo", OLD, {}, tmp_path)
    path = tmp_path / name
    if damage:
        path.write_bytes(damage(path.read_bytes()))
    else:
        path.unlink()
    with pytest.raises(TableError, match=f"{fault}.*cardlab precompute demo"):
        read_table("demo", tmp_path)
    store("demo", NEW, {}, tmp_path)
    assert read_table("demo", tmp_path).equals(NEW)


@pytest.mark.parametrize("writes", range(3))
def test_a_store_cut_short_leaves_a_whole_table(tmp_path, monkeypatch, writes):
    store("demo", OLD, {}, tmp_path)
    allowed = iter([tables.write_atomically] * writes)
    monkeypatch.setattr(tables, "write_atomically", lambda *arguments: next(allowed)(*arguments))
    with pytest.raises(StopIteration):
        store("demo", NEW, {}, tmp_path)
    assert read_table("demo", tmp_path).equals(NEW if writes == 2 else OLD)


def test_a_folder_of_ones_own_falls_back_on_the_shipped_tables(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLAB_TABLES", str(tmp_path))
    store("piquet-counts", OLD, {}, tmp_path)
    assert (len(read_table("piquet-counts")), len(read_table("piquet-variance"))) == (2, 8)


def test_each_table_has_a_format_of_its_own_and_earlier_ones_still_open(tmp_path, monkeypatch):
    def build(name, folder):
        build_table(TableSpec(name, "", "", lambda workshop: OLD), tmp_path / folder)

    build("demo", "old")
    monkeypatch.setitem(manifest.NEWEST_FORMATS, "demo", 2)
    build("demo", "new")
    build("other", "new")
    stored = [("demo", "old"), ("demo", "new"), ("other", "new")]
    assert [read_recipe(name, tmp_path / folder)["format"] for name, folder in stored] == [1, 2, 1]
    store("other", NEW, {"format": 2}, tmp_path)
    with pytest.raises(TableError, match="format"):
        read_table("other", tmp_path)


def test_a_stale_table_opens_with_one_warning_until_it_is_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLAB_TABLES", str(tmp_path))
    derived = TableSpec("derived", "", "", lambda workshop: read_table("source"), needs=("source",))
    store("source", OLD, {}, tmp_path)
    build_table(derived, tmp_path)
    assert staleness("derived") is None
    store("source", NEW, {}, tmp_path)
    with pytest.warns(StaleTableWarning, match="different source.*cardlab precompute derived") as caught:
        assert [len(read_table("derived")), read_recipe("derived")["rows"]] == [2, 2]
    assert len(caught) == 1
    build_table(derived, tmp_path)
    assert staleness("derived") is None


def test_a_policy_of_ones_own_makes_the_shipped_tables_from_it_stale(tmp_path, monkeypatch):
    assert not any(map(staleness, TABLES))
    monkeypatch.setenv("CARDLAB_TABLES", str(tmp_path))
    store("euchre-policy", OLD, {}, tmp_path)
    stale = set(filter(staleness, TABLES))
    assert stale == {name for name, spec in TABLES.items() if "euchre-policy" in spec.needs}
    assert "euchre-blind" in stale


def test_csv_text_is_never_a_formula():
    texts = ["=1+1", "+1", "-x", "@a", " =1", "\t1", "A-K", None]
    table = pd.DataFrame({"text": texts, "kind": pd.Categorical(texts), "number": -1})
    guarded = ["'=1+1", "'+1", "'-x", "'@a", "' =1", "'\t1", "A-K", ""]
    assert to_csv(table).splitlines()[1:] == [f"{text},{text},-1" for text in guarded]


def test_an_unwritable_folder_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TableError, match="--out"):
        build_table(TableSpec("demo", "", "", lambda workshop: OLD), tmp_path / "file" / "tables")


BUILD = """
import random, sys, time
from pathlib import Path
import pandas as pd
from cards.work.jobs import stream_seed
from cards.stored.building import TableSpec, build_table

def part(index):
    sys.stdout.write(f"{index} ")
    if sys.argv[2] == "stall" and index >= 5:
        time.sleep(120)
    return pd.DataFrame({"draw": [random.Random(stream_seed(1, index)).random()]})

build_table(TableSpec("demo", "", "", lambda workshop: workshop.in_parts(12, part), seed=1), Path(sys.argv[1]))
"""


def test_a_killed_build_resumes_to_the_same_result(tmp_path):
    def build(folder, mode):
        command = [sys.executable, "-c", BUILD, tmp_path / folder, mode]
        return subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE)

    killed = tmp_path / "killed"
    killed.mkdir()
    store("demo", OLD, {}, killed)
    with build("whole", "run") as whole, build("killed", "stall") as stalled:
        deadline = time.monotonic() + 60
        while len(list(killed.glob(".building/*/[0-9]*.parquet"))) < 5 and time.monotonic() < deadline:
            time.sleep(0.02)
        stalled.kill()
        assert whole.wait(60) == 0
    assert read_table("demo", killed).equals(OLD)

    assert sorted(map(int, build("killed", "run").communicate(timeout=60)[0].split())) == list(range(5, 12))
    assert read_recipe("demo", killed) == read_recipe("demo", tmp_path / "whole")  # the checksum too
    assert sorted(path.name for path in killed.iterdir()) == ["demo.parquet", MANIFEST]


@pytest.mark.parametrize("name", TABLES)
def test_each_shipped_table_was_made_by_todays_recipe(name):
    entry = read_recipe(name, PRECOMPUTED)
    assert entry.items() >= json.loads(json.dumps(TABLES[name].recipe())).items()
    assert entry["rows"] == len(read_table(name, PRECOMPUTED))
    # The policy ships as it was trained, in a format whose outputs have no names.
    assert entry["format"] == (2 if name == "euchre-policy" else TABLES[name].format)


def test_nothing_else_is_shipped_and_all_fits_in_15_megabytes():
    shipped = [path for path in PRECOMPUTED.glob("[!.]*") if path != first_release.FOLDER]
    assert read_manifest(PRECOMPUTED).keys() == TABLES.keys()
    assert {path.name for path in shipped} == {MANIFEST, *(f"{name}.parquet" for name in TABLES)}
    assert sum(path.stat().st_size for path in (*shipped, *first_release.FOLDER.iterdir())) < 15_000_000
