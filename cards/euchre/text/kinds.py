"""Reading a kind of hand, such as `Js*sAh****`."""

import re
from contextlib import suppress
from itertools import combinations_with_replacement

from cards.decks import SUIT_SYMBOLS
from cards.errors import InputError
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.kinds import ANY_SIDE_CARD, Kind
from cards.euchre.game.position import Position
from cards.euchre.game.rules import HAND_SIZE
from cards.euchre.text.reading import read_named_cards, read_position
from cards.limits import check_length

_WILD = re.compile(r"(?i)\*([*cdhs♣♦♥♠])\ufe0f?")
_LETTERS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
_HOW = "Write a kind of hand card by card, with *d for a small diamond and ** for a small side card: Js*sAh****|9s|P"


def _hand_and_rest(text: str) -> tuple[str, str]:
    hand, *rest = re.split(r"(?=[|/])", check_length(text), maxsplit=1)
    return hand, "".join(rest)


def split_wilds(text: str) -> tuple[str, tuple[str, ...]]:
    """The text without its hand's wilds, and those."""
    hand, rest = _hand_and_rest(text)
    wilds = tuple(f"*{_LETTERS.get(mark, mark.lower())}" for mark in _WILD.findall(hand))
    named = _WILD.sub(" ", hand)
    # Where suits come before their ranks, the letter after a star belongs to the next card.
    if wilds and ("*" in named or re.match(r"(?i)[^:]*:\s*[cdhs♣♦♥♠]|\s*[cdhs♣♦♥♠][^:]*$", named)):
        raise InputError(_HOW)
    return (named + rest if wilds else text), wilds


def _stand_ins(text: str, wilds: tuple[str, ...], rules: Rules) -> Position:
    """The position with an `x` for each wild, in whichever suits have enough of them."""
    hand, rest = _hand_and_rest(text)
    suited = [wild[1] for wild in wilds if wild != ANY_SIDE_CARD]
    # Spread over the suits first, so that the first refusal is least likely to be about a lack of small cards.
    ways = sorted(combinations_with_replacement("chds", wilds.count(ANY_SIDE_CARD)), key=lambda way: -len(set(way)))
    texts = [f"{hand} {' '.join(f'x{suit}' for suit in (*suited, *way))}{rest}" for way in ways]
    for each in texts:
        with suppress(InputError):
            return read_position(each, rules)
    return read_position(texts[0], rules)


def read_position_or_kind(text: str, rules: Rules = STANDARD_RULES) -> Position | Kind:
    """Raises `InputError`."""
    named, wilds = split_wilds(text)
    if not wilds:
        return read_position(text, rules)
    if len(wilds) > HAND_SIZE:
        raise InputError(f"The hand has {len(wilds)} small cards, and room for {HAND_SIZE}.")
    position = _stand_ins(named, wilds, rules)
    cards = read_named_cards(named)
    if cards.bit_count() + len(wilds) != HAND_SIZE or cards & ~position.hand:
        raise InputError(_HOW)
    return Kind.at(position, cards, wilds)
