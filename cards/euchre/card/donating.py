"""Donating: ordering up a hand that will be euchred, so that the dealer's team cannot score four alone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cards.euchre.card.count import Flags, Hands, Ints
from cards.euchre.game.deal import Records
from cards.euchre.game.game_score import Score
from cards.euchre.game.rules import LONERS


class Held(NamedTuple):
    """Of each hand, with the up-card's suit as trumps."""

    right: Flags
    left: Flags
    trump_ace: Flags
    trumps: Ints
    side_aces: Ints
    jack_is_up: Flags

    @property
    def stopper(self) -> Flags:
        return self.right | self.left & (self.trumps > 1) | self.trump_ace & (self.trumps > 2)


class Occasion(NamedTuple):
    words: str
    applies: Callable[[Held], Flags]


_STOPPER = "a stopper (the right bower, the left with another trump, or the ace of trumps with two others)"
OCCASIONS = {
    "always": Occasion("whatever you hold", lambda held: np.ones_like(held.right)),
    "no_bower": Occasion("unless you hold a bower", lambda held: ~held.right & ~held.left),
    "no_stopper": Occasion(f"unless you hold {_STOPPER}", lambda held: ~held.stopper),
    "no_stopper_or_aces": Occasion(
        f"unless you hold two side aces or {_STOPPER}", lambda held: ~held.stopper & (held.side_aces < 2)
    ),
    "jack_and_no_stopper": Occasion(
        f"if a jack is up, unless you hold {_STOPPER}", lambda held: held.jack_is_up & ~held.stopper
    ),
}


def is_occasion(name: str, states: Records, legal: Ints) -> Flags:
    """It is first seat that donates, at its first turn, and only where there is a loner to fear."""
    hands = Hands.of(states, legal)
    right, left, ace = (hands.held(term)[:, 0] > 0 for term in ("right_bower", "left_bower", "trump_ace"))
    held = Held(right, left, ace, hands.trumps[:, 0], hands.held("side_ace")[:, 0], hands.jack_is_up)
    may_donate = (states["turn"] == 0) & hands.may_name[:, 0] & (states["house_rules"] & LONERS != 0)
    return may_donate & OCCASIONS[name].applies(held)


@dataclass(frozen=True)
class Donating:
    occasion: str
    needs: tuple[Score, ...]  # for game, ours and theirs, so that it serves a game of any length

    def applies(self, states: Records, legal: Ints, needs: Ints) -> Flags:
        is_at_score = (needs[:, None] == np.reshape(self.needs, (-1, 2))).all(axis=2).any(axis=1)
        return is_at_score & is_occasion(self.occasion, states, legal) if is_at_score.any() else is_at_score
