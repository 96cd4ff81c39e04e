"""Euchre: the value of each bid, discard and card, and a player that makes them."""

from cards.euchre.advice.results import ActionValue, Evaluation, LaterCall
from cards.euchre.api import choose, evaluate, review_game
from cards.euchre.matches.results import MatchResult
from cards.euchre.records.results import DealReview, GameDecision, GameReview
from cards.euchre.referee.deal import Deal
from cards.euchre.referee.view import View
from cards.euchre.roster import match

__all__ = [
    "ActionValue",
    "Deal",
    "DealReview",
    "Evaluation",
    "GameDecision",
    "GameReview",
    "LaterCall",
    "MatchResult",
    "View",
    "choose",
    "evaluate",
    "match",
    "review_game",
]
