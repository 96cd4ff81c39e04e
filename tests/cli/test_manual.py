"""docs/commands.md says what the code does."""

import re

import pytest

from cards import limits
from cards.catalog import TABLES
from cards.cli import COMMANDS, main
from cards.stored.tables import read_table
from tests.commands import ROOT

MANUAL = (ROOT / "docs" / "commands.md").read_text("utf-8")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_described(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    options = set(re.findall(r"--[a-z-]+[a-z]", capsys.readouterr().out))
    assert options
    assert not [option for option in options if option not in MANUAL]


@pytest.mark.parametrize("name", TABLES)
def test_every_table_is_listed_with_its_columns(name):
    [columns] = re.findall(rf"^\| `{name}` \|.*\| (.*) \|$", MANUAL, re.MULTILINE)
    assert set(re.findall(r"\w+", columns)) == set(read_table(name))


def test_the_limits_are_stated():
    stated = MANUAL.partition("## Limits")[2]
    for name in (
        "TEXT_CHARACTERS",
        "PAGE_WORLDS",
        "WORLDS",
        "PAGE_DEALS",
        "DEALS",
        "THREADS",
        "GAME_DEALS",
        "GAME_CHARACTERS",
    ):
        assert f" {getattr(limits, f'MAX_{name}'):,} " in stated
    assert f" {limits.MAX_FILE_BYTES >> 20} MB" in stated
