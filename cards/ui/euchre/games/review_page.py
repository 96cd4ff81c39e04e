"""The review of a recorded game: an example, or one from a file or a link."""

from dataclasses import replace
from functools import cache
from importlib.resources import files

import streamlit as st

from cards.errors import InputError
from cards.euchre.player.styles import STYLES, Company
from cards.euchre.records.egn import read_game, write_game
from cards.euchre.records.game import Game
from cards.euchre.records.packing import can_be_packed, packed, unpacked
from cards.euchre.records.reading import Match, read_file
from cards.textfiles import decode
from cards.ui.euchre.games.game_review import game_review
from cards.ui.euchre.games.retry import RETRY_PARAMS, retry
from cards.ui.euchre.games.terms import terms_words
from cards.ui.kit import address, controls, links, uploads
from cards.ui.kit.board import board
from cards.ui.kit.downloads import download
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import guard, heading, small_print
from cards.ui.server import warmup

_OF_A_GAME = ("game", "deal", "partner", "opponents", "donate", "total_points", *RETRY_PARAMS)
_PLAIN_EXAMPLE = """players: Ann, Bo, Cy, Di
Di dealt, Cy called, made
Bo called alone, euchred
3:AsKh9hQdTc|*h|PPPT|?|*s??AsKs = they 1
we 2"""


@cache
def _example() -> Game:
    return read_game(files("cards.euchre.records").joinpath("example.egn").read_text("utf-8"))


def _chosen(match: Match) -> Game:
    number = address.number("number", 1, 1, len(match))
    if not address.text("retry"):
        labels = {each: match.label(each) for each in range(1, len(match) + 1)}
        choice = controls.select("Which game of the match", "number", labels, number)
        board("review-match", controls.row(choice), resets=_OF_A_GAME)
    return match.game(number)


def _from_file() -> Game | None:
    """Its game moves into the address where it fits, so that it outlasts a reload and can be shared."""
    found = uploads.opened(lambda content: read_file(decode(content)))
    game = _chosen(found) if isinstance(found, Match) else found
    if game and can_be_packed(game):
        address.respell(game=packed(game), file=uploads.file_name() if isinstance(found, Match) else None)
    return game


def _game() -> Game | None:
    code = address.text("game")
    if uploads.file_name() and (uploads.is_open() or not code):
        return _from_file()
    if not code:
        return _example()
    try:
        return unpacked(code)
    except InputError as error:
        address.refuse("game", error)
        return None


def _company(game: Game) -> Company:
    """The record's, unless the link says otherwise. The user's own table says nothing of these players."""
    styles, played = {name: name for name in STYLES}, game.company
    teams = (address.choice(name, getattr(played, name), styles) for name in ("partner", "opponents"))
    return Company(next(teams), next(teams), address.switch("donate", played.donate))


def _options(game: Game, company: Company) -> None:
    styles = {name: name.capitalize() for name in STYLES}
    teams = (
        controls.select(game.team_name(team), name, styles, getattr(company, name))
        for team, name in enumerate(("partner", "opponents"))
    )
    donate = controls.switch("Near game, they order up to block a loner", "donate", company.donate)
    total = controls.switch("Each team plays for its own points alone", "total_points", game.rules.total_points)
    board("review-options", controls.fold("How these players play", controls.row(*teams), donate, total))


def _review(recorded: Game) -> None:
    total_points = address.switch("total_points", recorded.rules.total_points)
    game, company = replace(recorded, rules=replace(recorded.rules, total_points=total_points)), _company(recorded)
    if retry(game, company):
        return
    source = {name: address.text(name) for name in ("game", "file", "number", "total_points")}
    small_print(f"{game.title or source['file'] or 'Your game'}. {terms_words(game)}")
    game_review(game, company, source)
    _options(game, company)
    download("Download the game as EGN", "euchre-game.egn", lambda: write_game(recorded))


def _by_hand() -> None:
    pad = links.link("the score pad", links.href("euchre-score"))
    words = (
        "Or write a deal a line, and paste it above: its result, your own position as on the hand page, or both. "
        "*d is a small diamond, and ?? a card that did not beat the trick."
    )
    lines = tag("p", "Keep the game on ", pad, f". {words}"), tag("pre", _PLAIN_EXAMPLE, css="cl-plain")
    board("review-by-hand", controls.fold("A game played with real cards", *lines))


def show() -> None:
    heading("Review a game", "Where a game of euchre was won and lost.")
    with st.container():
        if not address.text("retry"):
            label = "A game (.egn), a match (.emn), or plain text"
            uploads.choose_file("review-file", label, ["number", *_OF_A_GAME], paste="The text of a game")
            _by_hand()
    with st.container(), guard():
        if (game := _game()) and warmup.ready():
            _review(game)
