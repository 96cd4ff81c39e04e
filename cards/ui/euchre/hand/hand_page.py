"""One euchre position: what to bid, discard or play, and why."""

from dataclasses import dataclass, replace
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.decks import EUCHRE
from cards.euchre.advice.decision_costs import cost_of
from cards.euchre.advice.evaluation import DEFAULT_SEED, TARGET_STDERR
from cards.euchre.advice.explanations import (
    STRATEGY_FUSION,
    assumptions,
    kind_note,
    line_bids,
    open_hand_flaw,
    pickup_note,
    worlds_done,
)
from cards.euchre.advice.kind_evaluation import advice_job
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.score_notes import score_note
from cards.euchre.advice.wording import EXACT_DECIMALS, METHOD_TITLES, action_label, advice
from cards.euchre.game.house_rules import STUDY_RULES
from cards.euchre.game.kinds import Kind, example_of
from cards.euchre.game.position import Position
from cards.euchre.solver.best_line import best_line
from cards.euchre.studies.findings import bin_numbers, study_row, study_table
from cards.limits import MAX_PAGE_WORLDS, MAX_SEED
from cards.ui.euchre.hand.entry import RESTART, UNDO, enter_position, table_move
from cards.ui.euchre.hand.exact_values import ExactValues
from cards.ui.euchre.hand.kinds import exceptions, kind_picture
from cards.ui.euchre.hand.upload import upload_positions
from cards.ui.euchre.parts.company import at_other_tables, company_fold
from cards.ui.euchre.parts.deal_review import result_text, review
from cards.ui.euchre.parts.settings import Settings, read_settings, settings_controls
from cards.ui.euchre.parts.table import dealt_hands, picture, trick_list
from cards.ui.euchre.parts.values import later_calls, outcome_figure, values_table, whereabouts
from cards.ui.kit import address, controls, links
from cards.ui.kit.board import board
from cards.ui.kit.charts import chart, histogram
from cards.ui.kit.live import finished_result, live
from cards.ui.kit.markup import join, tag
from cards.ui.kit.messages import answer, guard, heading, note, section, small_print
from cards.ui.server import warmup
from cards.work.jobs import Job

_RUN, _OPEN_RUN = "euchre-advice", "euchre-open"
_BIN_POINTS = 0.1


@dataclass(frozen=True)
class _Question:
    asked: Position | Kind
    method: Method
    worlds: int | None
    seed: int
    settings: Settings

    def job(self) -> Job[Tally, Evaluation]:
        return advice_job(self.asked, self.method, self.worlds, self.seed, self.settings.score, self.settings.company)

    @property
    def position(self) -> Position:
        return example_of(self.asked)

    @property
    def with_open_hands(self) -> "_Question":
        return replace(self, method="open")

    @property
    def exactly(self) -> ExactValues:
        return ExactValues(self.position, self.settings.score, self.seed, isinstance(self.asked, Kind))


def _options(settings: Settings, method: Method, worlds: int | None) -> None:
    label, hint = "Worlds (deals of the unseen cards)", f"until the error is {TARGET_STDERR}"
    fold = controls.fold(
        "Score, house rules and method",
        settings_controls(settings),
        controls.radio("Method", "method", METHOD_TITLES, method),
        controls.number(label, "worlds", worlds, 1, MAX_PAGE_WORLDS, placeholder=hint),
    )
    board("euchre-options", tag("div", fold, company_fold(settings.company), css="cl-stack"))


def _run(question: _Question, sentence_place: DeltaGenerator) -> Evaluation | None:
    """The live advice. Returns it once the run has ended."""
    position, exact, open_hand = question.position, question.exactly.finished(), None
    if question.method == "blind":
        exact, open_hand = None, exact or finished_result(_OPEN_RUN, question.with_open_hands)

    def say(sampled: Evaluation) -> None:
        evaluation = exact or sampled
        answer(
            advice(position, evaluation),
            score_note(position, evaluation, question.settings.score),
            kind_note(position, evaluation),
        )

    def draw(sampled: Evaluation) -> None:
        evaluation = exact or sampled
        if evaluation.actions:
            st.html(values_table(position, evaluation, open_hand))
        if difference := pickup_note(position, evaluation):
            small_print(difference)
        if not sampled.exact:
            chart("euchre-outcomes", outcome_figure(position, evaluation), "How the deal ends", height=230)

    progress = live(
        _RUN, question, question.job, draw, lambda found: worlds_done(exact or found), (sentence_place, say)
    )
    if question.method == "open":
        question.exactly.offer()
    return None if progress.state == "running" else progress.result


def _strategy_fusion(question: _Question, blind: Evaluation) -> None:
    position, exact = question.position, question.exactly.finished()

    def draw(sampled: Evaluation) -> None:
        found = exact or sampled
        agree = blind.best is not None and not cost_of(found, blind.best).mean
        verdict = "agree" if agree else "would say otherwise"
        choice = action_label(position, (blind if agree else found).actions[0].action)
        note(f"Open hands {verdict}: ", tag("b", choice), ". Their values stand beside the blind ones above.")

    section("If everyone saw all the cards")
    small_print(open_hand_flaw(position))
    live(
        _OPEN_RUN,
        question.with_open_hands,
        question.with_open_hands.job,
        draw,
        lambda found: worlds_done(exact or found),
    )
    question.exactly.offer()


def _place_in_study(position: Position, method: Method) -> None:
    row = study_row(position, method)
    if row is None:
        return
    differences, own = study_table(method)["difference"], row["difference"]
    counts = bin_numbers(differences, _BIN_POINTS).value_counts().sort_index()
    gain = f"{own:+.2f} ± {row['stderr']:.2f}" if row["stderr"] else f"{own:+.{EXACT_DECIMALS}f}"
    section("Among all dealer hands under a jack")
    small_print(
        f"Pickup minus pass is {gain} for this hand, more than for "
        f"{(differences < own).mean():.0%} of the {len(differences):,}. "
        f"The study's rules: {STUDY_RULES}, and no score. ",
        links.link("Open the study", links.href("euchre-explore", jack=EUCHRE.suit(position.up))),
    )
    title = "Points gained by picking up" + " (open hand)" * (method == "open")
    figure = histogram((counts.index + 0.5) * _BIN_POINTS, counts, title, "Hands", mark=own, width=_BIN_POINTS)
    chart("euchre-study", figure, "Pickup less pass over all dealer hands, with this one marked")


def _best_line(position: Position, evaluation: Evaluation) -> None:
    line = best_line(position, evaluation.best)
    section("A best line")
    small_print(line_bids(line))
    if line.tricks:
        st.html(trick_list(line, None))


def _details(question: _Question, evaluation: Evaluation) -> None:
    position = question.position
    with guard():
        question.exactly.show()
    left, right = st.columns(2, gap="large")
    has_a_choice = sum(not value.equal_to for value in evaluation.actions) > 1
    with left, guard():
        if isinstance(question.asked, Kind):
            exceptions(question.asked, evaluation, question.settings, question.method)
        elif question.method == "blind" and has_a_choice:
            at_other_tables(position, evaluation.actions[0].action, question.settings)
        if question.method == "open" and position.is_full_deal:
            _best_line(position, evaluation)
        if evaluation.after_pass:
            section("If you pass")
            st.html(later_calls(position, evaluation))
        if unseen := whereabouts(position, evaluation):
            section("Where the trumps and aces probably are")
            st.html(unseen)
            small_print("Buried means in the kitty, or discarded.")
    with right:
        if question.method == "blind" and len(evaluation.actions) > 1:
            with guard():
                _strategy_fusion(question, evaluation)
        with guard():
            if isinstance(question.asked, Position):
                _place_in_study(position, question.method)


def _table(question: _Question) -> None:
    position = question.position
    found = finished_result(_RUN, question) if position.is_my_turn and position.maker is not None else None
    if found and question.method == "open":
        found = question.exactly.finished() or found
    tools = [
        controls.button("Undo", table_move(position, UNDO), in_place=True, move=True, disabled=not position.actions),
        controls.button(
            "Back to the first bid", table_move(position, RESTART), move=True, disabled=not position.actions
        ),
    ]
    whose = None if position.is_full_deal else position.seat
    hands = dealt_hands(position, whose) if position.is_full_deal else ""
    felt = picture(position, tools, partial(table_move, position), best=found.best if found else None)
    board("euchre-table", join([felt, trick_list(position, whose), hands]))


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
            "With a **score**, choices are ranked by the chance of winning the game, and the others play by it too. "
            "A **march** is all five tricks; makers who take fewer than three are **euchred**. **Next** is the suit "
            "of the same colour as the card turned down."
        )


def show() -> None:
    heading("What should I bid or play?", "Click your five cards and the up-card, then your seat.")
    settings = read_settings(is_new_question=address.text("position") is None)
    method: Method = address.choice("method", "blind", {method: method for method in METHOD_TITLES})
    worlds, seed = address.number("worlds", None, 1, MAX_PAGE_WORLDS), address.number("seed", DEFAULT_SEED, 0, MAX_SEED)
    with st.container(key="cl-euchre-columns"):
        left, right = st.columns([10, 22], gap="medium")
    with left:
        position, settings = enter_position(settings)
        _options(settings, method, worlds)
    question = position and _Question(position, method, worlds, seed, settings)
    with right:
        evaluation = question and _advise(question)
        if question is None:
            note("The advice appears as soon as every card is in place.")
    with st.container():
        if question and evaluation and question.position.to_act is not None:
            _details(question, evaluation)
    upload_positions(settings)
    _method()


def _advise(question: _Question) -> Evaluation | None:
    position, evaluation = question.position, None
    sentence_place = st.container(key="cl-live-sentence")
    left, right = st.columns([10, 11], gap="medium")
    with left:
        if isinstance(question.asked, Kind):
            st.html(kind_picture(question.asked))
        else:
            _table(question)
    with right:
        with sentence_place:
            is_ready = warmup.ready()
        with guard():
            if is_ready and position.to_act is None:
                with sentence_place:
                    answer(result_text(position))
                review(position, question.settings, question.method)
            elif is_ready:
                evaluation = _run(question, sentence_place)
        small_print(question.settings, " ", assumptions(position, question.method, question.settings.company))
        if question.method == "open" and not position.is_full_deal:
            note(open_hand_flaw(position))
    return evaluation
