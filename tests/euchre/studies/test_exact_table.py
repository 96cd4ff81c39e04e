"""`euchre-exact` against three other ways to the same values: the C prototype, sampling, and one hand's search."""

from itertools import combinations
from math import comb
from random import Random

import numpy as np
import pandas as pd
import pytest

from cards import euchre
from cards.decks import EUCHRE, cards_of, hand_of
from cards.euchre.advice.sampling import Trials
from cards.euchre.exact.all_hands.totals import hands_with, part_totals, parts_with
from cards.euchre.game.deal import as_records
from cards.euchre.game.features import hands_from
from cards.euchre.game.house_rules import STANDARD_RULES, STUDY_RULES
from cards.euchre.solver.values import solve
from cards.euchre.studies import bower, exact_table, findings
from cards.euchre.studies.tables import TABLES
from cards.euchre.text.reading import read_position
from cards.stored.building import build_table
from cards.stored.tables import read_table, store
from tests.euchre.exact.test_counting import TOTALS, WORLDS

[SPEC] = (spec for spec in TABLES if spec.name == "euchre-exact")
BLACK_CARDS = 0xFFFF


def test_every_hand_is_there_over_every_world_with_the_prototypes_totals():
    table = read_table("euchre-exact")
    assert table["hand"].tolist() == read_table("euchre-open")["hand"].tolist()
    assert len(table) == comb(23, 5) and set(table["worlds"]) == {WORLDS}
    totals = table.set_index(hands_from(table["hand"].tolist()))[["pass_total", "pickup_total"]]
    assert list(map(tuple, totals.loc[hands_from(list(TOTALS))].to_numpy())) == list(TOTALS.values())


def test_sampling_misses_the_exact_values_by_its_standard_errors():
    exact, sampled = read_table("euchre-exact"), read_table("euchre-open")
    misses = (sampled["pickup"] - sampled["pass"] - exact["pickup"] + exact["pass"]) / sampled["stderr"]
    assert misses.mean() == pytest.approx(0, abs=0.03) and misses.std() == pytest.approx(1, abs=0.03)


def worlds_in_part(position, black_counts):
    dealt = [(position.unseen, ())]
    for blacks in black_counts[:3]:
        dealt = [
            (left ^ hand, (*hands, hand))
            for left, hands in dealt
            for black in combinations(cards_of(left & BLACK_CARDS), blacks)
            for red in combinations(cards_of(left & ~BLACK_CARDS), 5 - blacks)
            for hand in [hand_of(black + red)]
        ]
    worlds = np.repeat(as_records(position.deal), len(dealt))
    worlds["hands"][:, :3] = [hands for _, hands in dealt]
    return worlds


@pytest.mark.parametrize("part", [(5, 0, 5, 1), (0, 5, 0, 4), (0, 0, 5, 3)])
def test_a_part_has_the_points_of_its_worlds_solved_one_by_one(part):
    assert part in parts_with(part[3])
    totals = dict(zip(hands_with(part[3]), part_totals(part).tolist(), strict=True))
    for hand in Random(1).sample(sorted(totals), 3):
        position = bower.study_position(hand)
        worlds = worlds_in_part(position, part)
        passing, pickup = solve(worlds, Trials(position, "open").actions, position.seat).sum(axis=0, dtype=int)
        assert totals[hand] == [pickup, passing, len(worlds)]


@pytest.mark.slow
def test_a_build_goes_on_from_the_rows_that_the_table_has(tmp_path):
    whole = read_table("euchre-exact")
    assert len(whole) == comb(23, 5)  # or this test would build all the rest
    store("euchre-exact", whole.drop(whole.sample(3, random_state=1).index), SPEC.recipe(), tmp_path)
    build_table(SPEC, tmp_path)
    pd.testing.assert_frame_equal(read_table("euchre-exact", tmp_path), whole)


def test_a_killed_build_leaves_the_hands_that_it_finished(tmp_path, monkeypatch):
    def until_one_black_card(part):
        if part[3]:
            raise ZeroDivisionError
        return np.ones((len(hands_with(0)), 3), int)

    monkeypatch.setattr(exact_table, "part_totals", until_one_black_card)
    with pytest.raises(ZeroDivisionError):
        build_table(SPEC, tmp_path)
    assert set(read_table("euchre-exact", tmp_path)["hand"]) == set(map(EUCHRE.listed, hands_with(0)))


def test_a_users_smaller_table_leaves_the_other_hands_as_sampled(tmp_path, monkeypatch):
    store("euchre-exact", read_table("euchre-exact").head(5), {}, tmp_path)
    monkeypatch.setenv("CARDLAB_TABLES", str(tmp_path))
    assert findings.findings("open").settled == 5
    assert findings.study_table("open")["pass"][5:].equals(read_table("euchre-open")["pass"][5:])


def test_stored_values_stand_in_for_a_sample_only_under_the_studys_rules():
    sampled = euchre.evaluate("JdThAhAsTc|Jh|PPP", "open", worlds=10, loners=False)
    exact = findings.with_exact_values(read_position(sampled.position, STUDY_RULES), sampled)
    passing, pickup = TOTALS["JcTsAsAhTd"]
    assert [(value.action, value.mean, value.stderr) for value in exact.actions] == [
        ("pickup", pickup / WORLDS, 0),
        ("pass", passing / WORLDS, 0),
    ]
    assert findings.with_exact_values(read_position(sampled.position, STANDARD_RULES), sampled) is None
    assert findings.with_exact_values(read_position("JdThAhAsTc|Qh|PPP", STUDY_RULES), sampled) is None
