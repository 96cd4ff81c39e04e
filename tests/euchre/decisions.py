"""Decisions as they come up among built-in players."""

from random import Random

from cards.decks import EUCHRE, hand_of
from cards.euchre.game.deal import is_decided
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.euchre.player.choice import chosen_action
from cards.euchre.player.view import real_choices


def real_decisions(seed):
    """Endless views of a seat that has a real choice, one from each deal."""
    rng = Random(seed)
    while True:
        deck = rng.sample(EUCHRE.cards, 21)
        position, views = Position(0, tuple(hand_of(deck[n : n + 5]) for n in range(0, 20, 5)), deck[20]), []
        while not is_decided(position.deal):
            if real_choices(position.deal).bit_count() > 1:
                views.append(position.seen_by(position.to_act))
            position = after(position, chosen_action(position))
        yield rng.choice(views)
