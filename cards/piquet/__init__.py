"""Piquet: the class of a hand, and its declarations."""

from cards.piquet.classification import Classification, classify
from cards.piquet.declarations import Declaration, Declarations

__all__ = ["Classification", "Declaration", "Declarations", "classify"]
