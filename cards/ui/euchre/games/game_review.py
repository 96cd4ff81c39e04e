"""The review of a whole game, filling in deal by deal."""

from collections.abc import Mapping
from dataclasses import asdict

import streamlit as st

from cards.euchre.player.styles import Company
from cards.euchre.records.game import Game
from cards.euchre.records.results import GameReview
from cards.euchre.records.review import game_review_job
from cards.euchre.records.wording import (
    cautions,
    cost_unit,
    counted,
    course_words,
    mistake_words,
    result_words,
    table_words,
)
from cards.ui.euchre.games.game_graph import game_figure
from cards.ui.euchre.games.game_tables import OPEN_DEAL, costly_table, deals_list, players_table, teams_table
from cards.ui.euchre.games.retry import retry_link
from cards.ui.kit import address
from cards.ui.kit.board import board
from cards.ui.kit.charts import Bars, chart
from cards.ui.kit.live import live
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import answer, note, section, small_print
from cards.work.jobs import stream_seed
from cards.work.runs import Progress

_COSTLY_SHOWN = 5


def _method(game: Game) -> str:
    aim = "for the points of that deal" if game.in_points else "at the score"
    line = "" if game.in_points else " The line is the chance between deals, for teams of equal skill."
    return (
        f"Each decision is judged on what that player could see, {aim}, and its cost is in {cost_unit(game)}. "
        "A cost within its error is no mistake, and forced cards are left out. Whatever the mistakes do not explain "
        f"is put down to the cards.{line}"
    )


def _graph_title(game: Game) -> str:
    team = game.team_name(0)
    if game.rules.total_points:
        return f"The points of {team}, with the other team's dashed"
    return f"The lead of {team}, in points" if game.in_points else f"The chance that {team} win"


def review_question(game: Game, company: Company) -> tuple[int, Company]:
    """What a live run knows the review by."""
    return stream_seed(0, repr(game)), company


def _say(review: GameReview) -> None:
    if mistakes := review.mistakes():
        index, decision = mistakes[0]
        words = mistake_words(review.game, decision)
        detail = f"The costliest choice{'' if review.is_whole else ' so far'} came in deal {index + 1}. {words}"
    elif review.is_whole and not any(not decision.unvalued for _, decision in review.decisions()):
        detail = "No choice could be valued, as no hand is known."
    else:
        detail = "No choice that was valued is clearly worse than the best." if review.deals else "Judging the deals…"
    answer(result_words(review.game), detail)


def game_review(game: Game, company: Company, source: Mapping[str, object]) -> Progress[GameReview]:
    """`source` has the parameters that open this game on the review page."""
    own_params = {**({} if company == game.company else asdict(company)), **source}
    opened = address.number("deal", None, 1, len(game.deals))

    def draw(review: GameReview) -> None:
        costly, title = review.mistakes()[:_COSTLY_SHOWN], _graph_title(game)
        small_print(tag("b", f"{title}."), " ▼ is a mistake by this team, ▲ by the other.")
        words, bars = f"{title}, with the costliest decisions marked", Bars("deal", show=OPEN_DEAL)
        chart("game-graph", game_figure(review, costly), words, 300, bars, figures=course_words(review))
        left, right = st.columns(2, gap="large")
        with left:
            section("The costliest decisions")
            st.html(costly_table(review, costly, company) if costly else tag("p", "None."))
        with right:
            section("Each player")
            st.html(players_table(review, lambda player: retry_link(review, player, own_params)))
            section("The cards, or the choices?")
            st.html(teams_table(review))
        section("Deal by deal")
        board("game-deals", deals_list(review, opened, company))

    headline = st.container(key="cl-live-game")
    with st.container():
        for caution in cautions(game):
            note(caution)
    progress = live(
        "game-review",
        review_question(game, company),
        lambda: game_review_job(game, company),
        draw,
        lambda review: f"{len(review.deals)} of {counted(len(game.deals), 'deal')} judged",
        (headline, _say),
    )
    small_print(table_words(game, company), " ", _method(game))
    return progress
