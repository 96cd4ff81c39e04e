"""The rules of a whole deal, around the declarations of `scoring`: the exchange, the play, the cards and pique.

The order of scoring is carte blanche, point, sequences, sets, play, the cards.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from cards.piquet.arrays import Masks, from_masks
from cards.piquet.scoring import HAND_SIZE, REPIQUE_AT, Claims, Numbers, claims, score_against

Seat = Literal["elder", "younger"]
SEATS: tuple[Seat, ...] = ("elder", "younger")
TALON, ELDERS_SHARE = 8, 5
USUALLY_LEFT, MOST_LEFT = TALON - ELDERS_SHARE, TALON - 1  # for younger, as elder must take a card
THE_CARDS, CAPOT, PIQUE_BONUS = 10, 40, 30
NO_PIQUE = HAND_SIZE + 1  # a streak that nobody can win


def most_exchanged(seat: Seat, left: int) -> int:
    """Each player exchanges at least one card, and at most this many."""
    return ELDERS_SHARE if seat == "elder" else left


def play_scores(elder_wins: Sequence[bool]) -> tuple[int, int]:
    """Elder's and younger's points for twelve tricks, with the cards or capot."""

    def score(wins: Sequence[bool], leads_first: bool) -> int:
        leads = [leads_first, *wins[:-1]]
        led_or_won = sum(led or won for led, won in zip(leads, wins, strict=True))
        return led_or_won + wins[-1] + (CAPOT if all(wins) else THE_CARDS * (2 * sum(wins) > HAND_SIZE))

    return score(elder_wins, True), score([not won for won in elder_wins], False)


def _net_of_result(result: int) -> int:
    """The order of the first eleven tricks moves both scores alike, so any order will do."""
    tricks, last = divmod(result, 2)
    elder, younger = play_scores([trick < tricks - last for trick in range(HAND_SIZE - 1)] + [bool(last)])
    return elder - younger


# Elder's net points for the play, by twice elder's tricks plus one for the last.
NET_OF_RESULT = np.array([_net_of_result(result) for result in range(2 * HAND_SIZE + 2)])


@dataclass(frozen=True)
class Declared:
    """Many deals after the declarations. Each pair is elder's, then younger's."""

    claims: tuple[Claims, Claims]
    scores: tuple[Numbers, Numbers]  # with repique
    repiques: tuple[NDArray[np.bool_], NDArray[np.bool_]]

    @property
    def net(self) -> Numbers:
        return self.scores[0] - self.scores[1]

    @property
    def pique_streak(self) -> Masks:
        """The opening tricks that elder must win for pique. The first lead scores 1, and each trick won one more."""
        streak = REPIQUE_AT - 1 - self.scores[0].astype(np.int64)
        return np.where((self.scores[1] == 0) & ~self.repiques[0], np.minimum(streak, NO_PIQUE), NO_PIQUE)


def declare_both(dealt: tuple[Masks, Masks], held: tuple[Masks, Masks]) -> Declared:
    """From elder's and younger's hands, before the exchange and after it."""
    elder, younger = (claims(from_masks(now), from_masks(before)) for now, before in zip(held, dealt, strict=True))
    elders_score, elders_repique = score_against(elder, younger)
    youngers_score, youngers_repique = score_against(younger, elder)
    return Declared((elder, younger), (elders_score, youngers_score), (elders_repique, youngers_repique))
