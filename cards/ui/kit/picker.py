"""The one way to enter cards: click them, or type or paste them.

Typed text goes into a parameter of the page's own, such as `hand`. Clicks go into `picked`, a field of cards for each
slot, which overrules the text until the page respells the two as one.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cards.decks import SUIT_SYMBOLS, Deck, Hand, cards_of, hand_of
from cards.errors import InputError
from cards.limits import check_length
from cards.notation import read_cards, read_hand
from cards.ui.kit import address, assets, tab
from cards.ui.kit.controls import Changes, spelled

Hands = tuple[Hand, ...]


@dataclass(frozen=True)
class Slot:
    """A place for cards: a hand, or an up-card."""

    name: str
    sizes: tuple[int, ...]  # the counts at which it is complete; 0 among them makes it optional
    mark: str = ""  # a letter or two on its cards, where there are several slots


@dataclass(frozen=True)
class Cards:
    """What a picker asks for."""

    deck: Deck
    slots: Sequence[Slot]
    hint: str
    famous: Mapping[str, str] = field(default_factory=dict)
    fill_last: bool = False  # the last open slot takes the cards that are left


@dataclass(frozen=True, kw_only=True)
class Form(Cards):
    """And how that is spelled."""

    read: Callable[[str], Hands]  # a hand a slot, which may be short; raises InputError
    write: Callable[[Hands], str]  # also of short hands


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
        read=read,
        write=lambda hands: deck.dotted(hands[0]),
        hint=hint,
        famous=famous,
    )


def picked_hands(form: Form, hands: Hands, text: str | None = None) -> Picked:
    complete = all(hand.bit_count() in slot.sizes for hand, slot in zip(hands, form.slots, strict=True))
    return Picked(hands, (form.write(hands) if any(hands) else "") if text is None else text, complete=complete)


def picked_text(form: Form, text: str) -> Picked:
    nothing = (0,) * len(form.slots)
    try:
        return picked_hands(form, form.read(text) if check_length(text).strip() else nothing, text)
    except InputError as error:
        return Picked(nothing, text, str(error))


def clicked_hands(deck: Deck, sizes: Callable[[int], Sequence[int]]) -> Hands | None:
    """The address's `picked`, if any. `sizes` gives the most cards of each slot, from the number of fields."""

    def parse(text: str) -> Hands:
        cards = [read_cards(part, deck) if part else [] for part in text.split("|")]
        most = sizes(len(cards))
        if len(cards) > len(most) or any(len(held) > size for held, size in zip(cards, most, strict=False)):
            raise InputError("It has too many cards.")
        if len(set().union(*cards)) < sum(map(len, cards)):
            raise InputError("It has a card twice.")
        return tuple(map(hand_of, cards))

    return (0,) if address.text("picked") == "" else address.read("picked", None, parse)


def held(form: Form, text: str) -> Picked:
    """What the picker holds: `text`, under any clicks."""
    typed = picked_text(form, text)
    clicked = clicked_hands(form.deck, lambda _: [max(slot.sizes) for slot in form.slots])
    if clicked is None:
        return typed
    return picked_hands(form, (*clicked, *(hand & ~sum(clicked) for hand in typed.hands[len(clicked) :])))


def _layout(form: Cards) -> dict[str, Any]:
    deck = form.deck
    return {
        "cards": [
            {
                "code": deck.code(card),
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


def draw_picker(
    key: str,
    form: Cards,
    picked: Picked,
    param: str,
    resets: Iterable[str] = (),
    typed: Changes | None = None,
    afresh: Changes | None = None,
) -> None:
    """Any change of cards drops `resets` from the address. Typing also makes the changes `typed`, a famous hand
    drops those parameters, and Clear and Deal make the changes `afresh`."""
    changes = {"resets": dict.fromkeys(resets), "typed": spelled(typed or {}), "afresh": spelled(afresh or {})}
    data = {
        "layout": _layout(form),
        "turn": tab.current().turn,
        "changes": {"param": param, **changes},
        "hands": [list(map(form.deck.code, cards_of(hand))) for hand in picked.hands],
        "text": picked.text,
        "error": picked.error,
    }
    assets.mount("picker", key, data)


def pick(key: str, form: Form, example: str, param: str = "hand", resets: Iterable[str] = ()) -> Picked:
    """Draw the picker for the address's `param`, or else for the `example`, and return what it holds."""
    text = address.text(param)
    picked = held(form, example if text is None else text)
    spelling = picked_hands(form, picked.hands).text
    if not picked.error and picked_text(form, spelling).hands == picked.hands:
        address.respell(**{param: spelling}, picked=None)
    draw_picker(key, form, picked, param, resets)
    return picked
