"""Bridge: whether a hand is sure to make 7NT, the chance of any contract, and a deal's tricks and par."""

from cards.bridge.analysis import analyse
from cards.bridge.game.success_rates import Chance, Comparison
from cards.bridge.seven_nt.verdict import SuitVerdict, Verdict

__all__ = ["Chance", "Comparison", "SuitVerdict", "Verdict", "analyse"]
