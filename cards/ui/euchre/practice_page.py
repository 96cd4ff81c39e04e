"""Practice: bid a dealt hand, see what the choice cost, and play the deal out against the built-in player."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

import streamlit as st

from cards.errors import InputError
from cards.euchre.advice.explanations import cost_text, worlds_done
from cards.euchre.advice.practice import others_reply, practice_deal
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.review import cost_of
from cards.euchre.advice.wording import action_label, advice, score_note
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.limits import MAX_SEED
from cards.ui.euchre.faces import hand_and_up_card
from cards.ui.euchre.practice_record import Bid, entry_on_tap, judge_waiting_bids, running_cost
from cards.ui.euchre.review import position_link, result_text, review
from cards.ui.euchre.settings import Settings, read_settings, settings_controls
from cards.ui.euchre.table import SEAT_TITLES, dealt_hands, picture, trick_list
from cards.ui.euchre.values import values_table
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.live import live
from cards.ui.kit.markup import join, tag
from cards.ui.kit.messages import answer, guard, heading, note, small_print
from cards.ui.server import warmup

_SEATS = {str(seat + 1): seat for seat in range(4)}


@dataclass(frozen=True)
class _Setup:
    settings: Settings
    seat: int | None
    close_only: bool

    @classmethod
    def of(cls, text: str) -> "_Setup":
        params = dict(parse_qsl(text))
        return cls(Settings.of(params), _SEATS.get(params.get("seat", "")), params.get("close") == "1")

    def __str__(self) -> str:
        seat = {} if self.seat is None else {"seat": self.seat + 1}
        return urlencode({"close": int(self.close_only), **seat, **self.settings.params})


@dataclass(frozen=True)
class _Game:
    number: int
    setup: _Setup
    position: Position  # the full deal, at the user's turn or at its end
    moves: tuple[str, ...] = ()
    last_bid: Bid | None = None

    @property
    def view(self) -> Position:
        return self.position.seen_by(self.position.seat)

    def bid(self, move: str) -> Bid | None:
        return Bid(self.view, move, self.setup.settings) if self.position.phase == BIDDING else None


@lru_cache(maxsize=128)
def _played(number: int, setup: _Setup, moves: tuple[str, ...]) -> _Game:
    settings = setup.settings
    if not moves:
        return _Game(number, setup, practice_deal(number, settings.rules, setup.seat, setup.close_only, settings.score))
    game = _played(number, setup, ())
    for move in moves:
        position = others_reply(after(game.position, move), settings.score)
        game = _Game(number, setup, position, moves, game.bid(move) or game.last_bid)
    return game


def _game(wanted: _Setup) -> _Game:
    """A change of settings never restarts the deal. If it would alter it, the deal keeps those in `dealt`."""
    number = address.number("deal", None, 0, MAX_SEED)
    if number is None:
        address.respell(deal=(number := address.next_seed(None)))
    dealt = address.read("dealt", wanted, _Setup.of)

    def with_moves(text: str) -> _Game:
        try:
            return _played(number, dealt, tuple(text.split(",")))
        except InputError as error:
            raise InputError(f"The moves do not fit this deal. {error}") from None

    game = address.read("moves", None, with_moves) or _played(number, dealt, ())
    with suppress(InputError):
        changed = _played(number, wanted, game.moves)
        asks_for_other_cards = not game.moves and (wanted.seat, wanted.close_only) != (dealt.seat, dealt.close_only)
        if asks_for_other_cards or changed.position.is_same_deal(game.position):
            address.respell(dealt=None)
            return changed
    return game


def _table(game: _Game) -> None:
    def keep(move: str) -> str | None:
        return entry_on_tap(bid) if (bid := game.bid(move)) else None

    view, next_deal = game.view, {"deal": address.next_seed(game.number), "moves": None, "dealt": None}
    tools = [controls.button("Next deal", next_deal, move=True)]
    felt = picture(view, tools, lambda move: {"moves": ",".join([*game.moves, move])}, keep=keep)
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
        answer(sentence, advice(position, evaluation), score_note(position, evaluation), why)

    def draw(evaluation: Evaluation) -> None:
        st.html(values_table(position, evaluation, chosen=bid.chosen))

    progress = live("practice-bid", bid, bid.job, draw, worlds_done, (st.container(key="cl-live-verdict"), say))
    return progress.result if progress.state == "finished" else None


def _options(wanted: _Setup, in_force: _Setup) -> None:
    seats = {"": "Any"} | dict(enumerate(SEAT_TITLES, 1))
    fold = controls.fold(
        "Seat, score and house rules",
        controls.switch("Close decisions only", "close", wanted.close_only),
        controls.radio("Your seat", "seat", seats, "" if wanted.seat is None else wanted.seat + 1),
        settings_controls(wanted.settings),
    )
    later = tag("div", "Your change would alter this deal, so it applies from the next.", css="cl-note", role="status")
    content = tag("div", fold, later if wanted != in_force else "", css="cl-stack")
    board("practice-options", content, resets={"dealt": in_force})
    small_print(in_force.settings, " The built-in player has the other three seats, and sees only its own cards.")


def _results(game: _Game) -> None:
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
    settings = read_settings(is_new_question=address.text("deal") is None)
    wanted, game = _Setup(settings, address.choice("seat", None, _SEATS), address.switch("close")), None
    left, right = st.columns([5, 6], gap="large")
    with left, guard():
        if warmup.ready():
            _table(game := _game(wanted))
    with right:
        with st.container():
            if game:
                _results(game)
        _options(wanted, game.setup if game else wanted)
