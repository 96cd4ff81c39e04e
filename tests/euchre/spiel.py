"""Our deals in OpenSpiel's euchre."""

import pytest

from cards.decks import EUCHRE, cards_of
from cards.euchre.game.rules import DEALER


def spiel_card(code):
    return "9TJQKA".index(code[0]) * 4 + "cdhs".index(code[1])


def spiel_start(position):
    """OpenSpiel's state for a full deal before the first bid, with its player numbers as ours."""
    pyspiel = pytest.importorskip("pyspiel")
    state = pyspiel.load_game("euchre", {"stick_the_dealer": position.rules.stick}).new_initial_state()
    state.apply_action(DEALER)
    for card in range(5):
        for seat in (DEALER, 0, 1, 2):
            state.apply_action(spiel_card(EUCHRE.code(cards_of(position.hands[seat])[card])))
    state.apply_action(spiel_card(EUCHRE.code(position.up)))
    return state
