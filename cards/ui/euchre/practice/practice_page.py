"""Practice: bid a dealt hand or drill one kind of decision, see what the choice cost, and play the deal out."""

import json

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.euchre.advice.decision_costs import cost_of
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.explanations import company_words, worlds_done
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.score_notes import score_note
from cards.euchre.advice.wording import advice
from cards.euchre.practice.drills import DRILLS
from cards.euchre.practice.exercise import Exercise
from cards.euchre.practice.setup import Setup
from cards.euchre.practice.wording import maxim_words, verdict_words
from cards.ui.euchre.parts.deal_review import result_text, review
from cards.ui.euchre.parts.faces import euchre_hand, up_card
from cards.ui.euchre.parts.settings import Settings, company_controls, settings_controls
from cards.ui.euchre.parts.table import SEAT_TITLES, dealt_hands, picture, trick_list
from cards.ui.euchre.parts.values import values_table
from cards.ui.euchre.parts.why import why_line, why_link
from cards.ui.euchre.practice.practice_address import (
    exercise_of_address,
    next_deal,
    params_of,
    settings_of,
    spelled_setup,
    wanted_setup,
)
from cards.ui.euchre.practice.practice_record import (
    Choice,
    entry_on_tap,
    judge_waiting_choices,
    played_positions,
    running_cost,
    uncounted_words,
)
from cards.ui.kit import address, controls, links
from cards.ui.kit.board import board
from cards.ui.kit.live import finished_result, live
from cards.ui.kit.markup import join, tag
from cards.ui.kit.messages import answer, guard, heading, note, small_print
from cards.ui.server import warmup

# For a control that changes the table, which on a phone is off the screen above it.
_BACK_TO_TABLE = json.dumps({"show": ".st-key-cl-hint"})


def _settings(exercise: Exercise) -> Settings:
    return settings_of(exercise.setup.in_force)


def _judged_choice(exercise: Exercise) -> Choice | None:
    step, view = exercise.judged, exercise.view
    return None if step is None else Choice(view.first(step), view.moves[step], _settings(exercise))


def _table(exercise: Exercise, wanted: Setup, is_hinted: bool) -> None:
    view, settings, named = exercise.view, _settings(exercise), params_of(exercise, wanted)
    drill = exercise.setup.drill

    def keep(move: str) -> str | None:
        return entry_on_tap(Choice(view, move, settings), drill, is_hinted) if exercise.judges_next_move else None

    is_done = view.to_act is None or (drill is not None and exercise.judged is not None)
    tools = [controls.button("Next deal", next_deal(exercise), move=True, css="cl-primary" if is_done else None)]
    hint = finished_result("practice-hint", (view, settings)) if is_hinted else None
    felt = picture(view, tools, lambda move: {**named, "move": move}, hint and hint.best, keep)
    score = tag("p", tag("b", "We {}, they {}".format(*settings.score)), css="cl-standing") if settings.score else ""
    board("practice-table", join([score, felt, trick_list(view, view.seat)]))


def _hint(exercise: Exercise, place: DeltaGenerator) -> None:
    view, settings = exercise.view, _settings(exercise)
    live(
        "practice-hint",
        (view, settings),
        lambda: evaluation_job(view, score=settings.score, company=settings.company),
        lambda _: None,
        lambda so_far: f"the hint, {worlds_done(so_far)}",
        (place, lambda evaluation: answer(advice(view, evaluation))),
    )


def _verdict(exercise: Exercise, choice: Choice, place: DeltaGenerator) -> Evaluation | None:
    """Its sentence goes in `place`. Returns the evaluation once it is finished."""
    position, chosen, settings = choice.position, choice.chosen, choice.settings

    def say(evaluation: Evaluation) -> None:
        answer(verdict_words(position, evaluation, chosen))

    def draw(evaluation: Evaluation) -> None:
        hand = euchre_hand(position.held(position.seat), position.likely_trump, size="small")
        sentences = (
            maxim_words(exercise, evaluation) or advice(position, evaluation),
            score_note(position, evaluation, settings.score),
        )
        why = why_link(position, settings, chosen, evaluation.best, "See why")
        note(tag("div", hand, up_card(position), why, css="cl-dealt"), " ".join(filter(None, sentences)))
        st.html(values_table(position, evaluation, chosen=chosen))

    reason = st.container()
    progress = live("practice-bid", choice, choice.job, draw, worlds_done, (place, say))
    if not progress.is_going and (result := progress.result) and result.best and cost_of(result, chosen).is_clear:
        with reason:
            why_line("practice-why", position, settings, chosen, result.best)
    return progress.result if progress.state == "finished" else None


def _results(exercise: Exercise, is_hinted: bool, above: DeltaGenerator) -> None:
    """The latest news stands `above` the table, as on a phone what is below it is off the screen."""
    view, choice, drill = exercise.view, _judged_choice(exercise), exercise.setup.drill
    is_over = view.to_act is None
    is_verdict_above = choice is not None and not is_hinted and not (is_over and exercise.has_played_on)
    with st.container(key="cl-unfinished"):
        asked = uncounted_words(view, None) if exercise.judges_next_move else None
        if words := asked or (choice and uncounted_words(choice.position, choice.chosen)):
            note(tag("span", words, data_announce=""))
    with st.container(), guard():
        if is_hinted:
            _hint(exercise, above)
        elif is_over:
            with st.container() if is_verdict_above else above:
                answer(result_text(view))
            review(view, _settings(exercise))
            st.html(dealt_hands(exercise.position, exercise.seat))
        elif choice is None:
            with above:
                answer(DRILLS[drill].task if drill else "Make a bid, and see what it is worth.")
    with guard():
        with st.container():
            place = above if is_verdict_above else st.container(key="cl-live-verdict")
            result = _verdict(exercise, choice, place) if choice else None
        with st.container():
            judge_waiting_choices(choice, result)
        running_cost(drill)


def _options(wanted: Setup, hints: bool, exercise: Exercise | None) -> None:
    dealt = exercise.setup if exercise else wanted
    drills = {None: "Whole deals, from the bid"} | {name: drill.title for name, drill in DRILLS.items()}
    seats = {"": "Any"} | dict(enumerate(SEAT_TITLES, 1))
    fold = controls.fold(
        "Seat, score, house rules and players",
        controls.switch("Close decisions only", "close", wanted.close_only, disabled=wanted.drill is not None),
        controls.radio("Your seat", "seat", seats, "" if wanted.seat is None else wanted.seat + 1),
        settings_controls(settings_of(wanted)),
        company_controls(wanted.company),
    )
    row = controls.row(
        controls.select("What to practise", "drill", drills, wanted.drill, data_how=_BACK_TO_TABLE),
        controls.switch("Show hints", "hints", hints, data_how=_BACK_TO_TABLE),
    )
    remarks = {
        "Your change does not fit this deal, so it applies from the next.": wanted != dealt,
        "This drill sets the score or the rules that it needs.": dealt.in_force != dealt,
        "This drill hardly comes up in your chosen seat.": exercise
        and dealt.drill
        and dealt.seat not in (None, exercise.seat),
    }
    notes = (tag("div", words, css="cl-note", role="status") for words, applies in remarks.items() if applies)
    resets = {**params_of(exercise, wanted), "dealt": spelled_setup(dealt)} if exercise else {}
    board("practice-options", tag("div", row, fold, *notes, css="cl-stack"), resets=resets)
    earlier = " The expert made any earlier choices of yours in this deal." if dealt.drill else ""
    small_print(settings_of(dealt.in_force), " ", company_words(dealt.company), earlier)


def show() -> None:
    wanted, hints, exercise = wanted_setup(), address.switch("hints"), None
    purpose = (
        f"Drill: {DRILLS[wanted.drill].title}" if wanted.drill else "Bid and play a deal, or choose a drill below."
    )
    heading("Euchre practice", purpose)
    left, right = st.columns([5, 6], gap="large")
    with left, guard():
        if warmup.ready() and (not wanted.drill or warmup.ready("MATCH_STEPS")):
            with st.spinner("Finding a deal…"):
                exercise = exercise_of_address(wanted, played_positions())
            above, is_hinted = st.container(key="cl-hint"), hints and exercise.view.is_my_turn
            _table(exercise, wanted, is_hinted)
    with right:
        with st.container():
            if exercise:
                _results(exercise, is_hinted, above)
        _options(wanted, hints, exercise)
        note(links.link("Play a whole game", links.href("euchre-game")), ", and see where it was won or lost.")
