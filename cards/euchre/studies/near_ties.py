"""The hands of the open-hand study that sampling leaves in doubt, settled over every world."""

import pandas as pd

from cards.decks import EUCHRE, Hand
from cards.euchre.advice.sampling import Trials
from cards.euchre.exact.counting import Census
from cards.euchre.exact.evaluation import counting_job
from cards.euchre.game.features import hands_from
from cards.euchre.game.outcomes import POINTS
from cards.euchre.studies.bower import NEAR_TIE, Row, red_twin, study_position
from cards.work.jobs import complete_here


def near_ties(sampled: pd.DataFrame) -> list[Hand]:
    """Of `euchre-open`, one of each pair of red twins of which either is near a tie."""
    close = sampled[(sampled["pickup"] - sampled["pass"]).round(4).abs() <= NEAR_TIE * sampled["stderr"]]
    return sorted({min(hand, red_twin(hand)) for hand in map(int, hands_from(close["hand"].tolist()))})


def exact_rows(hand: Hand) -> list[Row]:
    """The rows of a hand and of its red twin. Totals are points over all worlds."""
    position = study_position(hand)
    counts = complete_here(counting_job(Census(position, Trials(position, "open").actions)))
    (passing, pickup, _), worlds = (counts @ POINTS).tolist(), int(counts[0].sum())
    values = {"pickup": pickup / worlds, "pass": passing / worlds, "pickup_total": pickup, "pass_total": passing}
    return [{"hand": EUCHRE.listed(twin), **values, "worlds": worlds} for twin in sorted({hand, red_twin(hand)})]
