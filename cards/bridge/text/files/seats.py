"""Hands typed after their seats, as in "North: ♠AKQ4 ♥J92 ♦K7 ♣Q852"."""

import re
from collections.abc import Mapping

from cards.bridge.game.deals import SEAT_LETTERS, SEAT_NAMES, Deal, deal_from_ranks
from cards.decks import BRIDGE
from cards.errors import InputError
from cards.notation import read_layout
from cards.notation.prose import holds_cards

_NAMES = re.compile(r"(?i)(?<!dealer )(?<!dealer: )(?<![/-])\b(north|east|south|west)\b(?![/-][sw])(?:'s)?:?")
# S is also for spades: before a colon and nothing but ranks, or before a space and no dotted hand.
_LETTERS = re.compile(
    r"""(?imx) (?<![^\s,;]) (
        [NEW] (?= [ ]?: )
        | S (?= [ ]?: (?! [ ,2-9AKQJTX10-]++ (?: $ | H[ ]?: ) ) )
        | [NESW] (?= [ ]+ [^\s.]* (?: \.[^\s.]* ){3} (?!\S) )
    ) (?: [ ]?: )?"""
)
_PLAIN_HAND = re.compile(r"[2-9AKQJT]*+(?:\.[2-9AKQJT]*+){3}")


def split(text: str) -> tuple[str, list[tuple[int, str]]]:
    """What stands before the first seat, and each seat with the text after it."""
    before, *parts = (_NAMES if _NAMES.search(text) else _LETTERS).split(text)
    seats = (SEAT_LETTERS.index(label[0].upper()) for label in parts[::2])
    return before, list(zip(seats, parts[1::2], strict=True))


def _suits(text: str, seat: int) -> list[str]:
    text = text.strip()
    if _PLAIN_HAND.fullmatch(text):
        return text.split(".")
    try:
        layout = read_layout(text, BRIDGE) if text.strip("-?") else []
    except InputError as error:
        raise type(error)(f"{SEAT_NAMES[seat]}: {error}") from None
    return ["".join(rank for rank, held in layout if held == suit) for suit in BRIDGE.suits]


def deal_of(hands: Mapping[int, str]) -> Deal:
    """From each seat's hand, in any notation."""
    return deal_from_ranks([_suits(hands.get(seat, ""), seat) for seat in range(4)])


def read_deal(text: str) -> Deal:
    before, parts = split(text)
    if not parts or holds_cards(before):
        raise InputError("Say whose cards these are, as in “North: ♠AKQ4 ♥J92 ♦K7 ♣Q852”, with a line for each hand.")
    hands: dict[int, str] = {}
    for seat, cards in parts:
        if seat in hands:
            raise InputError(f"{SEAT_NAMES[seat]} is given twice.")
        hands[seat] = cards
    return deal_of(hands)
