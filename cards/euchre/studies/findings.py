"""The stored studies, as a reader wants them: with each hand's features, and the findings. Nothing here compiles."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

import numpy as np
import pandas as pd

from cards.decks import Card, Hand
from cards.estimates import CLEAR_MARGIN, Estimate
from cards.euchre.advice.results import Evaluation
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.features import features, hands_from, with_suits_moved
from cards.euchre.game.house_rules import STUDY_RULES, Rules
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, JACK, suit_of
from cards.euchre.studies.bower import (
    CAUTIOUS_TABLE,
    EXACT_TABLE,
    LONERS_RULES,
    SEED,
    UP_CARD,
    red_twin,
    study_position,
)
from cards.euchre.studies.rule_of_thumb import PUBLISHED_LINES, RuleOfThumb, derived_lines, judged
from cards.paths import bundle_folder
from cards.stored.tables import read_recipe, read_table

Study = Literal["blind", "open", "blind-loners"]


def rules_of(study: Study) -> Rules:
    return LONERS_RULES if study == "blind-loners" else STUDY_RULES


def _reach() -> "pd.Series[float]":
    """By hand. A user's own euchre-blind in format 1 lacks it, and takes that of the table that ships."""
    folder = None if read_recipe("euchre-blind")["format"] > 1 else bundle_folder() / "precomputed"
    return read_table("euchre-blind", folder).set_index("hand")["reach"]


def _gain(table: pd.DataFrame) -> "pd.Series[float]":
    return table.filter(["pickup", "alone"]).max(axis=1) - table["pass"]


@lru_cache(maxsize=3)
def _study(names: tuple[str, ...], _checksums: tuple[str, ...]) -> pd.DataFrame:
    table, *settled = (read_table(name).set_index("hand") for name in names)
    table["difference"] = _gain(table).round(4)
    for exact in settled:
        table.update(exact.assign(stderr=0.0, difference=exact["pickup"] - exact["pass"]))
    hands = hands_from(table.index.tolist())
    return table.reset_index().assign(cards=hands, **features(hands, suit_of(UP_CARD)))


def study_table(study: Study) -> pd.DataFrame:
    """Its stored table, with `cards` (a bit set), `difference` (the better call less a pass) and the features.

    Open hands have the values of `euchre-exact`, and no error. A user's own may lack some, which stay as sampled.
    """
    names = ("euchre-open", EXACT_TABLE) if study == "open" else (f"euchre-{study}",)
    return _study(names, tuple(read_recipe(name)["sha256"] for name in names)).copy(deep=False)


def _with_reach(study: Study) -> pd.DataFrame:
    table = study_table(study)
    return table if "reach" in table else table.assign(reach=table["hand"].map(_reach()))


def shift_to(jack: Card) -> int:
    """What moves the suits between the study's jack and this one, either way."""
    return suit_of(jack) ^ suit_of(UP_CARD)


def study_row(position: Position, study: Study) -> "pd.Series[float] | None":
    """The dealer's row, if the position is the study's under a jack of any suit. The study has rules of its own."""
    if position.seat != DEALER or position.up & 7 != JACK or position.phase != BIDDING or position.deal.turn > DEALER:
        return None
    table = study_table(study)
    return table[table["cards"] == with_suits_moved(position.hand, shift_to(position.up))].iloc[0]


def with_exact_values(position: Position, sampled: Evaluation) -> Evaluation | None:
    """An evaluation with the stored open-hand points of pickup and pass in place of its own, if it is the study's.

    The table keeps nothing else, so the shares of the outcomes stay as they were sampled.
    """
    is_studied = position == study_position(position.hand, position.up) and sampled.win is None
    row = study_row(position, "open") if is_studied else None
    if row is None or row["stderr"]:
        return None
    best = max(row["pickup"], row["pass"])
    actions = sorted(
        (
            replace(value, mean=row[value.action], stderr=0.0, gap=best - row[value.action], gap_stderr=0.0)
            for value in sampled.actions
        ),
        key=lambda value: value.gap,
    )
    return replace(sampled, worlds=int(row["worlds"]), exact=True, best=actions[0].action, actions=tuple(actions))


@dataclass(frozen=True)
class Findings:
    hands: int
    passing: int  # hands whose pass is worth more than their pickup
    too_close: int  # hands, on either side, whose difference is within its error
    mean_pass: float
    settled: int  # hands whose values are over every world
    deals_solved: int  # their worlds

    @property
    def passing_share(self) -> float:
        return self.passing / self.hands


def findings(study: Study) -> Findings:
    table = study_table(study)
    difference = table["difference"]
    return Findings(
        hands=len(table),
        passing=int((difference < 0).sum()),
        too_close=int((difference.abs() <= CLEAR_MARGIN * table["stderr"]).sum()),
        mean_pass=float(table["pass"].mean()),
        settled=int((table["stderr"] == 0).sum()),
        deals_solved=int(table["worlds"][table["stderr"] == 0].sum()),
    )


@dataclass(frozen=True)
class Occasions:
    """Of the times that three passes give the dealer the choice, which some hands get more often than others."""

    passing: Estimate  # the share on which a pass is the better
    always_pickup_costs: Estimate  # points each time


def _occasions(table: pd.DataFrame) -> Occasions:
    """The errors are those of taking the rows as a sample of all hands."""
    weights, difference = table["reach"] / table["reach"].sum(), _gain(table)

    def weighted(values: "pd.Series[float]") -> Estimate:
        mean = float((weights * values).sum())
        return Estimate(mean, float(np.linalg.norm(weights * (values - mean))))

    return Occasions(weighted((difference < 0).astype(float)), weighted(-difference.clip(upper=0)))


def occasions(study: Study = "blind") -> Occasions:
    return _occasions(_with_reach(study))


def occasions_among_the_cautious() -> Occasions:
    return _occasions(read_table(CAUTIOUS_TABLE))


def share_played_alone() -> float:
    """Of the hands, where loners are allowed."""
    table = study_table("blind-loners")
    return float((table["alone"] > table[["pickup", "pass"]].max(axis=1)).mean())


def changed_sides(blind: Study = "blind") -> "pd.Series[bool]":
    """For each row of the studies, whether this one and the open one decide differently."""
    return (study_table(blind)["difference"] < 0) != (study_table("open")["difference"] < 0)


def under_jack(study: Study, jack: Card, counts: Mapping[str, Collection[int]], held: Hand) -> pd.DataFrame:
    """The study moved to this jack, kept to hands with these `held` cards and, where any are given, these counts."""
    table = study_table(study)
    table = table.assign(cards=with_suits_moved(table["cards"].to_numpy(), shift_to(jack)))  # type: ignore[arg-type]
    fits = table["cards"] & held == held
    for feature, wanted in counts.items():
        fits &= table[feature].isin(wanted) if wanted else True
    return table[fits]


def bin_numbers(values: "pd.Series[float]", width: float) -> "pd.Series[int]":
    """Bin n runs from n * width up to, but not including, the next."""
    return (values / width + 1e-9).floordiv(1).astype(int)


def counts_between(study: Study, quantity: str, edges: Sequence[float]) -> list[int]:
    return np.histogram(study_table(study)[quantity], edges)[0].tolist()


@lru_cache(maxsize=2)
def _rules_of_thumb(study: Study, _checksum: str) -> tuple[RuleOfThumb, RuleOfThumb]:
    table = _with_reach(study)
    # A hand and its red twin share their figures, so they go to the same half.
    twins = np.minimum(table["cards"].to_numpy(), red_twin(table["cards"].to_numpy()))  # type: ignore[arg-type]
    numbers = np.unique(twins, return_inverse=True)[1]
    is_fitted = np.random.default_rng(SEED).random(len(table))[numbers] < 0.5
    return judged(derived_lines(table[is_fitted]), table[~is_fitted]), judged(PUBLISHED_LINES, table[~is_fitted])


def rules_of_thumb(study: Study = "blind") -> tuple[RuleOfThumb, RuleOfThumb]:
    """Ours, and the published one, both judged on the half of the blind study that ours was not fitted to."""
    return _rules_of_thumb(study, read_recipe(f"euchre-{study}")["sha256"])


def convergence() -> pd.DataFrame:
    """For each number of worlds, the largest and the median error of a hand's value."""
    table = read_table("euchre-convergence")
    errors = (table["value"] - table["reference"]).abs().groupby(table["worlds"])
    return errors.agg(largest="max", typical="median", deals="size").reset_index()
