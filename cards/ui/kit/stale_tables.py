"""A note on each page whose figures come from a stale table."""

from cards.stored.manifest import staleness
from cards.ui.kit.messages import note

# Only a table that is computed from another can be stale.
TABLES_USED = {
    "home": ("euchre-blind",),
    "euchre": (
        "euchre-styles",
        "euchre-exact",
        "euchre-blind",
        "euchre-blind-loners",
        "euchre-score",
        "euchre-chances",
    ),
    "euchre-practice": (
        "euchre-score",
        "euchre-chances",
    ),
    "euchre-game": ("euchre-styles", "euchre-score", "euchre-chances"),
    "euchre-review": ("euchre-score", "euchre-chances"),
    "euchre-explore": (
        "euchre-cautious",
        "euchre-exact",
        "euchre-blind",
        "euchre-blind-loners",
        "euchre-score",
        "euchre-chances",
    ),
    "euchre-charts": ("euchre-bids",),
    "piquet": ("piquet-policy",),
    "piquet-explore": ("piquet-discards",),
}


def note_stale_tables(path: str) -> None:
    for message in filter(None, map(staleness, TABLES_USED.get(path, ()))):
        note(message)
