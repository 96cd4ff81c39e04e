"""The time to train the built-in player from nothing."""

from cards.euchre.player.storage import POLICY_TABLE, as_table, stored_policy
from tests.benchmarks.tables import building


def measure():
    yield building(POLICY_TABLE, as_table(stored_policy()))  # in the newest format
