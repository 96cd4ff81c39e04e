"""An uploaded or pasted bridge file: its boards by number, or its hands nearest to a sure 7NT first."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import streamlit as st

from cards.bridge.game.deals import SEAT_NAMES
from cards.bridge.seven_nt.verdict import counted
from cards.textfiles import decode
from cards.ui.bridge.board_list import file_link, list_boards, number_field, offer_download
from cards.ui.bridge.parts import hand_link
from cards.ui.kit import address, controls, uploads
from cards.ui.kit.board import board
from cards.ui.kit.listings import hand_table
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import answer, section, small_print

if TYPE_CHECKING:
    from cards.bridge.seven_nt.ranking import Ranking

_VIEWS = {"boards": "Boards by number", "hands": "Hands nearest to 7NT"}


def _read(content: bytes) -> "Ranking":
    from cards.bridge.seven_nt.ranking import rank_hands  # pandas is slow to import, and one deal is drawn without it

    return rank_hands(decode(content))


def open_file() -> "Ranking | None":
    return uploads.opened(_read)


def _place(ranking: "Ranking", row: dict[str, Any]) -> Html | str:
    entry = row["entry"]
    if ranking.names[entry] is None:
        return f"Line {ranking.lines[entry]}"
    return file_link(f"Board {ranking.names[entry]}, {SEAT_NAMES[row['seat']]}", ranking.board(entry))


def _problems(ranking: "Ranking") -> None:
    import pandas as pd

    problems = ranking.problems
    section("Not read")
    frame = pd.DataFrame({"line": [each.line for each in problems], "message": [each.message for each in problems]})
    hand_table(
        "bridge-problems",
        frame,
        {"Line": None, "Why": None},
        lambda row: [row["line"], tag("span", row["message"], css="cl-bad")],
        prefix="unread_",
    )


def _list_hands(ranking: "Ranking") -> None:
    def cells(row: dict[str, Any]) -> Sequence[object]:
        hand = ranking.deal(row["entry"])[row["seat"]]
        return [_place(ranking, row), hand_link(hand), row["swaps_needed"], row["top_tricks"], row["points"]]

    columns = {
        "Where": "entry",
        "Hand": None,
        "Cards away": "swaps_needed",
        "Top tricks": "top_tricks",
        "Points": "points",
    }
    hand_table("bridge-hands", ranking.hands, columns, cells)
    small_print("A hand opens its verdict, and a board its diagram, tricks and par.")


def _summary(ranking: "Ranking", name: str) -> None:
    unread = f"{len(ranking.problems):,} could not be read in full: see “Not read” below." if ranking.problems else ""
    repeats = f"{counted(ranking.repeats, 'repeated board')} listed once." if ranking.repeats else ""
    read = [counted(len(ranking.boards), "board")] if ranking.boards else []
    if ranking.lone_hands:
        read.append(counted(ranking.lone_hands, "hand"))
    fewest = int(ranking.hands["swaps_needed"].iloc[0])
    nearest = f"{counted(fewest, 'card')} away from a sure 7NT" if fewest else "a sure 7NT"
    sentence = f"{' and '.join(read)} read. The best hand is {nearest}."
    answer(sentence, name, repeats, unread and tag("b", unread, css="cl-bad"))


def show_file(ranking: "Ranking", name: str) -> None:
    if ranking.hands.empty:
        answer("No whole hand could be read.", name)
    elif not ranking.boards:
        _summary(ranking, name)
        _list_hands(ranking)
    else:
        _summary(ranking, name)
        view = address.choice("view", "boards", {view: view for view in _VIEWS})
        left, right = st.columns([3, 1], vertical_alignment="bottom")
        with left:
            board("bridge-view", controls.row(controls.radio("List", "view", _VIEWS, view)), resets=["page", "sort"])
        with right:
            board("bridge-go-to", controls.row(number_field()))
        (list_boards if view == "boards" else _list_hands)(ranking)
        offer_download(ranking, name)
    if ranking.problems:
        _problems(ranking)
