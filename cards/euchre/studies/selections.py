"""Parts of the studies and the charts, as a reader picks them, and as tables that say what they are of."""

from typing import Literal

import pandas as pd

from cards.decks import EUCHRE, Card, Hand, cards_of
from cards.euchre.game.features import with_suits_moved
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import ROUND_TWO
from cards.euchre.player.win_chances import stored_win_chances
from cards.euchre.studies.findings import Study, changed_sides, rules_of, shift_to

Kind = Literal["pass", "change", "all"]


def of_kind(hands: pd.DataFrame, kind: Kind, blind: Study = "blind") -> pd.DataFrame:
    """Of a study's hands: those that do better to pass, or that the two methods decide differently, or all."""
    if kind == "pass":
        return hands[hands["difference"] < 0]
    return hands[changed_sides(blind)[hands.index]] if kind == "change" else hands


def other_colour(jack: Card) -> str:
    return "red" if EUCHRE.suit(jack) in "sc" else "black"


def _spelled(hands: "pd.Series[Hand]") -> list[str]:
    return [EUCHRE.listed(hand) for hand in hands.tolist()]


def study_export(hands: pd.DataFrame, study: Study, jack: Card) -> pd.DataFrame:
    """Rows of `findings.under_jack`, in that jack's suits."""
    table = hands.assign(hand=_spelled(hands["cards"])).filter(
        ["hand", "pickup", "alone", "pass", "stderr", "worlds", "difference"]
    )
    if "discard" in hands:
        moved = {
            EUCHRE.code(card): EUCHRE.code(cards_of(with_suits_moved(1 << card, shift_to(jack)))[0])
            for card in EUCHRE.cards
        }
        table = table.assign(discard=hands["discard"].astype(str).map(moved))
    return table.assign(up=EUCHRE.code(jack), method=study.removesuffix("-loners"), rules=str(rules_of(study)))


def chart_export(hands: pd.DataFrame, up: Card, turn: int) -> pd.DataFrame:
    """Rows of `bidding_charts.charted_hands`."""
    trumps = [EUCHRE.suits[suit] for suit in hands["trump"]]
    table = pd.DataFrame({"hand": _spelled(hands["cards"]), "trumps": trumps, "bid": hands["call"].tolist()})
    return table.assign(up=EUCHRE.code(up), seat=turn % 4 + 1, round=turn // ROUND_TWO + 1, rules=str(STANDARD_RULES))


def score_export() -> pd.DataFrame:
    """The chance that the team about to deal wins, from each score under the standard rules."""
    grid = pd.DataFrame(stored_win_chances(STANDARD_RULES)).rename_axis(index="dealers_score", columns="others_score")
    return pd.Series(grid.stack(), name="dealers_win").reset_index().assign(rules=str(STANDARD_RULES))
