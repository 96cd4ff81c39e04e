"""The one way to enter cards: click them, or type or paste them.

The browser owns the hand. It sends its whole state with every change, and takes Python's only in reply to its
latest message, or when `put` raises the revision. So a slow reply cannot undo a quick click.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any
from uuid import uuid4

import streamlit as st

from cards.decks import SUIT_SYMBOLS, Deck, Hand, cards_of, hand_of
from cards.errors import InputError
from cards.limits import check_length
from cards.notation import read_cards, read_hand
from cards.ui.kit import assets, links

Hands = tuple[Hand, ...]


@dataclass(frozen=True)
class Slot:
    """A place for cards: a hand, or an up-card."""

    name: str
    sizes: tuple[int, ...]  # the counts at which it is complete; 0 among them makes it optional
    mark: str = ""  # a letter or two on its cards, where there are several slots


@dataclass(frozen=True)
class Form:
    """What a picker asks for, and how that is spelled."""

    deck: Deck
    slots: Sequence[Slot]
    read: Callable[[str], Hands]  # a hand a slot, which may be short; raises InputError
    write: Callable[[Hands], str]  # also of short hands
    deal: Callable[[Random], str]
    hint: str
    famous: Mapping[str, str] = field(default_factory=dict)
    fill_last: bool = False  # the last open slot takes the cards that are left


@dataclass(frozen=True)
class Picked:
    hands: Hands
    text: str
    error: str = ""  # the picker shows it
    complete: bool = False

    @property
    def hand(self) -> Hand:
        return self.hands[0]


def one_hand(deck: Deck, hint: str, famous: Mapping[str, str]) -> Form:
    def read(text: str) -> Hands:
        cards = read_cards(text, deck)
        return (read_hand(text, deck) if len(cards) > max(deck.hand_sizes) else hand_of(cards),)

    return Form(
        deck,
        [Slot("Your hand", deck.hand_sizes)],
        read,
        write=lambda hands: deck.dotted(hands[0]),
        deal=lambda rng: deck.dotted(deck.deal(deck.hand_sizes[0], rng)),
        hint=hint,
        famous=famous,
    )


def put(key: str, text: str) -> None:
    """Replace what the picker holds. Call it before `pick`, or in a callback."""
    st.session_state[f"{key}/put"] = text


def _checked(form: Form, hands: Hands, text: str) -> Picked:
    complete = all(hand.bit_count() in slot.sizes for hand, slot in zip(hands, form.slots, strict=True))
    return Picked(hands, text, complete=complete)


def _from_text(form: Form, text: str) -> Picked:
    nothing = (0,) * len(form.slots)
    try:
        return _checked(form, form.read(text) if check_length(text).strip() else nothing, text)
    except InputError as error:
        return Picked(nothing, text, str(error))


def _from_message(form: Form, message: dict[str, Any]) -> Picked:
    if "hands" not in message:
        return _from_text(form, form.deal(Random()) if "deal" in message else str(message.get("text")))
    hands, free = [], set(form.deck.cards)
    for cards, slot in zip([*message["hands"], *[()] * len(form.slots)], form.slots, strict=False):
        hands.append(hand_of([card for card in cards if card in free][: max(slot.sizes)]))
        free -= set(cards)
    return _checked(form, tuple(hands), form.write(tuple(hands)) if any(hands) else "")


def _layout(form: Form) -> dict[str, Any]:
    deck = form.deck
    return {
        "cards": [
            {
                "id": card,
                "name": deck.name(card),
                "rank": deck.rank(card).replace("T", "10"),
                "suit": deck.suit(card),
                "symbol": SUIT_SYMBOLS[deck.suit(card)],
            }
            for card in sorted(deck.cards, key=lambda card: ("shdc".index(deck.suit(card)), -card))
        ],
        "slots": [{"name": slot.name, "sizes": slot.sizes, "mark": slot.mark} for slot in form.slots],
        "famous": list(form.famous.items()),
        "hint": form.hint,
        "fillLast": form.fill_last,
    }


def current(key: str, form: Form, example: str, param: str | None = "hand") -> Picked:
    """What the picker holds, without drawing it: at first the link's `param`, or else the `example`."""
    state = st.session_state
    linked = (links.arrival() or {}).get(param or "")
    with assets.unread_message(key) as message:
        if message:
            state[f"{key}/picked"] = _from_message(form, message)
    if linked is not None or (f"{key}/picked" not in state and f"{key}/put" not in state):
        put(key, example if linked is None else linked)
    elif f"{key}/put" not in state and len(state[f"{key}/picked"].hands) != len(form.slots):
        put(key, state[f"{key}/picked"].text)
    if f"{key}/put" in state:
        state[f"{key}/picked"], state[f"{key}/revision"] = _from_text(form, state[f"{key}/put"]), uuid4().hex
        del state[f"{key}/put"]
    picked: Picked = state[f"{key}/picked"]
    return picked


def pick(key: str, form: Form, example: str, param: str | None = "hand") -> Picked:
    """Draw the picker, and return what it holds."""
    picked = current(key, form, example, param)
    data = {
        "layout": _layout(form),
        "revision": st.session_state.get(f"{key}/revision"),
        "replyTo": st.session_state.get(f"{key}/read"),
        "hands": [cards_of(hand) for hand in picked.hands],
        "text": picked.text,
        "error": picked.error,
    }
    links.settle()
    assets.mount("picker", key, data)
    return picked
