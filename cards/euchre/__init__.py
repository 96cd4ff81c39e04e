"""Euchre: the value of each bid, discard and card, and a player that makes them."""

from cards.euchre.api import choose, evaluate
from cards.euchre.results import ActionValue, Evaluation, LaterCall

__all__ = ["ActionValue", "Evaluation", "LaterCall", "choose", "evaluate"]
