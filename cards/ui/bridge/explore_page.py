"""All the absolute winners, how they are counted, and how the rest of the hands are spread."""

import pandas as pd
import streamlit as st

from cards.bridge.game.holdings import top_tricks, undotted
from cards.bridge.seven_nt import distributions
from cards.bridge.seven_nt.dealer import Dealt, dealer_job
from cards.bridge.seven_nt.distributions import ALL_HANDS, WINNER_CHANCE, WINNERS
from cards.bridge.seven_nt.verdict import counted
from cards.decks import BRIDGE
from cards.limits import MAX_SEED
from cards.stored.tables import read_table
from cards.ui.bridge.distributions import MEASURES, choose_scale, distribution
from cards.ui.bridge.parts import hand_link
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.charts import AMBER, Bars, chart, histogram
from cards.ui.kit.downloads import download_csv, download_table
from cards.ui.kit.faces import hand_faces
from cards.ui.kit.listings import hand_table
from cards.ui.kit.live import live
from cards.ui.kit.markup import table, tag
from cards.ui.kit.messages import answer, guard, heading, note, refusal, section, small_print

_LIFETIME_YEARS = 60
_DEALER_AMOUNTS = {10**7: "10 million", 10**8: "100 million", 10**9: "1 billion"}
_MOST_WEEKLY_HANDS = 100_000


def _count_in_steps() -> None:
    section("Counting them")
    by_longest = distributions.winners_by_longest_suit()
    steps = {
        distributions.length_sets_up_to_13(): "ways to add at most nine cards to the four aces, each suit from the top "
        "down. This was the first count in the note “Absolutely Winning Bridge Hands”, but it takes in short hands. "
        "It is 13 choose 4: lay nine cards and four dividers in a row, which makes a heap for each suit, the fifth "
        "heap being the cards left out.",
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


def _time_at_the_table() -> None:
    section("How long would you wait for one?")
    left, right = st.columns([1, 4], vertical_alignment="bottom")
    hands = address.number("weekly", 50, 1, _MOST_WEEKLY_HANDS)
    with left:
        field = controls.number("Hands you play a week", "weekly", hands, 1, _MOST_WEEKLY_HANDS)
        board("bridge-weekly", controls.row(field))
    lifetime = distributions.chance_of_a_winner(hands, _LIFETIME_YEARS)
    with right:
        note(
            tag(
                "b",
                f"One every {distributions.years_between_winners(hands):,.0f} years, on average. ",
                data_announce="",
            ),
            f"An even chance takes {distributions.years_to_an_even_chance(hands):,.0f} years. In {_LIFETIME_YEARS} "
            f"years of play your chance is {f'{lifetime:.0%}' if lifetime > 0.1 else f'1 in {1 / lifetime:,.0f}'}.",
        )


def _filtered(winners: pd.DataFrame) -> pd.DataFrame:
    shapes = {shape: shape for shape in winners["shape"].unique()}
    points = {count: count for count in range(winners["points"].min(), winners["points"].max() + 1)}
    wanted = address.several("shapes", shapes)
    low = address.number("fewest", min(points), min(points), max(points))
    high = address.number("most", max(points), min(points), max(points))
    filters = (
        controls.select("Fewest points", "fewest", points, low),
        controls.select("Most points", "most", points, high),
    )
    by_shape = controls.fold(
        "Choose shapes", controls.row(controls.toggles("Shape", "shapes", shapes, wanted)), is_open=bool(wanted)
    )
    board("bridge-filters", tag("div", controls.row(*filters), by_shape, css="cl-stack"), resets=["bar", "page"])
    if low > high:
        refusal(f"The fewest points, {low}, are more than the most, {high}, so no hand fits. Change either one.")
    return winners[winners["points"].between(low, high) & (winners["shape"].isin(wanted) | (not wanted))]


def _gallery(winners: pd.DataFrame) -> None:
    left, right = st.columns([4, 7], gap="large")
    with left:
        chosen = _filtered(winners)
        counts = chosen["points"].value_counts().sort_index()
        figure = histogram(counts.index, counts, "High-card points", "Winners", bar_ids=counts.index, width=1)
        bars = Bars("bar", show=".st-key-bridge-gallery", resets=("page",))
        chart("bridge-winner-points", figure, "The chosen winners by high-card points", 220, bars)
    clicked = address.choice(bars.param, None, {str(points): points for points in counts.index})
    if clicked is None:
        caption = [f"{counted(len(chosen), 'winner')}. Click a hand to open it, or a bar for its hands."]
    else:
        chosen = chosen[chosen["points"] == clicked]
        leave = controls.button("Any points", {"bar": None, "page": None})
        caption = [f"{counted(len(chosen), 'winner')} with {clicked} points.", leave]
    with right:
        board("bridge-chosen", tag("div", *caption, css="cl-tools cl-small", data_announce=caption[0]))
        listed = hand_table(
            "bridge-gallery",
            chosen,
            {"Hand": None, "Shape": "longest_suit", "Points": "points"},
            lambda row: [
                _winner_link(row["hand"]),
                tag("span", row["shape"], style="white-space: nowrap"),
                row["points"],
            ],
        )
        download_csv("Download these winners", "bridge-winners", lambda: listed)


def _winner_link(text: str) -> str:
    return hand_link(undotted(text), hand_faces(BRIDGE, undotted(text), size="small"))


def _all_hands() -> None:
    section(f"All {ALL_HANDS:,} hands")
    log = choose_scale("Counted exactly, not sampled.", log_at_first=True)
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
    words = tag("span", f"Best so far, with {top_tricks(best)} top tricks: ", data_announce="")
    note(words, hand_link(best, hand_faces(BRIDGE, best, size="small")))
    chart("bridge-dealt", figure, "The top tricks of the hands dealt, over the exact distribution", height=280)


def _dealer() -> None:
    section("Deal them yourself")
    small_print("Watch the dealt hands fill in the exact curve. The last bars take hundreds of millions.")
    hands = address.choice("hands", 10**8, {str(count): count for count in _DEALER_AMOUNTS})
    seed = address.number("dealt", None, 0, MAX_SEED)
    amounts = controls.radio("Hands to deal", "hands", _DEALER_AMOUNTS, hands)
    deal = controls.button("Deal", {"dealt": address.next_seed(seed)}, in_place=True, css="cl-primary")
    board("bridge-deal", controls.row(amounts, deal), resets=["dealt"])
    if seed is not None:
        with guard():
            live(
                "bridge-dealer",
                (hands, seed),
                lambda: dealer_job(hands, seed),
                _draw_dealt,
                lambda dealt: f"{dealt.hands:,} hands",
            )


def show() -> None:
    heading(
        "The hands that cannot lose", "Which bridge hands make 7NT whatever the others hold, and how rare they are."
    )
    answer(
        f"{WINNERS:,} hands are sure of 7NT: 1 in {round(1 / WINNER_CHANCE):,}.",
        "Each has all four aces, and in every suit only top cards, or enough of them to draw all the rest.",
    )
    _count_in_steps()
    _time_at_the_table()
    section("Every absolute winner")
    with guard():
        _gallery(read_table("bridge-winners"))
    _all_hands()
    _dealer()
