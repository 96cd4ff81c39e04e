import contextlib
import csv
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards import IllegalPlayError, InputError
from cards.decks import EUCHRE
from cards.euchre.game.game_score import read_score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import after, possible_actions
from cards.euchre.text.reading import read_position
from tests.euchre.deals import random_history

with (Path(__file__).parents[2] / "fixtures" / "typed-hands.tsv").open(encoding="utf-8") as file:
    TYPED = [row for row in csv.DictReader(file, delimiter="\t") if row["game"] == "euchre"]


@pytest.mark.parametrize("case", TYPED, ids=lambda case: case["typed"])
def test_typed_positions(case):
    if case["expected"].startswith("error: "):
        with pytest.raises(InputError, match=f"(?i){case['expected'].removeprefix('error: ')}"):
            read_position(case["typed"])
    else:
        assert EUCHRE.listed(read_position(case["typed"]).hand) == case["expected"]


@pytest.mark.parametrize(
    ("text", "seat", "to_act", "place"),
    [
        ("JcTsAsAhTd|Js|PPP", 3, 3, "Round one"),
        ("JcTsAsAhTd/Js/PPPT/", 3, 3, "Discard"),
        ("KcTcAh9hQs|Td|PPPP", 0, 0, "Round two"),
        ("QdAs9sKhTc|Kd|PPT|?", 0, 0, "Trick 1"),
        ("QdAs9sKhTc|Kd|PPT|-|", 0, 0, "Trick 1"),
        ("QdAs9sKhTc|Kd|PTL", 0, 0, "Trick 1"),
        ("QdAs9sKhTc|Kd|PPTL|?", 1, 1, "Trick 1"),
        ("AhTh9cQsKd|9h|PPPPD|AcKc", 2, 2, "Trick 1"),
        ("AhTh9cQsKd|9h|PPPPD|?|AcKc", 2, 2, "Trick 1"),
        ("4:TsQsKsAsAh|Js", 3, 0, "Round one"),
        ('"KcTcAh9hQs | Td | pass, pass, pass, pass, ♥ alone"', 0, 0, "Trick 1"),
    ],
)
def test_whose_turn(text, seat, to_act, place):
    position = read_position(text)
    assert (position.seat, position.to_act, position.place) == (seat, to_act, place)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1:QdAs9sKhTc|Kd|PPT|?|AsKsTsQs|9sKs", "Trick 2: the king of spades is played twice"),
        ("3:AhTh9cQsKd|9h|PPPPD|AcKcAh", "Trick 1: the ace of hearts is a revoke: third seat must follow clubs"),
        ("1:QdAs9sKhTc|Kd|PPT|?|As9hTsQs|9sKs", "Trick 2: the king of spades shows a revoke"),
        ("1:QdAs9sKhTc|Kd|PPT|?|As9s", "Trick 1: the 9 of spades is played out of turn"),
        ("1:QdAs9sKhTc|Kd|PPT|?|Ac", "Trick 1: first seat is to play, and does not hold the ace of clubs"),
        ("1:QdAs9sKhTc|Kd|PPT|?|QdKd", "Trick 1: the king of diamonds is played out of turn: it belongs to the dealer"),
        ("1:QdAs9sKhTc|Kd|PPPPH|QdKd", "Trick 1: the king of diamonds was the up-card"),
        ("1:QdAs9sKhTc|Kd|PPT|Ks|AsKs", "Trick 1: the king of spades was discarded"),
        ("QdAs9sKhTc|Kd|PPT|?|AsKs", "put 1: in front"),
        ("1:QdAs9sKhTc|Kd|PPT|?|AsKs|9s", "Trick 1 needs 4 cards"),
        ("JcTsAsAhTd|Js|PPPPPPPP", "stuck"),
        ("JcTsAsAhTd|Js|PTP", "ended"),
        ("JcTsAsAhTd|Js|PPPPT", "turned down"),
        ("JcTsAsAhTd|Js|PH", "round two"),
        ("4:JcTsAsAhTd|Js|PPPT|9c", "does not hold the 9 of clubs"),
        ("4:JcTsAsAhTd|Js|PPPT|?", "give the real card"),
        ("JcTsAsAhTd|Js|PP|Ac", "nobody has named trumps"),
    ],
)
def test_a_broken_rule_is_named(text, message):
    with pytest.raises(IllegalPlayError, match=message):
        read_position(text)


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        ("JcTsAsAhTd", {}, "up-card is missing"),
        ("JcTsAsAh|Js", {}, "4 cards, 5 needed"),
        ("5:JcTsAsAhTd|Js", {}, "1 to 4"),
        ("JcTsAsAhTd|Js|PX", {}, "“PX” is no card or bid"),
        ("QdAs9sKhTc|Kd|PPT|AsKs", {}, r"Write \? for a discard"),
        ("JcTsAsAhTd|Js|PPPPPPPP", {"stick": False}, "whose view"),
        ("JcTsAsAhTd|Js|TL", {"loners": False}, "loners are not allowed"),
        ("JcTsAsAhTd|Js|PT", {"partner_alone": True}, "must go alone"),
        ("1:JcTcAcAhTd|Js|T", {"must_hold": True}, "must hold a card of the suit"),
        ("1:9sTsQsKsAs|Js|PT", {"must_hold": True}, "must hold a card of the suit"),
    ],
)
def test_other_refusals(text, rules, message):
    with pytest.raises(InputError, match=message):
        read_position(text, Rules(**rules))


@pytest.mark.slow
def test_every_view_of_a_real_deal_reads_back_and_allows_what_came_next():
    rng = Random(1)
    for _ in range(25):
        history = [position for position, _ in random_history(rng)]
        seat = rng.randrange(4)
        for position, ahead in pairwise(history):
            view = position.seen_by(seat)
            assert read_position(str(position), position.rules) == position
            assert read_position(str(view), position.rules) == view
            assert ahead.seen_by(seat).actions[-1] in possible_actions(view).values()


def test_undo_takes_back_an_unseen_discard_with_its_call():
    start = read_position("1:QdAs9sKhTc|Kd|PP")
    assert str(after(start, "pickup")) == "Tc9sAsKhQd|Kd|PPT|?"
    assert after(start, "pickup").undo() == start


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["", "1:", "4:QdAs9sKhTc|Kd|", "QdAs9sKhTc|Kd|PPT|?|", "2:QdAs9sKhTc|Kd|PPPPHL|"]),
    st.lists(st.sampled_from([*map(EUCHRE.code, EUCHRE.cards), *"||||||PPPTLH?-: "]) | st.text(max_size=2)),
)
def test_no_text_raises_anything_but_an_input_error(start, pieces):
    with contextlib.suppress(InputError):
        position = read_position(start + "".join(pieces))
        assert read_position(str(position)) == position


def test_scores():
    assert read_score("9-6") == read_score(" 9 – 6") == read_score((9, 6)) == (9, 6)
    for bad in ("10-3", "9", "-1-2", "nine-six", (1, 2, 3)):
        with pytest.raises(InputError):
            read_score(bad)
