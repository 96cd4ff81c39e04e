"""Programs written against a release, and tables stored by it, work today. Its links are tried in tests/browser."""

import argparse
import dataclasses
import importlib.util
import json
import re
from pathlib import Path

import pytest

from cards import euchre, piquet
from tests.commands import ROOT, python
from tests.compat.surface import BID, PIQUET, SUBJECTS, breaks, cardlab

RELEASES = sorted((Path(__file__).parent / "releases").glob("[0-9]*"))
FACTS = {release.name: json.loads((release / "facts.json").read_text()) for release in RELEASES}


def broken(subject):
    return breaks(FACTS["1.0.0"][subject], SUBJECTS[subject]())


@pytest.mark.parametrize("subject", dict.fromkeys(subject for facts in FACTS.values() for subject in facts))
def test_what_was_released_still_holds(subject):
    if re.search("--deals|deals=|--contracts", subject) and not importlib.util.find_spec("endplay"):
        pytest.skip("needs endplay")
    today = list(SUBJECTS[subject]())
    for version, facts in FACTS.items():
        assert breaks(facts.get(subject, []), today) == [], version


def test_the_seed_decides_the_sample_and_the_threads_do_not():
    def value(*options):
        return json.loads(cardlab("euchre", BID, "--worlds", "500", "--json", *options)[1])["actions"]

    assert value("--seed", "1", "--threads", "1") == value("--threads", "2") != value("--seed", "2")


def test_a_table_is_rebuilt_into_the_folder_given(tmp_path):
    assert cardlab("precompute", "bridge-shapes", "--out", str(tmp_path))[0] == 0
    assert {path.name for path in tmp_path.iterdir()} == {"bridge-shapes.parquet", "manifest.json"}


@pytest.mark.filterwarnings("ignore::cards.StaleTableWarning")
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_tables_stored_by_a_release_are_printed_and_played_by(release, monkeypatch):
    monkeypatch.setenv("CARDLAB_TABLES", str(release / "tables"))
    recorded = json.loads((release / "tables.json").read_text())
    for name, lines in recorded["printed"].items():
        assert cardlab("table", name)[1].splitlines()[: len(lines)] == lines
    for command, win in recorded["wins"].items():
        assert json.loads(cardlab(*command.split())[1])["win"] == pytest.approx(win)
    monkeypatch.setenv("CARDLAB_TABLES", str(release / "policy"))
    for position, choice in recorded.get("choices", {}).items():
        assert euchre.choose(position) == choice


def test_the_first_release_is_reached_through_one_module_and_only_on_demand():
    inside = ROOT / "cards" / "euchre" / "player" / "legacy"
    sources = (path for path in ROOT.glob("cards/**/*.py") if path.parent != inside)
    assert not [path for path in sources if "player.legacy." in path.read_text("utf-8")]
    code = f"import sys; from cards import euchre; euchre.choose({BID!r}); print(*sys.modules)"
    assert "player.legacy." not in python(code)


def test_a_removed_name_is_noticed(monkeypatch):
    monkeypatch.setattr(euchre, "__all__", [name for name in euchre.__all__ if name != "LaterCall"])
    assert "no longer: LaterCall is public" in broken("import cards.euchre")


def test_a_removed_property_is_noticed(monkeypatch):
    monkeypatch.delattr(piquet.Classification, "exact_probability")
    assert broken("import cards.piquet") == ["no longer: Classification has the property exact_probability"]


def test_a_removed_flag_is_noticed(monkeypatch):
    add = argparse.ArgumentParser.add_argument

    def renamed(parser, name, *others, **options):
        return (
            add(parser, "--depth", dest="top", **options) if name == "--top" else add(parser, name, *others, **options)
        )

    monkeypatch.setattr(argparse.ArgumentParser, "add_argument", renamed)
    assert broken("cardlab piquet --help") == ["no longer: --top"]
    assert "no longer: exit status 0" in broken("cardlab piquet AKQ9.AJT9.K987.QJT8 --top 5 --json")


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (lambda record: record.pop("repique"), ["no longer: line 1.repique is float"]),
        (lambda record: record.update(repique="none"), ["no longer: line 1.repique is float"]),
        (lambda record: record.update(another=1), []),
    ],
)
def test_a_key_may_be_added_but_not_removed_or_retyped(monkeypatch, change, found):
    dumps = json.dumps

    def changed(record, **options):
        change(record)
        return dumps(record, **options)

    monkeypatch.setattr(json, "dumps", changed)
    assert broken(f"cardlab piquet {PIQUET} --json") == found


@pytest.mark.parametrize(
    ("function", "found"),
    [
        (lambda text, top=4, more=None, *, further=0: None, []),
        (lambda text="", top=4: None, []),
        (lambda text, more=None, top=4: None, ["no longer: classify takes top in place 1"]),
        (lambda text, top=5: None, ["no longer: classify has top=4 by default"]),
        (lambda text, top=4, *, more: None, ["now: classify needs more"]),
    ],
)
def test_a_signature_may_only_grow(monkeypatch, function, found):
    monkeypatch.setattr(piquet, "classify", function)
    assert broken("import cards.piquet") == found


def test_a_field_may_be_added_only_at_the_end(monkeypatch):
    fields = [(field.name, field.type, field.default) for field in dataclasses.fields(euchre.ActionValue)]

    def with_another_field(place):
        grown = [*fields[:place], ("another", int, 0), *fields[place:]]
        specs = [(name, kind, dataclasses.field(default=default)) for name, kind, default in grown]
        monkeypatch.setattr(euchre, "ActionValue", dataclasses.make_dataclass("ActionValue", specs, frozen=True))
        return broken("import cards.euchre")

    assert with_another_field(len(fields)) == []
    assert "no longer: ActionValue has discard as field 9" in with_another_field(9)
