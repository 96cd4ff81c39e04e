"""Each drill deals its own kind of decision, where the choice matters."""

import pytest

from cards import euchre
from cards.euchre.game.house_rules import Rules
from cards.euchre.maxims.sayings import MAXIMS
from cards.euchre.practice.drills import DRILL_FOR_KIND, DRILLS
from cards.euchre.practice.exercise import Exercise
from cards.euchre.practice.setup import Setup
from cards.euchre.practice.wording import maxim_words, verdict_words
from cards.euchre.records.results import KINDS


def is_against_loner(view):
    return view.alone and (view.maker - view.seat) % 2 == 1


def is_playing(view):
    return view.trump is not None and len(view.hand) <= 5


IS_OF_KIND = {
    "round-one": lambda view: "pickup" in view.legal,
    "round-two": lambda view: len(view.bids) >= 4 and view.trump is None,
    "loners": lambda view: any(bid.endswith("alone") for bid in view.legal),
    "donating": lambda view: view.score == (9, 6) and view.bids in ((), ("pass", "pass")),
    "discards": lambda view: len(view.hand) == 6,
    "leads": lambda view: is_playing(view) and not (view.trick or view.tricks or is_against_loner(view)),
    "against-loner": lambda view: is_playing(view) and is_against_loner(view),
    "later-cards": lambda view: is_playing(view) and (view.trick or view.tricks),
}


def advice_on(view):
    return euchre.evaluate(view.position, score=view.score, worlds=2_000, seed=2)


@pytest.mark.parametrize("drill", IS_OF_KIND)
def test_a_drill_deals_its_kind_and_the_advice_agrees_that_it_matters(drill):
    views = [Exercise.drawn(seed, Setup(drill=drill)).deal.view() for seed in range(2)]
    assert all(map(IS_OF_KIND[drill], views))
    rivals = [next(value for value in advice_on(view).actions[1:] if not value.equal_to) for view in views]
    assert min(rival.gap for rival in rivals) > (0.001 if views[0].score else 0.02)


@pytest.mark.parametrize("name", MAXIMS)
def test_a_maxims_drill_deals_a_decision_that_it_speaks_to(name):
    exercise = Exercise.drawn(1, Setup(drill=name))
    view = exercise.deal.view()
    assert set() < set(MAXIMS[name].allows(view)) < set(view.legal)
    answered = exercise.then(view.legal[0])
    assert answered.judged_view == view and not answered.judges_next_move
    assert maxim_words(answered, advice_on(view)).startswith(("Here the maxim holds", "Here the maxim fails"))


def test_neither_answer_to_a_maxims_drill_is_always_right():
    views = [Exercise.drawn(seed, Setup(drill="bower-up")).deal.view() for seed in range(5)]
    assert {euchre.choose(view.position) == "pass" for view in views} == {True, False}


def test_a_drill_takes_the_rules_score_and_seat_that_it_needs():
    setup = Setup(Rules(loners=False, stick=False, game_to=7), (1, 1), seat=3, drill="donating")
    view = Exercise.drawn(1, setup).deal.view()
    assert (view.score, view.rules["loners"], view.rules["stick"], view.seat % 2) == ((6, 3), True, False, 1)
    assert Setup(score=(9, 7), drill="donating").in_force.score == (9, 7)


def test_each_kind_in_a_record_has_a_drill():
    assert DRILL_FOR_KIND.keys() == set(KINDS)
    assert set(DRILL_FOR_KIND.values()) <= DRILLS.keys() == IS_OF_KIND.keys() | MAXIMS.keys()


def test_a_mistake_names_the_better_choice():
    exercise = Exercise.of_code("OWNKY0tjSnNRZHxUaEpoVGRKZEFkfDlzVHNLc0FoS2R8VGNRY1FzOWhRaHxBc3xQUFBQ", Setup())
    found = advice_on(exercise.deal.view())
    assert "Better: “Call clubs (next)" in verdict_words(exercise.view, found, "diamonds alone")
    assert verdict_words(exercise.view, found, found.best).endswith("is the best.")
