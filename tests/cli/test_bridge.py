import json
import subprocess
import sys
from pathlib import Path

import pytest

from cards.bridge import analyse
from cards.cli import main
from tests.bridge.support import needs_endplay

NEAR = "AKQ2.AKQ.AKQ.AKQ"
DEAL = "N:AKQ2.T98.765.432 .AKQJ2.T98.98765 JT98.7.AKQJ2.AKT 76543.6543.43.QJ"


def answers(capsys, *arguments):
    status = main(["bridge", *map(str, arguments), "--json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_json_keys(capsys):
    status, (record,) = answers(capsys, "♠AKQ2 ♥AKQ ♦AKQ ♣AKQ")
    assert record.pop("refutation").split()[2] == NEAR
    assert (status, record) == (0, {"hand": NEAR, "absolute_winner": False, "top_tricks": 12, "swaps_needed": 1})
    assert answers(capsys, "AKQJ.AKQ.AKQ.AKQ")[1][0]["refutation"] is None


def test_the_answer_for_a_person(capsys):
    assert main(["bridge", NEAR]) == 0
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("Not a sure 7NT", "lacks the J", "give up ♠2; take ♠J", "West leads"))


@needs_endplay
def test_the_chance_is_the_functions(capsys):
    _, (record,) = answers(capsys, NEAR, "--deals", 60, "--seed", 3)
    verdict = analyse(NEAR, deals=60, seed=3)
    assert (record["chance_7nt"], record["stderr"]) == (verdict.chance_7nt, verdict.stderr)
    assert record["interval"][0] < record["chance_7nt"] < record["interval"][1]
    assert answers(capsys, NEAR, "--deals", 20, "--partner", "J543.432.432.432")[1][0]["chance_7nt"] == 1


def test_a_bad_board_is_reported_in_its_place(capsys, tmp_path):
    path = tmp_path / "club.pbn"
    boards = [(4, DEAL), (5, DEAL.replace("QJ2", "QJ3", 1)), (6, DEAL)]
    path.write_text("\n".join(f'[Board "{name}"]\n[Deal "{deal}"]\n' for name, deal in boards), "utf-16")
    status, records = answers(capsys, "--file", path)
    assert status == 2
    assert records.pop(4) == {"error": "Board 5: East and West both hold the 3 of hearts.", "line": 5, "board": 5}
    assert [(each["board"], each["seat"]) for each in records] == [(name, seat) for name in (4, 6) for seat in "NESW"]


def test_a_list_of_hands_and_a_pasted_deal(capsys, tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(f"{NEAR}\n\nAKQ.AKQ.AKQ.AKQ\n")
    status, (good, bad) = answers(capsys, "--file", path)
    assert (status, good["hand"], "board" in good, set(bad), bad["line"]) == (2, NEAR, False, {"error", "line"}, 3)
    status, records = answers(capsys, DEAL)
    assert (status, [each["hand"] for each in records]) == (0, DEAL[2:].split())


@pytest.mark.parametrize(
    "arguments",
    [["AKQ"], [NEAR, "--deals", "0"], [NEAR, "--deals", "1000001"], [NEAR, "--seed", "-1"], [NEAR, "--partner", NEAR]],
)
def test_refusals(capsys, arguments):
    assert main(["bridge", *arguments]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_a_verdict_imports_nothing_heavy():
    script = f"import sys; from cards.cli import main; main(['bridge', {NEAR!r}]); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    modules = set(done.stdout.splitlines()[-1].decode().split())
    assert "cards.bridge" in modules and not modules & {"numba", "numpy", "pandas", "streamlit", "endplay"}
