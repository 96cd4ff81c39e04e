"""What both piquet pages draw: the depth control, how rare the classes are, and lists of classes."""

from math import ceil, floor
from typing import TYPE_CHECKING, Any

import streamlit as st

from cards.decks import PIQUET, Hand
from cards.piquet import browsing
from cards.piquet.classes import DEFAULT_DEPTH, RANKS, Classes
from cards.piquet.wording import one_in
from cards.ui.kit import links
from cards.ui.kit.charts import chart, histogram
from cards.ui.kit.faces import hand_line
from cards.ui.kit.listings import hand_table
from cards.ui.kit.markup import Html, tag

if TYPE_CHECKING:
    import pandas as pd

_POWERS_OF_TEN = ("1", "10", "100", "1,000", "10k", "100k", "1M", "10M", "100M", "1,000M")


def choose_depth(key: str) -> int:
    links.adopt_number("top", key, DEFAULT_DEPTH, 1, RANKS)
    return st.slider("Depth K: how many ranks count, from the ace down", 1, RANKS, key=key)


def hand_link(hand: Hand, top: int) -> Html:
    return links.link(hand_line(PIQUET, hand), links.href("piquet", hand=PIQUET.dotted(hand), top=top))


def class_name(spelling: str) -> Html:
    return tag("code", spelling) if spelling.strip(".") else tag("i", "no top card")


def rarity_chart(key: str, classes: Classes, marked_hands: int | None = None) -> int | None:
    """The classes by how rare they are, with a mark at a class of `marked_hands`. Returns the band clicked."""
    bands, width = browsing.bands(classes), browsing.BAND_WIDTH
    figure = histogram(
        [(band + 0.5) * width for band in bands],
        [count for count, _ in bands.values()],
        "A class comes once in this many deals",
        "Classes",
        mark=None if marked_hands is None else browsing.rarity(classes, marked_hands),
        bar_ids=bands if classes.top in browsing.LISTED_DEPTHS else None,
        width=width,
    )
    figure["data"][0] |= {
        "hovertext": [f"{count:,} classes, {share:.2%} of all deals" for count, share in bands.values()],
        "hovertemplate": "%{hovertext}<extra></extra>",
    }
    first, last = floor(min(bands) * width), ceil((max(bands) + 1) * width)
    ticks = range(first, last + 1)
    figure["layout"]["xaxis"] |= {
        "tickvals": list(ticks),
        "ticktext": [_POWERS_OF_TEN[tick] for tick in ticks],
        "range": [first, last],
    }
    clicked = chart(f"{key}-{classes.size}-{classes.top}", figure, "The number of classes, from common to rare")
    return clicked if clicked in bands else None


def class_table(key: str, classes: Classes, listed: "pd.DataFrame") -> None:
    def cells(row: dict[str, Any]) -> list[object]:
        example = hand_link(browsing.example_of(classes, row["class_id"]), classes.top)
        return [class_name(row["class"]), example, one_in(row["probability"]), f"{row['hands']:,}", row["class_id"]]

    columns = {"Class": "class", "Open one": None, "Chance": "probability", "Hands": "hands", "Number": "class_id"}
    hand_table(key, listed, columns, cells)
