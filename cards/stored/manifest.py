"""What is known of a stored table without opening it: where it is, its format, and whether it is stale."""

import hashlib
import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from cards.paths import bundle_folder, tables_folder

MANIFEST = "manifest.json"
# The format that a table is written in, where that is no longer 1. Its reader must still take every earlier one.
NEWEST_FORMATS: dict[str, int] = {"euchre-policy": 3, "euchre-blind": 2}


def newest_format(name: str) -> int:
    return NEWEST_FORMATS.get(name, 1)


def read_manifest(folder: Path) -> dict[str, dict[str, Any]]:
    """Each table's entry by name. A missing or damaged manifest lists nothing."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        return {name: entry for name, entry in manifest.items() if isinstance(entry, dict)}
    except (OSError, ValueError, AttributeError):
        return {}


def table_path(name: str) -> Path:
    """The file in use. A folder of the user's own need hold only what they rebuilt."""
    path = tables_folder() / f"{name}.parquet"
    return path if path.exists() else bundle_folder() / "precomputed" / path.name


def stamp(path: Path) -> tuple[int, ...]:
    """What changes when the file is replaced."""
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def entry_with(checksum: str, path: Path) -> dict[str, Any] | None:
    """The manifest's entry for the table at `path`, if it vouches for content with this checksum."""
    listed = read_manifest(path.parent).get(path.stem, {})
    entries = (entry for entry in (listed, listed.get("incoming")) if isinstance(entry, dict))
    return next((entry for entry in entries if entry.get("sha256") == checksum), None)


@lru_cache(maxsize=48)
def _entry(path: Path, _stamp: tuple[int, ...]) -> dict[str, Any]:
    with path.open("rb") as file:
        return entry_with(hashlib.file_digest(file, "sha256").hexdigest(), path) or {}


def entry_in_use(name: str) -> dict[str, Any]:
    """Empty for a missing or damaged table, which is for its reader to report."""
    try:
        path = table_path(name)
        return _entry(path, stamp(path))
    except OSError:
        return {}


def staleness(name: str) -> str | None:
    """What to tell the user, if the table was computed from another table than the one now in use."""
    sources = entry_in_use(name).get("computed_from")
    for source, checksum in sources.items() if isinstance(sources, dict) else ():
        if entry_in_use(source).get("sha256", checksum) != checksum:
            return (
                f"The table {name} was computed from a different {source} than the one in use, "
                f"so its figures may not match. Rebuild it with: cardlab precompute {name}"
            )
    return None
