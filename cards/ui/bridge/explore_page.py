"""All the absolute winners, how they are counted, and how the rest of the hands are spread."""

from random import Random

import streamlit as st

from cards.bridge import distributions
from cards.bridge.dealer import Dealt, dealer_job
from cards.bridge.distributions import ALL_HANDS, WINNER_CHANCE, WINNERS
from cards.bridge.holdings import top_tricks, undotted
from cards.bridge.verdict import counted
from cards.decks import BRIDGE
from cards.tables import read_table
from cards.ui.bridge.distributions import MEASURES, distribution
from cards.ui.bridge.parts import hand_link, page_heading
from cards.ui.kit import links
from cards.ui.kit.charts import AMBER, chart, histogram
from cards.ui.kit.faces import hand_faces
from cards.ui.kit.listings import download_table, hand_table
from cards.ui.kit.live import live
from cards.ui.kit.markup import table, tag
from cards.ui.kit.messages import answer, guard, note, section, small_print

_LIFETIME_YEARS = 60
_DEALER_AMOUNTS = {"10 million": 10**7, "100 million": 10**8, "1 billion": 10**9}


def _count_in_steps() -> None:
    section("Counting them")
    by_longest = distributions.winners_by_longest_suit()
    steps = {
        distributions.length_sets_up_to_13(): "ways to add at most nine cards to the four aces, each suit from the top "
        "down. This was the first count in the note “Absolutely Winning Bridge Hands”, but it takes in short hands.",
        sum(sets for sets, _ in by_longest.values()): "of those add exactly nine, and make 13 cards.",
        WINNERS: "in all, as the top of a suit of seven or more draws all the rest, so its low cards can be any.",
    }
    bars = (
        tag("div", tag("b", f"{count:,}"), words, tag("div", css="cl-bar", style=f"width: {count / WINNERS:.1%}"))
        for count, words in steps.items()
    )
    rows = [[longest, sets, f"× {winners // sets}", f"{winners:,}"] for longest, (sets, winners) in by_longest.items()]
    left, right = st.columns([6, 5], gap="large")
    left.html(tag("div", *bars, css="cl-steps"))
    right.html(table(["Longest suit", "Sets of lengths", "Choices of low cards", "Winners"], rows))


@st.fragment
def _time_at_the_table() -> None:
    section("How long would you wait for one?")
    left, right = st.columns([1, 4], vertical_alignment="bottom")
    hands = left.number_input("Hands you play a week", 1, 100_000, 50, step=25)
    lifetime = distributions.chance_of_a_winner(hands, _LIFETIME_YEARS)
    with right:
        note(
            tag("b", f"One every {distributions.years_between_winners(hands):,.0f} years, on average. "),
            f"An even chance takes {distributions.years_to_an_even_chance(hands):,.0f} years. In {_LIFETIME_YEARS} "
            f"years of play your chance is {f'{lifetime:.0%}' if lifetime > 0.1 else f'1 in {1 / lifetime:,.0f}'}.",
        )


@st.fragment
def _gallery() -> None:
    section("Every absolute winner")
    with guard():
        winners = read_table("bridge-winners")
        fewest, most = int(winners["points"].min()), int(winners["points"].max())
        left, right = st.columns([4, 7], gap="large")
        with left:
            shapes = st.multiselect("Shape", winners["shape"].unique(), placeholder="Any shape", key="bridge-shape")
            low, high = st.slider("High-card points", fewest, most, (fewest, most), key="bridge-point-range")
            chosen = winners[winners["points"].between(low, high) & (winners["shape"].isin(shapes) | (not shapes))]
            counts = chosen["points"].value_counts().sort_index()
            figure = histogram(counts.index, counts, "High-card points", "Winners", bar_ids=counts.index, width=1)
            key = f"bridge-winner-points-{st.session_state.get('bridge/cleared', 0)}"
            clicked = chart(key, figure, "The chosen winners by high-card points", height=220)
            download_table("bridge-winners")
        with right:
            with st.container(horizontal=True, vertical_alignment="center", key="bridge-chosen"):
                if clicked in counts.index:
                    chosen = chosen[chosen["points"] == clicked]
                    small_print(f"{counted(len(chosen), 'winner')} with {clicked} points.")
                    st.button("Any points", on_click=_forget_bar)
                else:
                    small_print(f"{counted(len(chosen), 'winner')}. Click a hand to open it, or a bar for its hands.")
            hand_table(
                "bridge-gallery",
                chosen,
                {"Hand": None, "Shape": "longest_suit", "Points": "points"},
                lambda row: [
                    _winner_link(row["hand"]),
                    tag("span", row["shape"], style="white-space: nowrap"),
                    row["points"],
                ],
            )


def _forget_bar() -> None:
    st.session_state["bridge/cleared"] = st.session_state.get("bridge/cleared", 0) + 1


def _winner_link(text: str) -> str:
    return hand_link(undotted(text), hand_faces(BRIDGE, undotted(text), size="small"))


@st.fragment
def _all_hands() -> None:
    section(f"All {ALL_HANDS:,} hands")
    with st.container(horizontal=True, vertical_alignment="center"):
        small_print("Counted exactly, not sampled. Click a bar for hands like it.")
        log = st.toggle("Log scale", True, key="bridge-explore-log")
    tricks, points, shapes = MEASURES
    for place, measure in zip([*st.columns(2, gap="large"), st.container()], (tricks, points, shapes), strict=True):
        with place, guard():
            distribution(measure, log)
            download_table(measure.table)
    with guard():
        thirteen = read_table(tricks.table)["hands"].iloc[-1]
        small_print(
            f"Of the {thirteen:,} hands with 13 top tricks, only the {WINNERS:,} without a void are sure of 7NT."
        )


def _draw_dealt(dealt: Dealt) -> None:
    exact = read_table("bridge-top-tricks")
    shares = [count / dealt.hands for count in dealt.by_top_tricks]
    figure = histogram(range(14), shares, "Top tricks", "Share of hands", log=True)
    figure["data"][0] |= {"name": "Dealt", "hovertext": [counted(count, "hand") for count in dealt.by_top_tricks]}
    figure["data"][0]["hovertemplate"] = "%{hovertext}<extra></extra>"
    marks = {"color": AMBER, "symbol": "diamond", "size": 9}
    line = {"type": "scatter", "mode": "lines+markers", "name": "Exact", "marker": marks, "hoverinfo": "skip"}
    figure["data"].append(line | {"x": exact["top_tricks"].tolist(), "y": exact["probability"].tolist()})
    figure["layout"] |= {"showlegend": True, "yaxis": figure["layout"]["yaxis"] | {"range": [-9, 0]}}
    best = dealt.best_hand
    note(f"Best so far, with {top_tricks(best)} top tricks: ", hand_link(best, hand_faces(BRIDGE, best, size="small")))
    chart("bridge-dealt", figure, "The top tricks of the hands dealt, over the exact distribution", height=280)


def _dealer() -> None:
    section("Deal them yourself")
    small_print("Watch the dealt hands fill in the exact curve. The last bars take hundreds of millions.")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        amount = st.radio("Hands to deal", list(_DEALER_AMOUNTS), index=1, horizontal=True)
        if st.button("Deal", type="primary"):
            st.session_state["bridge/dealing"] = (_DEALER_AMOUNTS[amount], Random().getrandbits(32))
    if question := st.session_state.get("bridge/dealing"):
        with guard():
            live(
                "bridge-dealer",
                question,
                lambda: dealer_job(*question),
                _draw_dealt,
                lambda dealt: f"{dealt.hands:,} hands",
            )


def show() -> None:
    if links.arrival() is not None:
        st.session_state.pop("bridge/dealing", None)
    page_heading(
        "The hands that cannot lose", "Which bridge hands make 7NT whatever the others hold, and how rare they are."
    )
    answer(
        f"{WINNERS:,} hands are sure of 7NT: 1 in {round(1 / WINNER_CHANCE):,}.",
        "Each has all four aces, and in every suit only top cards, or enough of them to draw all the rest.",
    )
    _count_in_steps()
    _time_at_the_table()
    _gallery()
    _all_hands()
    _dealer()
