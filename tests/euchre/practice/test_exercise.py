"""A practice deal, and how links name it."""

import base64
from dataclasses import replace

import numpy as np
import pytest

from cards import InputError, euchre
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.players import BUILT_IN
from cards.euchre.player.styles import Company
from cards.euchre.practice.exercise import Exercise
from cards.euchre.practice.expert_rates import expert_rates
from cards.euchre.practice.setup import Setup


def code_of(text):
    return base64.urlsafe_b64encode(text.encode()).decode()


@pytest.mark.parametrize("seat", range(4))
def test_a_deal_is_repeatable_survives_its_link_and_ends(seat):
    setup = Setup(seat=seat)
    exercise = Exercise.drawn(11, setup)
    assert exercise == Exercise.drawn(11, setup) != Exercise.drawn(12, setup)
    assert len(exercise.deal.legal) > 1 and exercise.judged is None
    while exercise.deal.legal:
        assert exercise.deal.seat == seat + 1
        exercise = exercise.then(exercise.deal.legal[-1])
        assert Exercise.of_code(exercise.code, setup, exercise.judged) == exercise
    assert exercise.view.points in OUTCOMES
    assert exercise.view.bids[exercise.judged][0] == seat


def test_close_deals_are_closer():
    def mean_gap(close_only):
        views = (Exercise.drawn(seed, Setup(close_only=close_only)).view for seed in range(10))
        return np.mean([euchre.evaluate(str(view), worlds=500).actions[1].gap for view in views])

    assert mean_gap(True) < 0.2 < mean_gap(False)


@pytest.mark.parametrize(
    ("seed", "setup", "as_released"),
    [
        (3, Setup(), "9cTcKcQsTd|9sTs9hKhJd|JcJsAsQh9d|AcThQdKdAd|Ks|PP"),
        (
            8,
            Setup(Rules(stick=False), (9, 6), Company("cautious", "bold"), 2, True),
            "Jc9sKsAsKh|KcJsThJh9d|QcAc9hTdJd|9cTcQhAhAd|Kd|PP",
        ),
    ],
)
def test_a_draw_is_the_one_that_the_second_release_made(seed, setup, as_released):
    assert str(Exercise.drawn(seed, setup).position) == as_released


def test_a_draw_passes_over_what_was_played():
    played = []
    for _ in range(4):
        played.append(str(Exercise.drawn(5, Setup(), played).view))
    assert len(set(played)) == 4


def test_new_settings_keep_the_deal_and_another_drill_ends_it():
    setup = Setup(seat=0)
    alone = Exercise.drawn(3, setup).then("pickup alone")
    assert alone.under(replace(setup, score=(9, 6))).setup.score == (9, 6)
    assert alone.under(replace(setup, score=(9, 6))).position == alone.position
    assert alone.under(replace(setup, rules=Rules(loners=False))) == alone == alone.under(replace(setup, seat=2))
    assert Exercise.drawn(3, setup).under(replace(setup, seat=2)).seat == 2
    assert alone.under(replace(setup, drill="discards")).view.place == "Discard"


@pytest.mark.parametrize(
    ("link", "as_released"),
    [
        (
            (5, Rules(), None, False, None, ["pass"]),
            "3:JcTsKsKdAd|AcTh9dTdJd|Qc9sJsJhAh|TcKcQsAsQd|Kh|PPPPSL|Jc9dQs|TsThAs|KcKsAc|KdTdQd|AdJdTc",
        ),
        (
            (77, Rules(False, False), 2, True, None, ["pass", "Jd", "9c"]),
            "9sJs9hKhTd|KsThJhQhAd|9cTcKcJdQd|AcQsAs9dKd|Qc|PPPPS|TdAdJd9d|Th9cQs9h|Ac9sKs",
        ),
        (
            (123456, Rules(must_hold=True), None, True, (9, 6), ["pass", "Th", "As"]),
            "9s9hJdQdAd|JcKcAcTsJh|JsKsQhKh9d|9cTcQcAsTh|Qs|PPPPD|9hTsQhTh|JsAs9sJc",
        ),
    ],
)
def test_a_numbered_deal_is_the_one_that_the_first_release_opened(link, as_released):
    number, rules, seat, close_only, score, moves = link
    setup = Setup(rules, score, seat=seat, close_only=close_only)
    exercise = Exercise.numbered(number, setup, moves)
    assert str(exercise.position) == as_released
    assert exercise.view.moves[exercise.judged] == "pass"
    assert Exercise.of_code(exercise.code, setup, exercise.judged) == exercise
    assert as_released[2:12] not in exercise.code


@pytest.mark.parametrize(
    "code",
    [
        "",
        "x",
        "é",
        "////",
        code_of("JcTsAsAhTd|Js|PPP"),
        code_of("9cTcQcKcAc|9hThJhQhKh|9dTdJdQdKd|JcTsQsKsAs|Js")[:50],
    ],
)
def test_a_damaged_code_is_refused(code):
    with pytest.raises(InputError):
        Exercise.of_code(code, Setup())


def test_the_experts_rates_are_those_of_a_match_on_other_deals():
    ended, rates = Match(BUILT_IN).deals(0, 1_000).deals["state"], expert_rates()
    assert rates.calls.mean == 0.25  # with the dealer stuck, one of the four always calls
    assert rates.alone.mean == pytest.approx(np.mean(ended["sitting_out"] >= 0), abs=0.04)
    assert rates.euchred.mean == pytest.approx(np.mean(ended["defenders_tricks"] >= 3), abs=0.04)
