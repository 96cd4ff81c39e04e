"""Practice: bid a dealt hand, see what the choice cost, and play the deal out against the built-in player."""

from dataclasses import dataclass, field
from random import randrange

import streamlit as st

from cards.errors import InputError
from cards.estimates import Estimate
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.practice import others_reply, practice_deal
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.review import cost_of, total_cost
from cards.euchre.advice.wording import action_label, advice, score_note
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import after, possible_actions
from cards.euchre.game.position import Position
from cards.euchre.game.score import Score
from cards.limits import MAX_SEED, check_length
from cards.ui.euchre import settings
from cards.ui.euchre.faces import euchre_hand, likely_trump
from cards.ui.euchre.review import cost_text, position_link, result_text, review
from cards.ui.euchre.table import SEAT_TITLES, dealt_hands, picture, trick_list
from cards.ui.euchre.values import values_table, worlds_done
from cards.ui.kit import links
from cards.ui.kit.board import board, button, clicks
from cards.ui.kit.live import live
from cards.ui.kit.markup import join, tag
from cards.ui.kit.messages import answer, guard, heading, note, refusal, small_print
from cards.ui.server import warmup

_TABLE, _NEXT = "practice-table", "next"
_SEATS = ("Any", *SEAT_TITLES)
_DEAL_NUMBERS = 1_000_000


@dataclass(frozen=True)
class _Setup:
    number: int
    rules: Rules
    seat: int | None
    close_only: bool
    score: Score | None


@dataclass(frozen=True)
class _Game:
    setup: _Setup
    position: Position  # the full deal, at the user's turn or at its end
    moves: tuple[str, ...] = ()

    @classmethod
    def dealt(cls, setup: _Setup) -> "_Game":
        return cls(setup, practice_deal(setup.number, setup.rules, setup.seat, setup.close_only, setup.score))

    @property
    def view(self) -> Position:
        return self.position.seen_by(self.position.seat)

    def then(self, move: str) -> "_Game":
        return _Game(self.setup, others_reply(after(self.position, move), self.setup.score), (*self.moves, move))


@dataclass(frozen=True)
class _Bid:
    position: Position
    chosen: str
    score: Score | None


@dataclass
class _Record:
    """The bids of this visit. One waits its turn to be judged, however fast the next is made."""

    waiting: list[_Bid] = field(default_factory=list)
    last: _Bid | None = None
    costs: dict[bool, list[Estimate]] = field(default_factory=dict)  # in points, and with a score in games


def _setup() -> _Setup:
    state = st.session_state
    seat = _SEATS.index(state["practice-seat"]) - 1
    return _Setup(
        state["practice/deal"], settings.rules(), None if seat < 0 else seat, state["practice-close"], settings.score()
    )


def _game(record: _Record) -> _Game:
    """The deal under way, after any link followed and any clicks."""
    state = st.session_state
    game: _Game | None = state.get("practice/game")
    moves = state.get("practice/moves")
    if game is None or game.setup != _setup() or moves is not None:
        game = _Game.dealt(_setup())
        state.pop("practice/refused", None)
        try:
            for move in filter(None, check_length(moves or "").split(",")):
                before, game = game, game.then(move)
                if before.position.phase == BIDDING:
                    record.last = _Bid(before.view, move, game.setup.score)
        except InputError as error:
            state["practice/refused"] = f"The link's moves do not fit this deal. {error}"
    state["practice/game"] = game
    state.pop("practice/moves", None)
    for value in clicks(_TABLE):
        step, _, move = value.partition(":")
        state.pop("practice/refused", None)
        if value == _NEXT:
            state["practice/deal"] = randrange(_DEAL_NUMBERS)
            game = state["practice/game"] = _Game.dealt(_setup())
        elif step == str(len(game.moves)) and move in possible_actions(game.position):  # a double click counts once
            before, game = game, game.then(move)
            state["practice/game"] = game
            if before.position.phase == BIDDING:
                record.waiting.append(_Bid(before.view, move, game.setup.score))
    return game


def _judge(record: _Record) -> None:
    bid = record.waiting[0] if record.waiting else record.last
    if bid is None:
        note("Make your bid on the table. You will then see what each choice is worth, and can play the deal out.")
        return
    position = bid.position

    def say(evaluation: Evaluation) -> None:
        cost, said = cost_of(evaluation, bid.chosen), action_label(position, bid.chosen)
        verdict = "the best" if evaluation.best == bid.chosen else "as good as any, within the error"
        sentence = (
            f"Your bid, “{said}”, cost {cost_text(cost, bool(bid.score))}."
            if cost.is_clear
            else f"Your bid, “{said}”, is {verdict}."
        )
        hand = euchre_hand(position.hand, likely_trump(position), size="small")
        why = join([hand, position_link("See why", position)], "\u2003")
        answer(sentence, advice(position, evaluation), score_note(position, evaluation), why)

    def draw(evaluation: Evaluation) -> None:
        st.html(values_table(position, evaluation, chosen=bid.chosen))

    headline = (st.container(key="cl-live-verdict"), say)
    progress = live("practice-bid", bid, lambda: evaluation_job(position, score=bid.score), draw, worlds_done, headline)
    if record.waiting and progress.result and progress.state != "running":
        record.costs.setdefault(bool(bid.score), []).append(cost_of(progress.result, bid.chosen))
        record.last = record.waiting.pop(0)
        if record.waiting:
            st.rerun()


def _running_cost(record: _Record) -> None:
    for in_games, costs in record.costs.items():
        good = sum(not cost.is_clear for cost in costs)
        lost = f"Running cost: {cost_text(total_cost(costs), in_games)}." if good < len(costs) else "No cost yet."
        st.html(
            tag("div", tag("b", f"Good bids so far: {good} of {len(costs)}. "), lost, css="cl-note cl-running-cost")
        )


def _options() -> None:
    with st.expander("Seat, score and house rules"):
        st.toggle("Close decisions only", key="practice-close", persist_state="session")
        st.radio("Your seat", _SEATS, key="practice-seat", horizontal=True, persist_state="session")
        settings.score_boxes()
        settings.rule_switches()
    small_print(settings.in_force(), " The built-in player has the other three seats, and sees only its own cards.")


def _adopt_link() -> None:
    settings.adopt_settings()
    links.adopt_number("deal", "practice/deal", randrange(_DEAL_NUMBERS), 0, MAX_SEED)
    links.adopt_choice(
        "seat", "practice-seat", _SEATS[0], {str(seat + 1): title for seat, title in enumerate(SEAT_TITLES)}
    )
    links.adopt_choice("close", "practice-close", False, links.SWITCH)
    if params := links.arrival():
        st.session_state["practice/moves"] = params.get("moves", "")


def _play(game: _Game) -> None:
    setup, view = game.setup, game.view
    links.publish(
        deal=setup.number,
        seat=None if setup.seat is None else setup.seat + 1,
        close=int(setup.close_only) or None,
        **settings.link_params(),
        moves=",".join(game.moves) or None,
    )
    felt = picture(view, [button("Next deal", _NEXT)], prefix=f"{len(game.moves)}:")
    board(_TABLE, join([felt, trick_list(view, view.seat)]))


def show() -> None:
    heading("Euchre practice", "Bid, see what it was worth, and play the deal out.")
    record = st.session_state.setdefault("practice/record", _Record())
    game = None
    with st.container():
        _adopt_link()
        if warmup.ready():
            with guard():
                game = _game(record)
        if "practice/refused" in st.session_state:
            refusal(st.session_state["practice/refused"])
    left, right = st.columns([5, 6], gap="large")
    with left:
        if game:
            _play(game)
    with right:
        with st.container(), guard():
            if game and game.position.to_act is None:
                answer(result_text(game.view))
                review(game.view, "blind")
                st.html(dealt_hands(game.position, game.position.seat))
        with st.container(), guard():
            if game:
                _judge(record)
                _running_cost(record)
        _options()
