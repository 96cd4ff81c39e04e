"""One hand counted by the card, step by step."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cards.euchre.card.count import ALONE, TERMS, Count, Hands, bids_by, prospects
from cards.euchre.card.players import LearningCard
from cards.euchre.game.actions import bid_name
from cards.euchre.game.deal import as_records, legal_actions
from cards.euchre.game.game_score import Score
from cards.euchre.game.position import Position
from cards.euchre.game.rules import LONE_CALLS, PASS, called_suit
from cards.euchre.referee.deal import turned_for


class SuitCount(NamedTuple):
    suit: int
    points: float
    to_call: float | None  # None for a stuck dealer
    to_go_alone: float | None  # None where nobody may
    parts: tuple[float, ...]  # of the points, for each of the count's terms


@dataclass(frozen=True)
class Reckoning:
    suits: tuple[SuitCount, ...]  # the one that is called; or for a pass, the best for each kind of call
    bid: str
    is_donation: bool


def _parts(count: Count, hands: Hands, suit: int) -> tuple[float, ...]:
    place, parts = hands.suits[0].tolist().index(suit), {term: 0.0 for term, _ in count.terms}
    for term, points in zip(TERMS, hands.holdings[0, place] * count.weights, strict=True):
        if points:
            parts[term if term in parts else "trump"] += float(points)
    return tuple(parts.values())


def reckoned(card: LearningCard, position: Position, score: Score | None = None) -> Reckoning:
    """For a seat that is to bid. `score` has its team first."""
    deal, count = position.deal, card.count
    states, legal = as_records(deal), np.array([legal_actions(deal)])
    needs = position.rules.game_to - np.array([turned_for(position.seat, score)]) if score else np.zeros((1, 2), int)
    bid, hands = int(card.bids(states, legal, needs)[0]), Hands.of(states, legal)
    counts, suits = (column[0].tolist() for column in prospects(hands, count.weights))
    numbers = count.by_turn[deal.turn].tolist()
    to_go_alone = numbers[ALONE] if legal[0] & LONE_CALLS else None
    counted = (
        SuitCount(suit, points, to_call if legal[0] >> PASS & 1 else None, to_go_alone, _parts(count, hands, suit))
        for points, suit, to_call in zip(counts, suits, numbers, strict=False)
        if np.isfinite(points) and (bid == PASS or suit == called_suit(bid))
    )
    return Reckoning(tuple(counted), bid_name(bid, deal.turn), bid != bids_by(count, states, legal)[0])
