"""The user's record over their games, kept in the browser."""

from contextlib import suppress
from dataclasses import dataclass

import streamlit as st

from cards.errors import InputError
from cards.estimates import Estimate
from cards.euchre.practice.expert_rates import expert_rates
from cards.euchre.records.progress import (
    FORMAT,
    GAMES,
    PARTS,
    ROUNDS,
    Calling,
    GameEntry,
    by_kind,
    latest,
    read_record,
    write_record,
)
from cards.euchre.records.wording import counted
from cards.textfiles import decode
from cards.ui.euchre.parts.drill_links import drill_link
from cards.ui.kit import address, controls, uploads
from cards.ui.kit.board import board
from cards.ui.kit.charts import BLUE, Figure, chart
from cards.ui.kit.downloads import download
from cards.ui.kit.markup import join, table, tag
from cards.ui.kit.messages import answer, note, section, small_print
from cards.ui.kit.storage import Store, lasting_note
from cards.ui.server import warmup

# By the game's number, or a score pad's time: `GameEntry.stored`.
RECORD = {GAMES: Store("euchre-game", "record", version=FORMAT), ROUNDS: Store("euchre-game", "rounds", version=1)}
# "games": the names of those to forget. Only a tap writes it, so no link can clear a record.
_CLEARING = Store("euchre-game", "clearing", version=1)


@dataclass(frozen=True)
class _Measure:
    noun: str
    unit: str
    scale: int
    places: int


_MEASURES = {GAMES: _Measure("game", "games in 100", 100, 1), ROUNDS: _Measure("round", "points", 1, 2)}


def _clear_if_asked() -> None:
    if (names := _CLEARING.entries().get("games")) is not None:
        for name in names if isinstance(names, list) else ():
            for store in RECORD.values():
                store.put(str(name), None)
        _CLEARING.put("games", None)


def _stored(part: str) -> dict[str, GameEntry]:
    games = {}
    for name, stored in RECORD[part].entries().items():
        with suppress(InputError):
            games[name] = GameEntry.read(stored, part)
    return games


def recorded_names() -> set[str]:
    return {name for store in RECORD.values() for name in store.entries()}


def add_games(games: dict[str, GameEntry], part: str) -> None:
    """A game that is there already keeps its first entry. The oldest make room."""
    before = _stored(part)
    after = latest(games | before)
    for name in before.keys() ^ after.keys():
        RECORD[part].put(name, after[name].stored if name in after else None)


def _figure(games: list[GameEntry], measure: _Measure) -> Figure:
    points = {
        "name": f"The cost a deal, in {measure.unit}",
        "x": list(range(1, len(games) + 1)),
        "y": [round(measure.scale * game.cost_a_deal, measure.places) for game in games],
        "mode": "lines+markers",
        "line": {"color": BLUE},
        "marker": {"size": 10, "symbol": ["circle-open" if game.hints else "circle" for game in games]},
        "text": [
            f"{game.time[:10]}, {'won' if game.won else 'not won'}{', with hints' if game.hints else ''}"
            for game in games
        ],
        "hovertemplate": "%{text}: %{y}<extra></extra>",
    }
    xaxis = {"title": {"text": measure.noun.capitalize()}, "tick0": 1, "dtick": 1 + len(games) // 12}
    layout = {
        "xaxis": xaxis | {"range": [0.5, len(games) + 0.5]},
        "yaxis": {"rangemode": "tozero"},
        "showlegend": False,
    }
    return {"data": [points], "layout": layout}


def _summary(games: list[GameEntry], measure: _Measure) -> None:
    deals, kinds, noun = sum(game.deals for game in games), by_kind(games), measure.noun
    total, worst = sum(kind.cost for kind in kinds.values()), next(iter(kinds))
    tally = (
        f"You have won {sum(game.won for game in games)} of {counted(len(games), noun)}, over {counted(deals, 'deal')}."
    )
    if total:
        cost = f"{measure.scale * total / deals:.{measure.places}f} {measure.unit}"
        gain = join([f"Most to gain: {worst}, with {kinds[worst].cost / total:.0%} of the cost. ", drill_link(worst)])
        answer(f"In an average deal of a {noun}, you give away {cost}.", gain, tally)
    else:
        answer("No mistake so far.", tally)
    left, right = st.columns(2, gap="large")
    with left:
        section(f"The cost a deal, {noun} by {noun}")
        chart(f"record-{noun}s", _figure(games, measure), f"The cost a deal in each {noun}, in {measure.unit}")
        small_print(f"In {measure.unit}, so lower is better. An open circle is a {noun} played with hints.")
    with right:
        section("By kind of decision")
        rows = (
            [name.capitalize(), f"{kind.mistakes:,} of {kind.decisions:,}", f"{measure.scale * kind.cost / deals:.2f}"]
            for name, kind in kinds.items()
        )
        st.html(table(["Decision", "Mistakes", "Cost a deal"], rows, css="cl-kinds"))


def _rates(own: Calling) -> None:
    def row(habit: str, times: int, chances: int, experts: Estimate) -> list[object]:
        counts = tag("div", f"{times:,} of {chances:,}", css="cl-small")
        error = tag("div", f"± {experts.stderr:.1%}", css="cl-small") if experts.stderr else ""
        yours = join([f"{times / chances:.0%}", counts]) if chances else "no call yet"
        return [habit, yours, join([f"{experts.mean:.0%}", error])]

    expert = expert_rates()
    rows = [
        row("Call, of all deals", own.calls, own.deals, expert.calls),
        row("Go alone, of your calls", own.alone, own.calls, expert.alone),
        row("Are euchred, of your calls", own.euchred, own.calls, expert.euchred),
    ]
    section("Your calls, and the expert's")
    st.html(table(["How often you", "You", "The expert"], rows, css="cl-rates"))
    small_print("The expert's are among experts, under the standard rules. Yours need some 100 deals to mean much.")


def _clear_controls() -> None:
    if address.switch("clear"):
        keep = _CLEARING.on_tap("games", sorted(recorded_names()))
        yes = controls.button("Yes, clear it", {"clear": None, "file": None}, in_place=True, move=True, keep=keep)
        no = controls.button("Keep it", {"clear": None}, in_place=True, move=True)
        content = tag(
            "div", tag("span", "Clear the record? Only a saved file brings it back."), no, yes, css="cl-tools"
        )
    else:
        content = controls.row(controls.button("Clear the record", {"clear": 1}, in_place=True, move=True))
    board("record-clear", content)


def _read_file(content: bytes) -> dict[str, dict[str, GameEntry]]:
    text = decode(content)
    return {part: read_record(text, part) for part in PARTS}


def _load() -> None:
    """Once its games are in the record, the file has no more to do with the page."""
    if uploads.is_open() and (loaded := uploads.opened(_read_file)) is not None:
        for part, games in loaded.items():
            add_games(games, part)
        note(f"Loaded {counted(sum(map(len, loaded.values())), 'game')} from {uploads.file_name()}.")


def show_record() -> None:
    _clear_if_asked()
    board("record-back", controls.row(controls.button("Back to the game", dict.fromkeys(["record", "file", "clear"]))))
    summary, keeping = st.container(), st.container()
    with keeping:
        section("Save, load or clear")
        saving = st.container()
        small_print("Loading a saved record adds its games to this one.")
        uploads.choose_file("record-file", "A record that you saved")
        with st.container():
            _load()
        record = {part: latest(_stored(part)) for part in PARTS}
        if any(record.values()):
            with saving:
                st.html(lasting_note())
                download("Save the record", "euchre-record.json", lambda: write_record(record[GAMES], record[ROUNDS]))
            _clear_controls()
    with summary:
        if not any(record.values()):
            answer("Your record is empty.", "Play a game to its end, and what your choices cost is kept here.")
        for part, games in record.items():
            if games:
                _summary(list(games.values()), _MEASURES[part])
        calling = sum((game.calling for games in record.values() for game in games.values() if game.calling), Calling())
        if calling.deals and warmup.ready():
            _rates(calling)
