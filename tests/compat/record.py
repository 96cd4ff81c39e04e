"""Pin a release: PYTHONPATH=ITS_CHECKOUT python tests/compat/record.py tests/compat/releases/VERSION

Run it once, against a clean checkout of that release. Never record again to make a test pass. Beside what this writes,
`browser.json` has that release's links, and its `localStorage` after a visit to every page that stores anything.
"""

import json
import os
import sys
from pathlib import Path

from surface import BID, FULL_DEAL, SUBJECTS, cardlab, table_names

from cards import euchre
from cards.euchre.player.storage import as_table, layers
from cards.euchre.player.training.learning import for_play, untrained
from cards.stored.tables import read_recipe, read_table, store

_ROWS = 3


def _record_tables(folder):
    """Small tables as this release stores them, and what it prints from them."""
    folder.mkdir(parents=True)
    small = [name for name in table_names() if name not in ("euchre-policy", "euchre-score", "euchre-chances")]
    for name in small:
        table = read_table(name).head(_ROWS)
        for column in table.select_dtypes("category"):
            table[column] = table[column].cat.remove_unused_categories()
        store(name, table, read_recipe(name), folder)
    # Whole, so that it can be played by, and rounded, so that it differs from the one that ships.
    store("euchre-score", read_table("euchre-score").round(2), read_recipe("euchre-score"), folder)
    chances = read_table("euchre-chances").query("lone_euchre == 2 and not loner_lead and not partner_alone")
    store("euchre-chances", chances.round(2), read_recipe("euchre-chances"), folder)
    os.environ["CARDLAB_TABLES"] = str(folder)
    scored = [
        f"euchre {FULL_DEAL} --method open --score 3-2 --json {flag}"
        for flag in ("--must-hold", "--no-stick --no-loners", "--game-to 15")
    ]
    return {
        "printed": {name: cardlab("table", name)[1].splitlines()[: _ROWS + 1] for name in [*small, "euchre-score"]},
        "wins": {command: json.loads(cardlab(*command.split())[1])["win"] for command in scored},
    }


def _record_policy(folder):
    """A policy as this release stores one, with few weights that are not zero, and how it bids and plays."""
    folder.mkdir()
    policy = for_play(untrained((128, 32), (128, 32), seed=1)[0])
    for name, weights in layers(policy):
        weights *= ".first." not in name or ".card(" in name or ".card_rank(" in name
    store("euchre-policy", as_table(policy), {}, folder)
    os.environ["CARDLAB_TABLES"] = str(folder)
    positions = [f"{BID[:-3]}{'P' * turn}" for turn in range(8)] + [f"{BID}T", "QdAs9sKhAh|Kd|PPT|?"]
    return {position: euchre.choose(position) for position in positions}


def _write(path, content):
    path.write_text(json.dumps(content, indent=1) + "\n")


if __name__ == "__main__":
    release = Path(sys.argv[1])
    facts = {subject: list(dict.fromkeys(describe())) for subject, describe in SUBJECTS.items()}
    _write(
        release / "tables.json", _record_tables(release / "tables") | {"choices": _record_policy(release / "policy")}
    )
    _write(release / "facts.json", facts)
