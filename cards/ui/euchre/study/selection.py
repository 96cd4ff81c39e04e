"""The two studies of the dealer's hands side by side: filters, histograms, and the hands behind them."""

from dataclasses import dataclass
from typing import Any

import pandas as pd
import streamlit as st

from cards.decks import EUCHRE, SUIT_SYMBOLS, Card, Hand, hand_of
from cards.euchre.advice.sampling import METHODS, Method
from cards.euchre.advice.wording import EXACT_DECIMALS, METHOD_TITLES
from cards.euchre.studies import findings, selections
from cards.euchre.studies.bower import study_position
from cards.euchre.studies.findings import Study
from cards.euchre.studies.selections import Kind
from cards.ui.euchre.parts.faces import euchre_hand
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.charts import AMBER, GREEN, Bars, chart, histogram
from cards.ui.kit.downloads import download_csv
from cards.ui.kit.listings import hand_table
from cards.ui.kit.markup import join, tag
from cards.ui.kit.messages import guard, small_print

QUANTITIES = {"difference": "Pickup minus pass", "pickup": "Pickup", "pass": "Pass"}
_WIDTHS = (0.05, 0.1, 0.25, 0.5, 1.0)
_LISTS: dict[Kind, str] = {"pass": "Hands that pass", "change": "Hands that change sides", "all": "All hands"}
_NONE_OF_THEM: dict[Kind, str] = {"pass": "none of them passes", "change": "none of them changes sides"}


@dataclass(frozen=True)
class _Selection:
    jack: Card
    counts: dict[str, list[int]]
    held: Hand
    quantity: str
    width: float
    blind: Study

    def study(self, method: Method) -> Study:
        return self.blind if method == "blind" else method


def _filters(blind: Study) -> _Selection:
    jacks = {suit: EUCHRE.card(f"J{suit}") for suit in SUIT_SYMBOLS}
    jack = address.choice("jack", jacks["s"], jacks)
    quantity = address.choice("show", "difference", {name: name for name in QUANTITIES})
    width = address.choice("width", 0.25, {str(width): width for width in _WIDTHS})
    features = {
        "trumps": ("Trumps held", 6),
        "aces": ("Side aces", 4),
        "other_jacks": (f"{selections.other_colour(jack).capitalize()} jacks", 3),
        "voids": ("Side suits void", 4),
    }
    counts = {name: address.several(name, {str(n): n for n in range(size)}) for name, (_, size) in features.items()}
    cards = {EUCHRE.code(card): card for card in EUCHRE.cards}
    held = [card for card in address.several("held", cards) if card != jack]

    views = controls.row(
        controls.select(
            "Up-card", "jack", {suit: EUCHRE.label(card) for suit, card in jacks.items()}, EUCHRE.suit(jack)
        ),
        controls.select("Show", "show", QUANTITIES, quantity),
        controls.select("Bin width", "width", {width: width for width in _WIDTHS}, width),
    )
    by_count = (
        controls.toggles(label, name, {n: n for n in range(size)}, counts[name])
        for name, (label, size) in features.items()
    )
    labels = {code: EUCHRE.label(card) for code, card in cards.items() if card != jack}
    by_card = controls.toggles("Cards held", "held", labels, list(map(EUCHRE.code, held)))
    is_filtered = bool(held) or any(counts.values())
    fold = controls.fold("Filter the hands", controls.row(*by_count), controls.row(by_card), is_open=is_filtered)
    resets = [f"{method}_{part}" for method in METHODS for part in ("bar", "page")]
    board("study-filters", tag("div", views, fold, css="cl-stack"), resets)
    return _Selection(jack, counts, hand_of(held), quantity, width, blind)


def _histogram(method: Method, hands: pd.DataFrame, chosen: _Selection) -> int | None:
    """Returns the chosen bin."""
    quantity, width = chosen.quantity, chosen.width
    counts = findings.bin_numbers(hands[quantity], width).value_counts().sort_index()
    title = f"{QUANTITIES[quantity]}, in points"
    figure = histogram((counts.index + 0.5) * width, counts, title, "Hands", bar_ids=counts.index.tolist(), width=width)
    figure["data"][0]["marker"] = {"color": [AMBER if number < 0 else GREEN for number in counts.index]}
    # One axis for both methods, wide enough for every bar.
    span = [-3.1, max(4.1, hands[quantity].max() + width)] if quantity == "difference" else [-2.1, 3.1]
    figure["layout"]["xaxis"] |= {"range": span, "zeroline": True}
    passing = len(selections.of_kind(hands, "pass"))
    rules = findings.rules_of(chosen.study(method))
    st.html(tag("div", tag("b", METHOD_TITLES[method]), f": {passing:,} of {len(hands):,} hands pass ({rules})"))
    bars = Bars(f"{method}_bar", show=f".st-key-study-{method}-hands", resets=(f"{method}_page",))
    chart(f"study-{method}", figure, f"{METHOD_TITLES[method]}: hands by {title.lower()}", bars=bars)
    return address.choice(bars.param, None, {str(number): number for number in counts.index})


def _listing(method: Method, hands: pd.DataFrame, chosen: _Selection, empty: str) -> None:
    jack, study = chosen.jack, chosen.study(method)
    rules, calls = findings.rules_of(study), [name for name in ("pickup", "alone", "pass") if name in hands]

    def cells(row: dict[str, Any]) -> list[object]:
        position = study_position(row["cards"], jack, rules)
        faces = euchre_hand(row["cards"], position.likely_trump, size="small")
        gain, error = row["difference"], f"±{row['stderr']:.2f}" if row["stderr"] else ""
        difference = join([tag("b", f"{gain:+.{2 if row['stderr'] else EXACT_DECIMALS}f}"), tag("small", error)], " ")
        link = position_link(faces, position, Settings(rules), method)
        return [link, *(f"{row[name]:+.2f}" for name in calls), difference]

    columns = {"Hand": None, **{name.capitalize(): name for name in calls}, "Difference": "difference"}
    hands = hands.sort_values("difference", kind="stable")
    listed = hand_table(f"study-{method}-hands", hands, columns, cells, f"{method}_", empty)
    if len(listed):
        name = f"euchre-{study}-{EUCHRE.code(jack)}"
        download_csv("Download these hands", name, lambda: selections.study_export(listed, study, jack))


def _study(method: Method, chosen: _Selection) -> None:
    hands = findings.under_jack(chosen.study(method), chosen.jack, chosen.counts, chosen.held)
    quantity, width, empty = chosen.quantity, chosen.width, "No hand fits."
    bar = _histogram(method, hands, chosen)
    kind: Kind = address.choice(f"{method}_list", "pass", {kind: kind for kind in _LISTS})
    if bar is None:
        tools = [controls.select("List (or click a bar)", f"{method}_list", _LISTS, kind)]
        if len(hands) and kind in _NONE_OF_THEM:
            empty = f"The filters leave {len(hands):,}, and {_NONE_OF_THEM[kind]}. Choose “All hands” to list them."
        hands = selections.of_kind(hands, kind, chosen.blind)
    else:
        hands = hands[findings.bin_numbers(hands[quantity], width) == bar]
        words = f"The bar from {bar * width:+.2f} to {(bar + 1) * width:+.2f} has {len(hands):,} hands."
        tools = [tag("span", words, css="cl-small"), controls.button("Leave this bar", {f"{method}_bar": None})]
    board(f"study-{method}-list", controls.row(*tools), resets=[f"{method}_page"])
    _listing(method, hands, chosen, empty)


def studies(blind: Study) -> None:
    selection = _filters(blind)
    for column, method in zip(st.columns(2, gap="large"), METHODS, strict=True):
        with column, guard():
            _study(method, selection)
    with_loners = " The blind difference is that of the better call, alone or not." if blind != "blind" else ""
    small_print("Net points for the dealer's team after three passes. A hand opens its advice.", with_loners)
