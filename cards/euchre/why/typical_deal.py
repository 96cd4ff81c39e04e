"""One deal on which a choice matters in its usual way, played to the end after each of the two actions."""

from dataclasses import replace

import numpy as np

from cards.decks import EUCHRE, cards_of, hand_of
from cards.euchre.advice.beliefs import Ints
from cards.euchre.advice.sampling import Trials
from cards.euchre.game.deal import OVER
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, NO_CARD, unranked_card
from cards.euchre.player.choice import action_by
from cards.euchre.solver.best_line import best_line
from cards.euchre.why.sample import Marks, Sample

_TRIES = 8  # players who stray need not play a deal again as they did


def _most_typical(sample: Sample, among: Marks) -> Ints:
    """Of the worlds with the commonest pair of results, those whose cards lie where they most often do."""
    rows = np.flatnonzero(among)
    _, kinds, counts = np.unique(sample.points[rows] @ [16, 1], return_inverse=True, return_counts=True)
    rows = rows[kinds == counts.argmax()]
    holds = (sample.hands[rows, :, None] >> np.arange(31, dtype=np.int32) & 1).reshape(len(rows), -1)
    return rows[np.argsort(-np.einsum("wc,c->w", holds, holds.mean(axis=0)), kind="stable")]


def _full_deal(view: Position, held: list[int], discard: int) -> Position:
    trump, actions = view.trump, view.actions
    if trump is not None:
        held = [hand_of(unranked_card(card, trump) for card in cards_of(hand)) for hand in held]
        if view.hides_discard:
            held[DEALER] |= 1 << unranked_card(discard, trump)
            actions = tuple(unranked_card(discard, trump) if action == NO_CARD else action for action in actions)
    hands = tuple((hand | shown) & ~(1 << view.up) for hand, shown in zip(held, view.states[0].hands, strict=True))
    return replace(view, hands=hands, actions=actions, supposed=())


def _played_out(trials: Trials, deal: Position, action: str) -> Position:
    if trials.policy is None:
        return best_line(deal, action)
    deal = after(deal, action)
    while deal.phase != OVER:
        name = action_by(trials.policy, deal, trials.stakes, trials.seating)
        deal = after(deal, name) if deal.maker is None else deal.then(EUCHRE.card(name))
    return deal


def typical_deal(trials: Trials, actions: tuple[str, str], sample: Sample, among: Marks) -> tuple[str, ...]:
    """As two finished positions, or none. It is one of the worlds `among`."""
    for row in _most_typical(sample, among)[:_TRIES] if among.any() else ():
        deal = _full_deal(trials.position, sample.hands[row].tolist(), int(sample.discards[row]))
        lines = [_played_out(trials, deal, action) for action in actions]
        if [line.points for line in lines] == sample.points[row].tolist():
            return tuple(map(str, lines))
    return ()
