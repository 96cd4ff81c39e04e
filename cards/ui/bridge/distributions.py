"""The exact distributions over all bridge hands, with a hand marked and examples behind each bar."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

import streamlit as st

from cards.bridge.game.holdings import high_card_points, shape, suit_points, suit_top_tricks, top_tricks
from cards.bridge.seven_nt.distributions import ALL_HANDS, hand_with_shape, hand_with_total
from cards.decks import Hand
from cards.ui.bridge.parts import hand_link
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.charts import Bars, chart, histogram
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import guard, note, small_print

_EXAMPLES = 4


@dataclass(frozen=True)
class Measure:
    table: str
    column: str
    title: str
    of_hand: Callable[[Hand], Any]
    example: Callable[[Any, Random], Hand]


MEASURES = (
    Measure("bridge-top-tricks", "top_tricks", "Top tricks", top_tricks, partial(hand_with_total, suit_top_tricks)),
    Measure("bridge-points", "points", "High-card points", high_card_points, partial(hand_with_total, suit_points)),
    Measure("bridge-shapes", "shape", "Shape", shape, hand_with_shape),
)


def odds(hands: int) -> str:
    """As a percentage, or where that is small as one in so many."""
    return f"{hands / ALL_HANDS:.1%} of hands" if hands * 100 >= ALL_HANDS else f"1 hand in {ALL_HANDS / hands:,.0f}"


def _standing(measure: Measure, counts: dict[Any, int], value: Any) -> str:
    if isinstance(value, str):
        return f"{odds(counts[value])}, number {list(counts).index(value) + 1} of the {len(counts)} shapes."
    if value in (min(counts), max(counts)):
        return f"{odds(counts[value])}."
    at_least = sum(hands for each, hands in counts.items() if each >= value)
    return f"{odds(counts[value])} (with {value} or more, {odds(at_least)})."


def distribution(measure: Measure, log: bool, hand: Hand | None = None, height: int = 260) -> None:
    from cards.stored.tables import read_table  # pandas is slow to import, and the verdict is drawn without it

    table = read_table(measure.table)
    counts = dict(zip(table[measure.column].tolist(), table["hands"].tolist(), strict=True))
    mark = None if hand is None else measure.of_hand(hand)
    if mark is not None:
        small_print(
            tag("div", tag("b", f"{measure.title}: {mark}"), _standing(measure, counts, mark), css="cl-measure")
        )
    figure = histogram(
        counts,
        table["probability"],
        measure.title,
        "Share of hands",
        mark=mark,
        bar_ids=counts,
        log=log,
        y_format=".3%",
    )
    figure["data"][0] |= {
        "hovertext": list(map(odds, counts.values())),
        "hovertemplate": "%{hovertext}<extra></extra>",
    }
    bars = Bars(f"{measure.column}_bar", show=f".cl-examples[data-of={measure.column}]")
    figures = "; ".join(f"{value}: {odds(hands)}" for value, hands in counts.items())
    chart(measure.table, figure, f"All bridge hands by {measure.title.lower()}", height, bars, figures)
    clicked = address.choice(bars.param, None, {str(value): value for value in counts})
    if clicked in counts:
        rng = Random(str(clicked))
        examples = dict.fromkeys(measure.example(clicked, rng) for _ in range(_EXAMPLES))
        note(
            tag("b", f"{measure.title}: {clicked}. "),
            tag("span", f"{counts[clicked]:,} hands, or {odds(counts[clicked])}. Try one:", data_announce=""),
            tag("div", *map(hand_link, examples), css="cl-examples", data_of=measure.column),
        )


def choose_scale(words: str, log_at_first: bool) -> bool:
    """Whether the charts under these `words` have a log scale."""
    log = address.switch("log", log_at_first)
    caption = tag("div", words, " Click a bar for hands like it.", css="cl-small cl-wide")
    board("bridge-scale", tag("div", caption, controls.switch("Log scale", "log", log), css="cl-tools"))
    return log


def where_it_stands(hand: Hand) -> None:
    log = choose_scale(f"Counted exactly over all {ALL_HANDS:,} hands.", log_at_first=False)
    for column, measure in zip(st.columns(len(MEASURES)), MEASURES, strict=True):
        with column, guard():
            distribution(measure, log, hand, height=230)
