"""Links that open a position on the hand page."""

from cards.euchre.advice.sampling import Method
from cards.euchre.game.kinds import Asked
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit import links
from cards.ui.kit.markup import Html


def position_link(
    content: object, position: Asked, settings: Settings, method: Method = "blind", **params: object
) -> Html:
    chosen = None if method == "blind" else method
    return links.link(content, links.href("euchre", position=position, method=chosen, **settings.params, **params))
