"""HTML that changes in place: a card table, a grid of cells, a row of controls."""

from collections.abc import Iterable, Mapping

from cards.ui.kit import assets, tab
from cards.ui.kit.controls import Changes, spelled
from cards.ui.kit.markup import Html


def board(key: str, content: Html, resets: Iterable[str] | Changes = ()) -> None:
    """Each of its controls also drops the parameters `resets`, such as a list's page, or sets them as mapped."""
    now, changes = tab.current(), spelled(resets if isinstance(resets, Mapping) else dict.fromkeys(resets))
    assets.mount("board", key, {"html": content, "turn": now.turn, "respelled": now.respelled, "resets": changes})
