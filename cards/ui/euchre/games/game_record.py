"""The user's record over their practice games, kept in the browser."""

from contextlib import suppress

import streamlit as st

from cards.errors import InputError
from cards.euchre.records.progress import FORMAT, GameEntry, by_kind, latest, read_record, write_record
from cards.euchre.records.wording import counted
from cards.textfiles import decode
from cards.ui.kit import address, controls, uploads
from cards.ui.kit.board import board
from cards.ui.kit.charts import BLUE, Figure, chart
from cards.ui.kit.downloads import download
from cards.ui.kit.markup import table, tag
from cards.ui.kit.messages import answer, note, section, small_print
from cards.ui.kit.storage import Store

# By the game's number: `GameEntry.stored`.
_GAMES = Store("euchre-game", "record", version=FORMAT)
# "games": the names of those to forget. Only a tap writes it, so no link can clear a record.
_CLEARING = Store("euchre-game", "clearing", version=1)


def recorded_games() -> dict[str, GameEntry]:
    if (names := _CLEARING.entries().get("games")) is not None:
        for name in names if isinstance(names, list) else ():
            _GAMES.put(str(name), None)
        _CLEARING.put("games", None)
    games = {}
    for name, stored in _GAMES.entries().items():
        with suppress(InputError):
            games[name] = GameEntry.read(stored)
    return latest(games)


def add_games(games: dict[str, GameEntry]) -> None:
    """A game that is there already keeps its first entry. The oldest make room."""
    before = recorded_games()
    after = latest(games | before)
    for name in before.keys() ^ after.keys():
        _GAMES.put(name, after[name].stored if name in after else None)


def _figure(games: list[GameEntry]) -> Figure:
    points = {
        "x": list(range(1, len(games) + 1)),
        "y": [100 * game.cost_a_deal for game in games],
        "mode": "lines+markers",
        "line": {"color": BLUE},
        "marker": {"size": 10, "symbol": ["circle-open" if game.hints else "circle" for game in games]},
        "text": [f"{game.time[:10]}, {'won' if game.won else 'lost'}{', with hints' * game.hints}" for game in games],
        "hovertemplate": "%{text}: %{y:.1f}<extra></extra>",
    }
    xaxis = {"title": {"text": "Game"}, "tick0": 1, "dtick": 1 + len(games) // 12, "range": [0.5, len(games) + 0.5]}
    return {"data": [points], "layout": {"xaxis": xaxis, "yaxis": {"rangemode": "tozero"}, "showlegend": False}}


def _summary(games: list[GameEntry]) -> None:
    deals, kinds = sum(game.deals for game in games), by_kind(games)
    total, worst = sum(kind.cost for kind in kinds.values()), next(iter(kinds))
    won = sum(game.won for game in games)
    answer(
        f"In an average deal, you give away {100 * total / deals:.1f} games in 100." if total else "No mistake so far.",
        f"Most to gain: {worst}, with {kinds[worst].cost / total:.0%} of the cost." if total else None,
        f"You have won {won} of {counted(len(games), 'game')}, over {counted(deals, 'deal')}.",
    )
    left, right = st.columns(2, gap="large")
    with left:
        section("The cost a deal, game by game")
        chart("record-graph", _figure(games), "The cost a deal in each game, in games in 100")
        small_print("In games in 100, so lower is better. An open circle is a game played with hints.")
    with right:
        section("By kind of decision")
        rows = (
            [name.capitalize(), f"{kind.mistakes:,} of {kind.decisions:,}", f"{100 * kind.cost / deals:.2f}"]
            for name, kind in kinds.items()
        )
        st.html(table(["Decision", "Mistakes", "Cost a deal"], rows, css="cl-kinds"))


def _clear_controls() -> None:
    if address.switch("clear"):
        keep = _CLEARING.on_tap("games", list(_GAMES.entries()))
        yes = controls.button("Yes, clear it", {"clear": None, "file": None}, in_place=True, move=True, keep=keep)
        no = controls.button("Keep it", {"clear": None}, in_place=True, move=True)
        content = tag(
            "div", tag("span", "Clear the record? Only a saved file brings it back."), no, yes, css="cl-tools"
        )
    else:
        content = controls.row(controls.button("Clear the record", {"clear": 1}, in_place=True, move=True))
    board("record-clear", content)


def show_record() -> None:
    board("record-back", controls.row(controls.button("Back to the game", dict.fromkeys(["record", "file", "clear"]))))
    summary, keeping = st.container(), st.container()
    with keeping:
        section("Save, load or clear")
        small_print("The record is kept in this browser alone. Loading a saved record adds its games to it.")
        uploads.choose_file("record-file", "A record that you saved")
        with st.container():
            if (loaded := uploads.opened(lambda content: read_record(decode(content)))) is not None:
                add_games(loaded)
                note(f"Loaded {counted(len(loaded), 'game')} from {uploads.file_name()}.")
        if games := recorded_games():
            download("Save the record", "euchre-record.json", lambda: write_record(games))
            _clear_controls()
    with summary:
        if games:
            _summary(list(games.values()))
        else:
            answer("Your record is empty.", "Play a game to its end, and what your choices cost is kept here.")
