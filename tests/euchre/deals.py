"""Random positions for tests, each with its plain twin."""

from dataclasses import asdict

from cards.decks import EUCHRE, hand_of
from cards.euchre.game.house_rules import every_setting
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from tests.euchre import plain

ALL_RULES = every_setting()


def as_hand(codes):
    return hand_of(map(EUCHRE.card, codes))


def random_history(rng, rules=None):
    """(position, plain game) before each action of a randomly bid and played deal, and at its end."""
    rules = rules or rng.choice(ALL_RULES)
    game = plain.random_game(rng, **asdict(rules))
    position = Position(0, tuple(map(as_hand, game.dealt)), EUCHRE.card(game.up), rules)
    while not game.over:
        yield position.for_seat(game.seat), game
        actions = game.actions()
        action = "pass" if "pass" in actions and rng.random() < 0.65 else rng.choice(actions)
        position, game = after(position, action), game.after(action)
    yield position, game
