"""Euchre: the value of each bid, discard and card, and a player that makes them."""

from cards.euchre.advice.results import ActionValue, Evaluation, LaterCall
from cards.euchre.api import choose, evaluate

__all__ = ["ActionValue", "Evaluation", "LaterCall", "choose", "evaluate"]
