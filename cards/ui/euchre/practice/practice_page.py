"""Practice: bid a dealt hand, see what the choice cost, and play the deal out against the built-in player."""

import streamlit as st

from cards.euchre.advice.decision_costs import cost_of
from cards.euchre.advice.explanations import company_words, cost_text, worlds_done
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.score_notes import score_note
from cards.euchre.advice.wording import action_label, advice
from cards.euchre.game.deal import BIDDING
from cards.ui.euchre.parts.deal_review import result_text, review
from cards.ui.euchre.parts.faces import hand_and_up_card
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import company_controls, settings_controls
from cards.ui.euchre.parts.table import SEAT_TITLES, dealt_hands, picture, trick_list
from cards.ui.euchre.parts.values import values_table
from cards.ui.euchre.practice.practice_deal import Game, Setup, game_of_address, wanted_setup
from cards.ui.euchre.practice.practice_record import Bid, entry_on_tap, judge_waiting_bids, running_cost
from cards.ui.kit import controls, links
from cards.ui.kit.board import board
from cards.ui.kit.live import live
from cards.ui.kit.markup import join, tag
from cards.ui.kit.messages import answer, guard, heading, note, small_print
from cards.ui.server import warmup


def _table(game: Game, wanted: Setup) -> None:
    view, named = game.view, {**game.params, "dealt": None if game.setup == wanted else game.setup}

    def keep(move: str) -> str | None:
        return entry_on_tap(Bid(view, move, game.setup.settings)) if view.phase == BIDDING else None

    tools = [controls.button("Next deal", game.next_deal, move=True)]
    felt = picture(view, tools, lambda move: {**named, "move": move}, keep=keep)
    board("practice-table", join([felt, trick_list(view, view.seat)]))


def _verdict(bid: Bid) -> Evaluation | None:
    """Returns the evaluation once it is finished."""
    position = bid.position

    def say(evaluation: Evaluation) -> None:
        cost, said = cost_of(evaluation, bid.chosen), action_label(position, bid.chosen)
        verdict = "the best" if evaluation.best == bid.chosen else "as good as any, within the error"
        sentence = (
            f"Your bid, “{said}”, cost {cost_text(cost, bool(bid.settings.score))}."
            if cost.is_clear
            else f"Your bid, “{said}”, is {verdict}."
        )
        why = hand_and_up_card(position, position_link("See why", position, bid.settings))
        answer(sentence, advice(position, evaluation), score_note(position, evaluation, bid.settings.score), why)

    def draw(evaluation: Evaluation) -> None:
        st.html(values_table(position, evaluation, chosen=bid.chosen))

    progress = live("practice-bid", bid, bid.job, draw, worlds_done, (st.container(key="cl-live-verdict"), say))
    return progress.result if progress.state == "finished" else None


def _options(wanted: Setup, game: Game | None) -> None:
    in_force = game.setup if game else wanted
    seats = {"": "Any"} | dict(enumerate(SEAT_TITLES, 1))
    fold = controls.fold(
        "Seat, score, house rules and players",
        controls.switch("Close decisions only", "close", wanted.close_only),
        controls.radio("Your seat", "seat", seats, "" if wanted.seat is None else wanted.seat + 1),
        settings_controls(wanted.settings),
        company_controls(wanted.settings.company),
    )
    later = tag("div", "Your change does not fit this deal, so it applies from the next.", css="cl-note", role="status")
    content = tag("div", fold, later if wanted != in_force else "", css="cl-stack")
    board("practice-options", content, resets={**game.params, "dealt": in_force} if game else ())
    small_print(in_force.settings, " ", company_words(in_force.settings.company))


def _results(game: Game) -> None:
    with st.container(), guard():
        if game.position.to_act is None:
            answer(result_text(game.view))
            review(game.view, game.setup.settings)
            st.html(dealt_hands(game.position, game.position.seat))
    with guard():
        with st.container():
            result = _verdict(game.last_bid) if game.last_bid else None
            if game.last_bid is None:
                note("Make your bid on the table. You will then see what each choice is worth, and can play it out.")
        with st.container():
            judge_waiting_bids(game.last_bid, result)
        running_cost()


def show() -> None:
    heading("Euchre practice", "Bid, see what it was worth, and play the deal out.")
    wanted, game = wanted_setup(), None
    left, right = st.columns([5, 6], gap="large")
    with left, guard():
        if warmup.ready():
            _table(game := game_of_address(wanted), wanted)
    with right:
        with st.container():
            if game:
                _results(game)
        _options(wanted, game)
        note(links.link("Play a whole game", links.href("euchre-game")), ", and see where it was won or lost.")
