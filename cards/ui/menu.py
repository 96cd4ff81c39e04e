"""The menu. It is plain links, as Streamlit's own folds away on a phone."""

from collections.abc import Mapping

from cards.ui.kit.links import href, link
from cards.ui.kit.markup import Html, tag

Pages = Mapping[str, str]  # url path -> title
Entries = Mapping[str, str | Pages]  # pages, and by their names groups of pages, which drop down
Menu = Mapping[str, Entries]  # by game


def pages_of(entries: Entries) -> dict[str, str]:
    pages: dict[str, str] = {}
    for name, entry in entries.items():
        pages |= {name: entry} if isinstance(entry, str) else entry
    return pages


def game_of(menu: Menu, path: str) -> str | None:
    return next((game for game, entries in menu.items() if path in pages_of(entries)), None)


def _entry(name: str, entry: str | Pages, path: str) -> Html:
    if isinstance(entry, str):
        return link(entry, href(name), aria_current=name == path and "page")
    title = tag("summary", name, aria_current=path in entry and "true")
    return tag("details", title, tag("div", *(_entry(*page, path) for page in entry.items())))


def menu_bar(menu: Menu, path: str) -> Html:
    on_show = game_of(menu, path)
    games = (link(game, href(next(iter(menu[game]))), aria_current=game == on_show and "true") for game in menu)
    pages = (_entry(*entry, path) for entry in (menu[on_show].items() if on_show else ()))
    brand = link("♠ Card Lab", href(""), css="cl-brand")
    rows = tag("div", brand, *games, css="cl-games"), tag("div", *pages, css="cl-pages")
    return tag("nav", *rows, css="cl-menu", aria_label="Pages")
