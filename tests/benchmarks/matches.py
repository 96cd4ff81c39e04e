"""How fast a match goes, for the manual's player in Python and for the named ones."""

import subprocess
import time
from collections.abc import Iterator
from functools import partial

from cards import euchre
from cards.work.pool import usable_cores
from tests.benchmarks.timing import seconds
from tests.commands import CARDLAB, environment
from tests.euchre.matches import bidder

DEALS, COMMAND_DEALS, PIMC_DEALS = 10_000, 30_000, 3_000


def _rate(player, deals):
    """With the costs, and the advice on the worst decisions."""
    euchre.match(player, deals=100, cores=1)  # loads the kernels
    return deals / seconds(partial(euchre.match, player, deals=deals, cores=1), clock=time.process_time)


def _command_seconds(cores):
    command = [*CARDLAB, "match", bidder.__file__, f"--deals={COMMAND_DEALS}", f"--cores={cores}"]
    return seconds(partial(subprocess.run, command, env=environment(), capture_output=True, check=True))


def measure() -> Iterator[tuple[str, str]]:
    yield (
        "a ten-line Python bidder, on a core",
        f"{_rate(bidder.choose, DEALS):,.0f} duplicate deals a second (target 500)",
    )
    for player, deals in (("card", DEALS), ("bold", DEALS), ("pimc", PIMC_DEALS)):
        yield f"{player}, on a core", f"{_rate(player, deals):,.0f} duplicate deals a second"
    for cores in sorted({1, usable_cores()}):
        yield f"cardlab match FILE.py --deals {COMMAND_DEALS} --cores {cores}", f"{_command_seconds(cores):.1f} s"
