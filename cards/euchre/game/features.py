"""Many five-card hands at once: listing them, moving their suits, and what a player counts in them."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.decks import EUCHRE, Card, Hand, cards_of, hand_of
from cards.euchre.game.rules import HAND_SIZE, JACK, LEFT_BOWER, RANKED_ACES, RIGHT_BOWER, TRUMPS, ranked, suit_cards

_OTHER_COLOUR_JACKS = 1 << 16 + JACK | 1 << 24 + JACK


@lru_cache(maxsize=1)
def hands_under(up: Card) -> tuple[Hand, ...]:
    return tuple(map(hand_of, combinations(cards_of(EUCHRE.full & ~(1 << up)), HAND_SIZE)))


def with_suits_moved(hand: Hand, shift: int) -> Hand:
    """With each suit renamed `suit ^ shift`, which keeps the colours in pairs. It serves an array too."""
    return EUCHRE.from_holdings(EUCHRE.holdings(hand)[suit ^ shift] for suit in range(4))


def hands_from(spellings: Iterable[str], shift: int = 0) -> NDArray[np.int64]:
    """Bit sets from a table's trusted spellings, with the suits moved."""
    letters = np.array(list(spellings), f"S{2 * HAND_SIZE}").view(np.uint8).reshape(-1, 2 * HAND_SIZE)
    places = np.zeros(256, np.int64)
    places[list(EUCHRE.ranks.encode())] = range(len(EUCHRE.ranks))
    places[list(EUCHRE.suits.encode())] = [(suit ^ shift) * EUCHRE.stride for suit in range(4)]
    return (1 << places[letters[:, ::2]] + places[letters[:, 1::2]]).sum(axis=1)


def features(hands: NDArray[np.int64], trump: int) -> dict[str, NDArray[np.int64]]:
    """Counts in each hand as dealt, were this suit trumps. Aces and voids are those of the three side suits."""
    cards: Any = ranked(hands, trump)  # type: ignore[arg-type]
    counts = {
        "trumps": np.bitwise_count(cards & TRUMPS),
        "right": cards >> RIGHT_BOWER & 1,
        "left": cards >> LEFT_BOWER & 1,
        "aces": np.bitwise_count(cards & RANKED_ACES),
        "other_jacks": np.bitwise_count(cards & _OTHER_COLOUR_JACKS),
        "voids": np.sum([cards & suit_cards(suit) == 0 for suit in (1, 2, 3)], axis=0),
    }
    return {name: values.astype(np.int64) for name, values in counts.items()}
