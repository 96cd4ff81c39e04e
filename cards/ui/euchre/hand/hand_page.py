"""One euchre position: what to bid, discard or play, and why."""

from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.euchre.advice.evaluation import DEFAULT_SEED, TARGET_STDERR
from cards.euchre.advice.explanations import (
    STRATEGY_FUSION,
    assumptions,
    kind_note,
    open_hand_flaw,
    outcome_figures,
    pickup_note,
    worlds_done,
)
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.score_notes import score_note
from cards.euchre.advice.supposing import supposing, supposing_note
from cards.euchre.advice.wording import METHOD_TITLES, advice
from cards.euchre.game.kinds import Kind
from cards.euchre.game.position import Position
from cards.limits import MAX_PAGE_WORLDS, MAX_SEED
from cards.ui.euchre.hand.entry import EDITS, Entered, enter_position, entry_table, say_back
from cards.ui.euchre.hand.kinds import exceptions, kind_picture
from cards.ui.euchre.hand.open_hand import open_hand_fold, sampled_open_hand, show_best_line
from cards.ui.euchre.hand.question import HandQuestion
from cards.ui.euchre.hand.study_place import place_in_study
from cards.ui.euchre.hand.suppose import suppose_controls
from cards.ui.euchre.hand.upload import upload_positions
from cards.ui.euchre.hand.why_section import explain, has_a_why
from cards.ui.euchre.parts.card_line import show_card_line
from cards.ui.euchre.parts.company import at_other_tables, company_fold
from cards.ui.euchre.parts.deal_review import result_text, review
from cards.ui.euchre.parts.settings import settings_controls
from cards.ui.euchre.parts.unseen import out_there
from cards.ui.euchre.parts.values import later_calls, outcome_figure, values_table
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.charts import chart
from cards.ui.kit.live import finished_result, live
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import answer, guard, heading, note, section, small_print
from cards.ui.server import warmup

_RUN = "euchre-advice"


def _options(entered: Entered, method: Method, worlds: int | None) -> None:
    settings = entered.settings
    label, hint = "Worlds (deals of the unseen cards)", f"until the error is {TARGET_STDERR}"
    fold = controls.fold(
        "Score, house rules and method",
        settings_controls(settings),
        controls.radio("Method", "method", METHOD_TITLES, method),
        controls.number(label, "worlds", worlds, 1, MAX_PAGE_WORLDS, placeholder=hint),
    )
    board("euchre-options", tag("div", fold, company_fold(settings.company), css="cl-stack"), entered.resets)


def _run(question: HandQuestion, sentence_place: DeltaGenerator) -> Evaluation | None:
    """The live advice. Returns it once the run has ended."""
    position, counted, is_blind = question.position, question.exactly.finished(), question.method == "blind"
    open_hand = sampled_open_hand(question) if is_blind and position.maker is None else None

    def shown(sampled: Evaluation) -> Evaluation:
        return sampled if is_blind else question.exact_values(sampled, counted) or sampled

    def say(sampled: Evaluation) -> None:
        evaluation = shown(sampled)
        answer(
            advice(position, evaluation),
            supposing_note(position, evaluation),
            score_note(position, evaluation, question.settings.score),
            kind_note(position, evaluation),
        )

    def draw(sampled: Evaluation) -> None:
        evaluation, has_column = shown(sampled), is_blind and position.maker is None
        if evaluation.actions:
            beside = question.exact_values(sampled, counted) or open_hand if has_column else None
            st.html(values_table(position, evaluation, beside))
        if difference := pickup_note(position, evaluation):
            small_print(difference)
        if not sampled.exact:
            figure, words = outcome_figure(position, evaluation), outcome_figures(position, evaluation)
            chart("euchre-outcomes", figure, "How the deal ends", height=230, figures=words)

    progress = live(_RUN, question, question.job, draw, lambda found: worlds_done(shown(found)), (sentence_place, say))
    if not is_blind:
        question.exactly.offer()
    return None if progress.state == "running" or progress.result is None else shown(progress.result)


def _out_there(position: Position, evaluation: Evaluation) -> None:
    """During the bidding few players want it, so it is folded."""
    if not (tables := out_there(position, evaluation)):
        return
    if position.maker is None:
        board("euchre-out-there", controls.fold("What is out there: trumps, aces and voids", tables))
    else:
        section("What is out there")
        st.html(tables)


def _details(question: HandQuestion, evaluation: Evaluation) -> None:
    position, is_blind = question.position, question.method == "blind"
    if not is_blind:
        with guard():
            question.exactly.show()
    left, right = st.columns(2, gap="large")
    has_a_choice = sum(not value.equal_to for value in evaluation.actions) > 1
    with left, guard():
        if isinstance(question.asked, Kind):
            exceptions(question.asked, evaluation, question.settings, question.method)
        elif is_blind and has_a_choice and isinstance(question.asked, Position):
            at_other_tables(position, evaluation.actions[0].action, question.settings)
        if not is_blind and position.is_full_deal and question.is_one_position:
            show_best_line(position, evaluation)
        if evaluation.after_pass:
            section("If you pass")
            st.html(later_calls(position, evaluation))
    with right, guard():
        if question.is_one_position:
            place_in_study(position, question.method)
    _out_there(position, evaluation)
    if is_blind and len(evaluation.actions) > 1:
        open_hand_fold(question, evaluation)


def _best_so_far(question: HandQuestion) -> str | None:
    """For the table, which is drawn before the advice."""
    found = finished_result(_RUN, question) if question.position.is_my_turn else None
    if found and question.method == "open":
        found = question.exact_values(found, question.exactly.finished()) or found
    return found.best if found else None


def _method() -> None:
    with st.expander("How this is worked out"):
        st.markdown(
            "A **world** is one way in which the cards that you cannot see might lie. Every choice is tried in the "
            "same worlds, and its **points** are what your team scores less theirs, on average. The ± is "
            "the standard error of that sampling. It says nothing of how people differ from the built-in player."
            "\n\n**Blind** play is how euchre is played. Worlds are drawn to fit what has happened, and each is "
            "played out by a player that taught itself the game and sees only its own seat's cards.\n\n"
            "**Open hand**, or PIMC (perfect-information Monte Carlo), solves each world exactly with all the cards "
            f"face up. {STRATEGY_FUSION} Worked out **exactly**, it takes every world: the ± goes, and the flaw "
            "stays.\n\n"
            "A **reason** is one fact about the unseen cards. It is picked on one half of the worlds, and its figures "
            "are measured on the other. To **suppose** a fact is to draw only the worlds in which it is true.\n\n"
            "With a **score**, choices are ranked by the chance of winning the game, and the others play by it too. "
            "A **march** is all five tricks; makers who take fewer than three are **euchred**. **Next** is the suit "
            "of the same colour as the card turned down."
        )


def _with_supposition(question: HandQuestion) -> HandQuestion | None:
    """None, with the cause said, where it cannot be."""
    with guard():
        text = address.text("suppose")
        return replace(question, asked=supposing(question.asked, text, question.method)) if text else question
    return None


def _answer(question: HandQuestion, sentence_place: DeltaGenerator) -> Evaluation | None:
    position, evaluation = question.position, None
    with guard():
        if position.to_act is None and not isinstance(question.asked, Kind):
            with sentence_place:
                answer(result_text(position))
            review(question.asked, question.settings, question.method)
        else:
            evaluation = _run(question, sentence_place)
            show_card_line(question.asked, question.settings)
    small_print(question.settings, " ", assumptions(position, question.method, question.settings.company))
    if question.method == "open" and not position.is_full_deal:
        note(open_hand_flaw(position))
    return evaluation


def _advise(entered: Entered, plain: HandQuestion, below: DeltaGenerator) -> None:
    sentence_place = st.container(key="cl-live-sentence")
    say_back(entered, plain.method)
    reason_place = st.container(key="cl-reason-place" if has_a_why(plain) else None)
    left, right = st.columns([10, 11], gap="medium")
    with sentence_place:
        question = _with_supposition(plain) if warmup.ready() else None
    with left:
        if isinstance(plain.asked, Kind):
            st.html(kind_picture(plain.asked))
        else:
            entry_table(entered, plain.asked, _best_so_far(question or plain))
        suppose_controls(plain)
    with right:
        evaluation = question and _answer(question, sentence_place)
    if question and evaluation:
        explain(question, evaluation, reason_place, below.container())
        with below:
            _details(question, evaluation)


def show() -> None:
    heading("What should I bid or play?", "Click your five cards and the up-card, then your seat.")
    method: Method = address.choice("method", "blind", {method: method for method in METHOD_TITLES})
    worlds, seed = address.number("worlds", None, 1, MAX_PAGE_WORLDS), address.number("seed", DEFAULT_SEED, 0, MAX_SEED)
    if any(address.text(name) is not None for name in EDITS):
        address.respell(suppose=None, compare=None)
    with st.container(key="cl-euchre-columns"):
        left, right = st.columns([10, 22], gap="medium")
    below = st.container()
    with left:
        entered = enter_position()
        _options(entered, method, worlds)
    with right:
        if entered.asked is None:
            note("The advice appears as soon as every card is in place.")
        else:
            _advise(entered, HandQuestion(entered.asked, method, worlds, seed, entered.settings), below)
    upload_positions(entered.settings)
    _method()
