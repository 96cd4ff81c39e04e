"""One euchre position: what to bid, discard or play, and why."""

from dataclasses import dataclass

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.batches import Job
from cards.decks import EUCHRE
from cards.euchre.advice.evaluation import DEFAULT_SEED, TARGET_STDERR, evaluation_job
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.wording import METHOD_TITLES, action_label, advice, score_note
from cards.euchre.game.house_rules import STUDY_RULES
from cards.euchre.game.position import Position
from cards.euchre.game.rules import SEAT_NAMES
from cards.euchre.game.score import Score
from cards.euchre.solver.best_line import best_line
from cards.euchre.studies.findings import bin_numbers, study_row, study_table
from cards.limits import MAX_PAGE_WORLDS, MAX_SEED
from cards.ui.euchre import settings
from cards.ui.euchre.entry import RESTART, TABLE, UNDO, enter_position
from cards.ui.euchre.review import result_text, review
from cards.ui.euchre.table import dealt_hands, picture, trick_list
from cards.ui.euchre.upload import upload_positions
from cards.ui.euchre.values import later_calls, outcome_figure, pickup_note, values_table, whereabouts, worlds_done
from cards.ui.kit import links
from cards.ui.kit.board import board, button
from cards.ui.kit.charts import chart, histogram
from cards.ui.kit.live import finished_result, live
from cards.ui.kit.markup import join, tag
from cards.ui.kit.messages import answer, guard, heading, note, section, small_print
from cards.ui.server import warmup

_RUN, _OPEN_RUN = "euchre-advice", "euchre-open"
_BIN_POINTS = 0.1
_FUSION = (
    "Open hands make passing look too bad: whoever bids after you picks a suit knowing every card, which no real "
    "player can. This flaw is called strategy fusion."
)


@dataclass(frozen=True)
class _Question:
    position: Position
    method: Method
    worlds: int | None
    seed: int
    score: Score | None

    def job(self) -> Job[Tally, Evaluation]:
        return evaluation_job(self.position, self.method, self.worlds, self.seed, self.score)

    @property
    def with_open_hands(self) -> "_Question":
        """The same cards in view: a blind full deal is compared with open hands from that seat too."""
        return _Question(self.position.seen_by(self.position.seat), "open", self.worlds, self.seed, self.score)


def _flaw(position: Position) -> str:
    if position.maker is None:
        return _FUSION
    return (
        "Open hands learn nothing from the bidding, and let everyone play each deal of the unseen cards as if they "
        "knew it, which no real player can. This flaw is called strategy fusion."
    )


def _options() -> None:
    with st.expander("Score, house rules and method"):
        settings.score_boxes()
        settings.rule_switches()
        st.radio(
            "Method", METHOD_TITLES, format_func=METHOD_TITLES.__getitem__, key="euchre-method", persist_state="session"
        )
        st.number_input(
            "Worlds (deals of the unseen cards)",
            1,
            MAX_PAGE_WORLDS,
            value=None,
            step=1_000,
            key="euchre-worlds",
            placeholder=f"until the error is {TARGET_STDERR}",
            persist_state="session",
        )


def _assumptions(question: _Question) -> str:
    position = question.position
    if question.method == "open":
        return "Everyone plays perfectly, seeing all the cards."
    view = f"Answered from the view of {SEAT_NAMES[position.seat]}, without the other hands. " * position.is_full_deal
    return f"{view}The others are taken to play like the built-in player, seeing only their own cards."


def _run(question: _Question, sentence_place: DeltaGenerator) -> Evaluation | None:
    """The live advice. Returns it once the run has ended."""
    position = question.position
    open_hand = finished_result(_OPEN_RUN, question.with_open_hands) if question.method == "blind" else None

    def say(evaluation: Evaluation) -> None:
        answer(advice(position, evaluation), score_note(position, evaluation))

    def draw(evaluation: Evaluation) -> None:
        if evaluation.actions:
            st.html(values_table(position, evaluation, open_hand))
        if difference := pickup_note(evaluation):
            small_print(difference)
        if not evaluation.exact:
            chart("euchre-outcomes", outcome_figure(position, evaluation), "How the deal ends", height=230)

    progress = live(_RUN, question, question.job, draw, worlds_done, headline=(sentence_place, say))
    return None if progress.state == "running" else progress.result


def _strategy_fusion(question: _Question, blind: Evaluation) -> None:
    position = question.position

    def draw(found: Evaluation) -> None:
        verdict = "agree" if found.best == blind.best else "would say otherwise"
        choice = action_label(position, found.actions[0].action)
        note(f"Open hands {verdict}: ", tag("b", choice), ". Their values stand beside the blind ones above.")

    section("If everyone saw all the cards")
    small_print(_flaw(position))
    live(_OPEN_RUN, question.with_open_hands, question.with_open_hands.job, draw, worlds_done)


def _place_in_study(position: Position, method: Method) -> None:
    row = study_row(position, method)
    if row is None:
        return
    differences, own = study_table(method)["difference"], row["difference"]
    counts = bin_numbers(differences, _BIN_POINTS).value_counts().sort_index()
    section("Among all dealer hands under a jack")
    small_print(
        f"Pickup minus pass is {own:+.2f} ± {row['stderr']:.2f} for this hand, more than for "
        f"{(differences < own).mean():.0%} of the {len(differences):,}. "
        f"The study's rules: {STUDY_RULES}, and no score. ",
        links.link("Open the study", links.href("euchre-explore")),
    )
    title = "Points gained by picking up" + " (open hand)" * (method == "open")
    figure = histogram((counts.index + 0.5) * _BIN_POINTS, counts, title, "Hands", mark=own, width=_BIN_POINTS)
    chart("euchre-study", figure, "Pickup less pass over all dealer hands, with this one marked")


def _best_line(position: Position) -> None:
    line = best_line(position)
    bids = (
        f"{SEAT_NAMES[seat].capitalize()}: “{action_label(line.first(turn), bid)}”."
        for turn, (seat, bid) in enumerate(line.bids)
    )
    section("A best line")
    discard = "" if line.discard is None else f" The dealer discards {EUCHRE.label(line.discard)}."
    small_print(" ".join(bids), discard)
    if line.tricks:
        st.html(trick_list(line, None))


def _details(question: _Question, evaluation: Evaluation) -> None:
    position = question.position
    left, right = st.columns(2, gap="large")
    with left, guard():
        if question.method == "open" and position.is_full_deal:
            _best_line(position)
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
            _place_in_study(position, question.method)


def _table(question: _Question) -> None:
    position = question.position
    found = finished_result(_RUN, question) if position.is_my_turn and position.maker is not None else None
    tools = [
        button("Undo", UNDO, disabled=not position.actions),
        button("Back to the first bid", RESTART, disabled=not position.actions),
    ]
    whose = None if position.is_full_deal else position.seat
    hands = dealt_hands(position, whose) if position.is_full_deal else ""
    felt = picture(position, tools, best=found.best if found else None)
    board(TABLE, join([felt, trick_list(position, whose), hands]))


def _method() -> None:
    with st.expander("How this is worked out"):
        st.markdown(
            "A **world** is one way in which the cards that you cannot see might lie. Every choice is tried in the "
            "same worlds, and its **points** are what your team scores less theirs, on average. The ± is "
            "the standard error of that sampling. It says nothing of how people differ from the built-in player."
            "\n\n**Blind** play is how euchre is played. Worlds are drawn to fit what has happened, and each is "
            "played out by a player that taught itself the game and sees only its own seat's cards.\n\n"
            "**Open hand**, or PIMC (perfect-information Monte Carlo), solves each world exactly with all the cards "
            f"face up. {_FUSION}\n\n"
            "With a **score**, choices are ranked by the chance of winning the game, and the others bid by it too. "
            "A **march** is all five tricks; makers who take fewer than three are **euchred**. **Next** is the suit "
            "of the same colour as the card turned down."
        )


def show() -> None:
    heading("What should I bid or play?", "Click your five cards and the up-card, then your seat.")
    state = st.session_state
    with st.container():
        settings.adopt_settings()
        links.adopt_choice("method", "euchre-method", "blind", {method: method for method in METHOD_TITLES})
        links.adopt_number("worlds", "euchre-worlds", None, 1, MAX_PAGE_WORLDS)
        links.adopt_number("seed", "euchre/seed", DEFAULT_SEED, 0, MAX_SEED)
    with st.container(key="cl-euchre-columns"):
        left, right = st.columns([10, 22], gap="medium")
    with left:
        position = enter_position()
        _options()
    if position is None:
        with right:
            note("The advice appears as soon as every card is in place.")
    else:
        question = _Question(
            position, state["euchre-method"], state["euchre-worlds"], state["euchre/seed"], settings.score()
        )
        links.publish(
            position=position,
            method=None if question.method == "blind" else question.method,
            **settings.link_params(),
            worlds=question.worlds,
            seed=None if question.seed == DEFAULT_SEED else question.seed,
        )
        with right:
            evaluation = _advise(question)
    with st.container():
        if position and evaluation and position.to_act is not None:
            _details(question, evaluation)
    upload_positions()
    _method()


def _advise(question: _Question) -> Evaluation | None:
    position, evaluation = question.position, None
    sentence_place = st.container(key="cl-live-sentence")
    left, right = st.columns([10, 11], gap="medium")
    with left:
        _table(question)
    with right:
        with sentence_place:
            is_ready = warmup.ready()
        with guard():
            if is_ready and position.to_act is None:
                with sentence_place:
                    answer(result_text(position))
                review(position, question.method)
            elif is_ready:
                evaluation = _run(question, sentence_place)
        small_print(settings.in_force(), " ", _assumptions(question))
        if question.method == "open" and not position.is_full_deal:
            note(_flaw(position))
    return evaluation
