"""The grammar of a description: each rule is a row of kinds of word, and a function that says what they mean."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from cards.bridge.game.contracts import STRAIN_NAMES
from cards.bridge.game.descriptions import MOST_POINTS, Lengths, Shape, in_words, listed
from cards.bridge.game.holdings import SUIT_SIZE, shape_name
from cards.bridge.text.descriptions.words import ALL_SUITS, GROUPS, KINDS, Word
from cards.decks import BRIDGE
from cards.errors import AmbiguousInputError, InputError
from cards.notation import read_layout
from cards.notation.spelling import RANKS, spell
from cards.notation.tokens import Tokens, quoted

_BALANCED = ("4-3-3-3", "4-4-3-2", "5-3-3-2")
_SEMI_BALANCED = (*_BALANCED, "5-4-2-2", "6-3-2-2")
_SHORTNESS = {range(length, length + 1): name for length, name in enumerate(("void", "singleton", "doubleton"))}
_SHORTNESS |= {range(2): "singleton or void", range(1, 3): "singleton or doubleton"}
_GROUP_NAMES = {suits: name for name, suits in GROUPS.items()}
_CLASSES = {
    "NUMBER": "[low middle high]",
    "BOUND": "[limit extreme before after plus]",
    "SUIT": "[suit suits mark]",
    "PLACE": "[suit suits mark group groups]",
    "NOUN": "[suit suits mark group groups points card]",
    "LOOSE": "[low middle high suit suits mark ranks cards of dash plus jargon]",  # as if it were part of some cards
}


@dataclass(frozen=True)
class Phrase:
    tokens: Tokens
    words: list[Word]

    def __str__(self) -> str:
        return self.tokens.typed(self.words[0].start, self.words[-1].stop)

    def __getitem__(self, part: slice) -> "Phrase":
        return Phrase(self.tokens, self.words[part])

    def values(self, kinds: str) -> list[Any]:
        wanted = _CLASSES.get(kinds, kinds).strip("[]").split()
        return [word.value for word in self.words if word.kind in wanted]

    @property
    def is_denied(self) -> bool:
        return self.words[0].kind in ("no", "or")

    def refusal(self, reason: str, kind: type[InputError] = AmbiguousInputError) -> InputError:
        return kind(f"{quoted(str(self))} {reason}")

    def amounts(self, most: int, unit: str, at_least: bool = False) -> range:
        """What "5", "5+", "at most 5" or "5-7" allows. With `at_least`, a plain 5 is 5 or more."""
        numbers, bounds = self.values("NUMBER"), set(self.values("BOUND"))
        low, high = numbers[0], numbers[-1]
        if low > high:
            shape = f" Or name two suits, as in “{low}-{high} spades and hearts”." if low + high <= 13 else ""
            raise self.refusal(f"runs backwards. Put the smaller number first.{shape}", InputError)
        if len(bounds) + len(numbers) > 2 or (high - low > 1 and self[1:].values("or slash")):
            raise self.refusal("is not one range. Write it as in “8-11”, “8+” or “at most 8”.")
        bound = bounds.pop() if bounds else ">=" if at_least and len(numbers) == 1 else "=="
        ranges = {"==": (low, high), ">=": (low, most), ">": (low + 1, most), "<=": (0, high), "<": (0, high - 1)}
        if not (allowed := range(ranges[bound][0], min(ranges[bound][1], most) + 1)):
            raise self.refusal(f"fits no hand: it has from 0 to {most} {unit}.", InputError)
        return allowed


@dataclass(frozen=True)
class Cards:
    phrase: Phrase
    length: range | None = None  # of their one suit


Condition = range | Shape | Cards  # a range is of points


def _counted(words: str, suits: tuple[int, ...], lengths: range, counts: range) -> Shape:
    """So many of these suits have one of these lengths."""
    return Shape(words, lambda shape: sum(shape[suit] in lengths for suit in suits) in counts)


def suit_length(suit: int, lengths: range) -> Shape:
    name = STRAIN_NAMES[suit]
    words = f"{in_words(lengths, SUIT_SIZE)} {name[:-1] if lengths[-1] == 1 else name}"
    return _counted(words if lengths[-1] else f"no {name}", (suit,), lengths, range(1, 2))


def _unless_denied(phrase: Phrase, words: str, denial: str, allows: Callable[[Lengths], bool]) -> Shape:
    return Shape(denial, lambda shape: not allows(shape)) if phrase.is_denied else Shape(words, allows)


def _whole_hand(phrase: Phrase) -> Cards | None:
    with suppress(InputError):
        ranks = sum(sign in RANKS for sign in spell(str(phrase)))
        return Cards(phrase) if ranks == 13 == len(read_layout(str(phrase), BRIDGE)) else None
    return None


def _points(phrase: Phrase) -> range:
    return phrase.amounts(MOST_POINTS, "points")


def _points_before_a_suit(phrase: Phrase) -> range | None:
    """In "12+ spades 5+" and "6-9 heart void", the suit belongs to what follows it."""
    return _points(phrase) if max(phrase.values("NUMBER")) > 2 else None


def _points_not_ranks(phrase: Phrase) -> range | None:
    return _points(phrase) if 10 < phrase.words[-1].value < 22 else None


def _length(phrase: Phrase) -> Shape:
    ((suit,),) = phrase.values("SUIT")
    if not phrase.values("NUMBER"):  # a dash for a void
        return suit_length(suit, range(1))
    if not phrase.is_denied:
        return suit_length(suit, phrase.amounts(SUIT_SIZE, STRAIN_NAMES[suit]))
    if len(phrase.values("NUMBER")) == 1 and not phrase.values("BOUND") and not phrase.values("card"):
        raise phrase.refusal("may or may not rule out more. Write it as in “at most 3 spades”.")
    return _some_suit(phrase)


def _some_suit(phrase: Phrase) -> Shape:
    """As in bidding, "a 5-card major" may be longer, and "no 4-card major" rules out five too."""
    (suits,), lengths = phrase.values("PLACE"), phrase.amounts(SUIT_SIZE, "cards in a suit", at_least=True)
    if not phrase.is_denied and (phrase.values("groups") or not lengths[0]):
        raise phrase.refusal("may be one suit or each. Write it as in “a 4-card major” or “at most 3 in each major”.")
    name = _GROUP_NAMES.get(suits) or f"{STRAIN_NAMES[suits[0]][:-1]} suit"
    words = f"{name} of {in_words(lengths, SUIT_SIZE)} cards"
    return _unless_denied(phrase, f"a {words}", f"no {words}", lambda shape: any(shape[at] in lengths for at in suits))


def _so_many_suits(phrase: Phrase) -> Shape | None:
    count, (suits,) = phrase.words[0].value, phrase.values("PLACE")
    lengths = phrase[1:].amounts(SUIT_SIZE, "cards in a suit", at_least=True)
    words = f"exactly {count} {_GROUP_NAMES[suits]}{'' if count == 1 else 's'} of {in_words(lengths, SUIT_SIZE)} cards"
    return _counted(words, suits, lengths, range(count, count + 1)) if count <= len(suits) else None


def _each_suit(phrase: Phrase) -> Shape:
    (suits,), lengths = phrase.values("PLACE"), phrase.amounts(SUIT_SIZE, "cards in a suit")
    words = f"{in_words(lengths, SUIT_SIZE)} cards in each {_GROUP_NAMES[suits]}"
    return _counted(words, suits, lengths, range(len(suits), 5))


def _two_suits(phrase: Phrase) -> Shape | None:
    """The lengths are exact, as in "4-4 in the majors", but "5-5" may be longer."""
    numbers, places, bounds = phrase.values("NUMBER"), phrase.values("PLACE"), phrase.values("BOUND")
    first, second = numbers if numbers[1:] else divmod(numbers[0], 10)
    suits = sum(places, ()) or ALL_SUITS
    in_order = len(suits) == 2 and (len(places) == 2 or "=" in str(phrase))
    is_range = (first < second and "=" not in str(phrase)) or (first < 2 and not places)
    if is_range or first + second > 13 or len(set(suits)) < 2 or numbers[0] in range(10, 44):
        return None
    if not set(bounds) <= {">=", "=="}:
        raise phrase.refusal("was not understood. Write it as in “at most 3 in each major”.")
    kinds = [word.kind for word in phrase.words]
    is_open = ">=" in bounds or (min(first, second) >= 5 and not bounds)
    is_first_alone_open = len(bounds) == 1 and kinds[1:3] in (["plus", "dash"], ["plus", "slash"], ["plus", "low"])
    one = range(first, 14 if is_open else first + 1)
    other = range(second, 14 if is_open and not is_first_alone_open else second + 1)
    pairs, lengths = [(suits[0], suits[1])] if in_order else list(permutations(suits, 2)), (one, other)
    if in_order:
        words = listed([suit_length(*each).words for each in zip(suits, lengths, strict=True)])
    else:
        amounts = [in_words(each, SUIT_SIZE) for each in lengths]
        words = f"{amounts[0]} cards in one {_GROUP_NAMES[suits]} and {amounts[1]} in another"
    return _unless_denied(
        phrase, words, f"not {words}", lambda shape: any(shape[a] in one and shape[b] in other for a, b in pairs)
    )


def _shortness(phrase: Phrase) -> Shape | None:
    (lengths,), (suits,) = phrase.values("short"), phrase.values("PLACE") or [ALL_SUITS]
    name, is_plural = _SHORTNESS[lengths], bool(re.search("(?i)(?:void|ton|stiff)s", str(phrase)))
    place = (
        "" if suits == ALL_SUITS else f" in a {_GROUP_NAMES[suits]}" if suits[1:] else f" in {STRAIN_NAMES[suits[0]]}"
    )
    if numbers := phrase.values("NUMBER"):
        if max(numbers) > (4 if is_plural else 2):
            return None  # they are the points
        counts = phrase.amounts(4, f"{name}s")
        return _counted(f"{in_words(counts, 4)} {name}{'s' if counts[-1] > 1 else ''}{place}", suits, lengths, counts)
    if phrase.is_denied:
        return _counted(f"no {name}{place}", suits, lengths, range(1))
    if is_plural or phrase.values("groups"):
        raise phrase.refusal("does not say how many. Write it as in “2 doubletons” or “a singleton in a major”.")
    return _counted(f"a {name}{place}", suits, lengths, range(1, 5)) if suits[1:] else suit_length(suits[0], lengths)


def _none_in_these_suits(phrase: Phrase) -> Shape:
    """Like "no hearts or clubs", and "no void in hearts or clubs"."""
    suits = sum(phrase.values("SUIT"), ())
    names = listed([STRAIN_NAMES[suit] for suit in suits], "or")
    if shortness := phrase.values("short"):
        return _counted(f"no {_SHORTNESS[shortness[0]]} in {names}", suits, shortness[0], range(1))
    return _counted(f"no {names}", suits, range(1, SUIT_SIZE + 1), range(1))


def _short_holding(phrase: Phrase) -> Cards | None:
    """Like "singleton ♥A". More cards than that, as in "singleton ♥AK", are two conditions."""
    (length,), kinds = phrase.values("short"), [word.kind for word in phrase.words]
    cards = phrase[: kinds.index("short")] if kinds[-1] == "short" else phrase[kinds.index("short") + 1 :]
    try:
        suits = [suit for _, suit in read_layout(str(cards), BRIDGE)]
    except InputError:
        return None
    if len(suits) > length[-1] or len(set(suits)) != 1:
        return None
    if phrase.is_denied:
        raise phrase.refusal("may be one condition or two. If it is two, put a comma between them.")
    return Cards(cards, length)


def _balance(phrase: Phrase) -> Shape:
    (balance,) = phrase.values("balance") or ["balanced"]
    shapes = _SEMI_BALANCED if balance == "semi-balanced" else _BALANCED
    if phrase.is_denied != (balance == "unbalanced"):
        return Shape(f"an unbalanced hand (not {listed(shapes, 'or')})", lambda shape: shape_name(shape) not in shapes)
    kind = "a balanced or semi-balanced" if balance == "semi-balanced" else "a balanced"
    return Shape(f"{kind} hand ({listed(shapes, 'or')})", lambda shape: shape_name(shape) in shapes)


def _pattern(phrase: Phrase) -> Shape:
    (given,) = phrase.values("shape") or [tuple(phrase.values("NUMBER"))]
    if sum(given) != 13:
        raise phrase.refusal(f"is a shape that has {sum(given)} cards; a hand has 13.", InputError)
    if "=" in str(phrase):
        words = f"the shape {'='.join(map(str, given))} (spades, hearts, diamonds, clubs)"
        return _unless_denied(phrase, words, f"not {words}", lambda shape: shape == given)
    words = f"the shape {shape_name(given)} in any order"
    return _unless_denied(phrase, words, f"not {words}", lambda shape: sorted(shape) == sorted(given))


def _refusing(reason: str, kind: type[InputError] = AmbiguousInputError) -> Callable[[Phrase], None]:
    def refuse(phrase: Phrase) -> None:
        raise phrase.refusal(reason, kind)

    return refuse


# The rules are regular expressions whose letters are words. What a phrase has taken becomes `used`, or `denied`.
_PARTS = {
    "NO": "(no | (?<=denied) or)",
    "SPAN": "(([limit extreme before] NUMBER plus? | NUMBER [dash to or slash] NUMBER | between NUMBER and NUMBER"
    " | NUMBER [plus after]) (?! dash NUMBER))",
    "AMOUNT": "(SPAN | NUMBER)",
    "TRAILING": "(after | [limit extreme] ((?! NUMBER) | (?= SPAN)))",
    "FEW": "([limit extreme before]? low (dash low)? [plus after]? (?! dash))",
    "CHAIN": "((SUIT colon? (FEW | short | ranks)){1,4} (?! in? NOUN))",  # as in "spades 5+ hearts 4+"
    "PAIR": "([limit extreme]? (NUMBER plus? [dash slash colon]? NUMBER | high) plus? after? (?! dash NUMBER))",
    "DASHED": "((?= [limit extreme]? NUMBER plus? [dash slash colon]) PAIR)",
    "HOLDING": "(cards | (ranks | NUMBER of) [in of]? SUIT | SUIT ranks (?! of))",
    "ALONE": "(?<! LOOSE | other) (?<! LOOSE stop)",
    "FREE": "(?<! [ranks in of])",  # the suit is not that of the cards before it
    **_CLASSES,
}
# Of the rules that fit at one place, the first is meant, unless its function declines.
_RULES: list[tuple[str, Callable[[Phrase], Condition | None]]] = [
    ("((?! AMOUNT points | NUMBER plus) [low middle high ranks cards suit suits mark short dash stop colon of and])"
     "{1,80}", _whole_hand),
    ("NO? a? (shape | NUMBER ([dash slash colon] NUMBER){3} | (?<! LOOSE) NUMBER{4} (?! LOOSE))", _pattern),
    ("low notrump | middle notrump", _refusing("depends on your system. Give points and shape instead.", InputError)),
    ("NUMBER NOUN? extreme [low middle] (?! [dash plus after to points])",
     _refusing("needs a comma, to show which number is the limit.")),
    ("a? AMOUNT points TRAILING? | points colon? AMOUNT TRAILING?", _points),
    ("NO? a? (PAIR card? in? [group groups] | DASHED card? in? SUIT [and slash dash]? SUIT) TRAILING?", _two_suits),
    ("NO? a? (each? groups colon? PAIR | DASHED) (?! NOUN)", _two_suits),
    ("(?= [limit extreme before]? (NUMBER [dash to])? high) AMOUNT (?= CHAIN)", _points_before_a_suit),
    ("(?= NUMBER dash high) AMOUNT (?= PLACE colon? NUMBER)", _points_before_a_suit),
    ("AMOUNT (?= suit short (?! in? SUIT))", _points_before_a_suit),
    ("NUMBER dash middle CHAIN", _refusing("is unclear, as either number may be the points. Write “points” after it.")),
    ("NO? a? (SPAN card? in? | NUMBER (card in? | in) | NUMBER (?! mark)) SUIT TRAILING?", _length),
    ("FREE SUIT colon? (SPAN | NUMBER card) (?! points) | FREE mark dash+ (?! ranks | NUMBER [^ dash plus])", _length),
    ("NO a? (SUIT ([or slash] SUIT)+ short | short in? SUIT ([or slash] in? SUIT (?! short))+)", _none_in_these_suits),
    ("no ([suits mark] (?! short ((?! in? PLACE) | CHAIN)) | suit (?! [short other jargon])) (or SUIT (?! short))*",
     _none_in_these_suits),
    ("AMOUNT card? [in of]? each [group groups] TRAILING?", _each_suit),
    ("low AMOUNT card [group groups]", _so_many_suits),
    ("NO? a? AMOUNT card? ([in of] a?)? [group groups] TRAILING?", _some_suit),
    ("NO? a? short in? HOLDING | FREE HOLDING short (?! in? (PLACE | cards))", _short_holding),
    ("NO short (?= CHAIN)", _shortness),
    ("(NO? a? | AMOUNT) (FREE PLACE colon? short | short (in? a? PLACE)?)", _shortness),
    ("NO? a? balance | notrump", _balance),
    ("(?<! other) SPAN TRAILING? (?! [other card]) | (?= (NUMBER [dash to])? high) SPAN | NUMBER TRAILING", _points),
    ("high (?! [card jargon dash])", _points_not_ranks),
    ("ALONE NUMBER (?! other | card | [stop and]? LOOSE)", _points),
    ("ALONE (NUMBER [stop and] | (middle | high) (?! SUIT))"
     "(?= SPAN | NUMBER (NOUN | [dash colon] NUMBER) | CHAIN)", _points),
]  # fmt: skip
LETTERS = {kind: chr(0x100 + place) for place, kind in enumerate(sorted({*KINDS, "used", "denied"}))}


def compiled(rule: str) -> re.Pattern[str]:
    while re.search("[A-Z]", rule):
        rule = re.sub("[A-Z]+", lambda name: _PARTS[name[0]], rule)
    return re.compile(re.sub("[a-z]+", lambda kind: LETTERS[kind[0]], rule).replace(" ", ""))


_GRAMMAR = [(compiled(rule), meaning) for rule, meaning in _RULES]
_LEFT_OVER = compiled(
    "(?! [stop and dash slash colon]) [^ used denied with]* [^ used denied with stop and slash colon]"
)


def phrases_of(text: Phrase) -> Iterator[tuple[Phrase, Condition | None]]:
    """Each phrase with its meaning, and then each stretch of words that no rule takes, with none."""
    kinds, place = "".join(LETTERS[word.kind] for word in text.words), 0
    while place < len(kinds):
        for rule, meaning in _GRAMMAR:
            if (found := rule.match(kinds, place)) and (condition := meaning(phrase := text[place : found.end()])):
                yield phrase, condition
                taken = LETTERS["denied" if phrase.is_denied else "used"] * len(found[0])
                kinds, place = kinds[:place] + taken + kinds[found.end() :], found.end() - 1
                break
        place += 1
    yield from ((text[found.start() : found.end()], None) for found in _LEFT_OVER.finditer(kinds))
