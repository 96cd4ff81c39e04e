"""A player's mistakes in a game, set again as practice."""

from collections.abc import Mapping
from dataclasses import dataclass

import streamlit as st

from cards.decks import EUCHRE
from cards.errors import InputError
from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.advice.explanations import company_words, worlds_done
from cards.euchre.advice.kind_evaluation import advice_job
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.wording import action_label, advice
from cards.euchre.game.gaps import possible_moves
from cards.euchre.player.styles import Company
from cards.euchre.records.game import Game, RecordedDeal, player_at, score_for
from cards.euchre.records.results import GameReview
from cards.euchre.records.review import MOST_WORLDS, company_of, turn_in
from cards.euchre.records.views import Turn, open_steps
from cards.euchre.records.wording import retry_words
from cards.ui.euchre.parts.settings import Settings
from cards.ui.euchre.parts.table import picture, trick_list
from cards.ui.euchre.parts.values import values_table
from cards.ui.euchre.parts.why import why_line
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
    player: int
    names: tuple[str, ...]  # by seat
    turn: Turn
    settings: Settings

    @property
    def name(self) -> str:
        return self.names[self.turn.view.seat]


def retry_link(review: GameReview, player: int, own_params: Mapping[str, object]) -> Html:
    """The link lists the decisions, the costliest first, so that it needs no review to open."""
    listed = ",".join(f"{index + 1}.{decision.step + 1}" for index, decision in review.mistakes([player]))
    target = links.href("euchre-review", retry=listed, **own_params)
    return links.link("Try my mistakes again", target, title=review.players[player]) if listed else Html()


def _problem(game: Game, company: Company, text: str) -> _Problem:
    for index, deal in enumerate(game.deals[: game.length]):
        if isinstance(deal, RecordedDeal) and text.startswith(f"{index + 1}."):
            for step in open_steps(deal.outline):
                if text == f"{index + 1}.{step + 1}" and (turn := turn_in(game, deal, step)).outline.hand:
                    player = player_at(turn.view.seat, deal.dealer)
                    settings = Settings(turn.view.rules, game.at_stake(index, player), company_of(player, company))
                    return _Problem(index + 1, player, game.names_by_seat(deal.dealer), turn, settings)
    raise InputError("It names a decision that this game does not have.")


def _seat_words(name: str) -> str:
    return "You are in your own seat." if name == "You" else f"You are in the seat of {name}."


def _verdict(game: Game, problem: _Problem, choice: str) -> None:
    turn, settings = problem.turn, problem.settings
    view, outline = turn.view, turn.outline

    def say(evaluation: Evaluation) -> None:
        who = "you" if problem.name == "You" else problem.name
        then = f"In the game, {who} chose “{action_label(outline, turn.played)}”."
        answer(retry_words(game, outline, evaluation, choice, turn.played), advice(outline, evaluation), then)

    def draw(evaluation: Evaluation) -> None:
        st.html(values_table(outline, evaluation, chosen=choice))

    headline, reason = st.container(key="cl-live-verdict"), st.container()
    progress = live(
        "retry",
        (view, settings),
        lambda: advice_job(view, "blind", MOST_WORLDS, DEFAULT_SEED, settings.score, settings.company),
        draw,
        worlds_done,
        (headline, say),
    )
    if not progress.is_going and progress.result and (best := progress.result.best):
        with reason:
            why_line("retry-why", view, settings, turn.played if choice == best else choice, best)


def retry(game: Game, company: Company) -> bool:
    """Draws the mistake that the address asks for. Returns whether it asks for one."""
    problems = address.read("retry", None, lambda text: [_problem(game, company, each) for each in text.split(",")])
    if not problems:
        return False
    at = address.number("at", 1, 1, len(problems))
    problem = problems[at - 1]
    view = problem.turn.view
    choice = address.choice("choice", None, {name: name for name in possible_moves(view)})
    tools = [button("Back to the review", dict.fromkeys(RETRY_PARAMS))]
    if at < len(problems):
        tools.insert(0, button("Next mistake", {"at": at + 1, "choice": None}, move=True, css="cl-primary"))
    left, right = st.columns([5, 6], gap="large")
    with left:
        where = "Mistake {} of {}: deal {}, with the score {}–{}.".format(
            at, len(problems), problem.deal, *score_for(problem.player, game.scores[problem.deal - 1])
        )
        felt = picture(view, tools, lambda move: {"choice": move}, names=problem.names)
        standing = tag("p", tag("b", where), css="cl-standing", data_announce="")
        board("retry-table", join([standing, felt, trick_list(view, view.seat, problem.names)]))
    with right:
        with st.container():
            if choice:
                _verdict(game, problem, choice)
            else:
                answer("Find a better choice.", f"{_seat_words(problem.name)} Choose on the table.")
        if (assumed := problem.turn.assumed_discard) is not None:
            small_print(f"The record lacks the discard, so it is taken as {EUCHRE.label(assumed)}.")
        small_print(problem.settings, " ", company_words(problem.settings.company))
    return True
