"""Games in their kinds of file: EGN's shorter spellings, matches, rounds and plain text."""

import json
from dataclasses import replace

import pytest

from cards import InputError
from cards.euchre.game.house_rules import Rules
from cards.euchre.player.styles import Company
from cards.euchre.records.egn import read_game, write_game
from cards.euchre.records.game import Result
from cards.euchre.records.reading import read_file, read_recorded_game
from cards.euchre.records.wording import cautions, result_words
from cards.textfiles import decode
from tests.commands import ROOT
from tests.euchre.records.support import HANDS, assert_follows_the_schema, deal, egn, match

# The deal of `support`, as first seat saw it.
SEEN = "1:AhKh9cTdQs|Js|PPPT|?|Ah9hThQh|Kh9sTsAs|JsQsKcQd|Jc9cAcQc|TcTdAdKd"
EVENING = f"""# Friday
players: Ann, Bo, Cy, Di
rules: --no-stick, game-to 11
score: 1-2

Di dealt, Cy called, made
Deal 2: Bo called alone, euchred
passed out
they 2
{SEEN}
1:AhKh9cTdQs|*s|PPPT|?|Ah*h??Qh = Di called, -1
"""


def case(name):
    return read_recorded_game((ROOT / "tests/fixtures/cases" / name).read_text())


@pytest.mark.parametrize(
    ("name", "points", "score"), [("short-calls.egn", [-1, 2, 4], (6, 1)), ("generic-suits.egn", [-1], (0, 1))]
)
def test_the_shorter_spellings_of_egn_are_read(name, points, score):
    assert ([each.points for each in case(name).deals], case(name).score) == (points, score)
    assert case(name).deals[0] == case("short-calls.egn").deals[0]


def test_deals_after_the_end_change_nothing():
    game = case("overrun.egn")
    assert result_words(game) == "West and East won 10–9."
    assert set(game.scores[1:]) == {(9, 10)}
    assert "ended with deal 1" in [*cautions(game)][-1]


def test_a_round_ends_after_its_deals_whatever_the_score():
    game = read_game(egn(*[deal()] * 4, score=(0, 11), num_deals=3, winning_score=0))
    assert (game.score, game.length, game.is_over, game.at_stake(0)) == ((0, 14), 3, True, None)
    assert not read_game(egn(deal(), score=(0, 11), num_deals=3)).is_over


def test_a_game_of_a_match_is_chosen_by_its_number():
    text = match(egn(deal()), egn(deal(dealer=0), deal()), egn(deal(), joker=True))
    second = read_recorded_game(text, 2)
    assert (second.players, second.score) == (("Bo", "Cy", "Di", "Ed"), (1, 1))
    assert "joker" in read_file(text).label(3)
    for number, cause in ((None, "Game 2: Bo and Di against Cy and Ed, 1–1"), (3, "joker"), (4, "1 to 3")):
        with pytest.raises(InputError, match=cause):
            read_recorded_game(text, number)
    assert read_recorded_game(match(egn(deal()))).score == (0, 1)


def test_plain_text_has_a_deal_a_line():
    game = read_recorded_game(EVENING)
    assert (game.players, game.rules) == (("Ann", "Bo", "Cy", "Di"), Rules(stick=False, game_to=11))
    assert [each.result for each in game.deals] == [
        Result(1, 2), Result(2, 1, alone=True), Result(0), Result(-2), Result(-1, 3), Result(-1, 3),
    ]  # fmt: skip
    assert (game.score, [game.dealer(index) for index in range(5)]) == ((4, 6), [3, 0, 1, 2, 3])
    assert game.deals[4].position == read_game(egn(deal(), std=False, winning_score=11)).deals[0].position
    assert str(game.deals[5].position) == "9cQsKhAhTd|*s|PPPT|?|Ah*h??Qh"


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("cp1252", "\n")])
def test_plain_text_reads_the_same_however_it_is_saved(encoding, ending):
    text = EVENING.replace("Ann", "Aimée")
    assert read_recorded_game(decode(text.replace("\n", ending).encode(encoding))) == read_recorded_game(text)


def test_four_hands_need_a_dealer():
    whole = "|".join(HANDS).replace(" ", "") + SEEN[12:-9].replace("?", "9d")
    texts = [f"we 1\n{whole}", f"{whole} = I dealt\n{whole}", f"2:{whole}"]
    assert [[each.points for each in read_recorded_game(text).deals] for text in texts] == [[1, None], [1, -1], [1]]


@pytest.mark.parametrize(
    ("line", "cause", "points"),
    [
        (f"{SEEN} = Right called, march", "the makers took 4 of the tricks given, and the defenders 1", -2),
        (f"{SEEN[:32]} = Left called, made", "it is Right who called, and not Left", -1),
        (f"{SEEN[:32]} = they 4", "the makers took", -4),
        (f"{SEEN} = Left dealt", "If Left dealt", None),
        ("1:9hThQhKhAh|Js|PPPT|?|Ah*h = we 2", r"no card that second seat could play fits *h", 2),
        ("Left called, not euchred", "“not” is no part of a result", None),
        ("Left called, made, we 1", "comes to -1", None),
        ("Left called alone, they 2", "cannot come to -2", None),
        ("we 3", "no deal scores 3", None),
        ("we 1, they 2", "in two ways", None),
        ("thrown in", "the dealer is stuck", None),
        ("march", "who called", None),
    ],
)
def test_a_bad_line_is_named_and_its_result_still_counts(line, cause, points):
    first, second = read_recorded_game(f"{line}\nwe 1").deals
    assert cause in first.problem
    assert (first.points, second.points) == (points, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear diary", "no line of it is a deal"),
        ("", "0 deals"),
        ("we 1\n" * 101, "1 to 100"),
        ("rules: no-jokers\nwe 1", "is no rule"),
        ("players: Ann, Bo\nwe 1", "four names"),
        ("score: 10-2\nwe 1", "0 to 9"),
        ("we 1\nscore: 1-0", "above the first deal"),
        ('[Board "1"]', "bridge boards"),
    ],
)
def test_a_fault_of_the_whole_text_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_recorded_game(text)


def test_gaps_results_and_styles_come_back_from_egn():
    dealers = "4:JcAsQhTc9d|*s|PPPT|9d|Ah??*hQh|Kh9sTsAs|*sQs???? = we 1\n4:JcAsQhTc9d|*s|PPPT|*s"
    texts = (EVENING + dealers, f"rules: total-points, num-deals 4\nwe 4\n{SEEN} = we 1", "they 1")
    for text in texts:
        game = replace(read_recorded_game(text), company=Company("bold", "cautious", donate=False))
        assert read_game(write_game(game)) == game
        assert_follows_the_schema(json.loads(write_game(game)))
    assert [each.points for each in read_recorded_game(dealers).deals] == [1, None]
