import errno
import io
import json
import os
import signal
import subprocess
import sys

import pandas as pd
import pytest

from cards.catalog import TABLES
from cards.stored.building import TableSpec
from cards.stored.tables import read_table, store
from tests.commands import CARDLAB, environment, python

HAND = "AKQ9.AJT9.K7.Q8"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def test_piquet_json(cardlab):
    status, out, _ = cardlab("piquet", HAND, "--json")
    record = json.loads(out)
    expected = {"hand": HAND, "top": 4, "class": "AKQ.AJ.K.Q", "class_id": 1380, "classes": 3807, "hands": 104_832}
    assert status == 0
    assert record.items() >= expected.items()
    assert record["probability"] == 104_832 / 225_792_840
    assert {name: each["score"] for name, each in record["declarations"].items()} == {
        "point": 4,
        "sequence": 6,
        "set": 0,
    }
    assert all(0 <= each["good"] <= 1 for each in record["declarations"].values())


def test_sixteen_cards_have_no_declarations(cardlab):
    assert "declarations" not in json.loads(cardlab("piquet", "AKQ9.AJT9.K987.QJT8", "--json")[1])


def test_piquet_for_a_person(cardlab):
    out = cardlab("piquet", "AT98.A97.T87.98", "--top", 1)[1]
    assert "class A.A.. at depth 1" in out
    assert "carte blanche scores 10" in out


@pytest.mark.parametrize(
    "words",
    [
        ["-", "AKQJ", "AKQJ", "AKQJ"],
        ["--- AKQJ AKQJ AKQJ"],
        ["-- AKQJ AKQJ AKQJ"],
        ["---", "AKQJ", "AKQJ", "AKQJ"],
        ["--", "-.AKQJ.AKQJ.AKQJ"],
        ["-.AKQJ.AKQJ.AKQJ"],
        ["-AKQJ-AKQJ-AKQJ"],
        ["♥AKQJ", "--top", "2", "♦AKQJ", "♣AKQJ"],
    ],
)
def test_a_hand_may_be_unquoted_or_open_with_a_dash(cardlab, words):
    assert json.loads(cardlab("piquet", "--json", *words)[1])["hand"] == ".AKQJ.AKQJ.AKQJ"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["pique", HAND], "Did you mean piquet?"),
        ([HAND], "The commands are euchre, card, review"),
        (["piquet"], "Give a hand"),
        (["piquet", ""], "no cards"),
        (["piquet", "AKQ6.AJT9.K7.Q8", "--json"], "piquet has no sixes"),
        (["piquet", HAND, "--top", "9"], "from 1 to 8"),
        (["piquet", HAND, "--top", "-1"], "from 1 to 8"),
        (["piquet", HAND, "--top", "many"], "--top"),
        (["piquet", HAND, "--tpo"], "--tpo"),
        (["piquet", HAND, "--file", "hands.txt"], "not both"),
        (["piquet", "--file", "no-such-file"], "no-such-file"),
        (["table", "piquet-count"], "Did you mean piquet-counts?"),
        (["precompute"], "NAME"),
        (["precompute", "\x1b[2J"], "no table “?[2J”"),
    ],
)
def test_bad_input_gets_one_plain_message(cardlab, arguments, cause):
    status, out, err = cardlab(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_mistyped_dashboard_flag_gets_one_plain_message():
    flags = ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false", "--server.prot", "1"]
    done = subprocess.run([*CARDLAB, *flags], env=environment(), capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "--server.prot" in done.stderr


def test_a_bad_line_is_reported_in_its_place(cardlab, tmp_path):
    path = tmp_path / "hands.txt"
    path.write_bytes(f"{HAND}\r\n\r\nAKQ\x1b\r\n♠AKQ ♥AKQ ♦AKQ ♣AKQ\r\n".encode("utf-16"))
    status, out, err = cardlab("piquet", "--file", path, "--json")
    first, bad, last = map(json.loads, out.splitlines())
    assert (status, first["hand"], last["hand"]) == (2, HAND, "AKQ.AKQ.AKQ.AKQ")
    assert (bad.keys(), bad["line"]) == ({"error", "line"}, 3)
    assert "1 of 3" in err
    assert "[line 3]\nNot read." in cardlab("piquet", "--file", path)[1]


def test_standard_input(cardlab, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{HAND}\n{HAND}".encode())))
    status, out, _ = cardlab("piquet", "--file", "-", "--json")
    assert (status, len(out.splitlines())) == (0, 2)


def test_an_unforeseen_failure_shows_no_traceback(cardlab, monkeypatch):
    monkeypatch.delenv("CARDLAB_DEBUG", raising=False)
    monkeypatch.setattr("cards.cli.piquet.classify", lambda *arguments, **options: 1 / 0)
    status, _, err = cardlab("piquet", HAND)
    assert (status, err.count("\n")) == (1, 1)
    assert "ZeroDivisionError" in err


def test_table_lists_and_prints(cardlab):
    assert sorted(line.split()[0] for line in cardlab("table")[1].splitlines()) == sorted(TABLES)
    printed = pd.read_csv(io.StringIO(cardlab("table", "piquet-counts")[1]))
    pd.testing.assert_frame_equal(printed, read_table("piquet-counts"))


def test_precompute_mends_a_damaged_table(cardlab, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLAB_TABLES", str(tmp_path))
    (tmp_path / "piquet-counts.parquet").write_bytes(b"damaged")
    status, _, err = cardlab("table", "piquet-counts")
    assert status == 1
    assert "cardlab precompute piquet-counts" in err
    status, out, err = cardlab("precompute", "piquet-counts")
    assert (status, "16 rows" in out, "100%" in err) == (0, True, True)
    assert cardlab("table", "piquet-counts")[0] == 0


def test_a_stale_table_is_printed_after_one_plain_warning(cardlab, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLAB_TABLES", str(tmp_path))
    store("euchre-blind", pd.DataFrame({"n": [1]}), {"computed_from": {"euchre-policy": "an earlier one"}}, tmp_path)
    status, out, err = cardlab("table", "euchre-blind")
    assert (status, out, err.count("\n")) == (0, "n\n1\n", 1)
    assert err.startswith("cardlab: Warning: The table euchre-blind")
    assert err.endswith("cardlab precompute euchre-blind\n")


def test_rebuilding_a_table_names_those_that_it_makes_stale(cardlab, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLAB_TABLES", str(tmp_path))
    monkeypatch.setitem(TABLES, "euchre-policy", TableSpec("euchre-policy", "", "", lambda _: pd.DataFrame({"n": [1]})))
    status, _, err = cardlab("precompute", "euchre-policy")
    assert status == 0
    assert all(f"cardlab precompute euchre-{name}\n" in err for name in ("blind", "bids", "score"))


def test_suit_symbols_become_letters_in_cp1252():
    done = subprocess.run([*CARDLAB, "piquet", "?"], env=environment(PYTHONIOENCODING="cp1252"), capture_output=True)
    assert done.returncode == 2
    assert done.stderr.decode("cp1252").strip().endswith("or S H D C.")


@posix_only
@pytest.mark.parametrize(("ending", "status"), [("closed pipe", 141), ("Ctrl-C", 130)])
def test_an_early_end_is_quiet(tmp_path, ending, status):
    (tmp_path / "hands.txt").write_text(f"{HAND}\n" * 5000)
    with subprocess.Popen(
        [*CARDLAB, "piquet", "--file", tmp_path / "hands.txt"],
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits "ignore"
    ) as process:
        process.stdout.readline()
        if ending == "Ctrl-C":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
        assert (process.stderr.read(), process.wait(30)) == (b"", status)


@pytest.mark.parametrize(
    ("system", "file", "status"), [("win32", None, 141), ("win32", "a?b", 1), ("linux", None, 1)], ids=str
)
def test_on_windows_a_closed_pipe_is_an_invalid_argument(cardlab, monkeypatch, system, file, status):
    def fail(arguments):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.delenv("CARDLAB_DEBUG", raising=False)
    monkeypatch.setattr("cards.cli._dispatch", fail)
    monkeypatch.setattr("cards.cli._discard_output", lambda: None)
    monkeypatch.setattr(sys, "platform", system)
    found, _, err = cardlab()
    assert (found, bool(err)) == (status, status == 1)


@pytest.mark.parametrize("arguments", [["bridge", "AKQJ.AKQ.AKQ.AKQ"], ["piquet", HAND], ["--help"]], ids=str)
def test_a_quick_answer_imports_nothing_slow(arguments):
    code = f"import sys, cards.cli; assert cards.cli.main({arguments}) == 0; print(*sys.modules)"
    assert not {"numba", "pandas", "streamlit", "endplay", "loky", "tqdm"} & set(python(code).split())
