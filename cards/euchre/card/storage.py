"""The two fitted cards and their costs, to and from the rows of a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import pandas as pd

from cards.estimates import Estimate
from cards.euchre.card.costs import CountCost, Slip
from cards.euchre.card.count import THRESHOLDS, Count
from cards.euchre.card.donating import Donating
from cards.euchre.card.players import CARD, WHOLE_CARD, LearningCard
from cards.euchre.game.house_rules import Rules
from cards.euchre.text.reading import read_position
from cards.stored.tables import read_recipe, read_table

CARD_TABLE = "euchre-card"
_COLUMNS = {
    "stick": "bool",
    "part": "str",
    "name": "str",
    "seat": "Int8",
    "value": "float",
    "stderr": "float",
    "share": "float",
    "deals": "Int32",
    "choices": "str",  # with commas between
}
_Row = dict[str, Any]


@dataclass(frozen=True)
class MeasuredCard:
    rules: Rules
    card: LearningCard
    cost: CountCost  # of its bids
    whole_loss: Estimate  # with its discards and opening leads too, on the same deals


def _table(rules: Rules, rows: Iterator[_Row]) -> pd.DataFrame:
    filled = [{"stick": rules.stick, "choices": "", **row} for row in rows]
    return pd.DataFrame(filled, columns=list(_COLUMNS)).astype(_COLUMNS)


def _card_rows(card: LearningCard) -> Iterator[_Row]:
    for term, points in card.count.terms:
        yield {"part": "term", "name": term, "value": points}
    for name, by_seat in zip(THRESHOLDS, card.count.thresholds, strict=True):
        for seat, points in enumerate(by_seat, 1):
            yield {"part": "threshold", "name": name, "seat": seat, "value": points}
    for situation, line in card.lines.items():
        yield {"part": "line", "name": situation, "choices": ",".join(line)}
    needs = ",".join(f"{ours}-{theirs}" for ours, theirs in card.donating.needs)
    yield {"part": "donate", "name": card.donating.occasion, "choices": needs}


def _cost_rows(cost: CountCost, whole_loss: Estimate) -> Iterator[_Row]:
    def row(part: str, name: str, estimate: Estimate) -> _Row:
        return {"part": part, "name": name, "value": estimate.mean, "stderr": estimate.stderr, "deals": cost.deals}

    yield row("loss", CARD, cost.loss)
    yield row("loss", WHOLE_CARD, whole_loss)
    for seat, loss in enumerate(cost.by_seat, 1):
        yield row("seat_loss", CARD, loss) | {"seat": seat}
    for slip in cost.slips:
        yield row("slip", str(slip.position), slip.cost) | {
            "share": slip.share,
            "choices": f"{slip.said},{slip.better}",
        }


def card_table(rules: Rules, card: LearningCard) -> pd.DataFrame:
    return _table(rules, _card_rows(card))


def cost_table(rules: Rules, cost: CountCost, whole_loss: Estimate) -> pd.DataFrame:
    return _table(rules, _cost_rows(cost, whole_loss))


def _part(table: pd.DataFrame, stick: bool, part: str) -> list[Any]:
    return list(table[(table["stick"] == stick) & (table["part"] == part)].itertuples())


def card_in(table: pd.DataFrame, stick: bool) -> LearningCard:
    terms = tuple((row.name, int(row.value)) for row in _part(table, stick, "term"))
    numbers = {(row.name, row.seat): int(row.value) for row in _part(table, stick, "threshold")}
    thresholds = tuple(tuple(numbers[name, seat] for seat in range(1, 5)) for name in THRESHOLDS)
    [donate] = _part(table, stick, "donate")
    needs = (each.split("-") for each in donate.choices.split(",") if each)
    donating = Donating(donate.name, tuple((int(ours), int(theirs)) for ours, theirs in needs))
    lines = {row.name: tuple(row.choices.split(",")) for row in _part(table, stick, "line")}
    return LearningCard(Count(terms, thresholds), donating, lines)


def _estimate(row: Any) -> Estimate:
    return Estimate(row.value, row.stderr)


def _slip(row: Any, rules: Rules) -> Slip:
    said, better = row.choices.split(",")
    return Slip(read_position(row.name, rules), said, better, row.share, _estimate(row))


@lru_cache(maxsize=4)
def _stored(stick: bool, _checksum: str) -> MeasuredCard:
    table, rules = read_table(CARD_TABLE), Rules(stick=stick)
    losses = {row.name: row for row in _part(table, stick, "loss")}
    by_seat = tuple(map(_estimate, _part(table, stick, "seat_loss")))
    slips = tuple(_slip(row, rules) for row in _part(table, stick, "slip"))
    cost = CountCost(int(losses[CARD].deals), _estimate(losses[CARD]), by_seat, slips)
    return MeasuredCard(rules, card_in(table, stick), cost, _estimate(losses[WHOLE_CARD]))


def stored_card(stick: bool) -> MeasuredCard:
    """No other house rule has a card of its own. Raises `TableError`."""
    return _stored(stick, read_recipe(CARD_TABLE)["sha256"])
