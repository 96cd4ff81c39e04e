"""What is the user's own, kept in their browser."""

import json
from dataclasses import dataclass
from typing import Any

from cards.ui.kit import tab
from cards.ui.kit.markup import Html, tag

# By what the browser has promised: see web/tab/storage.js.
_PROMISES = {
    "lasting": "This browser has agreed to keep it until you clear the site's data.",
    "evictable": "This browser has not promised to keep it: Safari may delete it after seven days without a visit. "
    "Save a copy to be safe.",
    "refused": "This browser stores nothing for Card Lab, so it is lost when this tab closes. Save a copy to keep it.",
}


@dataclass(frozen=True)
class Store:
    """Named entries of JSON, in the order first written. Each message of the tab carries them, so keep them small.

    A change of format takes a new version. The old one stays in the browser, for a `Store` of that version to read.

    A store that `grows` only moves forward. Each entry has a text or list under that key, and the browser refuses a
    value in which it does not begin as the stored one. Here the entry written last comes last.
    """

    pages: str  # it reaches the pages whose address begins so
    name: str
    version: int
    grows: str | None = None

    def __str__(self) -> str:
        return f"{self.pages}/{self.name}/{self.version}"

    def entries(self) -> dict[str, Any]:
        """Check what you take from them: another program on this host could have written it."""
        now = tab.current()
        entries = dict(now.message.get("stores", {}).get(str(self), ()))
        entries |= {write["entry"]: write["value"] for write in now.kept if write["store"] == str(self)}
        return {entry: value for entry, value in entries.items() if value is not None}

    def _write(self, entry: str, value: Any) -> dict[str, Any]:
        return {"store": str(self), "entry": entry, "value": value} | ({"grows": self.grows} if self.grows else {})

    def put(self, entry: str, value: Any) -> None:
        """Have the browser keep an entry, or with None forget it. The page then runs again. Not for a live fragment."""
        tab.current().kept.append(self._write(entry, value))

    def on_tap(self, entry: str, value: Any) -> str:
        """For a button's `keep`: the browser writes this itself, connected or not."""
        return json.dumps(self._write(entry, value))

    def on_tap_add(self, entry: str, item: Any) -> str:
        """For a button's `keep`: the browser adds the item to the entry's list. A double tap counts once."""
        return json.dumps({"store": str(self), "entry": entry, "item": item})


def lasting_note() -> Html:
    """How safe a record is in this browser. Drawing it asks for lasting storage, and the styles show what is true."""
    sentences = (tag("span", words, data_promise=promise) for promise, words in _PROMISES.items())
    return tag("span", *sentences, css="cl-lasting")
