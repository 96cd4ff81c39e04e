import json

import pytest

from cards import euchre
from tests.euchre.records.support import deal, egn, match


@pytest.fixture
def review(cardlab, tmp_path):
    def run(text, *flags):
        (path := tmp_path / "game.egn").write_text(text, "utf-16")
        return cardlab("review", path, "--worlds", 50, *flags)

    return run


def test_json_has_an_object_a_deal_as_the_function_has_them(review):
    text = egn(deal() | {"dealNumber": 4}, deal(dealer=0, discard="9d") | {"dealNumber": 5}, score=(3, 2))
    status, out, err = review(text, "--json", "--partner", "cautious")
    records = [json.loads(line) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert [(each["deal"], each["points"], each["score"]) for each in records] == [(4, -1, [3, 3]), (5, 1, [4, 3])]
    for record, found in zip(records, euchre.review_game(text, worlds=50, partner="cautious").deals, strict=True):
        for written, decision in zip(record["decisions"], found.decisions, strict=True):
            assert written.keys() >= {"player", "position", "played", "best", "cost", "stderr"}
            assert written == {key: getattr(decision, key) for key in written}
    assert records[0]["decisions"][3]["unvalued"] == "the hand is not known"


def test_a_bad_deal_is_named_and_the_rest_are_reviewed(review):
    status, out, err = review(egn("AQID", deal(), players=["\x1b[2JNorth", "East", "South", "West"]))
    assert status == 2
    assert "Deal 1. Not read. This deal is in EGN's condensed form" in out
    assert "Deal 2. West: “Pick it up”. East and West scored 1. Score 0–1." in out
    assert "\x1b" not in out
    assert "The points of deal 1 are not known" in err
    assert "1 of 2 deals could not be read" in err


def test_a_rule_that_we_do_not_play_is_named(review):
    status, out, err = review(egn(deal(), joker=True))
    assert (status, out) == (2, "")
    assert "joker" in err


def test_a_match_asks_for_its_game_and_total_points_have_no_chance_of_winning(review):
    text = match(egn(deal()), egn(deal("Pass", [], dealer=0)))
    status, out, err = review(text)
    assert (status, out, "--game 1" in err) == (2, "", True)
    status, out, _ = review(text, "--game", 2, "--total-points", "--json")
    assert (status, json.loads(out)["win"]) == (0, None)
