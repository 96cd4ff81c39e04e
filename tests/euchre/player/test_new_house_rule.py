"""The manual's recipe for a house rule, followed on a copy of the package with a made-up rule."""

import json
import shutil

import pytest

from tests.commands import ROOT, python

RULE = """    lone_march_eight: bool = _rule(
        False, label="Eight", help="eight", words=lambda on: "a lone march scores 8" * on, needs="loners"
    )
    game_to: int = _rule("""
EDITS = (
    ("house_rules.py", "    game_to: int = _rule(", RULE),
    ("outcomes.py", "TO_MAKE = 3", "from cards.euchre.game.house_rules import MASKS\n\nTO_MAKE = 3"),
    ("outcomes.py", "TO_MAKE = 3", 'TO_MAKE, EIGHT = 3, MASKS["lone_march_eight"]'),
    ("outcomes.py", "2 + 2 * alone", "2 + alone * (6 if flags & EIGHT else 2)"),
)
VALUES = """
import json
from cards.euchre.game.deal import as_records
from cards.euchre.game.house_rules import Rules
from cards.euchre.player.playouts import consult
from cards.euchre.player.stakes import stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.text.reading import read_position

def values(score, **settings):
    position = read_position("JsJcAsKhQd|9s|PPP", Rules(**settings))
    found = consult(as_records(position.deal), stored_policy(), stored_stakes(position.rules, score, position.seat))
    return {name: float(found.values[0, bid]) for name, bid in position.own_actions().items()}
"""


def test_the_stored_tables_serve_a_rule_with_a_new_switch_and_a_new_outcome(tmp_path):
    shutil.copytree(ROOT / "cards", tmp_path / "cards", ignore=shutil.ignore_patterns("ui"))
    (tmp_path / "precomputed").symlink_to(ROOT / "precomputed")
    for name, old, new in EDITS:
        file = tmp_path / "cards" / "euchre" / "game" / name
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new, 1))
    asked = "[[values(score, lone_march_eight=on) for score in (None, (1, 5))] for on in (False, True)]"
    off, on = json.loads(python(f"{VALUES}\nprint(json.dumps({asked}))", tmp_path, NUMBA_DISABLE_JIT=1))
    exec(VALUES, today := {})
    for score, without, with_it in zip((None, (1, 5)), off, on, strict=True):
        assert without == pytest.approx(today["values"](score), abs=1e-4)
        assert with_it["pickup alone"] > without["pickup alone"] + 0.1
        assert with_it["pickup"] == pytest.approx(without["pickup"], abs=0.02)  # a coarser table prices the score
