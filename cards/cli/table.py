"""`cardlab table [NAME]`: a precomputed table as CSV, or the list of them."""

import difflib
import sys

from cards.catalog import TABLES
from cards.cli.frame import Parser
from cards.errors import InputError
from cards.stored.building import TableSpec
from cards.stored.tables import read_table, to_csv


def find_table(name: str) -> TableSpec:
    if name not in TABLES:
        close = difflib.get_close_matches(name.lower(), TABLES, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"The tables are {', '.join(TABLES)}."
        raise InputError(f"There is no table “{name[:40]}”. {advice}")
    return TABLES[name]


def run(arguments: list[str]) -> int:
    parser = Parser("table", "Print a precomputed table as CSV. Without a name, list the tables.")
    parser.add_argument("name", nargs="?", metavar="NAME")
    name = parser.parse_args(arguments).name
    if name is None:
        width = max(map(len, TABLES))
        for spec in TABLES.values():
            print(f"{spec.name:<{width}}  {spec.summary}")
    else:
        sys.stdout.writelines(to_csv(read_table(find_table(name).name)).splitlines(keepends=True))
    return 0
