"""Building a table in parts that survive a kill."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from cards.errors import TableError
from cards.stored.manifest import newest_format
from cards.stored.tables import from_parquet, read_recipe, read_table, store, write_atomically
from cards.work.jobs import Job
from cards.work.runs import complete

Report = Callable[[int, int], None]  # (done, total)


@dataclass(frozen=True)
class Workshop:
    """What a table's builder is given."""

    scratch: Path  # kept until the table is in place, so that a killed build resumes from it
    report: Report
    # For a table that grows: the rows that it has already, if any, and a way to put more in their place.
    stored: Callable[[], pd.DataFrame | None] = lambda: None
    store: Callable[[pd.DataFrame], None] = lambda table: None

    def in_parts(self, count: int, build_part: Callable[[int], pd.DataFrame]) -> pd.DataFrame:
        """Parts 0 to `count - 1` joined in order, built on all cores. A part should take a few seconds at most."""

        def load_or_build(index: int) -> list[pd.DataFrame]:
            path = self.scratch / f"{index}.parquet"
            if not path.exists():
                write_atomically(path, build_part(index).to_parquet(index=False))
            return [from_parquet(path.read_bytes())]

        parts = complete(Job(count, load_or_build, list.__add__, list), report=self.report)
        return pd.concat(parts, ignore_index=True)

    def stage(self, name: str) -> "Workshop":
        """For a builder that calls `in_parts` more than once."""
        (self.scratch / name).mkdir(exist_ok=True)
        return replace(self, scratch=self.scratch / name)


@dataclass(frozen=True)
class TableSpec:
    name: str
    summary: str  # what a row is
    rules: str
    build: Callable[[Workshop], pd.DataFrame]
    seed: int | None = None  # None for an exact table
    worlds: str | None = None
    needs: tuple[str, ...] = ()  # the tables that it is computed from
    then: tuple[str, ...] = ()  # the tables that the same command goes on to build from it

    @property
    def format(self) -> int:
        """Declared in `manifest.NEWEST_FORMATS`, where a reader can see it without importing the builders."""
        return newest_format(self.name)

    def recipe(self) -> dict[str, Any]:
        sources = {name: read_recipe(name)["sha256"] for name in self.needs}
        return {"rules": self.rules, "seed": self.seed, "worlds": self.worlds, "computed_from": sources}


def _sound_table(name: str, folder: Path) -> pd.DataFrame | None:
    with suppress(TableError):
        return read_table(name, folder)
    return None


def _build(spec: TableSpec, folder: Path, report: Report) -> Path:
    """Returns the scratch folder, which is still there."""
    recipe = spec.recipe()
    fingerprint = hashlib.sha256(json.dumps([spec.format, recipe]).encode()).hexdigest()[:12]
    scratch = folder / ".building" / f"{spec.name}-{fingerprint}"
    workshop = Workshop(
        scratch,
        report,
        partial(_sound_table, spec.name, folder),
        partial(store, spec.name, recipe=recipe, folder=folder),
    )
    try:
        scratch.mkdir(parents=True, exist_ok=True)
        workshop.store(spec.build(workshop))
    except OSError as error:
        raise TableError(
            f"Cannot write to {folder} ({error.strerror}). "
            "Give another folder with --out, and name it in CARDLAB_TABLES."
        ) from None
    return scratch


@contextmanager
def building(folder: Path) -> Iterator[Callable[[TableSpec, Report], None]]:
    """Give a `build(spec, report)`. Until all its builds are done, running them again resumes each where it was."""
    scratches: list[Path] = []
    yield lambda spec, report: scratches.append(_build(spec, folder, report))
    for scratch in scratches:
        shutil.rmtree(scratch)
    if scratches and not any(scratches[0].parent.iterdir()):
        scratches[0].parent.rmdir()


def build_table(spec: TableSpec, folder: Path, report: Report = lambda done, total: None) -> None:
    """Build `spec` into `folder`, resuming an earlier build of the same recipe."""
    with building(folder) as build:
        build(spec, report)
