"""Links between the pages."""

from urllib.parse import quote, urlencode

from cards.ui.kit.controls import spelled
from cards.ui.kit.markup import Html, tag


def href(path: str, **params: object) -> str:
    """The relative address of a page. A parameter of None is left out."""
    query = urlencode({name: text for name, text in spelled(params).items() if text is not None}, quote_via=quote)
    return f"./{path}?{query}" if query else f"./{path}"


def link(content: object, address: str, css: str | None = None, **attributes: object) -> Html:
    """A link to an `href`, which opens without reloading the app."""
    return tag("a", content, href=address, css=css, data_inside="", **attributes)
