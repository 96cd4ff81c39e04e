import json

import pytest

from cards import euchre

STRONG = "JcTsAsAhTd|Js|PPP"
FULL_DEAL = "9cTcQcKcAc|9hThJhQhKh|9dTdJdQdKd|JcTsQsKsAs|Js"


def test_the_json_is_the_functions_answer(cardlab):
    status, out, _ = cardlab("euchre", STRONG, "--json", "--worlds", 300, "--seed", 4, "--no-loners", "--no-stick")
    record, found = json.loads(out), euchre.evaluate(STRONG, worlds=300, seed=4, loners=False, stick=False)
    expected = {"hand": "JcTsAsAhTd", "seat": 4, "method": "blind", "worlds": 300, "best": "pickup"}
    assert status == 0
    assert record.items() >= (expected | {"value": found.value}).items()
    for listed, value in zip(record["actions"], found.actions, strict=True):
        assert (listed["action"], listed["mean"], listed["stderr"]) == (value.action, value.mean, value.stderr)
        assert listed["points"] == {str(points): share for points, share in value.points.items()}
        assert "win" not in listed


def test_a_score_ranks_by_the_chance_of_winning(cardlab):
    actions = json.loads(cardlab("euchre", "9cTc9hTh9d|Js", "--score", "9-6", "--json")[1])["actions"]
    assert [action["win"] for action in actions] == sorted((action["win"] for action in actions), reverse=True)
    assert "The score changes the advice" in cardlab("euchre", "9cTdQh9sKd|Ah", "--score", "9-6")[1]


def test_house_rules_decide_the_actions_and_are_stated(cardlab):
    def actions(text, *flags):
        return {
            each["action"]
            for each in json.loads(cardlab("euchre", text, "--json", "--worlds", 1, *flags)[1])["actions"]
        }

    assert actions("JcTsAsAhTd|Js|P", "--partner-alone") == {"pass", "pickup alone"}
    assert actions("JcTcAcAhTd|Js|P", "--must-hold") == {"pass"}
    assert "must hold a card of the suit" in cardlab("euchre", STRONG, "--must-hold", "--worlds", 1)[1]


def test_a_full_deal_is_solved_open_handed_and_seen_from_one_seat_blind(cardlab):
    solved = cardlab("euchre", FULL_DEAL, "--method", "open")[1]
    assert "A best line" in solved and solved.count("Trick ") == 5
    assert "Answered from the view of first seat" in cardlab("euchre", FULL_DEAL, "--worlds", 10)[1]


def test_a_bad_line_is_reported_in_its_place(cardlab, tmp_path):
    path = tmp_path / "positions.txt"
    path.write_text(f"{STRONG}\nJcJcAsAhTd|Js\n4:TsQsKsAsAh|Js\n", "utf-16")
    status, out, _ = cardlab("euchre", "--file", path, "--json", "--worlds", 10)
    first, bad, last = map(json.loads, out.splitlines())
    assert (status, first["seat"], bad["line"], last["actions"], last["best"]) == (2, 4, 2, [], None)
    assert "jack of clubs" in bad["error"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["JcTsAsAh|Js"], "4"),
        (["QdAs9sKhTc|Kd|PPT|?|AsAs"], "Trick 1"),
        ([STRONG, "--worlds", 0], "worlds"),
        ([STRONG, "--threads", 0], "threads"),
        ([STRONG, "--score", "10-2"], "game is over"),
        ([STRONG, "--partner-alone", "--no-loners"], "loners are not allowed"),
    ],
)
def test_bad_input_gets_one_plain_message(cardlab, arguments, cause):
    status, out, errors = cardlab("euchre", *arguments)
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_the_question_is_said_back_under_the_answer_and_idle_words_are_quoted(cardlab):
    _, out, errors = cardlab("euchre", "Hello! my deal: Jh Qh As Kc 9c|Th, score 9-6", "--worlds", 50)
    assert out.splitlines()[1] == "You are the dealer, with J♥ Q♥ A♠ K♣ 9♣. The 10♥ is up, and three have passed."
    assert "Your team has 9 and theirs 6" in out and "“Hello”" in errors
    assert f'"{STRONG}"' in cardlab("euchre", "dealer: JcTsAsAhTd|Js", "--worlds", 10)[1]
