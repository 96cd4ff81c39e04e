"""Links that open a drill."""

from cards.euchre.practice.drills import DRILL_FOR_KIND, DRILLS
from cards.ui.kit import links
from cards.ui.kit.markup import Html


def drill_link(kind: str, content: object = None) -> Html:
    """For a kind of decision in a player's record, or for a drill by its own name."""
    name = DRILL_FOR_KIND.get(kind, kind)
    return links.link(content or f"Drill {DRILLS[name].title.lower()}", links.href("euchre-practice", drill=name))
