"""How often a reason is found where none can be."""

from itertools import islice

from tests.euchre.decisions import real_decisions
from tests.euchre.why.shuffled import false_reasons

DECISIONS = 200


def measure():
    found = sum(false_reasons(position, 4_000, shuffles=1) for position in islice(real_decisions(seed=2), DECISIONS))
    yield f"of {DECISIONS} decisions with shuffled results, those given a reason", f"{found} (target {DECISIONS // 20})"
