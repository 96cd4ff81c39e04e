"""Finding classes: by how rare they are, and by search in the stored list."""

import re
from collections import Counter
from contextlib import suppress
from math import floor, log10
from random import Random
from typing import TYPE_CHECKING

from cards.decks import PIQUET, Hand
from cards.errors import InputError
from cards.limits import check_length
from cards.notation import read_hand
from cards.piquet.classes import Classes

if TYPE_CHECKING:
    import pandas as pd

LISTED_DEPTHS = range(1, 6)
BAND_WIDTH = 0.2  # in powers of ten


def rarity(classes: Classes, hands: int) -> float:
    """3 for a class of one deal in 1,000, 4 for one in 10,000."""
    return log10(classes.all_hands / hands)


def band_of(classes: Classes, hands: int) -> int:
    return floor(rarity(classes, hands) / BAND_WIDTH)


def bands(classes: Classes) -> dict[int, tuple[int, float]]:
    """For each band of rarity: its number of classes, and the share of all deals that falls in them."""
    counts: Counter[int] = Counter()
    dealt: Counter[int] = Counter()
    for hands, count in classes.census.items():
        counts[band_of(classes, hands)] += count
        dealt[band_of(classes, hands)] += count * hands
    return {band: (count, dealt[band] / classes.all_hands) for band, count in counts.items()}


def listing(classes: Classes, band: int | None = None) -> "pd.DataFrame":
    """The stored classes, or those of one band, the likeliest first. Raises `TableError`."""
    from cards.stored.tables import read_table  # pandas is slow to import, and one hand's answer does not need it

    table = read_table("piquet-classes")
    table = table[(table["size"] == classes.size) & (table["top"] == classes.top)]
    if band is not None:
        table = table[table["hands"].isin([hands for hands in classes.census if band_of(classes, hands) == band])]
    return table.sort_values("hands", ascending=False, kind="stable")


def search(table: "pd.DataFrame", classes: Classes, query: str) -> "pd.DataFrame":
    """The rows of a `listing` with this class number, or this whole hand, or suits of just these top cards."""
    if re.fullmatch(r"\s*\d[\d,]{0,11}\s*", check_length(query)):
        return table[table["class_id"] == int(query.replace(",", ""))]
    with suppress(InputError):
        if (hand := read_hand(query, PIQUET)).bit_count() == classes.size:
            return table[table["class_id"] == classes.index(classes.class_of(hand))]
    counted = PIQUET.ranks[::-1][: classes.top]
    holdings = Counter("".join(sorted(word, key=counted.find)) for word in _holdings(query))
    if not set("".join(holdings)) <= set(counted):
        raise InputError(
            f"Search by class number, by a hand of {classes.size} cards, "
            f"or by suits written with the ranks that count at this depth ({' '.join(counted)})."
        )
    fenced = "<" + table["class"].str.replace(".", "><") + ">"
    for holding, suits in holdings.items():
        fenced = fenced[fenced.str.count(f"<{holding}>") >= suits]
    return table.loc[fenced.index]


def _holdings(query: str) -> list[str]:
    """An empty suit is a dash by itself, or has its place among a class's three dots."""
    query = re.sub(r"(?<![^\s.,;/|])[-–—](?![^\s.,;/|])", "_", query.upper().replace("10", "T"))
    places = [re.findall(r"[^\s,;/|-]+", place) for place in query.split(".")]
    return [word.replace("_", "") for words in places for word in words or [""] * (len(places) == len(PIQUET.suits))]


def example_of(classes: Classes, class_id: int) -> Hand:
    """Always the same hand of a class."""
    return classes.draw(classes.unindex(class_id), Random(class_id))
