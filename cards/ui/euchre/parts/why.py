"""The Why of a decision, for any page that judges one."""

from cards.euchre.game.position import Position
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit.markup import Html
from cards.ui.kit.messages import small_print


def why_link(
    position: Position, settings: Settings, chosen: str, best: str | None = None, content: object = "Why?"
) -> Html:
    """Opens the position with `chosen` compared with the best. If it is the best, it is compared with the next."""
    compared = None if chosen == best else ",".join(filter(None, [best, chosen]))
    return position_link(content, position, settings, why=True, compare=compared)


def why_line(key: str, position: Position, settings: Settings, chosen: str, best: str) -> None:
    small_print(why_link(position, settings, chosen, best))
