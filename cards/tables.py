"""Stored tables: Parquet files, and a manifest of how each was made."""

import hashlib
import io
import json
import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import pandas as pd

from cards.errors import TableError
from cards.paths import bundle_folder, tables_folder

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
_FORMULA_START = r"^(?=\s*[=+\-@]|[\t\r])"


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the process is killed, `path` holds the old content or the new."""
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def read_manifest(folder: Path) -> dict[str, dict[str, Any]]:
    """Each table's entry by name. A missing or damaged manifest lists nothing."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        return {name: entry for name, entry in manifest.items() if isinstance(entry, dict)}
    except (OSError, ValueError, AttributeError):
        return {}


def _record(folder: Path, name: str, entry: Mapping[str, Any]) -> None:
    manifest = {**read_manifest(folder), name: entry}
    write_atomically(folder / MANIFEST, (json.dumps(manifest, indent=2, sort_keys=True) + "\n").encode())


def store(name: str, table: pd.DataFrame, recipe: Mapping[str, Any], folder: Path) -> None:
    content = table.to_parquet(index=False, compression="zstd", compression_level=15)
    entry = {**recipe, "format": FORMAT_VERSION, "rows": len(table), "sha256": hashlib.sha256(content).hexdigest()}
    # Two files cannot change at once, so for a moment the manifest vouches for both old and new.
    _record(folder, name, {**read_manifest(folder).get(name, {}), "incoming": entry})
    write_atomically(folder / f"{name}.parquet", content)
    _record(folder, name, entry)


def _unusable(name: str, fault: str) -> TableError:
    return TableError(f"The table {name} {fault}. Rebuild it with: cardlab precompute {name}")


@lru_cache(maxsize=24)
def _load(path: Path, _stamp: tuple[int, ...]) -> tuple[pd.DataFrame, dict[str, Any]]:
    name, content = path.stem, path.read_bytes()
    listed = read_manifest(path.parent).get(name, {})
    checksum = hashlib.sha256(content).hexdigest()
    for entry in (listed, listed.get("incoming")):
        if isinstance(entry, dict) and entry.get("sha256") == checksum:
            if entry.get("format") != FORMAT_VERSION:
                raise _unusable(name, "is in a format that this version cannot read")
            return pd.read_parquet(io.BytesIO(content), use_threads=False), entry
    raise _unusable(name, "is damaged (its checksum is not the manifest's)")


def _open(name: str, folder: Path | None) -> tuple[pd.DataFrame, dict[str, Any]]:
    path = (folder or tables_folder()) / f"{name}.parquet"
    if folder is None and not path.exists():  # a folder of the user's own need hold only what they rebuilt
        path = bundle_folder() / "precomputed" / path.name
    try:
        status = path.stat()
        return _load(path, (status.st_mtime_ns, status.st_size))
    except OSError:
        raise _unusable(name, "is missing") from None


def read_table(name: str, folder: Path | None = None) -> pd.DataFrame:
    """A stored table, checked against the manifest. Raises `TableError`."""
    return _open(name, folder)[0].copy(deep=False)


def read_recipe(name: str, folder: Path | None = None) -> dict[str, Any]:
    """A table's manifest entry: its format, rules, seed, worlds, rows and checksum."""
    return dict(_open(name, folder)[1])


def to_csv(table: pd.DataFrame) -> str:
    """CSV in which no text cell can be taken by a spreadsheet for a formula."""
    texts = table.select_dtypes(exclude=["number", "bool"])
    guarded = {name: texts[name].astype(object).str.replace(_FORMULA_START, "'", n=1, regex=True) for name in texts}
    return table.assign(**guarded).to_csv(index=False, lineterminator="\n")  # type: ignore[arg-type]
