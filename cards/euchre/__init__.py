"""Euchre: the value of each bid, discard and card, and a player that makes them."""

from cards.euchre.advice.results import ActionValue, Evaluation, LaterCall
from cards.euchre.api import choose, evaluate, review_game
from cards.euchre.records.results import DealReview, GameDecision, GameReview

__all__ = [
    "ActionValue",
    "DealReview",
    "Evaluation",
    "GameDecision",
    "GameReview",
    "LaterCall",
    "choose",
    "evaluate",
    "review_game",
]
