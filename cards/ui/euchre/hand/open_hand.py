"""What the open-hand method adds to the blind advice, and its best line through a full deal."""

from dataclasses import replace

import streamlit as st

from cards.euchre.advice.decision_costs import cost_of
from cards.euchre.advice.explanations import line_bids, open_hand_flaw, worlds_done
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.supposing import supposing
from cards.euchre.advice.wording import action_label
from cards.euchre.game.position import Position
from cards.euchre.solver.best_line import best_line
from cards.ui.euchre.hand.question import HandQuestion
from cards.ui.euchre.parts.table import trick_list
from cards.ui.euchre.parts.values import values_table
from cards.ui.kit.live import finished_result, live
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import guard, note, section, small_print

_RUN = "euchre-open"


def sampled_open_hand(question: HandQuestion) -> Evaluation | None:
    """For the parts of the page that are drawn before the fold."""
    return finished_result(_RUN, question.with_open_hands)


def _beside_blind(question: HandQuestion, blind: Evaluation) -> None:
    position, exact = question.position, question.exact_values(blind, question.exactly.finished())

    def draw(sampled: Evaluation) -> None:
        found = exact or sampled
        agree = blind.best is not None and not cost_of(found, blind.best).mean
        verdict = "agree" if agree else "would say otherwise"
        choice = action_label(position, (blind if agree else found).actions[0].action)
        is_a_bid = position.maker is None
        where = " Their values stand beside the blind ones above." if is_a_bid else ""
        note(f"Open hands {verdict}: ", tag("b", choice), f".{where}")
        if not is_a_bid:
            st.html(values_table(position, found))

    small_print(open_hand_flaw(position))
    if blind.supposed:
        supposing(replace(position, supposed=()), blind.supposed, "open")  # open hands allow fewer suppositions
    if exact:
        small_print(f"The values are {worlds_done(exact)}.")
        draw(exact)
    else:
        live(_RUN, question.with_open_hands, question.with_open_hands.job, draw, worlds_done)
    question.exactly.offer()


def open_hand_fold(question: HandQuestion, blind: Evaluation) -> None:
    with st.expander("If everyone saw all the cards (open hand, PIMC)", expanded=question.exactly.is_asked), guard():
        _beside_blind(question, blind)
        question.exactly.show()


def show_best_line(position: Position, evaluation: Evaluation) -> None:
    line = best_line(position, evaluation.best)
    section("A best line")
    small_print(line_bids(line))
    if line.tricks:
        st.html(trick_list(line, None))
