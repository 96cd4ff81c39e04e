"""The chance of a contract, or of two on the same deals, as the deals are solved."""

from dataclasses import dataclass
from functools import lru_cache

import streamlit as st

from cards.bridge.analysis import checked_vulnerability
from cards.bridge.double_dummy.partners import Partners
from cards.bridge.double_dummy.sampling import Layouts, TrickCounts, plays_of, tricks_job
from cards.bridge.game.contracts import (
    BIDDING_ORDER,
    SEVEN_NO_TRUMPS,
    STRAIN_NAMES,
    Contract,
    is_vulnerable,
    read_contract,
)
from cards.bridge.game.deals import NORTH, SEAT_NAMES, SOUTH
from cards.bridge.game.success_rates import rarity
from cards.bridge.text.descriptions import read_description
from cards.decks import BRIDGE, Hand
from cards.limits import MAX_PAGE_DEALS, MAX_SEED
from cards.ui.bridge.parts import DOUBLE_DUMMY, coloured, unused_words
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.charts import AMBER, BLUE, GREEN, chart, histogram
from cards.ui.kit.faces import hand_line
from cards.ui.kit.live import live
from cards.ui.kit.markup import join, table, tag
from cards.ui.kit.messages import answer, guard, note, small_print

DEFAULT_DEALS = 200

_CONTRACTS = [
    Contract(level, strain, declarer)
    for declarer in (SOUTH, NORTH)
    for level in range(1, 8)
    for strain in BIDDING_ORDER
]


@dataclass(frozen=True)
class Asked:
    contracts: tuple[Contract, ...]  # one, or two to compare
    vulnerable: bool
    deals: int
    seed: int

    @classmethod
    def from_address(cls) -> "Asked":
        contract, versus = (
            address.read("contract", SEVEN_NO_TRUMPS, read_contract),
            address.read("versus", None, read_contract),
        )
        return cls(
            (contract,) if versus is None else (contract, versus),
            is_vulnerable(SOUTH, address.read("vulnerable", None, checked_vulnerability)),
            address.number("deals", DEFAULT_DEALS, 1, MAX_PAGE_DEALS),
            address.number("seed", 0, 0, MAX_SEED),
        )


@lru_cache(maxsize=16)
def _partners(south: Hand, text: str) -> Partners:
    return Partners(south, read_description(text, south))


def _controls(asked: Asked) -> None:
    options = {contract.spelled(): str(contract) for contract in (*_CONTRACTS, *asked.contracts)}
    contract, versus = [*(each.spelled() for each in asked.contracts), None][:2]
    fields = (
        controls.select("Contract", "contract", options, contract),
        controls.select("Compare with", "versus", {None: "Nothing", **options}, versus),
        controls.select("Vulnerable", "vulnerable", {None: "No", "NS": "Yes"}, "NS" if asked.vulnerable else None),
        controls.number("Deals", "deals", asked.deals, 1, MAX_PAGE_DEALS),
    )
    board("bridge-contract", controls.row(*fields))


def _sentence(counts: TrickCounts, asked: Asked) -> str:
    first, *second = asked.contracts
    return str(counts.compare(first, second[0], asked.vulnerable) if second else counts.chance(first))


def _figures(counts: TrickCounts, asked: Asked) -> None:
    def row(contract: Contract) -> list[object]:
        share, low, high = counts.chance(contract).percentages()
        tricks, score = counts.tricks(contract), counts.score(contract, asked.vulnerable)
        return [
            tag("b", coloured(str(contract))),
            join([share, tag("small", f"{low} to {high}")]),
            join([f"{tricks.mean:.2f}", tag("small", f"± {tricks.stderr:.2f}")]),
            join([f"{round(score.mean):+}", tag("small", f"± {score.stderr:.0f}")]),
        ]

    headings = ["Contract", "Makes (95% interval)", "Mean tricks", "Mean score"]
    st.html(table(headings, map(row, asked.contracts), css="cl-contracts cl-chances"))


def _histogram(counts: TrickCounts, asked: Asked) -> None:
    """A line stands before the first bar on which each contract makes."""
    by_play = {contract.play: contract for contract in asked.contracts}
    colours = dict(zip(by_play, (GREEN, BLUE), strict=False))
    names = {play: f"{SEAT_NAMES[play.declarer]} in {STRAIN_NAMES[play.strain]}" for play in by_play}
    title = "Declarer's tricks" if len(names) > 1 else f"Tricks for {names[asked.contracts[0].play]}"
    bars, lines, labels = [], [], []
    for (play, contract), pattern in zip(by_play.items(), ("", "/"), strict=False):
        shares = [deals / counts.deals.total() for deals in counts.by_tricks(contract)]
        figure = histogram(range(14), shares, title, "Share of deals", y_format=".1%")
        marker = {"color": colours[play], "pattern": {"shape": pattern}}
        bars.append(figure["data"][0] | {"name": names[play], "marker": marker})
    for place, contract in enumerate(asked.contracts):
        at, line = contract.tricks - 0.5, {"color": AMBER, "width": 2, "dash": "dot"}
        height = 1 - 0.12 * place
        lines.append({"type": "line", "x0": at, "x1": at, "yref": "paper", "y0": 0, "y1": height, "line": line})
        label = {"text": f"{contract} makes →", "xanchor": "right", "yanchor": "top", "showarrow": False}
        labels.append(label | {"x": at, "yref": "paper", "y": height})
    layout = figure["layout"] | {"shapes": lines, "annotations": labels, "showlegend": len(bars) > 1}
    layout["xaxis"]["dtick"] = 1
    layout["yaxis"]["range"] = [0, (1 + 0.18 * len(lines)) * max(max(bar["y"]) for bar in bars)]
    chart("bridge-tricks", {"data": bars, "layout": layout}, f"{title}, over the random deals", height=260)


def show_chances(south: Hand, partner: str, asked: Asked) -> None:
    """With a `partner`, this is the page's answer."""
    with guard():
        partners = _partners(south, partner) if partner else None
        plays, top = plays_of(asked.contracts), st.container()
        job = tricks_job(Layouts(south, partners, asked.deals, asked.seed), plays)

        def headline(counts: TrickCounts) -> None:
            if partners:
                understood = coloured(f"{partners.description} {rarity(partners.count)}")
                held = join(["You hold ", hand_line(BRIDGE, south)])
                answer(_sentence(counts, asked), held, understood, unused_words(partners.description))
            else:
                note(tag("b", _sentence(counts, asked), data_announce=""))

        def draw(counts: TrickCounts) -> None:
            _figures(counts, asked)
            _histogram(counts, asked)

        _controls(asked)
        live(
            "bridge-chance",
            (south, partners and str(partners.description), plays, asked.deals, asked.seed),
            lambda: job,
            draw,
            lambda counts: f"{counts.deals.total():,} deals",
            headline=(top, headline),
        )
        small_print(f"You are South, and the unseen cards are dealt at random. {DOUBLE_DUMMY} Real play has to guess.")
