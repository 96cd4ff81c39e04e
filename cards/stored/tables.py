"""Stored tables: Parquet files, and a manifest of how each was made."""

import hashlib
import json
import os
import warnings
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from cards.errors import StaleTableWarning, TableError
from cards.paths import tables_folder
from cards.stored.manifest import MANIFEST, entry_with, newest_format, read_manifest, staleness, stamp, table_path

_FORMULA_START = r"^(?=\s*[=+\-@]|[\t\r])"


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the process is killed, `path` holds the old content or the new."""
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def from_parquet(content: bytes) -> pd.DataFrame:
    """On this thread alone. `pd.read_parquet` tidies up on Arrow's threads, which abort a process that ends first."""
    file = pq.ParquetFile(pa.BufferReader(content), pre_buffer=False)
    return file.read(use_threads=False).to_pandas(use_threads=False)


def _record(folder: Path, name: str, entry: Mapping[str, Any]) -> None:
    manifest = {**read_manifest(folder), name: entry}
    write_atomically(folder / MANIFEST, (json.dumps(manifest, indent=2, sort_keys=True) + "\n").encode())


def store(name: str, table: pd.DataFrame, recipe: Mapping[str, Any], folder: Path) -> None:
    content = table.to_parquet(index=False, compression="zstd", compression_level=15)
    entry = {"format": newest_format(name), **recipe, "rows": len(table), "sha256": hashlib.sha256(content).hexdigest()}
    # Two files cannot change at once, so for a moment the manifest vouches for both old and new.
    _record(folder, name, {**read_manifest(folder).get(name, {}), "incoming": entry})
    write_atomically(folder / f"{name}.parquet", content)
    _record(folder, name, entry)


def _unusable(name: str, fault: str) -> TableError:
    return TableError(f"The table {name} {fault}. Rebuild it with: cardlab precompute {name}")


@lru_cache(maxsize=24)
def _load(path: Path, _stamp: tuple[int, ...]) -> tuple[pd.DataFrame, dict[str, Any]]:
    name, content = path.stem, path.read_bytes()
    entry = entry_with(hashlib.sha256(content).hexdigest(), path)
    if entry is None:
        raise _unusable(name, "is damaged (its checksum is not the manifest's)")
    if entry.get("format") not in range(1, newest_format(name) + 1):
        raise _unusable(name, "is in a format that this version cannot read")
    return from_parquet(content), entry


@cache
def _warn_once(message: str, _folder: Path) -> None:
    """Python's own "once" starts afresh whenever a library touches the warning filters, as pandas does."""
    warnings.warn(message, StaleTableWarning, stacklevel=1)


def _open(name: str, folder: Path | None, keep: bool = True) -> tuple[pd.DataFrame, dict[str, Any]]:
    try:
        path = folder / f"{name}.parquet" if folder else table_path(name)
        loaded = (_load if keep else _load.__wrapped__)(path, stamp(path))
    except OSError:
        raise _unusable(name, "is missing") from None
    if folder is None and (message := staleness(name)):
        _warn_once(message, tables_folder())
    return loaded


def read_table(name: str, folder: Path | None = None) -> pd.DataFrame:
    """A stored table, checked against the manifest. Raises `TableError`, and warns if it is stale."""
    return _open(name, folder)[0].copy(deep=False)


def read_once(name: str, folder: Path | None = None) -> tuple[pd.DataFrame, dict[str, Any]]:
    """A table and its recipe, not kept in memory: for a large one that its reader turns into something else."""
    return _open(name, folder, keep=False)


def read_recipe(name: str, folder: Path | None = None) -> dict[str, Any]:
    """A table's manifest entry: its format, rules, seed, worlds, rows and checksum."""
    return dict(_open(name, folder)[1])


def to_csv(table: pd.DataFrame) -> str:
    """CSV in which no text cell can be taken by a spreadsheet for a formula."""
    texts = table.select_dtypes(exclude=["number", "bool"])
    guarded = {name: texts[name].astype(object).str.replace(_FORMULA_START, "'", n=1, regex=True) for name in texts}
    return table.assign(**guarded).to_csv(index=False, lineterminator="\n")  # type: ignore[arg-type]
