"""What is out there: where each unseen card lies, how the trumps split, and who is void."""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.decks import EUCHRE, Hand, cards_of
from cards.euchre.advice.worlds import holder_counts
from cards.euchre.game.actions import suit_name
from cards.euchre.game.deal import Records
from cards.euchre.game.facts import suit_in_play
from cards.euchre.game.position import Position
from cards.euchre.game.rules import ranked_card


def _lengths(position: Position, worlds: Records, suit: int) -> NDArray[np.uint8]:
    """Each seat's (columns) in each world."""
    return np.bitwise_count(worlds["hands"] & position.in_play(suit_in_play(suit, position.likely_trump)))


def out_there(position: Position, hidden: Hand, worlds: Records) -> dict[str, Any]:
    """The fields of an `Evaluation` that tell of the unseen cards."""
    trump, held = position.likely_trump, holder_counts(worlds) / len(worlds)
    columns = {card: card if position.trump is None else ranked_card(card, position.trump) for card in cards_of(hidden)}
    splits = Counter(() if trump is None else map(tuple, _lengths(position, worlds, trump).tolist()))
    return {
        "whereabouts": {EUCHRE.code(card): tuple(held[:, column].tolist()) for card, column in columns.items()},
        "trump_splits": {split: count / len(worlds) for split, count in splits.most_common()},
        "voids": {
            suit_name(suit): tuple((_lengths(position, worlds, suit) == 0).mean(axis=0).tolist()) for suit in range(4)
        },
    }
