import json
import os
import signal
import subprocess
import sys
import time

import pytest

from tests.commands import CARDLAB, environment

# It has all that could make a result depend on the processes: lots, state, and the order of a set.
WAYWARD = """
import random

asked = []

def wayward(view):
    print("thinking")
    asked.append(view)
    return None if len(asked) % 7 else random.choice(list(set(view.legal)))
"""


def test_a_file_gives_the_same_on_any_number_of_cores_and_its_worst_decisions_can_be_asked(cardlab, tmp_path):
    (tmp_path / "mine.py").write_text(WAYWARD)
    asked = ("match", f"{tmp_path / 'mine.py'}:wayward", "--deals", 220, "--no-stick")
    found = json.loads(cardlab(*asked, "--cores", 1, "--json")[1])
    assert (found["deals"], found["finished"]) == (220, True)
    status, text, _ = cardlab(*asked, "--cores", 2)
    assert status == 0
    assert text.startswith(
        f"mine.py:wayward against expert: {found['mean']:+.3f} ± {found['stderr']:.3f} points a deal"
    )
    worst = found["worst"][0]
    assert f'cardlab euchre "{worst["position"]}" --no-stick' in text
    advice = json.loads(cardlab("euchre", worst["position"], "--no-stick", "--worlds", 3000, "--json")[1])
    assert advice["best"] == worst["best"] != worst["played"]


def test_a_file_that_fails_gets_its_own_traceback(cardlab, tmp_path):
    (tmp_path / "mine.py").write_text("def choose(view):\n    return view.hand[9]\n")
    status, text, errors = cardlab("match", "expert", "--against", tmp_path / "mine.py", "--deals", 1)
    assert (status, text) == (2, "")
    assert "the legal actions are pass, pickup, pickup alone.\nTraceback" in errors
    assert errors.count("  File ") == 1
    assert 'mine.py", line 2, in choose' in errors


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a group of processes")
def test_ctrl_c_prints_what_there_is(tmp_path):
    (tmp_path / "idle.py").write_text("def choose(view):\n    return None\n")
    with subprocess.Popen(
        [*CARDLAB, "match", tmp_path / "idle.py", "--deals", "10000000", "--cores", "1", "--save", tmp_path, "--json"],
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits "ignore"
    ) as process:
        while len([*tmp_path.glob("*.egn")]) < 7 and process.poll() is None:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        text, errors = process.communicate()
    assert (process.returncode, errors.decode().strip()) == (130, "cardlab: Stopped, so this is a partial result.")
    found = json.loads(text)
    assert (found["mean"], found["finished"]) == (0, False)
    assert found["deals"] >= 100
