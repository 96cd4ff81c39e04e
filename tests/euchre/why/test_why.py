"""Reasons against a trial made apart from this code, and against suppositions."""

import json
from functools import cache
from itertools import islice
from math import hypot, sqrt

import pytest

from cards import InputError, euchre
from cards.cli import main
from cards.euchre.text.reading import read_position
from tests.euchre.decisions import real_decisions
from tests.euchre.why.shuffled import false_reasons

BID, LEAD = "JcQcJhAh9d|Js|PPP", "QdAs9sKhTc|Kd|PPT|?"
# A position, two actions, and the trial's best fact: its chance, and the gap with it and without.
TRIAL = [
    (BID, "pass,pickup", "seat 1 has Jd", 0.25, -0.54, 0.64),
    ("Js9sAhKdTc|Qs|P", "pickup,pass", "dealer has 2+ trumps", 0.30, -0.02, 0.72),
    ("KcTcAh9hQs|Ts|PPPP", "clubs,pass", "partner has Jc", 0.29, 1.49, 0.04),
    (LEAD, "Qd,As", "partner has 1+ spades", 0.45, 0.53, -0.10),
]


@cache
def why_of(text, compare):
    return euchre.evaluate(text, compare=compare, worlds=500).why


def strength(chance, gap, otherwise):
    return chance * (1 - chance) * (gap - otherwise) ** 2


@pytest.mark.parametrize(("text", "compare", "fact", "chance", "gap", "otherwise"), TRIAL)
def test_the_trials_reason_is_found_or_a_better_one(text, compare, fact, chance, gap, otherwise):
    first = why_of(text, compare).reasons[0]
    if first.suppose == fact:
        assert (first.chance, first.gap, first.otherwise) == pytest.approx((chance, gap, otherwise), abs=0.15)
    else:
        assert strength(first.chance, first.gap, first.otherwise) > strength(chance, gap, otherwise)


@pytest.mark.parametrize(("text", "compare"), [row[:2] for row in TRIAL[::3]])
def test_each_reason_holds_as_a_supposition_with_another_seed(text, compare):
    why = why_of(text, compare)
    assert len({reason.suppose for reason in why.reasons}) == len(why.reasons) > 1
    for reason in why.reasons:
        again = euchre.evaluate(text, suppose=reason.suppose, worlds=1_500, seed=7)
        action, rival = (next(v for v in again.actions if v.action == name) for name in (why.action, why.rival))
        assert again.supposed == reason.suppose
        assert reason.chance == pytest.approx(again.supposed_chance, abs=3.5 * sqrt(0.25 / (why.worlds / 2)))
        error = hypot(reason.gap_stderr, action.gap_stderr, rival.gap_stderr)
        assert reason.gap == pytest.approx(action.mean - rival.mean, abs=3.5 * error)


def test_shuffled_results_are_given_no_reason():
    assert sum(false_reasons(position, 1_000, shuffles=20) for position in islice(real_decisions(1), 10)) <= 10


def test_where_no_fact_matters_it_says_so():
    why = why_of("AsAh9hTc9d|Qd|PPPTL|?", "As,Ah")
    assert not why.reasons
    assert why.better + why.worse < 0.05
    assert why.sentence.startswith("No one card or suit decides it")
    equal = why_of("9sTsAhKhTc|Kd|PPT|?", "Ts,9s")
    assert (equal.better, equal.worse, equal.example) == (0, 0, ())


def test_a_sentence_names_the_fact_and_what_it_does():
    assert why_of(BID, "pass,pickup").sentence.startswith("Turning it down loses when first seat has the J♦, 2")
    assert "first seat then often calls diamonds" in why_of(BID, "pass,pickup").sentence
    assert "when your partner has a spade" in why_of(LEAD, "Qd,As").sentence
    assert "raises your chance of a march" in why_of(LEAD, "Qd,As").sentence


def test_the_other_way_round_the_figures_turn_and_the_words_stay():
    one, other = why_of(LEAD, "Qd,As"), why_of(LEAD, "As,Qd")
    assert (other.gap, other.better, other.reasons[0].gap) == pytest.approx((-one.gap, one.worse, -one.reasons[0].gap))
    assert other.sentence == one.sentence


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (BID, {"method": "open"}),
        (LEAD, {"score": "8-8", "partner": "cautious", "suppose": "partner has Jd"}),
        ("JcTsAsAhTd|Js|PPPT", {"total_points": True}),
    ],
)
def test_the_sources_add_up_and_the_typical_deal_is_one_deal_that_the_better_choice_wins(text, options):
    found = euchre.evaluate(text, why=True, worlds=1_000, **options)
    why, asked = found.why, read_position(text)
    assert sum(source.gain for source in why.sources) == pytest.approx(why.gap)
    assert sum(source.share for source in why.sources) == pytest.approx(1)
    one, other = (read_position(line) for line in why.example)
    assert one.hands == other.hands and one.seat == asked.seat
    assert one.points > other.points
    for line, action in ((one, why.action), (other, why.rival)):
        assert line.first(len(asked.actions)).seen_by(asked.seat) == asked
        assert line.moves[len(asked.actions)] == action


def test_what_a_bid_turns_on_has_another_answer():
    nearby = why_of(BID, "pass,pickup").turns_on
    assert {each.score is None for each in nearby} == {True, False}
    for each in nearby[::2]:
        assert (read_position(each.position).hand & ~read_position(BID).hand).bit_count() <= 1
        assert euchre.evaluate(each.position, score=each.score, worlds=2_000).best != "pass" != each.best


def test_a_position_with_gaps_has_reasons_but_no_one_deal():
    from cards.euchre.advice.kind_evaluation import trials_for
    from cards.euchre.game.gaps import replayed
    from cards.euchre.player.styles import EXPERTS
    from cards.euchre.why.comparison import why_job
    from cards.work.jobs import complete_here

    p = read_position(LEAD)
    why = complete_here(
        why_job(trials_for(replayed(0, p.hands, "*d", p.rules, p.moves), "blind", None, EXPERTS, 1), "Qd", "As")
    )
    assert why.reasons[0].suppose == "partner has 1+ spades"
    assert not why.example


def test_the_command_gives_the_functions_why(capsys):
    assert main(["euchre", LEAD, "--compare", "qd, A♠", "--worlds", "500", "--json"]) == 0
    why = json.loads(capsys.readouterr().out)["why"]
    assert why.keys() >= {"action", "rival", "better", "worse", "reasons", "example", "turns_on"}
    assert why["reasons"][0].keys() >= {"suppose", "chance", "gap", "gap_stderr", "otherwise"}
    assert why["sentence"] == why_of(LEAD, "Qd,As").sentence
    assert main(["euchre", LEAD, "--why", "--worlds", "500"]) == 0
    assert f'--suppose "{why["reasons"][0]["suppose"]}"' in capsys.readouterr().out
    assert main(["euchre", "4:JcQcJhAh9d|Js", "--why", "--worlds", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["why"] is None


@pytest.mark.parametrize(
    ("compare", "message"),
    [("Qd,Ah", "“Ah” is no choice here"), ("Qd,qd", "two different"), ("Qd,As,Kh", "Name two"), (3, "Name two")],
)
def test_a_bad_comparison_is_refused(compare, message):
    with pytest.raises(InputError, match=message):
        euchre.evaluate(LEAD, compare=compare)


def test_a_fact_that_only_levels_two_cards_still_says_what_it_does():
    why = euchre.evaluate("9sQs9hThKh|Ad|PPPT|?|9sAsKs9c|TdJhKd", score=(6, 9), why=True).why
    assert why.reasons and all("of the time: " in reason.sentence for reason in why.reasons)


def test_a_donation_is_set_against_the_pass_that_its_advice_names():
    found = euchre.evaluate("9cTc9hTh9d|Js", score=(9, 6), why=True)
    assert [value.action for value in found.actions] == ["pickup", "pickup alone", "pass"]
    assert (found.why.action, found.why.rival) == ("pickup", "pass")
