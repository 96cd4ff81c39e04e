"""The naive twin of a census: every world dealt out and given to the sampled method's solver."""

from itertools import combinations

import numpy as np

from cards.decks import cards_of, hand_of
from cards.euchre.game.deal import as_records
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.game.rules import DEALER, NO_ACTION, ranked, suit_cards
from cards.euchre.solver.values import solve


def _hands(position, seat, cards, discards_up_card):
    """(cards taken from the unseen, hand now) for each way in which the seat breaks no rule."""
    deal, shown = position.deal, position.states[0].hands[seat]
    voids = sum(map(suit_cards, cards_of(deal.voids[seat])))
    for dealt in map(hand_of, combinations(cards_of(cards), 5 - shown.bit_count())):
        if position.rules.must_hold and seat == position.maker and not (dealt | shown) & suit_cards(deal.trump):
            continue
        held = ranked(dealt, deal.trump)
        discards = [0]
        if seat == DEALER and position.hides_discard:
            discards = [1 << deal.ranked_up] if discards_up_card else [1 << card for card in cards_of(held)]
        hands = ((held | deal.hands[seat]) ^ discard for discard in discards)
        yield from ((dealt, hand) for hand in hands if not hand & voids)


def every_world(position):
    """Once trumps are named."""
    seats = [seat for seat in range(4) if seat != position.seat]
    for discards_up_card in (False, True):
        taken, hands = np.zeros(1, int), np.zeros((1, 0), int)
        for seat in seats:
            dealt, held = (
                np.array(list(_hands(position, seat, position.unseen, discards_up_card)), int).reshape(-1, 2).T
            )
            old, new = np.nonzero(taken[:, None] & dealt == 0)
            taken, hands = taken[old] | dealt[new], np.column_stack([hands[old], held[new]])
        if len(hands):
            worlds = np.repeat(as_records(position.deal), len(hands))
            worlds["hands"][:, seats] = hands
            return worlds
    raise AssertionError(f"{position} has no world")


def counts(worlds, position, actions, weights=None):
    """As `Census.count` gives them."""
    points = solve(worlds, actions or [NO_ACTION], position.seat)
    weights = np.ones(len(worlds), int) if weights is None else weights
    return [[weights[column == outcome].sum() for outcome in OUTCOMES] for column in (*points.T, points.max(axis=1))]
