"""The two studies of the dealer's hands side by side: filters, histograms, and the hands behind them."""

from typing import Any

import pandas as pd
import streamlit as st

from cards.decks import EUCHRE, SUIT_SYMBOLS, Card, hand_of
from cards.euchre.advice.sampling import METHODS, Method
from cards.euchre.advice.wording import METHOD_TITLES
from cards.euchre.game.house_rules import STUDY_RULES
from cards.euchre.studies import findings
from cards.euchre.studies.bower import study_position
from cards.ui.euchre.faces import euchre_hand
from cards.ui.kit import links
from cards.ui.kit.charts import AMBER, GREEN, chart, histogram
from cards.ui.kit.listings import download_table, hand_table
from cards.ui.kit.markup import join, tag
from cards.ui.kit.messages import guard, small_print

QUANTITIES = {"difference": "Pickup minus pass", "pickup": "Pickup", "pass": "Pass"}
_WIDTHS = (0.05, 0.1, 0.25, 0.5, 1.0)
_LISTS = ("Hands that pass", "Hands that change sides", "All hands")


def _filters() -> tuple[Card, dict[str, list[int]], int]:
    jacks = {suit: EUCHRE.card(f"J{suit}") for suit in SUIT_SYMBOLS}
    links.adopt_choice("jack", "study-jack", jacks["s"], jacks)
    with st.container(horizontal=True):
        jack = st.selectbox("Up-card", jacks.values(), format_func=EUCHRE.label, key="study-jack", width=110)
        st.selectbox("Show", QUANTITIES, format_func=QUANTITIES.__getitem__, key="study-show", width=200)
        st.selectbox("Bin width", _WIDTHS, index=2, key="study-width", width=110)
    links.publish(jack=None if jack == jacks["s"] else EUCHRE.suit(jack))
    other_colour = "Red" if EUCHRE.suit(jack) in "sc" else "Black"
    choices = {"trumps": ("Trumps held", 6), "aces": ("Side aces", 4), "other_jacks": (f"{other_colour} jacks", 3)}
    with st.expander("Filter the hands"), st.container(horizontal=True, gap="medium"):
        counts = {
            feature: st.pills(label, range(size), selection_mode="multi", key=f"study-{feature}")
            for feature, (label, size) in (choices | {"voids": ("Side suits void", 4)}).items()
        }
        cards = [card for card in EUCHRE.cards if card != jack]
        held = st.multiselect("Cards held", cards, format_func=EUCHRE.label, key="study-held", placeholder="any")
    return jack, counts, hand_of(held)


def _histogram(method: Method, hands: pd.DataFrame, quantity: str, width: float, key: str) -> int | None:
    """Returns the bin last clicked."""
    counts = findings.bin_numbers(hands[quantity], width).value_counts().sort_index()
    title = f"{QUANTITIES[quantity]}, in points"
    figure = histogram((counts.index + 0.5) * width, counts, title, "Hands", bar_ids=counts.index.tolist(), width=width)
    figure["data"][0]["marker"] = {"color": [AMBER if number < 0 else GREEN for number in counts.index]}
    # One axis for both methods, wide enough for every bar.
    span = [-3.1, 4.1] if quantity == "difference" else [-2.1, 3.1]
    figure["layout"]["xaxis"] |= {"range": span, "zeroline": True}
    passing = int((hands["difference"] < 0).sum())
    st.html(tag("div", tag("b", METHOD_TITLES[method]), f": {passing:,} of {len(hands):,} hands pass"))
    clicked = chart(key, figure, f"{METHOD_TITLES[method]}: hands by {title.lower()}")
    return clicked if clicked in counts.index else None


def _listing(method: Method, hands: pd.DataFrame, jack: Card) -> None:
    def cells(row: dict[str, Any]) -> list[object]:
        position = study_position(row["cards"], jack)
        address = links.href("euchre", position=position, method=method, loners=int(STUDY_RULES.loners))
        faces = links.link(euchre_hand(row["cards"], jack // EUCHRE.stride, size="small"), address)
        difference = join([tag("b", f"{row['difference']:+.2f}"), tag("small", f"±{row['stderr']:.2f}")], " ")
        return [faces, f"{row['pickup']:+.2f}", f"{row['pass']:+.2f}", difference]

    columns = {"Hand": None, "Pickup": "pickup", "Pass": "pass", "Difference": "difference"}
    hand_table(f"study-{method}-hands", hands.sort_values("difference", kind="stable"), columns, cells)


def _study(method: Method, jack: Card, counts: dict[str, list[int]], held: int) -> None:
    state = st.session_state
    hands = findings.under_jack(method, jack, counts, held)
    quantity, width, resets = state["study-show"], state["study-width"], f"study/{method}-resets"
    # A new key forgets the bar that was clicked.
    key = f"study-{method}-{quantity}-{_WIDTHS.index(width)}-{state.get(resets, 0)}"
    clicked = _histogram(method, hands, quantity, width, key)
    if clicked is None:
        wanted = st.selectbox("List (or click a bar)", _LISTS, key=f"study-{method}-list")
        if wanted == _LISTS[0]:
            hands = hands[hands["difference"] < 0]
        elif wanted == _LISTS[1]:
            hands = hands[findings.changed_sides()[hands.index]]
    else:
        hands = hands[findings.bin_numbers(hands[quantity], width) == clicked]
        small_print(f"The bar from {clicked * width:+.2f} to {(clicked + 1) * width:+.2f} has {len(hands):,} hands.")
        st.button(
            "Leave this bar", key=f"{key}-leave", on_click=state.update, args=({resets: state.get(resets, 0) + 1},)
        )
    _listing(method, hands, jack)
    download_table(f"euchre-{method}")


def studies() -> None:
    selection = _filters()
    for column, method in zip(st.columns(2, gap="large"), METHODS, strict=True):
        with column, guard():
            _study(method, *selection)
    small_print(f"Net points for the dealer's team after three passes. Rules: {STUDY_RULES}. A hand opens its advice.")
