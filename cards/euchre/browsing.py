"""The stored studies, as a reader wants them: with each hand's features, and the findings. Nothing here compiles."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from cards.decks import EUCHRE, Hand, hand_of
from cards.estimates import CLEAR_MARGIN
from cards.euchre.deal import BIDDING
from cards.euchre.holdings import features
from cards.euchre.position import Position
from cards.euchre.rules import DEALER, JACK
from cards.euchre.study import UP_CARD, with_suits_moved
from cards.euchre.trials import Method
from cards.tables import read_recipe, read_table


def hand_from(listed: str) -> Hand:
    """From a table's trusted spelling."""
    return hand_of(EUCHRE.card(listed[start : start + 2]) for start in range(0, len(listed), 2))


@lru_cache(maxsize=2)
def _study(name: str, _checksum: str) -> pd.DataFrame:
    table = read_table(name)
    hands = np.array([hand_from(listed) for listed in table["hand"].tolist()])
    difference = (table["pickup"] - table["pass"]).round(4)
    described = features(hands, UP_CARD >> 3)
    return table.assign(cards=hands, difference=difference, **described)


def study_table(method: Method) -> pd.DataFrame:
    """`euchre-open` or `euchre-blind`, with `cards` (a bit set), `difference` (pickup less pass) and the features."""
    name = f"euchre-{method}"
    return _study(name, read_recipe(name)["sha256"]).copy(deep=False)


def study_row(position: Position, method: Method) -> "pd.Series[float] | None":
    """The dealer's row, if the position is the study's under a jack of any suit. The study has rules of its own."""
    if position.seat != DEALER or position.up & 7 != JACK or position.phase != BIDDING or position.deal.turn > DEALER:
        return None
    table = study_table(method)
    return table[table["cards"] == with_suits_moved(position.hand, position.up)].iloc[0]


@dataclass(frozen=True)
class Findings:
    hands: int
    passing: int  # hands whose pass is worth more than their pickup
    too_close: int  # hands, on either side, whose difference is within its error
    always_pickup_costs: float  # points for each time that the decision comes up
    mean_pickup: float
    mean_pass: float

    @property
    def passing_share(self) -> float:
        return self.passing / self.hands


def findings(method: Method) -> Findings:
    table = study_table(method)
    difference = table["difference"]
    return Findings(
        hands=len(table),
        passing=int((difference < 0).sum()),
        too_close=int((difference.abs() <= CLEAR_MARGIN * table["stderr"]).sum()),
        always_pickup_costs=float(-difference.clip(upper=0).mean()),
        mean_pickup=float(table["pickup"].mean()),
        mean_pass=float(table["pass"].mean()),
    )


def side_changes() -> pd.DataFrame:
    """The blind rows of the hands that the two methods decide differently, with `open_difference`."""
    table = study_table("blind").assign(open_difference=study_table("open")["difference"])
    return table[(table["difference"] < 0) != (table["open_difference"] < 0)]


def convergence() -> pd.DataFrame:
    """For each number of worlds, the largest and the median error of a hand's value."""
    table = read_table("euchre-convergence")
    errors = (table["value"] - table["reference"]).abs().groupby(table["worlds"])
    return errors.agg(largest="max", typical="median", deals="size").reset_index()
