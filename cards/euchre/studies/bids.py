"""The table of the built-in player's bid on every hand."""

import numpy as np
import pandas as pd

from cards.decks import EUCHRE
from cards.euchre.game.actions import bid_name, suit_name
from cards.euchre.game.dealing import bids_at
from cards.euchre.game.features import hands_under
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import BIDS, LAST_TURN, ROUND_TWO, call, called_suit
from cards.euchre.player.playouts import consult
from cards.euchre.player.stakes import FOR_POINTS
from cards.euchre.player.storage import stored_policy

BIDS_TABLE = "euchre-bids"
TABLE_SUIT = EUCHRE.suits.index("s")


def bids_under(rank: int) -> pd.DataFrame:
    """For each hand under one spade: the bid at each turn, and in round two the suit that it likes best."""
    up = TABLE_SUIT * EUCHRE.stride + rank
    hands = hands_under(up)
    columns: dict[str, object] = {"up": EUCHRE.code(up), "hand": list(map(EUCHRE.listed, hands))}
    suits = np.array([suit_name(suit) for suit in range(4)])
    for turn in range(LAST_TURN + 1):
        choice, values = consult(bids_at(hands, up, turn, STANDARD_RULES), stored_policy(), FOR_POINTS)
        columns[f"bid_{turn + 1}"] = np.array([bid_name(bid, turn) for bid in range(BIDS)])[choice]
        if turn >= ROUND_TWO:
            best_call = call(0, 0) + values[:, call(0, 0) : BIDS].argmax(axis=1)
            columns[f"suit_{turn + 1}"] = suits[called_suit(best_call)]
    return pd.DataFrame(columns)
