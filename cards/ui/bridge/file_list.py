"""An uploaded or pasted bridge file, kept for the session and listed nearest to a sure 7NT first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from uuid import uuid4

import streamlit as st

from cards.bridge.deals import SEAT_NAMES, deal_text
from cards.bridge.verdict import counted
from cards.errors import InputError
from cards.textfiles import decode
from cards.ui.bridge.parts import hand_link
from cards.ui.kit import links
from cards.ui.kit.listings import hand_table
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import answer, refusal, section, small_print

if TYPE_CHECKING:
    from cards.bridge.ranking import Ranking

_UPLOAD, _PASTE, _WAITING, _OPEN = "bridge-upload", "bridge-paste", "bridge-file/waiting", "bridge-file/open"


@dataclass(frozen=True)
class OpenFile:
    name: str
    ranking: "Ranking"
    key: str  # new for each file, so that its list starts in the first order and on the first page


def _take(source: str) -> None:
    st.session_state[_WAITING] = source


def _read(name: str, content: bytes) -> OpenFile:
    from cards.bridge.ranking import rank_hands  # pandas is slow to import, and one deal is drawn without it

    place = st.empty()
    try:
        ranking = rank_hands(decode(content), lambda share: place.progress(share, "Reading the file"))
    finally:
        place.empty()
    return OpenFile(name, ranking, uuid4().hex)


def take_file() -> tuple[OpenFile | None, bool]:
    """Draw the ways to give a file. Returns the session's file, and whether it has just been read."""
    state = st.session_state
    left, right = st.columns([3, 1], vertical_alignment="bottom")
    label = "Open a PBN or LIN file, or a list with one hand a line"
    upload = left.file_uploader(label, key=_UPLOAD, on_change=_take, args=(_UPLOAD,))
    with right.popover("Paste a whole file", width="stretch"), st.form("bridge-paste-form", border=False):
        pasted = st.text_area("PBN, LIN, links or hands", key=_PASTE, height=160)
        st.form_submit_button("List its hands", on_click=_take, args=(_PASTE,))
    source = state.get(_WAITING)
    with st.container():
        try:
            if source == _PASTE:
                state[_OPEN] = _read("The pasted text", pasted.encode(errors="replace"))
            elif source == _UPLOAD:
                state[_OPEN] = upload and _read(upload.name, upload.getvalue())
        except InputError as error:
            state[_OPEN] = None
            refusal(str(error))
    state.pop(_WAITING, None)  # not before now: a click can cut the reading short
    return state.get(_OPEN), source is not None


def _place(ranking: "Ranking", row: dict[str, Any]) -> Html | str:
    entry = row["entry"]
    if ranking.names[entry] is None:
        return f"Line {ranking.lines[entry]}"
    address = links.href("bridge-deals", deal=deal_text(ranking.deal(entry)))
    return links.link(f"Board {ranking.names[entry]}, {SEAT_NAMES[row['seat']]}", address)


def _problems(file: OpenFile) -> None:
    import pandas as pd

    problems = file.ranking.problems
    section("Not read")
    frame = pd.DataFrame({"line": [each.line for each in problems], "message": [each.message for each in problems]})
    hand_table(
        f"bridge-problems-{file.key}",
        frame,
        {"Line": None, "Why": None},
        lambda row: [row["line"], tag("span", row["message"], css="cl-bad")],
    )


def list_hands(file: OpenFile) -> None:
    ranking = file.ranking

    def cells(row: dict[str, Any]) -> Sequence[object]:
        hand = ranking.deal(row["entry"])[row["seat"]]
        return [_place(ranking, row), hand_link(hand), row["swaps_needed"], row["top_tricks"], row["points"]]

    unread = f"{len(ranking.problems):,} could not be read in full: see “Not read” below." if ranking.problems else ""
    if ranking.hands.empty:
        answer("No whole hand could be read.", file.name)
    else:
        fewest, hands = int(ranking.hands["swaps_needed"].iloc[0]), counted(len(ranking.hands), "hand")
        nearest = f"{counted(fewest, 'card')} away from a sure 7NT" if fewest else "a sure 7NT"
        repeats = f"{counted(ranking.repeats, 'repeated board')} listed once." if ranking.repeats else ""
        answer(f"{hands} read. The best is {nearest}.", file.name, repeats, unread and tag("b", unread, css="cl-bad"))
        columns = {
            "Where": "entry",
            "Hand": None,
            "Cards away": "swaps_needed",
            "Top tricks": "top_tricks",
            "Points": "points",
        }
        hand_table(f"bridge-hands-{file.key}", ranking.hands, columns, cells)
        small_print("A hand opens its verdict, and a board its diagram and double-dummy table.")
    if ranking.problems:
        _problems(file)
