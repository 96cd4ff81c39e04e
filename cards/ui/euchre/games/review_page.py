"""The review of a recorded game: an example, or one from a file or a link."""

from functools import cache
from importlib.resources import files

import streamlit as st

from cards.errors import InputError
from cards.euchre.player.styles import STYLES, Company
from cards.euchre.records.egn import read_game
from cards.euchre.records.game import Game
from cards.euchre.records.packing import can_be_packed, packed, unpacked
from cards.textfiles import decode
from cards.ui.euchre.games.game_review import game_review
from cards.ui.euchre.games.retry import RETRY_PARAMS, retry
from cards.ui.euchre.parts.settings import read_settings
from cards.ui.kit import address, controls, uploads
from cards.ui.kit.board import board
from cards.ui.kit.messages import guard, heading, small_print
from cards.ui.server import warmup


@cache
def _example() -> Game:
    return read_game(files("cards.euchre.records").joinpath("example.egn").read_text("utf-8"))


def _game() -> Game | None:
    """A file's game moves into the address where it fits, so that it outlasts a reload and can be shared."""
    if uploads.file_name():
        game = uploads.opened(lambda content: read_game(decode(content)))
        if game and can_be_packed(game):
            address.respell(game=packed(game), file=None)
        return game
    if not (code := address.text("game")):
        return _example()
    try:
        return unpacked(code)
    except InputError as error:
        address.refuse("game", error)
        return None


def _options(game: Game, company: Company) -> None:
    styles = {name: name.capitalize() for name in STYLES}
    teams = (
        controls.select(game.team_name(team), name, styles, getattr(company, name))
        for team, name in enumerate(("partner", "opponents"))
    )
    donate = controls.switch("Near game, they order up to block a loner", "donate", company.donate)
    board("review-options", controls.fold("How these players play", controls.row(*teams), donate))


def _review(game: Game, company: Company) -> None:
    if retry(game, company):
        return
    source = {name: address.text(name) for name in ("game", "file")}
    name = game.title or source["file"] or "Your game"
    small_print(f"{name}. Rules: {game.rules}.")
    game_review(game, company, source)
    _options(game, company)


def show() -> None:
    heading("Review a game", "Where a game of euchre was won and lost.")
    company = read_settings(is_new_question=False).company  # the user's own table says nothing of these players
    with st.container():
        if not address.text("retry"):
            label = "A game in Euchre Game Notation (.egn)"
            uploads.choose_file("review-file", label, ["game", "deal", *RETRY_PARAMS], paste="The text of an .egn file")
    with st.container(), guard():
        if (game := _game()) and warmup.ready():
            _review(game, company)
