"""Fresh deals, many at a time."""

import numpy as np
from numpy.typing import ArrayLike

from cards.decks import EUCHRE, Card
from cards.euchre.game.deal import DealState, Records, as_records
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.rules import HAND_SIZE


def random_deals(count: int, flags: ArrayLike, rng: np.random.Generator) -> Records:
    """Deals before the first bid, under one `Rules.flags` or one each."""
    decks = rng.permuted(np.tile(EUCHRE.cards, (count, 1)), axis=1)
    deals = np.repeat(as_records(DealState([0, 0, 0, 0], 0, 0)), count)
    deals["hands"] = (1 << decks[:, : 4 * HAND_SIZE]).reshape(count, 4, HAND_SIZE).sum(axis=2)
    deals["up"] = decks[:, 4 * HAND_SIZE]
    deals["house_rules"] = flags
    return deals


def bids_at(hands: ArrayLike, up: Card, turn: int, rules: Rules) -> Records:
    """A deal for each hand, standing at its bid after passes, with the other hands empty."""
    deals = np.repeat(as_records(DealState([0] * 4, up, rules.flags, seat=turn % 4, turn=turn)), np.size(hands))
    deals["hands"][:, turn % 4] = hands
    return deals
