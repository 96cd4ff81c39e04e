"""Building `euchre-exact`: each dealer's hand of the study, over every world."""

from functools import partial

import pandas as pd

from cards.decks import EUCHRE, Hand
from cards.euchre.advice.sampling import Trials
from cards.euchre.exact.all_hands.halves import Counts
from cards.euchre.exact.all_hands.totals import hands_with, part_totals, parts_with
from cards.euchre.exact.counting import Census
from cards.euchre.exact.evaluation import counting_job
from cards.euchre.game.features import hands_under
from cards.euchre.game.outcomes import POINTS
from cards.euchre.game.rules import HAND_SIZE
from cards.euchre.studies.bower import UP_CARD, study_position
from cards.stored.building import Workshop
from cards.work.runs import complete

_TOTALS = ["pickup_total", "pass_total", "worlds"]  # a total is the dealer's points in all the worlds
_ALONE_COSTS = 25  # a hand by itself takes about as long as so many do together


def hand_totals(hand: Hand) -> pd.DataFrame:
    """By the search that serves any one position."""
    position = study_position(hand)
    counts = complete(counting_job(Census(position, Trials(position, "open").actions)))
    passing, pickup, _ = counts @ POINTS
    return pd.DataFrame([(pickup, passing, counts[0].sum())], columns=_TOTALS).assign(hand=EUCHRE.listed(hand))


def _shared_totals(names: list[str], part: Counts) -> pd.DataFrame:
    return pd.DataFrame(part_totals(part), columns=_TOTALS).assign(hand=names)


def _missing_totals(workshop: Workshop, black_cards: int, done: set[str]) -> pd.DataFrame | None:
    """Of the hands with so many black cards, which are worked out together."""
    hands = {EUCHRE.listed(hand): hand for hand in hands_with(black_cards)}
    missing = [name for name in hands if name not in done]
    if not missing:
        return None
    if len(missing) * _ALONE_COSTS < len(hands):
        return pd.concat(hand_totals(hands[name]) for name in missing)
    parts, totals = parts_with(black_cards), partial(_shared_totals, list(hands))
    found = workshop.stage(f"black-{black_cards}").in_parts(len(parts), lambda n: totals(parts[n]))
    return found.groupby("hand").sum().loc[missing].reset_index()


def _as_table(totals: pd.DataFrame) -> pd.DataFrame:
    order = {EUCHRE.listed(hand): place for place, hand in enumerate(hands_under(UP_CARD))}
    means = {action: totals[f"{action}_total"] / totals["worlds"] for action in ("pickup", "pass")}
    table = totals.assign(**means)[["hand", *means, *_TOTALS]]
    return table.sort_values("hand", key=lambda hands: hands.map(order), ignore_index=True)


def exact_table(workshop: Workshop) -> pd.DataFrame:
    """It goes on from the rows that the table has, which is stored each time that it grows."""
    table = workshop.stored()
    for black_cards in range(HAND_SIZE + 1):
        found = _missing_totals(workshop, black_cards, set() if table is None else set(table["hand"]))
        if found is not None:
            table = _as_table(pd.concat([table, found]))
            workshop.store(table)
    assert table is not None
    return table
