"""A whole game against the built-in player, which ends in its review."""

from dataclasses import replace
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.errors import InputError
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.explanations import worlds_done
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.score_notes import score_note
from cards.euchre.advice.wording import advice
from cards.euchre.records.egn import write_game
from cards.euchre.records.packing import packed
from cards.euchre.records.play import NEXT_DEAL, Sitting
from cards.euchre.records.wording import deal_words, stage_words
from cards.limits import MAX_SEED
from cards.ui.euchre.games.game_record import recorded_names, show_record
from cards.ui.euchre.games.game_review import game_review
from cards.ui.euchre.games.own_games import (
    Copy,
    copy_of,
    entry_on_tap,
    fresh_number,
    game_of,
    offer_unfinished,
    record_when_reviewed,
    review_waiting_games,
    sitting_after,
)
from cards.ui.euchre.games.terms import TERMS_PARAMS, Terms, read_terms, terms_controls, terms_words
from cards.ui.euchre.parts.settings import Settings
from cards.ui.euchre.parts.table import dealt_hands, picture, trick_list
from cards.ui.euchre.parts.values import values_table
from cards.ui.kit import address, controls, links, tab
from cards.ui.kit.board import board
from cards.ui.kit.downloads import download
from cards.ui.kit.live import finished_result, live
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.messages import answer, guard, heading, note, small_print
from cards.ui.server import warmup


def _sitting(terms: Terms) -> Sitting:
    """The address keeps the others' moves too, so a game stays the same whatever becomes of the built-in player."""
    given = address.number("game", None, 0, MAX_SEED)
    number = fresh_number(None) if given is None else given
    address.respell(game=number)

    def with_moves(moves: str) -> Sitting:
        try:
            return sitting_after(number, terms, moves)
        except InputError as error:
            raise InputError(f"The moves do not fit this game. {error}") from None

    begun = address.read("moves", None, with_moves)
    sitting = (begun or sitting_after(number, terms, "")).replied(terms.settings.company)
    if begun:
        address.respell(moves=sitting.moves)
    return sitting


def _tools(sitting: Sitting) -> list[Html]:
    new = {"game": fresh_number(sitting.number), "moves": None, "deal": None}
    return [
        controls.button("New game", new, move=True, css="cl-primary" if sitting.is_over else None),
        controls.button("Your record", {"record": 1}),
    ]


def _names(sitting: Sitting) -> tuple[str, ...]:
    return sitting.before.names_by_seat(sitting.deal.dealer)


def _standing(sitting: Sitting) -> Html:
    score = tag("b", "We {}, they {}".format(*sitting.game.score), data_announce="")
    return tag("p", score, tag("span", stage_words(sitting.before)), css="cl-standing")


def _table(sitting: Sitting, terms: Terms, hints: bool, best: str | None) -> Html:
    view, names = sitting.view, _names(sitting)

    def keep(moves: str) -> str:
        return entry_on_tap(sitting, moves, terms, hints)

    def after(move: str) -> str:
        return sitting.then(move).moves if move in view.own_actions() else sitting.moves

    tools = []
    if view.to_act is None and not sitting.is_over:
        onward = sitting.moves + NEXT_DEAL
        how: dict[str, Any] = {"in_place": True, "move": True, "keep": keep(onward), "css": "cl-primary"}
        tools.append(controls.button("Next deal", {"moves": onward}, **how))
    felt = picture(view, tools, lambda move: {"moves": after(move)}, best, lambda move: keep(after(move)), names)
    return join([_standing(sitting), felt, trick_list(view, view.seat, names)])


def _hint(sitting: Sitting, now: Settings, place: DeltaGenerator) -> None:
    view = sitting.view

    def draw(evaluation: Evaluation) -> None:
        if words := score_note(view, evaluation, now.score):
            small_print(words)
        st.html(values_table(view, evaluation))

    live(
        "game-hint",
        (view, now),
        lambda: evaluation_job(view, score=now.score, company=now.company),
        draw,
        worlds_done,
        (place, lambda evaluation: answer(advice(view, evaluation))),
    )


def _options(sitting: Sitting, terms: Terms, hints: bool) -> None:
    row = controls.row(controls.switch("Show hints", "hints", hints), *_tools(sitting))
    board("game-options", tag("div", row, "" if address.text("moves") else terms_controls(terms), css="cl-stack"))


def _download(sitting: Sitting, terms: Terms) -> None:
    if sitting.game.deals:
        name = f"euchre-game-{sitting.number}.egn"
        download("Download the game as EGN", name, lambda: write_game(game_of(sitting, terms)))


def _under_way(sitting: Sitting, terms: Terms) -> None:
    hints, view = address.switch("hints"), sitting.view
    now = replace(terms.settings, score=sitting.before.at_stake(sitting.deal.number))
    is_hinted = hints and view.is_my_turn
    left, right = st.columns([5, 6], gap="large")
    with left:
        above = st.container(
            key="cl-hint" if hints else "cl-no-hint"
        )  # on a phone, what is below the table is off the screen
        hint = finished_result("game-hint", (view, now)) if is_hinted else None
        board("game-table", _table(sitting, terms, hints, hint and hint.best))
    with right:
        with st.container(key="cl-unfinished"):
            if not address.text("moves"):
                offer_unfinished(sitting.number)
            if str(sitting.number) in recorded_names():
                note("You have played this game to its end before. It is in your record, and will not count again.")
        _options(sitting, terms, hints)
        with st.container():
            if is_hinted:
                _hint(sitting, now, above)
            elif view.to_act is None:
                with above if hints else st.container():
                    answer(deal_words(sitting.game, sitting.deal))
                st.html(dealt_hands(sitting.position, view.seat, _names(sitting)))
        who = f"Partner's style: {now.company.partner}. The opponents': {now.company.opponents}."
        small_print(f"{terms_words(sitting.game)} {who} Each sees only their own cards.")
        _download(sitting, terms)
        review_waiting_games(sitting.number)


def _finished(sitting: Sitting, terms: Terms) -> None:
    game, view = game_of(sitting, terms), sitting.view
    tricks = trick_list(view, view.seat, _names(sitting))
    last = controls.fold(f"The last deal. {deal_words(game, sitting.deal)}", tricks)
    board("game-again", tag("div", controls.row(*_tools(sitting)), last, css="cl-stack"))
    progress = game_review(game, game.company, {"game": packed(game)})
    small_print(terms_words(game))
    _download(sitting, terms)
    record_when_reviewed(sitting, progress)


def _earlier_moment(sitting: Sitting, terms: Terms, copy: Copy) -> None:
    """To look at only, so that nothing done here can overwrite the browser's copy."""
    is_earlier = terms == copy.terms and copy.sitting.moves.startswith(sitting.moves)
    moment = "an earlier moment" if is_earlier else "another course"
    since = "finished it at" if copy.sitting.is_over else f"played on to deal {copy.sitting.deal.number + 1}, at"
    words = "This is {} of a game of yours. You have {} {}–{}.".format(moment, since, *copy.sitting.game.score)
    latest = links.link("Go to the latest", copy.link, css="cl-onward")
    offer = tag("div", tag("span", words, data_announce=""), latest, css="cl-note cl-behind")
    board("game-behind", tag("div", offer, controls.row(*_tools(sitting)), css="cl-stack"))
    with st.columns([5, 6], gap="large")[0]:
        board("game-moment", tag("fieldset", _table(sitting, terms, False, None), disabled=True, css="cl-moment"))


def _play(terms: Terms) -> None:
    sitting = _sitting(terms)
    if (copy := copy_of(sitting.number)) and copy.is_ahead_of(sitting, terms):
        if not tab.current().came_back:
            return _earlier_moment(sitting, terms, copy)
        sitting, terms = copy.sitting, copy.terms
        address.respell(**{**dict.fromkeys(TERMS_PARAMS), **terms.params, "moves": sitting.moves})
    return (_finished if sitting.is_over else _under_way)(sitting, terms)


def show() -> None:
    terms = read_terms(is_new_question=address.text("game") is None)
    if address.switch("record"):
        heading("Your record", "What your choices have cost in your games, and where.")
        with st.container(), guard():
            if warmup.ready():
                review_waiting_games(None)
        show_record()
        return
    heading("Play a game", "Play a whole game, and then see its review.")
    with guard():
        if warmup.ready():
            _play(terms)
