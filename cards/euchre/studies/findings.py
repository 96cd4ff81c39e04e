"""The stored studies, as a reader wants them: with each hand's features, and the findings. Nothing here compiles."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from cards.decks import Card, Hand
from cards.estimates import CLEAR_MARGIN, Estimate
from cards.euchre.advice.sampling import Method
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.features import features, hands_from, with_suits_moved
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, JACK, suit_of
from cards.euchre.studies.bower import CAUTIOUS_TABLE, SEED, UP_CARD, red_twin
from cards.euchre.studies.rule_of_thumb import PUBLISHED_LINES, RuleOfThumb, derived_lines, judged
from cards.paths import bundle_folder
from cards.stored.tables import read_recipe, read_table


def _reach() -> "pd.Series[float]":
    """By hand. A user's own euchre-blind in format 1 lacks it, and takes that of the table that ships."""
    folder = None if read_recipe("euchre-blind")["format"] > 1 else bundle_folder() / "precomputed"
    return read_table("euchre-blind", folder).set_index("hand")["reach"]


@lru_cache(maxsize=2)
def _study(names: tuple[str, ...], _checksums: tuple[str, ...]) -> pd.DataFrame:
    table, *settled = (read_table(name).set_index("hand") for name in names)
    table["difference"] = (table["pickup"] - table["pass"]).round(4)
    for exact in settled:
        table.update(exact.assign(stderr=0.0, difference=exact["pickup"] - exact["pass"]))
    hands = hands_from(table.index.tolist())
    return table.reset_index().assign(cards=hands, **features(hands, suit_of(UP_CARD)))


def _with_reach(table: pd.DataFrame) -> pd.DataFrame:
    return table.assign(reach=table["hand"].map(_reach()))


def study_table(method: Method) -> pd.DataFrame:
    """`euchre-open` or `euchre-blind`, with `cards` (a bit set), `difference` (pickup less pass) and the features.

    Open hands near a tie have their values from `euchre-exact`, and no error.
    """
    names = ("euchre-open", "euchre-exact") if method == "open" else ("euchre-blind",)
    return _study(names, tuple(read_recipe(name)["sha256"] for name in names)).copy(deep=False)


def shift_to(jack: Card) -> int:
    """What moves the suits between the study's jack and this one, either way."""
    return suit_of(jack) ^ suit_of(UP_CARD)


def study_row(position: Position, method: Method) -> "pd.Series[float] | None":
    """The dealer's row, if the position is the study's under a jack of any suit. The study has rules of its own."""
    if position.seat != DEALER or position.up & 7 != JACK or position.phase != BIDDING or position.deal.turn > DEALER:
        return None
    table = study_table(method)
    return table[table["cards"] == with_suits_moved(position.hand, shift_to(position.up))].iloc[0]


@dataclass(frozen=True)
class Findings:
    hands: int
    passing: int  # hands whose pass is worth more than their pickup
    too_close: int  # hands, on either side, whose difference is within its error
    mean_pass: float
    settled: int  # hands whose values are over every world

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
        mean_pass=float(table["pass"].mean()),
        settled=int((table["stderr"] == 0).sum()),
    )


@dataclass(frozen=True)
class Occasions:
    """Of the times that three passes give the dealer the choice, which some hands get more often than others."""

    passing: Estimate  # the share on which a pass is the better
    always_pickup_costs: Estimate  # points each time


def _occasions(table: pd.DataFrame) -> Occasions:
    """The errors are those of taking the rows as a sample of all hands."""
    weights, difference = table["reach"] / table["reach"].sum(), table["pickup"] - table["pass"]

    def weighted(values: "pd.Series[float]") -> Estimate:
        mean = float((weights * values).sum())
        return Estimate(mean, float(np.linalg.norm(weights * (values - mean))))

    return Occasions(weighted((difference < 0).astype(float)), weighted(-difference.clip(upper=0)))


def occasions() -> Occasions:
    return _occasions(_with_reach(study_table("blind")))


def occasions_among_the_cautious() -> Occasions:
    return _occasions(read_table(CAUTIOUS_TABLE))


def changed_sides() -> "pd.Series[bool]":
    """For each row of the studies, whether the two methods decide differently."""
    return (study_table("blind")["difference"] < 0) != (study_table("open")["difference"] < 0)


def under_jack(method: Method, jack: Card, counts: Mapping[str, Collection[int]], held: Hand) -> pd.DataFrame:
    """The study moved to this jack, kept to hands with these `held` cards and, where any are given, these counts."""
    table = study_table(method)
    table = table.assign(cards=with_suits_moved(table["cards"].to_numpy(), shift_to(jack)))  # type: ignore[arg-type]
    fits = table["cards"] & held == held
    for feature, wanted in counts.items():
        fits &= table[feature].isin(wanted) if wanted else True
    return table[fits]


def bin_numbers(values: "pd.Series[float]", width: float) -> "pd.Series[int]":
    """Bin n runs from n * width up to, but not including, the next."""
    return (values / width + 1e-9).floordiv(1).astype(int)


def counts_between(method: Method, quantity: str, edges: Sequence[float]) -> list[int]:
    return np.histogram(study_table(method)[quantity], edges)[0].tolist()


@lru_cache(maxsize=1)
def _rules_of_thumb(_checksum: str) -> tuple[RuleOfThumb, RuleOfThumb]:
    table = _with_reach(study_table("blind"))
    # A hand and its red twin share their figures, so they go to the same half.
    twins = np.minimum(table["cards"].to_numpy(), red_twin(table["cards"].to_numpy()))  # type: ignore[arg-type]
    numbers = np.unique(twins, return_inverse=True)[1]
    is_fitted = np.random.default_rng(SEED).random(len(table))[numbers] < 0.5
    return judged(derived_lines(table[is_fitted]), table[~is_fitted]), judged(PUBLISHED_LINES, table[~is_fitted])


def rules_of_thumb() -> tuple[RuleOfThumb, RuleOfThumb]:
    """Ours, and the published one, both judged on the half of the blind study that ours was not fitted to."""
    return _rules_of_thumb(read_recipe("euchre-blind")["sha256"])


def convergence() -> pd.DataFrame:
    """For each number of worlds, the largest and the median error of a hand's value."""
    table = read_table("euchre-convergence")
    errors = (table["value"] - table["reference"]).abs().groupby(table["worlds"])
    return errors.agg(largest="max", typical="median", deals="size").reset_index()
