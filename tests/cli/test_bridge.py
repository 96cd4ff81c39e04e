import json
import subprocess
import sys
from pathlib import Path

import pytest

from cards.bridge import analyse
from cards.cli import main
from cards.errors import InputError
from tests.bridge.support import needs_endplay

NEAR = "AKQ2.AKQ.AKQ.AKQ"
DEAL = "N:AKQ2.T98.765.432 .AKQJ2.T98.98765 JT98.7.AKQJ2.AKT 76543.6543.43.QJ"
SLAM = "N:KQ4.A83.KJ62.Q75 J962.T75.T8.JT92 AT3.KQJ.AQ5.AK83 875.9642.9743.64"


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
    ("text", "options"),
    [
        ("AKQ", {}),
        (NEAR, {"deals": 0}),
        (NEAR, {"deals": 1_000_001}),
        (NEAR, {"seed": -1}),
        (NEAR, {"partner": "15-17"}),
        (NEAR, {"partner": NEAR, "deals": 5}),
        (NEAR, {"partner": "15-17", "deals": 5}),
        (NEAR, {"contract": "4S"}),
        (NEAR, {"contract": "8S", "deals": 5}),
        (NEAR, {"contracts": True}),
        (NEAR, {"vulnerable": "NS"}),
        (DEAL, {"contracts": True, "dealer": "Q"}),
        (DEAL, {"contracts": True, "vulnerable": "maybe"}),
        (DEAL, {"partner": "flattish", "deals": 5}),
    ],
)
def test_the_command_refuses_as_the_function_does(capsys, text, options):
    with pytest.raises(InputError) as refusal:
        analyse(text, **options)
    flags = [f"--{name}" if value is True else f"--{name}={value}" for name, value in options.items()]
    assert main(["bridge", text, *flags]) == 2
    assert capsys.readouterr() == ("", f"cardlab: {refusal.value}\n")


def test_a_verdict_imports_nothing_heavy():
    script = f"import sys; from cards.cli import main; main(['bridge', {NEAR!r}]); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    modules = set(done.stdout.splitlines()[-1].decode().split())
    assert "cards.bridge" in modules and not modules & {
        "numba",
        "numpy",
        "pandas",
        "streamlit",
        "endplay",
        "cards.bridge.double_dummy.dds",
    }


@needs_endplay
def test_a_contract_opposite_a_described_partner(capsys):
    hand, options = "AKQ2.AKQ.AK2.432", {"partner": "8-11 5+ spades", "deals": 20, "contract": "6S"}
    flags = [word for name, value in options.items() for word in (f"--{name}", value)]
    (record,), verdict = answers(capsys, hand, *flags)[1], analyse(hand, **options)
    assert (record["chance"], record["chance_stderr"]) == (verdict.chance.mean, verdict.chance_stderr)
    assert record["chance"] > record["chance_7nt"] == analyse(hand, partner="8-11 5+ spades", deals=20).chance_7nt
    assert record["partner"] == "Partner has 8 to 11 high-card points and 5 or more spades."
    (compared,) = answers(capsys, hand, *flags, "--versus", "4S", "--vulnerable", "both")[1]
    versus = compared["versus"]
    assert record.items() <= compared.items() and (versus["contract"], versus["chance"]) == ("4S", 1)
    assert versus["gap"] == pytest.approx(compared["score"] - versus["score"]) and versus["score"] >= 620
    assert main(["bridge", hand, *map(str, flags)]) == 0
    _, said_back, *_ = capsys.readouterr().out.splitlines()
    assert said_back.startswith(f"You hold ♠A K Q 2, ♥A K Q, ♦A K 2, ♣4 3 2. {record['partner']}")


@needs_endplay
def test_contracts_and_par(capsys, tmp_path):
    _, bare = answers(capsys, SLAM, "--contracts")
    assert [(each["tricks"]["NT"], each["par"], each["par_contracts"]) for each in bare] == [
        (13, None, []),
        (0, None, []),
    ] * 2
    path = tmp_path / "club.pbn"
    path.write_text(f'[Board "7"]\n[Dealer "S"]\n[Vulnerable "All"]\n[Deal "{SLAM}"]\n\n[Deal "N:{NEAR} - - -"]\n')
    status, (*whole, short) = answers(capsys, "--file", path, "--contracts")
    assert (status, short["tricks"], list(whole[0]["tricks"])) == (0, None, ["S", "H", "D", "C", "NT"])
    assert all((each["board"], each["par"], each["par_contracts"]) == (7, 2220, ["NS 7NT="]) for each in whole)
    verdicts = analyse(SLAM, contracts=True, vulnerable="EW")
    assert [(each.seat, each.tricks, each.par) for each in verdicts] == [(e["seat"], e["tricks"], 1520) for e in whole]
    assert main(["bridge", "--file", str(path), "--contracts"]) == 0
    assert capsys.readouterr().out.splitlines()[1] == "Par is +2220 for North–South: NS 7NT=."
    path.write_text(path.read_text().partition("\n\n")[0] + "\n\n" + path.read_text())
    assert main(["bridge", "--file", str(path), "--pbn"]) == 0
    written = capsys.readouterr().out
    assert (written.count("[Deal "), written.count('[OptimumScore "NS 2220"]')) == (2, 1)
