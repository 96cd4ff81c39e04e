"""The frame around every page: the menu, the styles and the address."""

from collections.abc import Mapping
from functools import partial
from importlib import import_module

import streamlit as st

from cards.ui.kit import assets, links, live
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import last_resort
from cards.ui.kit.stale_tables import note_stale_tables
from cards.ui.server import memory, server_log, warmup

Menu = Mapping[str, Mapping[str, str]]  # game -> url path -> title
_HOME = "home"
_STYLES = ("page.css", "cards.css", "picker.css", "euchre.css", "grids.css", "home.css")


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


def _module_of(path: str) -> str:
    """`euchre-practice` is euchre/practice_page.py, and a game's own address is its hand_page.py."""
    game, _, page = path.partition("-")
    return "cards.ui.home_page" if path == _HOME else f"cards.ui.{game}.{page or 'hand'}_page"


def _show(path: str) -> None:
    with last_resort():
        note_stale_tables(path)
        import_module(_module_of(path)).show()


def navigate(menu: Menu) -> None:
    memory.economise()
    server_log.ignore_closed_tabs()
    pages = [
        st.Page(partial(_show, _HOME), title="Card Lab", url_path="start", default=True),
        st.Page(partial(_show, _HOME), title="Card Lab", url_path=_HOME),
        *(
            st.Page(partial(_show, path), title=f"{game}: {title.lower()} · Card Lab", url_path=path)
            for game, titles in menu.items()
            for path, title in titles.items()
        ),
    ]
    page = st.navigation(pages, position="hidden")
    # An emoji would be fetched from another host.
    st.set_page_config(page_icon=assets.source("icon.svg"), layout="wide")
    st.html(f"<style>{''.join(map(assets.source, _STYLES))}</style>")
    links.watch_address(page.url_path)
    st.html(_menu_bar(menu, page.url_path))
    with live.only_runs_on_show():
        page.run()
    links.settle()
    warmup.start()
    memory.release_freed_memory()
