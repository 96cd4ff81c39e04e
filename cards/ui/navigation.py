"""The frame around every page: the menu, the styles and the address."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.ui.kit import assets, links, live, tab
from cards.ui.kit.board import board
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import last_resort
from cards.ui.kit.stale_tables import note_stale_tables
from cards.ui.server import memory, server_log, warmup

Menu = Mapping[str, Mapping[str, str]]  # game -> url path -> title
_HOME = "home"
_UI = Path(__file__).parent


def _menu_bar(menu: Menu, path: str) -> Html:
    """Plain links, as Streamlit's own menu folds away on a phone."""
    games = [
        links.link(game, links.href(next(iter(pages))), aria_current=path in pages and "true")
        for game, pages in menu.items()
    ]
    siblings = [
        links.link(title, links.href(sibling), aria_current=sibling == path and "page")
        for pages in menu.values()
        if path in pages
        for sibling, title in pages.items()
    ]
    brand = links.link("♠ Card Lab", links.href(""), css="cl-brand")
    rows = tag("div", brand, *games, css="cl-games"), tag("div", *siblings, css="cl-pages")
    return tag("nav", *rows, css="cl-menu", aria_label="Pages")


@cache
def _module_of(path: str) -> str:
    """`euchre-game` is the game_page.py anywhere in euchre/, and a game's own address is its hand_page.py."""
    if path == _HOME:
        return "cards.ui.home_page"
    game, _, page = path.partition("-")
    [file] = (_UI / game).rglob(f"{page or 'hand'}_page.py")
    return ".".join(("cards.ui", *file.relative_to(_UI).with_suffix("").parts))


def _titles(menu: Menu) -> dict[str, str]:
    pages = {path: f"{game}: {title.lower()} · Card Lab" for game in menu for path, title in menu[game].items()}
    return {_HOME: "Card Lab", **pages}


def _path_on_show(titles: Mapping[str, str], named_by_tab: str | None) -> str:
    """Streamlit knows the first page, but misses a change of page that is made during a break in the connection."""
    pages = [st.Page(lambda: None, title=title, url_path=path) for path, title in titles.items()]
    opening = st.Page(lambda: None, title=titles[_HOME], url_path="start", default=True)
    streamlits = st.navigation([opening, *pages], position="hidden").url_path
    path = streamlits if named_by_tab is None else named_by_tab
    return path if path in titles else _HOME


def _place_for(path: str) -> DeltaGenerator:
    """Emptied at a change of page, or the old page would show through the new until the run ends."""
    place = st.empty() if st.session_state.get("navigation/path", path) != path else st
    st.session_state["navigation/path"] = path
    return place.container(key=f"cl-page-{path}")


def navigate(menu: Menu) -> None:
    memory.economise()
    server_log.ignore_closed_tabs()
    titles = _titles(menu)
    st.html(f"<style>{assets.styles()}</style>")
    menu_place = st.container()
    with tab.exchange() as now:
        path = _path_on_show(titles, now.message.get("page"))
        # An emoji would be fetched from another host.
        st.set_page_config(titles[path], page_icon=assets.source("icon.svg"), layout="wide")
        with menu_place:
            board("menu", _menu_bar(menu, path))
        with live.only_runs_on_show(), _place_for(path), last_resort():
            with now.notices:
                note_stale_tables(path)
            import_module(_module_of(path)).show()
    warmup.start()
    memory.release_freed_memory()
