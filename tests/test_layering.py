"""Who may import what."""

import ast
import doctest
import importlib

import pytest

from tests.commands import ROOT

GAMES = {"bridge", "piquet", "euchre"}
SOURCES = {path.relative_to(ROOT).with_suffix("").parts: path.read_text("utf-8") for path in ROOT.glob("cards/**/*.py")}
TREES = {parts: ast.parse(source) for parts, source in SOURCES.items()}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "the kernel cache follows absolute imports only"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers(*packages):
    """The parts of cards/ that import from any of `packages`, as their paths."""
    prefixes = tuple(f"{package}." for package in packages)
    return {
        parts[1:] for parts, tree in TREES.items() if any(f"{name}.".startswith(prefixes) for name in imports(tree))
    }


def test_only_the_pages_import_streamlit_or_plotly():
    launcher = ("cli", "dashboard")
    assert {parts[0] for parts in importers("streamlit", "plotly") - {launcher}} == {"ui"}


@pytest.mark.parametrize("game", sorted(GAMES))
def test_a_game_is_imported_by_no_other_game_and_not_by_the_core(game):
    assert {parts[0] for parts in importers(f"cards.{game}")} <= {game, "ui", "cli", "catalog"}


@pytest.mark.parametrize("edge", ["ui", "cli"])
def test_nothing_depends_on_the_pages_or_the_commands(edge):
    assert {parts[0] for parts in importers(f"cards.{edge}")} <= {edge, "__main__"}


# Each folder may import those on the lines above its own.
LAYERS = {
    "euchre": [
        {"game"},
        {"text", "solver", "player"},
        {"referee", "advice"},
        {"exact", "why", "records"},
        {"matches", "inquiry"},
        {"card", "maxims", "studies"},
        {"practice", "roster", "api"},
        {"warmup", "__init__"},
    ],
    "bridge": [{"game"}, {"text"}, {"seven_nt"}, {"double_dummy"}, {"analysis"}, {"__init__"}],
    "work": [{"jobs", "pool"}, {"scheduler"}, {"runs", "shelf", "__init__"}],
    "ui.euchre": [{"parts"}, {"hand", "learn", "practice", "games", "study", "__init__"}],
    "ui": [{"kit"}, {"server", "help", "menu"}, GAMES, {"home_page"}, {"navigation", "__init__"}],
}


@pytest.mark.parametrize("package", LAYERS)
def test_a_layer_imports_only_those_before_it(package):
    layers, folder = LAYERS[package], tuple(package.split("."))

    def members(paths):
        return {parts[len(folder)] for parts in paths if parts[: len(folder)] == folder}

    assert members(parts[1:] for parts in TREES) == set().union(*layers)
    for level, layer in enumerate(layers):
        for name in layer:
            users = members(importers(f"cards.{package}.{name}"))
            assert users <= {name}.union(*layers[level + 1 :]), name


def test_the_kit_knows_no_game():
    assert not [parts for parts in importers(*(f"cards.{game}" for game in GAMES)) if parts[:2] == ("ui", "kit")]


def test_the_product_needs_no_test_dependency():
    assert not importers("tests", "pytest", "hypothesis", "playwright", "psutil", "pyspiel", "open_spiel")


def test_no_kernel_starts_threads_of_its_own():
    keywords = (node for tree in TREES.values() for node in ast.walk(tree) if isinstance(node, ast.keyword))
    assert not [keyword for keyword in keywords if keyword.arg == "parallel"]


@pytest.mark.parametrize("package", ["cards", *(f"cards.{game}" for game in sorted(GAMES))])
def test_every_public_name_exists(package):
    module = importlib.import_module(package)
    assert module.__all__
    assert all(hasattr(module, name) for name in module.__all__)


@pytest.mark.parametrize("module", sorted(".".join(parts) for parts, source in SOURCES.items() if ">>> " in source))
def test_the_examples_in_docstrings(module):
    results = doctest.testmod(importlib.import_module(module.removesuffix(".__init__")))
    assert results.attempted
    assert not results.failed
