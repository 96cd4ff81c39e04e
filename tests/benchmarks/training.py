"""The time to train the built-in player from nothing."""

from cards.euchre.player.storage import POLICY_TABLE
from tests.benchmarks.tables import building


def measure():
    yield building(POLICY_TABLE)
