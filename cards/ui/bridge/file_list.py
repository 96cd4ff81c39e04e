"""An uploaded or pasted bridge file, listed nearest to a sure 7NT first."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import streamlit as st

from cards.bridge.deals import SEAT_NAMES, deal_text
from cards.bridge.verdict import counted
from cards.textfiles import decode
from cards.ui.bridge.parts import hand_link
from cards.ui.kit import links, uploads
from cards.ui.kit.controls import Changes
from cards.ui.kit.listings import hand_table
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import answer, section, small_print

if TYPE_CHECKING:
    from cards.bridge.ranking import Ranking

LIST_PARAMS = ("sort", "page", "unread_page")


def _read(content: bytes) -> "Ranking":
    from cards.bridge.ranking import rank_hands  # pandas is slow to import, and one deal is drawn without it

    place = st.empty()
    try:
        return rank_hands(decode(content), lambda share: place.progress(share, "Reading the file"))
    finally:
        place.empty()


def open_file() -> "Ranking | None":
    with st.container():
        return uploads.opened(_read)


def _place(ranking: "Ranking", row: dict[str, Any], place_in_list: Changes) -> Html | str:
    entry = row["entry"]
    if ranking.names[entry] is None:
        return f"Line {ranking.lines[entry]}"
    address = links.href("bridge-deals", deal=deal_text(ranking.deal(entry)), **place_in_list)
    return links.link(f"Board {ranking.names[entry]}, {SEAT_NAMES[row['seat']]}", address)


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


def list_hands(ranking: "Ranking", name: str, place_in_list: Changes) -> None:
    def cells(row: dict[str, Any]) -> Sequence[object]:
        hand = ranking.deal(row["entry"])[row["seat"]]
        where = _place(ranking, row, place_in_list)
        return [where, hand_link(hand), row["swaps_needed"], row["top_tricks"], row["points"]]

    unread = f"{len(ranking.problems):,} could not be read in full: see “Not read” below." if ranking.problems else ""
    if ranking.hands.empty:
        answer("No whole hand could be read.", name)
    else:
        fewest, hands = int(ranking.hands["swaps_needed"].iloc[0]), counted(len(ranking.hands), "hand")
        nearest = f"{counted(fewest, 'card')} away from a sure 7NT" if fewest else "a sure 7NT"
        repeats = f"{counted(ranking.repeats, 'repeated board')} listed once." if ranking.repeats else ""
        answer(f"{hands} read. The best is {nearest}.", name, repeats, unread and tag("b", unread, css="cl-bad"))
        columns = {
            "Where": "entry",
            "Hand": None,
            "Cards away": "swaps_needed",
            "Top tricks": "top_tricks",
            "Points": "points",
        }
        hand_table("bridge-hands", ranking.hands, columns, cells)
        small_print("A hand opens its verdict, and a board its diagram and double-dummy table.")
    if ranking.problems:
        _problems(ranking)
