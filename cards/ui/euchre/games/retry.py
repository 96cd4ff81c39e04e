"""A player's mistakes in a game, set again as practice."""

from collections.abc import Mapping
from dataclasses import dataclass

import streamlit as st

from cards.decks import EUCHRE
from cards.errors import InputError
from cards.euchre.advice.decision_costs import cost_of
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.explanations import company_words, cost_text, worlds_done
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.wording import action_label, advice
from cards.euchre.player.styles import Company
from cards.euchre.records.game import Game, RecordedDeal, player_at, score_for
from cards.euchre.records.results import GameReview
from cards.euchre.records.review import MOST_WORLDS, company_of
from cards.euchre.records.views import Turn, open_steps, turn_at
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.euchre.parts.table import picture, trick_list
from cards.ui.euchre.parts.values import values_table
from cards.ui.kit import address, links
from cards.ui.kit.board import board
from cards.ui.kit.controls import button
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.messages import answer, small_print

RETRY_PARAMS = ("retry", "at", "choice")


@dataclass(frozen=True)
class _Problem:
    deal: int  # its place in the game, from 1
    name: str  # of the player
    turn: Turn
    settings: Settings


def retry_link(review: GameReview, player: int, own_params: Mapping[str, object]) -> Html:
    """The link lists the decisions, the costliest first, so that it needs no review to open."""
    listed = ",".join(f"{index + 1}.{decision.step + 1}" for index, decision in review.mistakes([player]))
    target = links.href("euchre-review", retry=listed, **own_params)
    return links.link("Try my mistakes again", target, title=review.players[player]) if listed else Html()


def _problem(game: Game, company: Company, text: str) -> _Problem:
    for index, (deal, score) in enumerate(game.scored_deals()):
        if isinstance(deal, RecordedDeal) and text.startswith(f"{index + 1}.") and not game.is_over_at(score):
            for step in open_steps(deal.position):
                if text == f"{index + 1}.{step + 1}" and (turn := turn_at(deal.position, step)).view.hand:
                    player = player_at(turn.view.seat, deal.dealer)
                    settings = Settings(turn.view.rules, score_for(player, score), company_of(player, company))
                    return _Problem(index + 1, game.players[player], turn, settings)
    raise InputError("It names a decision that this game does not have.")


def _verdict(problem: _Problem, choice: str) -> None:
    view, settings = problem.turn.view, problem.settings

    def say(evaluation: Evaluation) -> None:
        cost, said = cost_of(evaluation, choice), action_label(view, choice)
        sentence = f"Not yet: “{said}” costs {cost_text(cost, True)}." if cost.is_clear else f"Yes: “{said}” is right."
        then = f"In the game, {problem.name} chose “{action_label(view, problem.turn.played)}”. "
        answer(sentence, advice(view, evaluation), join([then, position_link("See why", view, settings)]))

    def draw(evaluation: Evaluation) -> None:
        st.html(values_table(view, evaluation, chosen=choice))

    live(
        "retry",
        (view, settings),
        lambda: evaluation_job(view, worlds=MOST_WORLDS, score=settings.score, company=settings.company),
        draw,
        worlds_done,
        (st.container(key="cl-live-verdict"), say),
    )


def retry(game: Game, company: Company) -> bool:
    """Draws the mistake that the address asks for. Returns whether it asks for one."""
    problems = address.read("retry", None, lambda text: [_problem(game, company, each) for each in text.split(",")])
    if not problems:
        return False
    at = address.number("at", 1, 1, len(problems))
    problem = problems[at - 1]
    view = problem.turn.view
    choice = address.choice("choice", None, {name: name for name in view.own_actions()})
    tools = [button("Back to the review", dict.fromkeys(RETRY_PARAMS))]
    if at < len(problems):
        tools.insert(0, button("Next mistake", {"at": at + 1, "choice": None}, move=True, css="cl-primary"))
    left, right = st.columns([5, 6], gap="large")
    with left:
        where = "Mistake {} of {}: deal {}, with the score {}–{}.".format(
            at, len(problems), problem.deal, *problem.settings.score or (0, 0)
        )
        felt = picture(view, tools, lambda move: {"choice": move})
        board("retry-table", join([tag("p", tag("b", where), css="cl-standing"), felt, trick_list(view, view.seat)]))
    with right:
        with st.container():
            if choice:
                _verdict(problem, choice)
            else:
                answer("Find a better choice.", f"You are in the seat of {problem.name}. Choose on the table.")
        if (assumed := problem.turn.assumed_discard) is not None:
            small_print(f"The record lacks the discard, so it is taken as {EUCHRE.label(assumed)}.")
        small_print(problem.settings, " ", company_words(problem.settings.company))
    return True
