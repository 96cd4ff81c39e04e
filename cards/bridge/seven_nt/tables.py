"""The bridge tables, all exact."""

from collections.abc import Callable, Mapping

import pandas as pd

from cards.bridge.game.holdings import dotted, high_card_points, holdings_of, shape, suit_points, suit_top_tricks
from cards.bridge.seven_nt.distributions import ALL_HANDS, hands_by, hands_by_shape
from cards.bridge.seven_nt.winners import all_winners
from cards.stored.building import TableSpec, Workshop


def _winners() -> pd.DataFrame:
    rows = [
        (dotted(hand), shape(hand), max(map(int.bit_count, holdings_of(hand))), high_card_points(hand))
        for hand in all_winners()
    ]
    table = pd.DataFrame(rows, columns=["hand", "shape", "longest_suit", "points"])
    return table.sort_values(["shape", "points"], ascending=[True, False]).sort_values(
        "longest_suit", kind="stable", ignore_index=True
    )


def _distribution(column: str, hands: Mapping[int, int] | Mapping[str, int]) -> pd.DataFrame:
    table = pd.DataFrame({column: list(hands), "hands": list(hands.values())})
    return table.assign(probability=table["hands"] / ALL_HANDS)


def _exact(name: str, summary: str, rules: str, compute: Callable[[], pd.DataFrame]) -> TableSpec:
    def build(workshop: Workshop) -> pd.DataFrame:
        return workshop.in_parts(1, lambda _: compute())

    return TableSpec(name, summary, rules, build)


TABLES = (
    _exact(
        "bridge-winners",
        "each hand that is sure to make 7NT",
        "every suit has its ace, and a suit of N cards has the top min(N, 13 - N)",
        _winners,
    ),
    _exact(
        "bridge-top-tricks",
        "each number of top tricks, with the hands that have it",
        "a suit's run from the ace, or its whole length once the run is as long as the cards outstanding",
        lambda: _distribution("top_tricks", hands_by(suit_top_tricks)),
    ),
    _exact(
        "bridge-points",
        "each number of high-card points, with the hands that have it",
        "ace 4, king 3, queen 2, jack 1",
        lambda: _distribution("points", hands_by(suit_points)),
    ),
    _exact(
        "bridge-shapes",
        "each shape, with the hands that have it",
        "the four suit lengths, longest first",
        lambda: _distribution("shape", hands_by_shape()),
    ),
)
