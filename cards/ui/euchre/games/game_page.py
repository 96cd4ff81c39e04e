"""A whole game against the built-in player, which ends in its review."""

from dataclasses import replace
from typing import Any

import streamlit as st

from cards.errors import InputError
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.explanations import worlds_done
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.score_notes import score_note
from cards.euchre.advice.wording import advice
from cards.euchre.records.egn import write_game
from cards.euchre.records.packing import packed
from cards.euchre.records.play import NEXT_DEAL, Sitting, replayed
from cards.euchre.records.wording import deal_words
from cards.limits import MAX_SEED
from cards.ui.euchre.games.game_record import show_record
from cards.ui.euchre.games.game_review import game_review
from cards.ui.euchre.games.own_games import entry_on_tap, offer_unfinished, record_when_reviewed, review_waiting_games
from cards.ui.euchre.parts.company import company_fold
from cards.ui.euchre.parts.settings import Settings, read_settings, settings_controls
from cards.ui.euchre.parts.table import dealt_hands, picture, trick_list
from cards.ui.euchre.parts.values import values_table
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.downloads import download
from cards.ui.kit.live import finished_result, live
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.messages import answer, guard, heading, note, small_print
from cards.ui.server import warmup


def _sitting(settings: Settings) -> Sitting:
    """The address keeps the others' moves too, so a game stays the same whatever becomes of the built-in player."""
    number = address.number("game", None, 0, MAX_SEED)
    if number is None:
        address.respell(game=(number := address.next_seed(None)))
    setup = number, settings.rules, settings.score or (0, 0)

    def with_moves(moves: str) -> Sitting:
        try:
            return replayed(*setup, moves)
        except InputError as error:
            raise InputError(f"The moves do not fit this game. {error}") from None

    begun = address.read("moves", None, with_moves)
    sitting = (begun or replayed(*setup, "")).replied(settings.company)
    if begun:
        address.respell(moves=sitting.moves)
    return sitting


def _tools(sitting: Sitting) -> list[Html]:
    new = {"game": address.next_seed(sitting.number), "moves": None, "deal": None}
    return [
        controls.button("New game", new, move=True, css="cl-primary" if sitting.is_over else None),
        controls.button("Your record", {"record": 1}),
    ]


def _table(sitting: Sitting, settings: Settings, hints: bool, best: str | None) -> None:
    def keep(moves: str) -> str:
        return entry_on_tap(sitting, moves, settings, hints)

    view, (us, them) = sitting.view, sitting.game.score

    def after(move: str) -> str:
        return sitting.then(move).moves if move in view.own_actions() else sitting.moves

    tools = []
    if view.to_act is None:
        onward = sitting.moves + NEXT_DEAL
        how: dict[str, Any] = {"in_place": True, "move": True, "keep": keep(onward), "css": "cl-primary"}
        tools.append(controls.button("Next deal", {"moves": onward}, **how))
    where = f"Deal {sitting.deal.number + 1} · game to {view.rules.game_to}"
    standing = tag("p", tag("b", f"We {us}, they {them}"), tag("span", where), css="cl-standing")
    felt = picture(view, tools, lambda move: {"moves": after(move)}, best, lambda move: keep(after(move)))
    board("game-table", join([standing, felt, trick_list(view, view.seat)]))


def _hint(sitting: Sitting, now: Settings) -> None:
    view = sitting.view

    def say(evaluation: Evaluation) -> None:
        answer(advice(view, evaluation), score_note(view, evaluation, now.score))

    def draw(evaluation: Evaluation) -> None:
        st.html(values_table(view, evaluation))

    live(
        "game-hint",
        (view, now),
        lambda: evaluation_job(view, score=now.score, company=now.company),
        draw,
        worlds_done,
        (st.container(key="cl-live-verdict"), say),
    )


def _options(sitting: Sitting, settings: Settings, hints: bool) -> None:
    parts = [controls.row(controls.switch("Show hints", "hints", hints), *_tools(sitting))]
    if not address.text("moves"):
        parts.append(company_fold(settings.company))
        parts.append(controls.fold("Starting score and house rules", settings_controls(settings)))
    board("game-options", tag("div", *parts, css="cl-stack"))


def _download(sitting: Sitting) -> None:
    if sitting.game.deals:
        download("Download the game as EGN", f"euchre-game-{sitting.number}.egn", lambda: write_game(sitting.game))


def _under_way(sitting: Sitting, settings: Settings) -> None:
    hints, view = address.switch("hints"), sitting.view
    now = replace(settings, score=sitting.before.score)
    is_hinted = hints and view.is_my_turn
    left, right = st.columns([5, 6], gap="large")
    with left:
        hint = finished_result("game-hint", (view, now)) if is_hinted else None
        _table(sitting, settings, hints, hint and hint.best)
    with right:
        with st.container(key="cl-unfinished"):
            if not address.text("moves"):
                offer_unfinished(sitting.number)
        _options(sitting, settings, hints)
        with st.container():
            if is_hinted:
                _hint(sitting, now)
            elif view.to_act is None:
                note(deal_words(sitting.game, sitting.deal))
                st.html(dealt_hands(sitting.position, view.seat))
        who = f"Partner's style: {now.company.partner}. The opponents': {now.company.opponents}."
        small_print(f"Rules: {now.rules}. {who} Each sees only their own cards.")
        _download(sitting)
        review_waiting_games(sitting.number)


def _finished(sitting: Sitting, settings: Settings) -> None:
    game, view = sitting.game, sitting.view
    last = controls.fold(f"The last deal. {deal_words(game, sitting.deal)}", trick_list(view, view.seat))
    board("game-again", tag("div", controls.row(*_tools(sitting)), last, css="cl-stack"))
    progress = game_review(game, settings.company, {"game": packed(game)})
    _download(sitting)
    record_when_reviewed(sitting, progress)


def show() -> None:
    settings = read_settings(is_new_question=address.text("game") is None)
    if address.switch("record"):
        heading("Your record", "What your choices have cost in practice games, and where.")
        with st.container(), guard():
            if warmup.ready():
                review_waiting_games(None)
        show_record()
        return
    heading("Play a game", "Play a whole game, and then see its review.")
    with guard():
        if warmup.ready():
            sitting = _sitting(settings)
            (_finished if sitting.is_over else _under_way)(sitting, settings)
