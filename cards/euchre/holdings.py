"""What a player counts in a hand, for many hands at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.euchre.rules import JACK, LEFT_BOWER, RANKED_ACES, RIGHT_BOWER, TRUMPS, ranked, suit_cards

_OTHER_COLOUR_JACKS = 1 << 16 + JACK | 1 << 24 + JACK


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
