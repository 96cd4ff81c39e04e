"""Bridge: whether a hand is sure to make 7NT, and its chance if not."""

from cards.bridge.double_dummy import Chance
from cards.bridge.verdict import SuitVerdict, Verdict, analyse

__all__ = ["Chance", "SuitVerdict", "Verdict", "analyse"]
