"""The built-in player's bids, summed into charts. Reading one compiles nothing."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from cards.decks import EUCHRE, Card
from cards.euchre.game.actions import bid_name, suit_name
from cards.euchre.game.features import features, hands_from
from cards.euchre.game.rules import PASS, ROUND_TWO, suit_of
from cards.euchre.studies.bids import BIDS_TABLE, TABLE_SUIT
from cards.stored.tables import read_table

CALLS = ("pass", "call", "alone")
MOST_TRUMPS, MOST_ACES = 4, 2  # the last row and the last columns are "or more"
_BOWERS = ("no bower", "left", "right", "both bowers")


def charted_hands(up: Card, turn: int) -> pd.DataFrame:
    """The hands that reach this turn, moved to the up-card's suit: `cards`, `trump`, `call` and their cell."""
    table = read_table(BIDS_TABLE)
    table = table[table["up"] == EUCHRE.code(TABLE_SUIT * EUCHRE.stride + up % EUCHRE.stride)]
    trumps = np.full(len(table), TABLE_SUIT)
    if turn >= ROUND_TWO:
        table = table[table[f"bid_{turn - ROUND_TWO + 1}"] == bid_name(PASS, 0)]
        trumps = table[f"suit_{turn + 1}"].map({suit_name(suit): suit for suit in range(4)}).to_numpy(int)
    shift = TABLE_SUIT ^ up // EUCHRE.stride
    bids = table[f"bid_{turn + 1}"]
    calls = np.select([bids == bid_name(PASS, 0), bids.str.endswith("alone")], CALLS[::2], CALLS[1])
    hands = pd.DataFrame({"cards": hands_from(table["hand"], shift), "trump": trumps ^ shift, "call": calls})
    counts = pd.concat(
        pd.DataFrame(features(group["cards"].to_numpy(), trump), group.index)
        for trump in range(4)
        for group in [hands[hands["trump"] == trump]]
    )
    return hands.assign(
        row=counts["trumps"].clip(upper=MOST_TRUMPS) * len(_BOWERS) + counts["left"] + 2 * counts["right"],
        column=counts["aces"].clip(upper=MOST_ACES) * 2 + (counts["voids"] > 0),
    )


def naming(hands: pd.DataFrame, up: Card, is_next: bool) -> pd.DataFrame:
    """Of round two's hands, those that would name next, or those that would cross to the other colour."""
    return hands[(hands["trump"] == suit_of(up) ^ 1) == is_next]


def row_label(row: int) -> tuple[str, str]:
    """Like (`3 trumps`, `right`)."""
    trumps, bowers = divmod(row, len(_BOWERS))
    count = f"{trumps}{'+' * (trumps == MOST_TRUMPS)} trump{'s' * (trumps != 1)}"
    return (count, _BOWERS[bowers]) if trumps else ("No trump", "")


def column_label(column: int) -> tuple[str, str]:
    """Like (`1 ace`, `a void`)."""
    aces, has_void = divmod(column, 2)
    return f"{aces}{'+' * (aces == MOST_ACES)} ace{'s' * (aces != 1)}", "a void" if has_void else "no void"


@dataclass(frozen=True)
class Cell:
    hands: int
    shares: dict[str, float]  # of each of CALLS

    @property
    def usual(self) -> str:
        return max(CALLS, key=self.shares.__getitem__)


def cell_of(hands: pd.DataFrame) -> Cell:
    counts = hands["call"].value_counts()
    return Cell(len(hands), {name: counts.get(name, 0) / len(hands) for name in CALLS})


def cells(hands: pd.DataFrame) -> dict[tuple[int, int], Cell]:
    """By row and column."""
    counts = hands.groupby(["row", "column", "call"]).size().unstack(fill_value=0).reindex(columns=CALLS, fill_value=0)
    return {
        place: Cell(sum(row), dict(zip(CALLS, (count / sum(row) for count in row), strict=True)))
        for place, row in zip(counts.index, counts.to_numpy().tolist(), strict=True)
    }
