"""Run the benchmarks, on an otherwise idle machine: python -m tests.benchmarks [TOPIC ...]"""

import argparse
import platform
from importlib import import_module

from cards.work.pool import usable_cores

TOPICS = (
    "speed",
    "exact",
    "openspiel",
    "matches",
    "card",
    "why",
    "games",
    "bridge",
    "reading",
    "piquet",
    "pages",
    "load",
)
# These are long, and follow from seeds, so they need no idle machine.
BY_NAME_ONLY = ("strength", "regret", "false_reasons", "forgetting", "exchange", "tables", "training")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__.partition(":")[0])
    parser.add_argument("topics", nargs="*", help=f"default: {' '.join(TOPICS)}; by name: {' '.join(BY_NAME_ONLY)}")
    topics = parser.parse_args().topics or TOPICS
    if unknown := set(topics) - {*TOPICS, *BY_NAME_ONLY}:
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")
    print(f"Python {platform.python_version()} on {platform.machine()}, {usable_cores()} cores")
    for topic in topics:
        print(f"\n{topic}", flush=True)
        for what, figure in import_module(f"tests.benchmarks.{topic}").measure():
            print(f"  {what}: {figure}", flush=True)


if __name__ == "__main__":
    main()
