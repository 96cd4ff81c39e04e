import json

import pytest

from tests.commands import python

HAND = "KJ87.7.KQ8.AKT9"


def test_the_exchange_as_json(cardlab):
    status, out, _ = cardlab("piquet", HAND, "--exchange", "younger", "--left", 4, "--discard", "9♣ A♣ K♠ K♦", "--json")
    answer = json.loads(out)
    best, own = answer["exchange"][0], answer["exchange"][-1]
    assert (status, answer["class"]) == (0, "AK.KQ.KJ.")
    assert best.keys() >= {"discard", "mean", "stderr", "gap", "gap_stderr", "chances", "hopes"}
    assert (len(best["discard"]), best["gap"]) == (8, 0)
    assert own["discard"] == "KsKdAc9c"
    assert own["gap"] == pytest.approx(best["mean"] - own["mean"])


def test_the_exchange_for_a_person_comes_after_the_class(cardlab):
    out = cardlab("piquet", HAND, "--exchange", "elder", "--discard", "Ac")[1]
    assert out.index("Lay away J♠ 8♠ 7♠ 7♥ 8♦:") < out.index("(yours)") < out.index("is in the class")
    assert "quatorze of kings, with K♥: 3 to 1 against" in out


def test_a_bad_discard_is_reported_once_for_a_file(cardlab, tmp_path):
    (tmp_path / "hands.txt").write_text(f"{HAND}\n{HAND}\n")
    status, out, err = cardlab("piquet", "--file", tmp_path / "hands.txt", "--exchange", "elder", "--discard", "6s")
    assert (status, out, err.count("no sixes")) == (2, "", 1)


def test_a_class_alone_loads_no_compiler_and_no_table():
    script = f"import sys; from cards.cli import main; main(['piquet', '{HAND}']); print(*sys.modules)"
    assert not {"numba", "pandas"} & set(python(script).split())
