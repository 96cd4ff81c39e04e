"""The rules of the declarations.

In each category only the better hand scores, and an exact tie scores nothing.
"""

import re
from dataclasses import dataclass
from functools import cache, reduce

import numpy as np
from numpy.typing import NDArray

from cards.decks import PIQUET, cards_of
from cards.piquet.arrays import Hands
from cards.piquet.classes import RANKS, Holding

HAND_SIZE = 12
CATEGORIES = ("point", "sequence", "set")  # in the order that they count, after carte blanche
CARTE_BLANCHE = 10
REPIQUE_AT, REPIQUE_BONUS = 30, 60
SEQUENCE_SCORES = {3: 3, 4: 4, 5: 15, 6: 16, 7: 17, 8: 18}
SET_SCORES = {3: 3, 4: 14}
SET_RANKS = range(PIQUET.ranks.index("T"), RANKS)
_PIPS = (7, 8, 9, 10, 10, 10, 10, 11)
_COURTS = sum(1 << PIQUET.ranks.index(rank) for rank in "JQK")
_TIE_BREAKS = 128  # above any count of pips, and any rank

Numbers = NDArray[np.int16]


def pips(holding: Holding) -> int:
    return sum(_PIPS[rank] for rank in cards_of(holding))


def sequences(holding: Holding) -> list[tuple[int, int]]:
    """(length, top rank) of each run of three or more."""
    return [(len(run[0]), RANKS - 1 - run.start()) for run in re.finditer("111+", f"{holding:08b}")]


def _strength(size: int, tie_break: int) -> int:
    return size * _TIE_BREAKS + tie_break


@dataclass(frozen=True)
class Claims:
    """What each of many hands can declare. A strength of 0 is nothing to declare."""

    carte_blanche: Numbers
    strengths: dict[str, Numbers]
    scores: dict[str, Numbers]  # if good


@cache
def _by_holding() -> Numbers:
    """For each holding: its strength as a point, its strength in sequences, and their score."""
    rows = [
        (
            _strength(holding.bit_count(), pips(holding)),
            max((_strength(*sequence) for sequence in sequences(holding)), default=0),
            sum(SEQUENCE_SCORES[length] for length, _ in sequences(holding)),
        )
        for holding in range(2**RANKS)
    ]
    return np.array(rows, np.int16).T.copy()


def _sets(suits: Hands) -> tuple[Numbers, Numbers]:
    strength, score = np.zeros((2, *suits.shape[1:]), np.int16)
    for rank in SET_RANKS:
        held = (suits >> rank & 1).sum(axis=0, dtype=np.uint8)
        for size, worth in SET_SCORES.items():
            np.maximum(strength, (held == size) * np.int16(_strength(size, rank)), out=strength)
            score += (held == size) * np.int16(worth)
    return strength, score


def claims(hands: Hands, dealt: Hands | None = None) -> Claims:
    """After an exchange, give the hands as `dealt` too: carte blanche is judged on those."""
    suits = np.ascontiguousarray(np.moveaxis(hands, -1, 0))
    ranks_dealt = reduce(np.bitwise_or, suits if dealt is None else np.moveaxis(dealt, -1, 0))
    points, sequence_strengths, sequence_scores = (table.take(suits) for table in _by_holding())
    point = points.max(axis=0)
    set_strength, set_score = _sets(suits)
    return Claims(
        carte_blanche=(ranks_dealt & _COURTS == 0) * np.int16(CARTE_BLANCHE),
        strengths={"point": point, "sequence": sequence_strengths.max(axis=0), "set": set_strength},
        scores={
            "point": point // _TIE_BREAKS,
            "sequence": sequence_scores.sum(axis=0, dtype=np.int16),
            "set": set_score,
        },
    )


def score_against(own: Claims, other: Claims) -> tuple[Numbers, NDArray[np.bool_]]:
    """What `own` scores against `other`, the bonus for repique included, and whether it has repique."""
    total = own.carte_blanche
    unanswered = other.carte_blanche == 0
    repique = np.zeros(1, np.bool_)
    for category in CATEGORIES:
        total = total + own.scores[category] * (own.strengths[category] > other.strengths[category])
        repique = repique | (unanswered & (total >= REPIQUE_AT))
        unanswered = unanswered & (other.strengths[category] <= own.strengths[category])
    return total + repique * np.int16(REPIQUE_BONUS), repique


def net_score(own: Claims, other: Claims) -> Numbers:
    return score_against(own, other)[0] - score_against(other, own)[0]
