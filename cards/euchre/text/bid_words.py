"""Bids as players say them, reduced to their letters."""

import re

from cards.decks import SUIT_NAMES, SUIT_SYMBOLS
from cards.euchre.text.shorthand import same_colour

_WHOM = r"(?:[ -]?(?:it|him|her|them|partner|the dealer|dealer))?"
_LETTERS = {
    rf"turn(?:s|ed)?{_WHOM}[ -]?down|pass(?:e[sd](?![a-z]))?": "P",
    rf"(?:order|pick)(?:e?d(?![a-z])|s(?![a-z]))?{_WHOM}(?:[ -]?up)?|(?:takes?|took){_WHOM}(?: up)?|assists?": "T",
    r"(?:go(?:es|ing)? )?(?:alone|loner|solo)": "L",
    **{f"{name}?|{SUIT_SYMBOLS[suit]}": suit.upper() for suit, name in SUIT_NAMES.items()},
}
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_PASSES = re.compile(rf"\b([2-8]|{'|'.join(_COUNTS)}) passes\b")
_FILLER = re.compile(
    r"\b(?:and|then|call(?:s|ed)?|name[sd]?|(?:makes?|made)(?: it)?|trumps?|in)\b|[\s,.;!()\"\-\ufe0e\ufe0f]"
)


def letters_of(text: str, up_suit: str) -> str:
    """P, T, C, D, H, S and L. Whatever is not understood stays, in capitals.

    >>> letters_of("Pass, pass, order it up alone", "s"), letters_of("four passes, then call next", "s")
    ('PPTL', 'PPPPC')
    """
    text = _PASSES.sub(lambda count: "P" * int(_COUNTS.get(count[1], count[1])), text.lower())
    if text.count("pass") < 4:  # in round one, "order spades" is one bid
        suit = f"{SUIT_NAMES[up_suit]}?|{SUIT_SYMBOLS[up_suit]}"
        text = re.sub(rf"\b((?:order|pick)\w*(?: it)?(?: up)?) (?:in )?(?:{suit})", r"\1", text)
    for words, letter in (_LETTERS | {"next": same_colour(up_suit).upper()}).items():
        text = re.sub(words, letter, text)
    letters = _FILLER.sub("", text).upper()
    return re.sub("^(P{0,3})(?:O|(?=L$))", r"\1T", letters)  # O for order, and "alone" for the whole call
