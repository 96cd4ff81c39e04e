"""How many piquet hands there are: the counts, the classes, repeats, and what low cards are worth."""

from math import comb
from typing import Any

import streamlit as st

from cards.decks import PIQUET
from cards.limits import MAX_SEED
from cards.piquet import browsing, repeats
from cards.piquet.classes import DEFAULT_DEPTH, DEPTHS, Classes, classes_of
from cards.piquet.deal import SEATS
from cards.piquet.scoring import HAND_SIZE
from cards.piquet.variance import mean_losses, net_shares
from cards.piquet.wording import counted_ranks, one_in
from cards.stored.tables import read_table
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.charts import AMBER, BLUE, GREEN, Figure, chart
from cards.ui.kit.downloads import download_csv, download_table
from cards.ui.kit.live import live
from cards.ui.kit.markup import table, tag
from cards.ui.kit.messages import answer, guard, heading, note, section, small_print
from cards.ui.piquet.parts import LIST_PARAMS, chosen_depth, class_table, depth_slider, rarity_chart

_LINES = ({"color": GREEN, "dash": "solid"}, {"color": BLUE, "dash": "dot"})
_METHOD = """\
**Counts.** A suit's top K ranks can be held in 2^K ways, and a class is four such holdings in no order. Some need more
top cards than a hand has, or more low cards than the deck has: the rest are *reachable*. All counts are exact.

**The source.** The note “Counting Hands of Piquet” settles on K = 4, and “about four thousand hands”. Its counts are
those under *All classes*.

**Repeats.** The curves follow exactly from the classes' chances, with each deal from a freshly shuffled deck.

**Low cards.** The share explained is the variance of the class averages divided by the variance of the hands. For the
*score held* (carte blanche, point, sequences and sets, as if all were good, without repique) every hand is counted.
The *net score* is a hand's average result against a random opponent, repique included. That one is sampled: pairs of
hands are drawn from one class, each meets an opponent of its own, and the covariance of their results estimates the
variance of the class averages. Its ± is one standard error.

**The discard.** For each hand and depth, another hand is drawn from the class and a good discard found for it. The
first hand then lays away the same top cards, and as many low cards from the matching suits. The loss is against its
own good discard, in fresh deals with the play solved.
"""


def _ways_of_counting(classes: Classes) -> None:
    dealt, held = (classes_of(size, classes.top).all_hands for size in PIQUET.hand_sizes)
    rows = [
        ["16 cards of the 32: a hand with four from the exchange", held],
        ["The ways to set four of those aside", comb(max(PIQUET.hand_sizes), HAND_SIZE)],
        ["12 cards of the 32: a hand as dealt, or as kept", dealt],
        [f"Looking only at {counted_ranks(classes.top)}", classes.patterns],
        ["All classes: forgetting which suit is which", classes.conceivable],
        [f"Reachable: those that {classes.size} cards can make", classes.reachable],
        ["Effective: equally likely classes that would match as often", round(repeats.effective_classes(classes))],
    ]
    wrapped = [[tag("span", words, style="white-space:normal"), f"{count:,}"] for words, count in rows]
    st.html(table(["Ways of counting a hand", "Count"], wrapped))


def _counts(top: int) -> None:
    counts = read_table("piquet-counts").set_index(["size", "top"]).to_dict("index")
    rows = []
    for depth in DEPTHS:
        sizes = [counts[size, depth] for size in PIQUET.hand_sizes]
        cells = [str(depth), f"{sizes[0]['all_classes']:,}"]
        cells += [text for row in sizes for text in (f"{row['reachable']:,}", f"{row['effective']:,.1f}")]
        rows.append([tag("b", cell) if depth == top else cell for cell in cells])
    headings = [
        "K",
        "All classes",
        *(f"{kind}, {size}" for size in PIQUET.hand_sizes for kind in ("Reachable", "Effective")),
    ]
    st.html(table(headings, rows, css="cl-dense"))
    small_print("The classes at each depth K, for hands of 12 and of 16 cards.")
    download_table("piquet-counts")


def _classes(classes: Classes) -> None:
    section("Common classes and rare ones")
    likeliest, rarest = (one_in(pick(classes.census) / classes.all_hands) for pick in (max, min))
    small_print(f"The likeliest class has a chance of {likeliest}, and the rarest of {rarest}.")
    band = rarity_chart(classes)
    if classes.top not in browsing.LISTED_DEPTHS:
        note(f"There are too many to list past depth {max(browsing.LISTED_DEPTHS)}. Any one hand is still answered.")
        return
    query = address.text("search") or ""
    field = controls.search("Search by top cards, class number or whole hand", "search", query, "such as: AK A")
    all_bars = "" if band is None else controls.button("Show all bars", {"bar": None})
    board("piquet-search", controls.row(field, all_bars), resets=["page"])
    with guard():
        listed = browsing.search(browsing.listing(classes, band), classes, query)
        scope = "Click a bar to list its classes alone." if band is None else "These are from the bar that you clicked."
        small_print(
            tag("span", f"{len(listed):,} of {classes.reachable:,} classes.", data_announce=""),
            f" {scope} A class is written as its top cards, with a dot between suits.",
        )
        listed = class_table(classes, listed)
        download_csv(
            "Download these classes", f"piquet-classes-{classes.size}-cards-depth-{classes.top}", lambda: listed
        )


def _curve(deals: list[int], exact: list[float], dealt: list[float] | None, y_title: str, y_format: str) -> Figure:
    traces = [{"x": deals, "y": exact, "name": "exact", "mode": "lines", "line": {"color": GREEN}}]
    if dealt:
        traces.append({"x": deals[: len(dealt)], "y": dealt, "name": "dealt", "mode": "markers"})
        traces[1]["marker"] = {"color": AMBER, "size": 6}
    yaxis = {"title": {"text": y_title}, "tickformat": y_format, "hoverformat": y_format, "rangemode": "tozero"}
    return {"data": traces, "layout": {"xaxis": {"title": {"text": "Deals"}}, "yaxis": yaxis, "showlegend": True}}


def _repeats(classes: Classes) -> None:
    section("How soon does a class come again?")
    series = repeats.SERIES_DEALS
    answer(
        f"At depth {classes.top}, a repeat is more likely than not by deal {repeats.deals_until_repeat(classes):,}.",
        f"{series:,} deals bring {repeats.expected_different(classes, series):,.1f} different classes on average. "
        "Repeats come early for the reason that birthdays coincide: any two of the deals can match.",
    )
    until_repeat, different = repeats.repeat_curve(classes), repeats.different_curve(classes)

    def draw(dealt: repeats.DealtSeries | None) -> None:
        curves = (
            ("piquet-repeat", until_repeat, dealt.repeated if dealt else None, "Chance of a repeat so far", ".0%"),
            ("piquet-different", different, dealt.different if dealt else None, "Different classes so far", ",.0f"),
        )
        for column, (key, exact, seen, title, style) in zip(st.columns(2, gap="large"), curves, strict=True):
            dots = None if seen is None else [float(seen[deals - 1]) for deals in exact if deals <= series]
            with column:
                chart(key, _curve(list(exact), list(exact.values()), dots, title, style), f"{title}, by deal")
        if dealt:
            mean, error = dealt.different_at_end.mean, dealt.different_at_end.stderr
            words = f"The dealer's series brought {mean:,.2f} ± {error:.2f} different classes on average."
            small_print(tag("span", words, data_announce=""))

    seed = address.number("dealt", None, 0, MAX_SEED)
    label = f"Deal {repeats.SERIES:,} series of {series:,} hands"
    deal = controls.button(label, {"dealt": address.next_seed(seed)}, in_place=True, css="cl-primary")
    board("piquet-deal", controls.row(deal))
    if seed is not None:
        question = (classes, seed)
        live(
            "piquet-dealer", question, lambda: repeats.dealer(*question), draw, lambda dealt: f"{dealt.series:,} series"
        )
    else:
        draw(None)


def _by_depth(traces: list[dict[str, Any]], y_title: str, y_format: str) -> Figure:
    layout = {
        "xaxis": {"title": {"text": "Depth K"}, "dtick": 1},
        "yaxis": {"title": {"text": y_title}, "tickformat": y_format, "rangemode": "tozero"},
        "showlegend": True,
    }
    return {"data": traces, "layout": layout}


def _low_cards() -> None:
    shares = read_table("piquet-variance").merge(net_shares(read_table("piquet-net-samples")), on="top")
    rows = shares.to_dict("records")
    usual = rows[DEFAULT_DEPTH - 1]
    answer(
        f"At depth {DEFAULT_DEPTH} the class explains {usual['total']:.0%} of the variance in a hand's score; "
        f"the low cards decide the other {1 - usual['total']:.0%}.",
        "Before play, a hand scores for its longest suit (the point), for runs (sequences) and for three or four of "
        f"a kind (sets). Low cards lengthen suits and fill runs: the class explains {usual['set']:.0%} for sets, but "
        f"{usual['sequence']:.0%} for sequences and {usual['point']:.0%} for the point. "
        "This is for 12 cards before the exchange, and says nothing of the play for tricks.",
    )
    names = {"total": "score held", "share": "net score"}
    traces = [
        {"x": list(shares["top"]), "y": list(shares[column]), "name": name, "line": line}
        for (column, name), line in zip(names.items(), _LINES, strict=True)
    ]
    figure = _by_depth(traces, "Variance explained", ".0%")
    left, right = st.columns(2, gap="large")
    with left:
        chart("piquet-variance", figure, "The variance explained at each depth", 320)
        small_print("Score held: all that a hand could claim. Net score: its average result against an opponent.")
    exact = ("total", "point", "sequence", "set")
    cells = [
        [row["top"], *(f"{row[name]:.1%}" for name in exact), f"{row['share']:.1%} ± {row['stderr']:.1%}"]
        for row in rows
    ]
    right.html(table(["K", "Score held", "Point", "Sequence", "Set", "Net score"], cells))
    with st.container(horizontal=True):
        download_table("piquet-variance")
        download_table("piquet-net-samples")


def _discards() -> None:
    losses = read_table("piquet-discards")
    rows = mean_losses(losses).to_dict("records")
    usual = rows[DEFAULT_DEPTH - 1]
    answer(
        f"Choosing a discard by {counted_ranks(DEFAULT_DEPTH)} alone costs elder "
        f"{usual['elder_mean']:.1f} points a deal, and younger {usual['younger_mean']:.1f}.",
        "Before declaring, elder (the non-dealer) may swap five cards, and then younger three. Each of "
        f"{len(losses) // len(rows):,} random hands was given the discard that suits another hand of its class. "
        "The cost is in net points for the whole deal.",
    )
    traces = [
        {"x": list(DEPTHS), "y": [row[f"{seat}_mean"] for row in rows], "name": seat, "line": line}
        for seat, line in zip(SEATS, _LINES, strict=True)
    ]
    left, right = st.columns(2, gap="large")
    with left:
        chart("piquet-discards", _by_depth(traces, "Points lost", ".1f"), "The points lost at each depth", 320)
    cells = [[row["top"], *(f"{row[f'{seat}_mean']:.2f} ± {row[f'{seat}_sem']:.2f}" for seat in SEATS)] for row in rows]
    right.html(table(["K", "Elder loses", "Younger loses"], cells))
    download_table("piquet-discards")


def show() -> None:
    heading(
        "How many piquet hands are there?",
        "Piquet deals 12 of 32 cards, with no trumps. Call two hands one class if their top cards match, "
        "whichever suit is which, and the millions shrink.",
    )
    top, sizes = chosen_depth(), {size: size for size in PIQUET.hand_sizes}
    size = address.choice("size", HAND_SIZE, {str(size): size for size in sizes})
    address.respell(size=size)
    classes = classes_of(size, top)
    answer(
        f"At depth {top}, the {classes.all_hands:,} hands of {size} cards fall into {classes.reachable:,} classes.",
        f"A class then goes by {counted_ranks(top)}.",
    )
    choices = controls.row(depth_slider(top), controls.radio("Cards in a hand", "size", sizes, size))
    board("piquet-depth", choices, resets=["dealt", *LIST_PARAMS])
    left, right = st.columns([5, 6], gap="large")
    with left:
        _ways_of_counting(classes)
    with right, guard():
        _counts(top)
    _classes(classes)
    _repeats(classes)
    section("Do low cards matter?")
    with guard():
        _low_cards()
    section("Does the class fix the discard?")
    with guard():
        _discards()
    with st.expander("How this is worked out"):
        st.markdown(_METHOD)
