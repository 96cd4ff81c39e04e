"""Piquet: the class of a hand, its declarations, and what to lay away."""

from cards.piquet.classification import Classification, classify
from cards.piquet.declarations import Declaration, Declarations
from cards.piquet.exchange.hopes import Hope
from cards.piquet.exchange.results import Discard

__all__ = ["Classification", "Declaration", "Declarations", "Discard", "Hope", "classify"]
