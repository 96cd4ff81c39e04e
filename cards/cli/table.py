"""`cardlab table [NAME]`: a precomputed table as CSV, or the list of them."""

import difflib
import sys

from cards.catalog import TABLES
from cards.cli.frame import Parser
from cards.errors import InputError
from cards.stored.building import TableSpec
from cards.stored.tables import read_table, to_csv

_FOR_MAINTAINERS = ("euchre-policy", "piquet-play", "piquet-policy", "piquet-net-samples")


def find_table(name: str) -> TableSpec:
    if name not in TABLES:
        close = difflib.get_close_matches(name.lower(), TABLES, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"The tables are {', '.join(TABLES)}."
        raise InputError(f"There is no table “{name[:40]}”. {advice}")
    return TABLES[name]


def _list_tables() -> None:
    """A script may take each line's first word for a name, so only a terminal gets a line of heading."""
    width, on_terminal = max(map(len, TABLES)), sys.stdout.isatty()
    for name in sorted(TABLES.keys() - _FOR_MAINTAINERS, key=lambda name: (not name.startswith("euchre"), name)):
        print(f"{name:<{width}}  {TABLES[name].summary}")
    if on_terminal:
        print("\nFor maintainers:")
    for name in _FOR_MAINTAINERS:
        print(f"{name:<{width}}  {'' if on_terminal else 'for maintainers: '}{TABLES[name].summary}")


def run(arguments: list[str]) -> int:
    parser = Parser("table", "Print a precomputed table as CSV. Without a name, list the tables.")
    parser.add_argument("name", nargs="?", metavar="NAME")
    name = parser.parse_args(arguments).name
    if name is None:
        _list_tables()
    else:
        sys.stdout.writelines(to_csv(read_table(find_table(name).name)).splitlines(keepends=True))
    return 0
