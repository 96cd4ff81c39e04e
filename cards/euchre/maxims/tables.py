"""The stored verdicts on the maxims: a row for each, with its weak spots and examples as JSON."""

import json
from dataclasses import asdict
from typing import Any

import pandas as pd

from cards.estimates import Estimate
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.maxims.maxim import Trial
from cards.euchre.maxims.sayings import MAXIMS
from cards.euchre.maxims.testing import SEED, verdict_on
from cards.euchre.maxims.verdict import Example, Verdict, WeakSpot
from cards.euchre.player.storage import POLICY_TABLE
from cards.euchre.player.win_chances import CHANCES_TABLE, SCORE_TABLE
from cards.stored.building import TableSpec, Workshop
from cards.stored.tables import read_table

MAXIMS_TABLE, DEALS = "euchre-maxims", 60_000
_ESTIMATES = ("comes_up", "right", "cost", "cost_of_keeping", "cost_of_breaking")


def row_of(name: str, verdict: Verdict) -> dict[str, Any]:
    row, plain = {"maxim": name, "deals": verdict.deals, "times": verdict.times}, asdict(verdict)
    for figure in _ESTIMATES:
        row |= {figure: plain[figure]["mean"], f"{figure}_stderr": plain[figure]["stderr"]}
    return row | {part: json.dumps(plain[part]) for part in ("weak_spots", "examples")}


def _weak_spot(when: list[str], share: float, wrong: dict[str, float], is_exception: bool) -> WeakSpot:
    return WeakSpot(tuple(when), share, Estimate(**wrong), is_exception)


def _example(position: str, score: list[int] | None, trial: dict[str, Any]) -> Example:
    tried = Trial(trial["kept"], trial["broken"], Estimate(**trial["gain"]))
    return Example(position, (score[0], score[1]) if score else None, tried)


def verdict_of(row: dict[Any, Any]) -> Verdict:
    return Verdict(
        row["deals"],
        row["times"],
        **{figure: Estimate(row[figure], row[f"{figure}_stderr"]) for figure in _ESTIMATES},
        weak_spots=tuple(_weak_spot(**spot) for spot in json.loads(row["weak_spots"])),
        examples=tuple(_example(**example) for example in json.loads(row["examples"])),
    )


def stored_verdicts() -> dict[str, Verdict]:
    """By the maxim's name. One that was added since the table was built has none. Raises `TableError`."""
    return {row["maxim"]: verdict_of(row) for row in read_table(MAXIMS_TABLE).to_dict("records")}


def _build(workshop: Workshop) -> pd.DataFrame:
    def part(index: int) -> pd.DataFrame:
        name = list(MAXIMS)[index]
        return pd.DataFrame([row_of(name, verdict_on(MAXIMS[name], DEALS))])

    return workshop.in_parts(len(MAXIMS), part)


TABLES = (
    TableSpec(
        MAXIMS_TABLE,
        "each euchre maxim, with how often it comes up and is right, its cost, exceptions and examples",
        str(STANDARD_RULES),
        _build,
        SEED,
        f"{DEALS:,} duplicate deals for each of {', '.join(MAXIMS)}",
        needs=(POLICY_TABLE, SCORE_TABLE, CHANCES_TABLE),
    ),
)
