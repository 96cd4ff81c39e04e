"""A tally that is also kept for each part of a question: each hand of a kind, or each way to fill a position's gaps."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from cards.euchre.advice.beliefs import Ints
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.game.deal import Records
from cards.euchre.game.outcomes import OUTCOMES, outcome_index


@dataclass(frozen=True)
class TallyByPart(Tally):
    by_part: NDArray[np.int32]  # [part, action, outcome]

    @staticmethod
    def counting(whole: Tally, endings: Records, parts: Ints, count: int) -> "TallyByPart":
        """`parts` has each world's, of `count` in all."""
        by_part = np.zeros((count, endings.shape[1], len(OUTCOMES)), np.int32)
        np.add.at(by_part, (parts[:, None], np.arange(endings.shape[1]), outcome_index(endings["points"])), 1)  # type: ignore[arg-type]
        return TallyByPart(**vars(whole), by_part=by_part)

    def __add__(self, other: Tally) -> "TallyByPart":
        assert isinstance(other, TallyByPart)
        return replace(self, **vars(Tally.__add__(self, other)), by_part=self.by_part + other.by_part)
