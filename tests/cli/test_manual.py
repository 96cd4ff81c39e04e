"""The README and the manual say what the code does."""

import inspect
import re
import shlex

import pytest

from cards import euchre, limits
from cards.catalog import TABLES
from cards.cli import COMMANDS, main
from cards.stored.tables import read_table
from tests.commands import ROOT
from tests.euchre.matches import bidder

PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))}
MANUAL = "".join(text for path, text in PAGES.items() if path.parent.name == "reference")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def anchors(text):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall("(?m)^#+ (.*)", text)}


def pages_with(language):
    return [pytest.param(text, id=path.stem) for path, text in PAGES.items() if blocks(text, language)]


EXAMPLES = [
    line
    for text in PAGES.values()
    for block in blocks(text, "sh")
    for line in re.findall("(?m)^cardlab [a-z].*", block)
]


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


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_every_link_leads_somewhere(path):
    for target in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', PAGES[path]):
        file, _, anchor = target.partition("#")
        linked = (path.parent / file).resolve() if file else path
        assert linked.exists(), target
        assert not anchor or anchor in anchors(PAGES[linked]), target


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_of_the_command_is_answered(example, cardlab, tmp_path, monkeypatch):
    if example.startswith("cardlab bridge") and "--deals" in example:
        pytest.importorskip("endplay")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(inspect.getsource(bidder.choose))
    status, out, errors = cardlab(*shlex.split(example, comments=True)[1:])
    assert (status, errors) == (0, "") and out


@pytest.mark.parametrize("text", pages_with("python"))
def test_every_example_in_python_runs_and_gives_the_value_that_it_states(text):
    code = re.sub(r"(?m)^(\S.*)  # (\d+|'.*')$", r"assert \1 == \2", "".join(blocks(text, "python")))
    exec(code, {})


@pytest.mark.parametrize("text", pages_with("text"))
def test_the_example_of_a_game_is_reviewed(text):
    assert not any(deal.error for deal in euchre.review_game(*blocks(text, "text"), worlds=10).deals)


def test_the_example_player_is_the_one_that_the_matches_test():
    assert inspect.getsource(bidder.choose) in MANUAL
