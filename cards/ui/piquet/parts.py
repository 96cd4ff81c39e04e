"""What both piquet pages draw: the depth control, how rare the classes are, and lists of classes."""

from math import ceil, floor
from typing import TYPE_CHECKING, Any

from cards.decks import PIQUET, Hand
from cards.piquet import browsing
from cards.piquet.classes import DEFAULT_DEPTH, RANKS, Classes
from cards.piquet.wording import one_in
from cards.ui.kit import address, controls, links
from cards.ui.kit.charts import Bars, chart, histogram
from cards.ui.kit.faces import by_suit, card_face, hand_line
from cards.ui.kit.listings import hand_table
from cards.ui.kit.markup import Html, tag

if TYPE_CHECKING:
    import pandas as pd

LIST_PARAMS = ("bar", "page")  # they belong to one size and depth
_CLASS_TABLE = "piquet-classes"
_BARE_BUTTON = "all:unset;outline:revert;cursor:pointer;display:flex"
_POWERS_OF_TEN = ("1", "10", "100", "1,000", "10k", "100k", "1M", "10M", "100M", "1,000M")


def chosen_depth() -> int:
    top = address.number("top", DEFAULT_DEPTH, 1, RANKS)
    address.respell(top=top)
    return top


def depth_slider(top: int) -> Html:
    return controls.slider("Depth K: how many ranks count, from the ace down", "top", top, 1, RANKS)


def hand_link(hand: Hand, top: int, **params: object) -> Html:
    return links.link(hand_line(PIQUET, hand), links.href("piquet", hand=PIQUET.dotted(hand), top=top, **params))


def card_toggles(hand: Hand, chosen: Hand, param: str, verb: str, badge: str) -> Html:
    """The hand as cards that a click moves into or out of the address's `param`."""

    def toggle(card: int) -> Html:
        out = bool(chosen >> card & 1)
        face = card_face(PIQUET, card, dimmed=out, badge=badge * out)
        label = f"{verb} the {PIQUET.name(card)}"
        return controls.toggle(face, param, PIQUET.code(card), out, aria_label=label, style=_BARE_BUTTON)

    suits = ([card for card in by_suit(PIQUET, hand) if PIQUET.suit(card) == suit] for suit in PIQUET.suits)
    return tag("span", *(tag("span", *map(toggle, suit)) for suit in suits if suit), css="cl-hand cl-large")


def class_name(spelling: str) -> Html:
    return tag("code", spelling) if spelling.strip(".") else tag("i", "no top card")


def rarity_chart(classes: Classes, marked_hands: int | None = None) -> int | None:
    """The classes by how rare they are, with a mark at a class of `marked_hands`. Returns the band clicked."""
    bands, width = browsing.bands(classes), browsing.BAND_WIDTH
    figure = histogram(
        [(band + 0.5) * width for band in bands],
        [count for count, _ in bands.values()],
        "Once in this many deals",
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
    bars = Bars("bar", show=f".st-key-{_CLASS_TABLE}", resets=("page",))
    figures = "; ".join(
        f"{count:,} come about once in {10 ** ((band + 0.5) * width):,.0f} deals"
        for band, (count, _) in sorted(bands.items())
    )
    chart("piquet-rarity", figure, "The number of classes, from common to rare", bars=bars, figures=figures)
    listed = bands if classes.top in browsing.LISTED_DEPTHS else ()
    return address.choice(bars.param, None, {str(band): band for band in listed})


def class_table(classes: Classes, listed: "pd.DataFrame") -> "pd.DataFrame":
    def cells(row: dict[str, Any]) -> list[object]:
        example = hand_link(browsing.example_of(classes, row["class_id"]), classes.top)
        return [class_name(row["class"]), example, one_in(row["probability"]), f"{row['hands']:,}", row["class_id"]]

    columns = {"Class": "class", "Open one": None, "Chance": "probability", "Hands": "hands", "Number": "class_id"}
    return hand_table(_CLASS_TABLE, listed, columns, cells, empty="No class fits.")
