"""A whole deal that a program steps through.

>>> deal = Deal("QcKc9s9dJd|TcAcThQdKd|TsJsQsAsAh|9cKs9hJhQh|Kh|PPP")
>>> deal.seat, deal.legal
(4, ('pass', 'pickup', 'pickup alone'))
>>> deal.after("pickup").after("9c").view()
<View QcKc9s9dJd|Kh|PPPT|?>
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from cards.decks import EUCHRE, hand_of
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.deal import BIDDING, OVER, DealState, act, legal_actions, points_for
from cards.euchre.game.game_score import Score, read_score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, HAND_SIZE, NO_CARD
from cards.euchre.referee.view import OPEN_FIELDS, Sight, View, actions_by_name
from cards.euchre.text.reading import read_position
from cards.limits import MAX_SEED, check_length, check_range
from cards.work.jobs import stream_seed


def turned_for(seat: int, score: Score | None) -> Score | None:
    """From first seat's team first to this seat's team first, or back."""
    return (score[1], score[0]) if score and seat & 1 else score


def shuffled_position(rules: Rules, seed: int, index: int = 0) -> Position:
    """One of a seed's deals. By hashes, as a library's shuffle may change from one version to the next."""
    deck = sorted(EUCHRE.cards, key=lambda card: stream_seed(seed, "deck", index, card))
    hands = tuple(hand_of(deck[seat * HAND_SIZE :][:HAND_SIZE]) for seat in range(4))
    return Position(0, hands, deck[4 * HAND_SIZE], rules)


def _read_full_deal(text: str, rules: Rules) -> Position:
    with suppress(InputError):  # a finished deal is read only from some seat
        if (position := read_position(f"1:{check_length(text)}", rules)).is_full_deal:
            return position
    if not (position := read_position(text, rules)).is_full_deal:
        raise InputError("A deal needs all four hands, from first seat's to the dealer's, and then the up-card.")
    return position


class Deal:
    """All four hands, and what has been done with them. It never changes: `after` gives another.

    Seats are 1 to 4, the dealer being 4. The house rules are keywords, as for `evaluate`, and `score` has first
    seat's team first.
    """

    __slots__ = ("_position", "_score", "_state")
    _position: Position
    _state: DealState  # the position's last, which is kept here so that a step need not replay the others
    _score: Score | None

    def __init__(self, text: str, *, score: str | Score | None = None, **rules: Any) -> None:
        """From a full deal in our notation, at any point of it. Raises `InputError`."""
        position = _read_full_deal(text, Rules(**rules))
        self._position, self._state = position.for_seat(0), position.deal
        self._score = read_score(score, position.rules)

    @classmethod
    def shuffled(cls, seed: int, *, score: str | Score | None = None, **rules: Any) -> "Deal":
        """Before the first bid. A seed gives the same cards in every release."""
        position = shuffled_position(Rules(**rules), check_range("The seed", seed, 0, MAX_SEED))
        return as_deal(position, read_score(score, position.rules))

    @property
    def seat(self) -> int | None:
        """Who is to act; None once the deal is over."""
        return None if self._state.phase == OVER else self._state.seat + 1

    @property
    def legal(self) -> tuple[str, ...]:
        """Like `pass`, `pickup`, `hearts alone` or `Td`; none once the deal is over."""
        return tuple(self._legal_by_name())

    @property
    def points(self) -> int | None:
        """The net points of first seat's team, once the deal is over."""
        return points_for(self._state, 0) if self._state.phase == OVER else None

    def after(self, action: str) -> "Deal":
        """Raises `InputError` unless the action is legal."""
        legal = self._legal_by_name()
        if not isinstance(action, str) or action not in legal:
            raise IllegalPlayError(f"That cannot come next. What can: {', '.join(legal) or 'nothing'}.")
        state = self._state.copy()
        act(state, legal[action])
        position = self._position.then(legal[action] if self._state.phase == BIDDING else EUCHRE.card(action))
        return _assembled(position, state, self._score)

    def view(self, seat: int | None = None) -> View:
        """What a seat knows: by default the one to act, or at the end first seat."""
        viewer = check_range("The seat", (self.seat or 1) if seat is None else seat, 1, 4) - 1
        position, state = self._position, self._state
        actions = list(position.actions)
        if viewer != DEALER and state.discard != NO_CARD:
            actions[state.turn + 1] = NO_CARD
        legal = legal_actions(state) if viewer + 1 == self.seat else 0
        on_the_table = (getattr(state, name) for name in OPEN_FIELDS)
        sight = Sight(viewer, position.hands[viewer], tuple(actions), state.hands[viewer], legal, *on_the_table)
        return View(sight, position.rules, turned_for(viewer, self._score))

    def _legal_by_name(self) -> dict[str, int]:
        state = self._state
        return actions_by_name(legal_actions(state), state.phase, state.turn, state.trump) if self.seat else {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deal) and (self._position, self._score) == (other._position, other._score)

    def __hash__(self) -> int:
        return hash((self._position, self._score))

    def __str__(self) -> str:
        """In our notation, which leaves out the rules and the score."""
        return str(as_position(self, (self.seat or 1) - 1))

    def __repr__(self) -> str:
        return f"<Deal {self}>"


def _assembled(position: Position, state: DealState, score: Score | None) -> Deal:
    deal = object.__new__(Deal)
    deal._position, deal._state, deal._score = position, state, score
    return deal


def as_deal(position: Position, score: Score | None = None) -> Deal:
    """From a checked position with all four hands. `score` is that of the position's own seat."""
    return _assembled(position.for_seat(0), position.deal, turned_for(position.seat, score))


def as_position(deal: Deal, seat: int) -> Position:
    """With all four hands, for one of seats 0 to 3."""
    return replace(deal._position, seat=seat)
