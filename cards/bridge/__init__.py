"""Bridge: whether a hand is sure to make 7NT, the chance of any contract, and a deal's tricks and par."""

from cards.bridge.analysis import analyse
from cards.bridge.chances import Chance, Comparison
from cards.bridge.verdict import SuitVerdict, Verdict

__all__ = ["Chance", "Comparison", "SuitVerdict", "Verdict", "analyse"]
