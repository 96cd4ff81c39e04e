"""A note on each page whose figures come from a stale table."""

from cards.stored.manifest import staleness
from cards.ui.kit.messages import note

_AT_A_SCORE = ("euchre-score", "euchre-chances")
_STUDIES = ("euchre-blind", "euchre-blind-loners")
# Only a table that is computed from another can be stale.
TABLES_USED = {
    "home": ("euchre-blind",),
    "euchre": ("euchre-styles", "euchre-card", *_STUDIES, *_AT_A_SCORE),
    "euchre-learn": ("euchre-card", "euchre-maxims"),
    "euchre-practice": _AT_A_SCORE,
    "euchre-game": ("euchre-styles", *_AT_A_SCORE),
    "euchre-review": _AT_A_SCORE,
    "euchre-score": _AT_A_SCORE,
    "euchre-explore": ("euchre-cautious", *_STUDIES, *_AT_A_SCORE),
    "euchre-charts": ("euchre-bids",),
    "piquet": ("piquet-policy",),
    "piquet-explore": ("piquet-discards",),
}


def note_stale_tables(path: str) -> None:
    for message in filter(None, map(staleness, TABLES_USED.get(path, ()))):
        note(message)
