"""The words of a description, each of one kind. The grammar sees only the kinds."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from cards.bridge.game.contracts import CLUBS, DIAMONDS, HEARTS, SPADES, STRAIN_NAMES
from cards.errors import InputError
from cards.notation.prose import card_count
from cards.notation.spelling import spell
from cards.notation.tokens import NUMBER_WORDS, Tokens, Vocabulary

ALL_SUITS = (SPADES, HEARTS, DIAMONDS, CLUBS)
GROUPS = {
    "major": (SPADES, HEARTS),
    "minor": (DIAMONDS, CLUBS),
    "red suit": (HEARTS, DIAMONDS),
    "black suit": (SPADES, CLUBS),
    "suit": ALL_SUITS,
}
_LARGER_NUMBERS = "fourteen fifteen sixteen seventeen eighteen nineteen twenty"
_VOID, _SINGLETON, _DOUBLETON = "void|voids", "singleton|singletons|stiff|stiffs", "doubleton|doubletons"
# Each of these could change what the words beside it mean, so none is passed over.
_JARGON = """east west south i me my we opponent opponents lho rho dealer declarer open opens opened opening opener bid
    bids pass passed double doubled overcall raise preempt game slam invitational gf forcing weak strong support fit
    trump trumps aces kings queens jacks tens honour honours honor honors stop stopper stoppers stopped guard control
    controls loser losers ltc trick tricks keycard keycards total distributional values may might could can maybe
    perhaps possibly possible probably usually often rarely seldom sometimes unlikely allowed ok about around roughly
    ish except unless if either else nothing none cannot can't cant won't wont wouldn't shouldn't aren't non nil minus
    barring excl apart besides instead hardly bare twice missing long longer longest short shorter
    equal more less fewer than other another side second third fourth fifth outside small low flat suiter suited
    tight ~ ≠ ±"""
# Phrases, with commas between, and their kind and value. A phrase of no kind says nothing.
_MEANINGS: dict[str, tuple[str, Any]] = {
    "at least": ("limit", ">="),
    "at most": ("limit", "<="),
    "exactly|precisely|only|just": ("limit", "=="),
    "min|minimum .? of?": ("extreme", ">="),
    "max|maximum .? of?": ("extreme", "<="),
    "≥, > =, = >, no|not less|fewer than": ("before", ">="),
    "≤, < =, = <, no|not more than, up to": ("before", "<="),
    ">|over|above, more|greater than": ("before", ">"),
    "<|under|below, less|fewer than": ("before", "<"),
    "or more|better|longer": ("after", ">="),
    "or less|fewer|shorter": ("after", "<="),
    "+|plus": ("plus", ">="),
    **{word: ("high", number) for number, word in enumerate(_LARGER_NUMBERS.split(), len(NUMBER_WORDS))},
    "hcp|hcps|pt|pts|count|point|points, high -? card point|points": ("points", None),
    "nt|notrump|notrumps, no -? trump|trumps": ("notrump", None),
    "bal|balanced": ("balance", "balanced"),
    "semibal|semibalanced, semi -? bal|balanced": ("balance", "semi-balanced"),
    "unbal|unbalanced|nonbalanced, un|non -? bal|balanced": ("balance", "unbalanced"),
    **{f"{STRAIN_NAMES[suit][:-1]} suit?": ("suit", (suit,)) for suit in ALL_SUITS},
    **{f"{STRAIN_NAMES[suit]} suit?": ("suits", (suit,)) for suit in ALL_SUITS},
    **{f"!? {'shdc'[suit]}|{'♠♥♦♣'[suit]} suit?": ("mark", (suit,)) for suit in ALL_SUITS},
    **{f"{name.split()[0]} suit?": ("group", suits) for name, suits in GROUPS.items()},
    **{f"{name.split()[0]}s, {name.split()[0]} suits": ("groups", suits) for name, suits in GROUPS.items()},
    "m|cm": ("group", GROUPS["minor"]),
    _VOID: ("short", range(1)),
    _SINGLETON: ("short", range(1, 2)),
    _DOUBLETON: ("short", range(2, 3)),
    f"shortness|shortage, {_SINGLETON} or|nor|/ a? {_VOID}, {_VOID} or|nor|/ a? {_SINGLETON}": ("short", range(2)),
    f"{_SINGLETON} or|nor|/ a? {_DOUBLETON}, {_DOUBLETON} or|nor|/ a? {_SINGLETON}": ("short", range(1, 3)),
    "no|not|neither|never|without|wo|sans|deny|denies|denying|lack|lacks|lacking|excluding|isn't|isnt": ("no", None),
    "don't|dont|doesn't|doesnt|hasn't|hasnt|haven't|havent have|got?, do|does not have, w / o": ("no", None),
    "-? card|cards": ("card", None),
    "both|each|every|all": ("each", None),
    **{word: (word, None) for word in ("in", "of", "to", "between")},
    "a|an": ("a", None),
    "and|&": ("and", None),
    "or|nor": ("or", None),
    "-": ("dash", None),
    "/": ("slash", None),
    ":|=": ("colon", None),
    ",|;|.": ("stop", None),
    "my? partner|partner's|pard|north, with|but|has|have|holds|holding|including|shows|showing": ("with", None),
    "promises|is|hand|shape|distribution|pattern": ("with", None),
    "the|any|from|(|)|[|]|\"|'": ("", None),
    "|".join(_JARGON.split()) + ", ( x|xx ), ! =": ("jargon", None),
}
_VOCABULARY = Vocabulary({each: meaning for phrases, meaning in _MEANINGS.items() for each in phrases.split(", ")})
_KNOWN = {word for phrase in _VOCABULARY.meanings for word in phrase}.union(NUMBER_WORDS)
# A number is low up to 6, and high from 10. Ranks are cards that have no suit yet.
KINDS = {kind for kind, _ in _MEANINGS.values() if kind} | {"low", "middle", "shape", "ranks", "cards", "other"}

_AS_IN_A_HAND = {"": ("of", None)} | {"♠♥♦♣"[suit]: ("suits", (suit,)) for suit in ALL_SUITS}  # as in "valet de cœur"
_BREAKS = {"", *",;:&/()[]\"'\n"}
_SPOT_CARDS = re.compile(r"(?:\d+!?[shdc♠♥♦♣]|!?[shdc♠♥♦♣]\d+)\.?|[-\d]*(?:\.[-\d]*){3,4}")
_RANKS = re.compile(r"[akqjtx\d]+|ace|king|queen|jack")


class Word(NamedTuple):
    kind: str
    value: Any  # a number, a bound such as ">=", some suits, or the lengths of a shortness
    start: int  # among the tokens
    stop: int


def _is_shape(token: str) -> bool:
    """Whether four figures, like 5332, cannot be four cards of a suit."""
    return len(token) == 4 and token.isdecimal() and not token.startswith("10") and len(set(token) - set("01")) < 4


def _names_cards(token: str) -> bool:
    if token.isdecimal():
        return len(token) > 2 and not _is_shape(token)
    return token in ("a", "as", "at", "x", "xx") or (token not in _KNOWN and card_count(token) > 0)


def _unspaced(tokens: Tokens) -> list[str]:
    """The tokens from here to the next space or comma, if one of those lies just behind."""
    found: list[str] = []
    if not tokens.touches() or tokens.peek(-1) in _BREAKS:
        while tokens.peek(len(found)) not in _BREAKS and (not found or tokens.touches(len(found))):
            found.append(tokens.peek(len(found)))
    return found


def _take(tokens: Tokens) -> tuple[str, Any]:
    unspaced, typed = _unspaced(tokens), tokens.typed(tokens.at, tokens.at + 1)
    is_ace = typed == "A" and tokens.peek(-1) not in ("", *",;.\n")
    are_cards = any(map(_names_cards, unspaced)) or _SPOT_CARDS.fullmatch("".join(unspaced))
    if not (is_ace or (are_cards and unspaced[1:])) and (meaning := tokens.phrase(_VOCABULARY)):
        return ("group", GROUPS["major"]) if typed in ("M", "cM", "CM") else meaning
    if are_cards:
        tokens.at += len(unspaced)
        text = "".join(unspaced)
        return "jargon" if "x+" in text else "ranks" if _RANKS.fullmatch(text) else "cards", None
    if _is_shape(typed):
        return "shape", tuple(map(int, tokens.take()))
    if (number := tokens.number()) is not None:
        return "low" if number < 7 else "middle" if number < 10 else "high", number
    with suppress(InputError, KeyError):
        if tokens.take().isalpha():
            return _AS_IN_A_HAND[spell(typed)]
    return "stop" if typed == "\n" else "other", None


def words_of(tokens: Tokens) -> Iterator[Word]:
    while tokens:
        start, is_spaced = tokens.at, not tokens.touches()
        kind, value = _take(tokens)
        if kind == "mark" and is_spaced and tokens.touches() and tokens.peek().isdecimal():
            yield Word("with", None, start, start)  # in "6+ ♥4+", the suit goes with the number that it touches
        if kind:
            yield Word(kind, value, start, tokens.at)
