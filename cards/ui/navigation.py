"""The frame around every page: the menu, the styles, the address and the help."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.ui.help.how_to_play import how_to_play
from cards.ui.kit import assets, links, live, tab
from cards.ui.kit.board import board
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import last_resort
from cards.ui.kit.stale_tables import note_stale_tables
from cards.ui.menu import Menu, game_of, menu_bar, pages_of
from cards.ui.server import memory, open_files, server_log, warmup

_HOME, _GLOSSARY = "home", "glossary"
_MODULES = {_HOME: "cards.ui.home_page", _GLOSSARY: "cards.ui.help.glossary_page"}  # of the pages that have no game
_UI = Path(__file__).parent


def _help_for(game: str | None) -> Html:
    glossary = links.link("Glossary", links.href(_GLOSSARY, game=game and game.lower()))
    return tag("div", how_to_play(game) if game else "", tag("div", glossary, css="cl-tools"), css="cl-help")


@cache
def _module_of(path: str) -> str:
    """`euchre-game` is the game_page.py anywhere in euchre/, and a game's own address is its hand_page.py."""
    if path in _MODULES:
        return _MODULES[path]
    game, _, page = path.partition("-")
    [file] = (_UI / game).rglob(f"{page or 'hand'}_page.py")
    return ".".join(("cards.ui", *file.relative_to(_UI).with_suffix("").parts))


def _titles(menu: Menu) -> dict[str, str]:
    pages = {path: f"{game}: {title.lower()}" for game in menu for path, title in pages_of(menu[game]).items()}
    pages[_GLOSSARY] = "Glossary"
    return {_HOME: "Card Lab"} | {path: f"{title} · Card Lab" for path, title in pages.items()}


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
    open_files.raise_limit()
    server_log.ignore_closed_tabs()
    titles = _titles(menu)
    st.html(f"<style>{assets.styles()}</style>")
    menu_place = st.container()
    with tab.exchange() as now:
        path = _path_on_show(titles, now.message.get("page"))
        # An emoji would be fetched from another host.
        st.set_page_config(titles[path], page_icon=assets.source("icon.svg"), layout="wide")
        with menu_place:
            board("menu", menu_bar(menu, path))
        with live.only_runs_on_show(), _place_for(path), last_resort():
            with now.notices:
                note_stale_tables(path)
            import_module(_module_of(path)).show()
        if path != _GLOSSARY:
            board("help", _help_for(game_of(menu, path)))
    warmup.start()
    memory.release_freed_memory()
