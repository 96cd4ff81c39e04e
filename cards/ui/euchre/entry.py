"""Entering a euchre position: the picker's text is the position, and every click on the page rewrites it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import streamlit as st

from cards.decks import EUCHRE, cards_of, hand_of
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.legality import after, checked
from cards.euchre.game.position import Position
from cards.euchre.game.reading import read_position
from cards.euchre.game.rules import DEALER, HAND_SIZE, LAST_TURN, PASS, ROUND_TWO
from cards.notation import read_cards
from cards.ui.euchre import settings
from cards.ui.euchre.table import SEAT_TITLES
from cards.ui.kit.board import board, button, clicks
from cards.ui.kit.markup import tag
from cards.ui.kit.picker import Form, Hands, Slot, current, pick, put

TABLE = "euchre-table"
UNDO, RESTART = "undo", "restart"
_PICKER, _SEATS = "euchre", "euchre-seats"
_EXAMPLE = "JcQcJhAh9d|Js|PPP"
_FAMOUS = {
    "Turn down a bower?": _EXAMPLE,
    "A pickup that almost always marches": "JcTsAsAhTd|Js|PPP",
    "Five clubs under the jack of spades": "9cTcQcKcAc|Js|PPP",
    "Three jacks and two aces": "JcJhJdAhAd|Js|PPP",
    "Call next?": "KcTcAh9hQs|Td|PPPP",
    "Nothing, against a jack (try it at 9-6)": "9cTc9hTh9d|Js",
    "What to lead when partner ordered": "QdAs9sKhTc|Kd|PPT|?",
    "What to lead against a loner": "AcKc9dAhTh|Qs|PPPTL|?",
}
_UP_CARD = Slot("Up-card", (1,), "up")
_ONE_HAND = (Slot("Your hand", (HAND_SIZE,)), _UP_CARD)
_FOUR_HANDS = (*(Slot(title, (HAND_SIZE,), mark) for title, mark in zip(SEAT_TITLES, "123D", strict=True)), _UP_CARD)


@dataclass
class _Entry:
    """What a session remembers while its cards are being changed."""

    seat: int = DEALER
    actions: tuple[int, ...] = (PASS,) * DEALER
    four_hands: bool = False
    rules: Rules = STANDARD_RULES

    @property
    def slots(self) -> tuple[Slot, ...]:
        return _FOUR_HANDS if self.four_hands else _ONE_HAND

    def is_complete(self, hands: Hands) -> bool:
        return all(hand.bit_count() in slot.sizes for hand, slot in zip(hands, self.slots, strict=True))

    def _short_hands(self, text: str) -> Hands | None:
        """Cards that are still too few for a position."""
        fields = re.split(r"[|/]", text)
        if len(fields) > len(self.slots):
            return None
        with suppress(InputError):
            fields += [""] * (len(self.slots) - len(fields))
            cards = [read_cards(field, EUCHRE) for field in fields]
            hands = tuple(map(hand_of, cards))
            fits = all(len(held) <= slot.sizes[0] for held, slot in zip(cards, self.slots, strict=True))
            if fits and sum(hands).bit_count() == sum(map(len, cards)) and not self.is_complete(hands):
                return hands
        return None

    def read(self, text: str) -> Hands:
        if short := self._short_hands(text):
            return short
        position = read_position(text, self.rules)
        return *(position.hands if self.four_hands else [position.hand]), 1 << position.up

    def write(self, hands: Hands) -> str:
        """With as much of the earlier bidding and play as these cards allow."""
        if not self.is_complete(hands):
            return "|".join(map(EUCHRE.listed, hands)).rstrip("|")
        known = hands[:-1] if self.four_hands else tuple(hands[0] * (seat == self.seat) for seat in range(4))
        position = Position(self.seat, known, cards_of(hands[-1])[0], self.rules)
        with suppress(IllegalPlayError):
            for action in self.actions:
                position = checked(position, action)
        return str(position)

    @property
    def passes(self) -> int:
        """How many the bidding began with."""
        return next(
            (turn for turn, bid in enumerate(self.actions[:LAST_TURN]) if bid != PASS),
            min(len(self.actions), LAST_TURN),
        )

    @property
    def in_round_two(self) -> bool:
        return self.passes >= ROUND_TWO

    def go_to_bid(self, seat: int, round_two: bool) -> None:
        self.seat, self.actions = seat, (PASS,) * (seat + ROUND_TWO * round_two)

    def deal(self, rng: Random) -> str:
        cards = iter(rng.sample(EUCHRE.cards, len(EUCHRE.cards)))
        self.go_to_bid(self.seat, self.in_round_two)
        return self.write(tuple(hand_of(next(cards) for _ in range(slot.sizes[0])) for slot in self.slots))

    def form(self) -> Form:
        return Form(EUCHRE, self.slots, self.read, self.write, self.deal, "Jc 10s As Ah 10d | Js | PPP", _FAMOUS)


def _position(entry: _Entry) -> Position | None:
    """What the picker now holds, if it is a whole position."""
    picked = current(_PICKER, entry.form(), _EXAMPLE, "position")
    if not picked.text:
        entry.go_to_bid(entry.seat, entry.in_round_two)
    if picked.error or not (picked.complete or (entry.four_hands and _is_position(picked.text, entry.rules))):
        return None
    position = read_position(picked.text, entry.rules)
    entry.seat, entry.actions, entry.four_hands = position.seat, position.actions, position.is_full_deal
    return position


def _is_position(text: str, rules: Rules) -> bool:
    with suppress(InputError):
        return bool(read_position(text, rules))
    return False


def _take_seat_clicks(entry: _Entry) -> None:
    for value in clicks(_SEATS):
        hands = current(_PICKER, entry.form(), _EXAMPLE, None).hands
        if value == "four":
            own, up = hands[entry.seat if entry.four_hands else 0], hands[-1]
            entry.four_hands = not entry.four_hands
            hands = (*(own * (seat == entry.seat) for seat in range(4)), up) if entry.four_hands else (own, up)
        elif value in ("one", "two"):
            entry.go_to_bid(entry.seat, value == "two")
        elif entry.four_hands and any(entry.actions):  # a deal under way is seen from another seat
            entry.seat = SEAT_TITLES.index(value)
        else:
            entry.go_to_bid(SEAT_TITLES.index(value), entry.in_round_two)
        if any(hands):
            put(_PICKER, entry.write(hands))


def _after_table_click(position: Position, value: str) -> Position:
    with suppress(IllegalPlayError):  # a quick click on a table that has since moved on
        position = (
            position.undo() if value == UNDO else position.first(0) if value == RESTART else after(position, value)
        )
    if position.is_full_deal and position.to_act is not None:
        if (position.seat ^ position.to_act) & 1:
            settings.swap_score()
        return position.for_seat(position.to_act)
    return position


def _seat_buttons(entry: _Entry) -> None:
    def choice(label: str, value: str, chosen: bool) -> str:
        return button(label, value, aria_pressed=str(chosen).lower())

    seats = (choice(title, title, seat == entry.seat) for seat, title in enumerate(SEAT_TITLES))
    rounds = choice("Round one", "one", not entry.in_round_two), choice("Round two", "two", entry.in_round_two)
    rows = (
        tag("div", tag("span", "Seat"), *seats, css="cl-tools cl-segments", role="group", aria_label="Your seat"),
        tag("div", *rounds, choice("All four hands", "four", entry.four_hands), css="cl-tools cl-segments"),
    )
    board(_SEATS, tag("div", *rows, css="cl-seat-choice"))


def enter_position() -> Position | None:
    """Draw the picker and the seats, after taking in any clicks on them and on the table."""
    entry: _Entry = st.session_state.setdefault("euchre/entry", _Entry())
    rules_changed, entry.rules = entry.rules != settings.rules(), settings.rules()
    if rules_changed:
        put(_PICKER, current(_PICKER, entry.form(), _EXAMPLE, "position").text)
    _position(entry)
    _take_seat_clicks(entry)
    for value in clicks(TABLE):
        if position := _position(entry):
            put(_PICKER, str(_after_table_click(position, value)))
    position = _position(entry)
    pick(_PICKER, entry.form(), _EXAMPLE, "position")
    _seat_buttons(entry)
    return position
