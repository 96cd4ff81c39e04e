"""The review of a whole game, filling in deal by deal."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache

import streamlit as st

from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.player.styles import Company
from cards.euchre.records.game import Game
from cards.euchre.records.results import GameReview
from cards.euchre.records.review import Judged, game_review_job
from cards.euchre.records.wording import cautions, counted, mistake_words, result_words, table_words
from cards.ui.euchre.games.game_graph import chance_figure
from cards.ui.euchre.games.game_tables import OPEN_DEAL, costly_table, deals_list, players_table, teams_table
from cards.ui.euchre.games.retry import retry_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit import address
from cards.ui.kit.board import board
from cards.ui.kit.charts import Bars, chart
from cards.ui.kit.live import live
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import answer, note, section, small_print
from cards.work.jobs import Job, stream_seed
from cards.work.runs import Progress

_COSTLY_SHOWN = 5
_METHOD = (
    "Each decision is judged on what that player could see, at the score, and its cost is in games won in 100. "
    "A cost within its error is no mistake, and forced cards are left out. Whatever the mistakes do not explain is "
    "put down to the cards. The line is the chance between deals, for teams of equal skill."
)


@lru_cache(maxsize=8)
def shared_review_job(game: Game, company: Company) -> Job[Judged, GameReview]:
    """It remembers its batches, so that a reload, or the next visitor to the example, does not repeat the work."""
    job = game_review_job(game, company)
    return replace(job, work=cache(job.work))


def _say(review: GameReview) -> None:
    if mistakes := review.mistakes():
        index, decision = mistakes[0]
        words = mistake_words(review.game, decision)
        detail = f"The costliest choice{'' if review.is_whole else ' so far'} came in deal {index + 1}. {words}"
    else:
        detail = "No choice that was valued is clearly worse than the best." if review.deals else "Judging the deals…"
    answer(result_words(review.game), detail)


def game_review(game: Game, company: Company, source: Mapping[str, object]) -> Progress[GameReview]:
    """`source` has the parameters that open this game on the review page."""
    own_params = {**Settings(STANDARD_RULES, company=company).params, **source}
    opened = address.number("deal", None, 1, len(game.deals))

    def draw(review: GameReview) -> None:
        costly, team = review.mistakes()[:_COSTLY_SHOWN], game.team_name(0)
        small_print(tag("b", f"The chance that {team} win."), " ▼ is a mistake by this team, ▲ by the other.")
        words = f"The chance that {team} win, deal by deal, with the costliest decisions marked"
        chart("game-graph", chance_figure(review, costly), words, 280, Bars("deal", show=OPEN_DEAL))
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
        (stream_seed(0, repr(game)), company),
        lambda: shared_review_job(game, company),
        draw,
        lambda review: f"{len(review.deals)} of {counted(len(game.deals), 'deal')} judged",
        (headline, _say),
    )
    small_print(table_words(game, company), " ", _METHOD)
    return progress
