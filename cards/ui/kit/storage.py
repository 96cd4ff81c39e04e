"""What is the user's own, kept in their browser."""

import json
from dataclasses import dataclass
from typing import Any

from cards.ui.kit import tab


@dataclass(frozen=True)
class Store:
    """Named entries of JSON, in the order first written. Each message of the tab carries them, so keep them small.

    A change of format takes a new version. The old one stays in the browser, for a `Store` of that version to read.
    """

    pages: str  # it reaches the pages whose address begins so
    name: str
    version: int

    def __str__(self) -> str:
        return f"{self.pages}/{self.name}/{self.version}"

    def entries(self) -> dict[str, Any]:
        """Check what you take from them: another program on this host could have written it."""
        now = tab.current()
        stored = now.message.get("stores", {}).get(str(self))
        written = {entry: value for store, entry, value in now.kept if store == str(self)}
        entries = (stored if isinstance(stored, dict) else {}) | written
        return {entry: value for entry, value in entries.items() if value is not None}

    def put(self, entry: str, value: Any) -> None:
        """Have the browser keep an entry, or with None forget it. The page then runs again. Not for a live fragment."""
        tab.current().kept.append((str(self), entry, value))

    def on_tap(self, entry: str, value: Any) -> str:
        """For a button's `keep`: the browser writes this itself, connected or not."""
        return json.dumps([str(self), entry, value])
