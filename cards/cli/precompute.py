"""`cardlab precompute NAME`: rebuild a table."""

import os
from pathlib import Path

from cards.catalog import TABLES
from cards.cli.frame import Parser
from cards.cli.table import find_table
from cards.cli.terminal import INTERRUPTED, progress_bar, warn
from cards.paths import tables_folder
from cards.stored.building import building
from cards.stored.manifest import staleness
from cards.stored.tables import read_recipe


def run(arguments: list[str]) -> int:
    parser = Parser("precompute", "Rebuild a table on all cores. An interrupted build resumes when run again.")
    parser.add_argument("name", metavar="NAME", help="one of those that cardlab table lists")
    parser.add_argument("--out", type=Path, metavar="DIR", help="the folder to write to, in place of the one in use")
    options = parser.parse_args(arguments)
    spec, folder = find_table(options.name), options.out or tables_folder()
    try:
        with building(folder) as build:
            for name in (spec.name, *spec.then):
                if name != spec.name:
                    os.environ["CARDLAB_TABLES"] = str(folder)  # it is computed from the table just written
                with progress_bar(name, logged=True) as report:
                    build(TABLES[name], report)
                print(f"Wrote {read_recipe(name, folder)['rows']:,} rows to {folder / name}.parquet", flush=True)
    except KeyboardInterrupt:
        os._exit(INTERRUPTED)  # a build survives a kill, and a normal exit would wait for the parts under way
    for dependent in TABLES.values():
        if spec.name in dependent.needs and (message := staleness(dependent.name)):
            warn(message)
    return 0
