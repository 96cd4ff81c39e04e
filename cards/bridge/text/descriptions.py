"""What is known of partner's hand, read from words such as "15-17 balanced" or "5+ spades 8-11 with ♥A"."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cards.bridge.game.contracts import CLUBS, DIAMONDS, HEARTS, SPADES, STRAIN_NAMES, STRAIN_PATTERNS, strain_of
from cards.bridge.game.deals import is_whole
from cards.bridge.game.holdings import SUIT_SIZE, cards_label, dotted, shape_name
from cards.decks import BRIDGE, Hand, hand_of
from cards.errors import AmbiguousInputError, InputError
from cards.limits import check_length
from cards.notation import named_cards, read_cards

Lengths = tuple[int, ...]  # of spades, hearts, diamonds and clubs

MOST_POINTS = 37
ANY_POINTS = range(MOST_POINTS + 1)
EXAMPLES = "“15-17 balanced”, “5+ spades 8-11” or “♠AK ♥Q”"


@dataclass(frozen=True)
class Shape:
    """One condition on the lengths of the suits."""

    words: str
    allows: Callable[[Lengths], bool]


@dataclass(frozen=True)
class Description:
    """With nothing given, it fits any hand."""

    points: range = ANY_POINTS
    shapes: tuple[Shape, ...] = ()
    cards: Hand = 0
    named: Hand = 0  # those of the cards that were not given as an x
    phrases: str = ""  # the points and shapes as they were typed

    @property
    def text(self) -> str:
        """What `read_description` reads as this."""
        return ", ".join(filter(None, [self.phrases, dotted(self.cards) if self.cards else ""]))

    @property
    def points_in_words(self) -> str:
        return f"{_in_words(self.points, MOST_POINTS)} high-card point{'s' * (self.points != range(1, 2))}"

    def __str__(self) -> str:
        """How it was understood."""
        parts = [self.points_in_words] * (self.points != ANY_POINTS) + [shape.words for shape in self.shapes]
        if self.cards:
            parts.append(
                cards_label(self.cards)
                + ("" if is_whole(self.cards) else f" ({self.cards.bit_count()} of the 13 cards)")
            )
        return f"Partner has {listed(parts) or 'any hand'}."


Meaning = Callable[[re.Match[str]], range | Shape]  # a range is of points


def listed(parts: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


_BALANCED = ("4-3-3-3", "4-4-3-2", "5-3-3-2")
_SEMI_BALANCED = (*_BALANCED, "5-4-2-2", "6-3-2-2")
_SHORTNESS = {"void": 0, "singleton": 1, "doubleton": 2}
_SUIT_GROUPS = {"major": (SPADES, HEARTS), "minor": (DIAMONDS, CLUBS), "suit": (SPADES, HEARTS, DIAMONDS, CLUBS)}
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905

# Phrases may not touch a rank, a suit or a dot, which would make them part of some cards.
_START, _END = r"(?<![\w♠♥♦♣!=+-])(?<!\S\.)(?<!^\.)", r"(?![\w♠♥♦♣=+-]|\.\S)"
_NUMBER = rf"(?:\d\d?|{'|'.join(_NUMBER_WORDS)})"
_AT_LEAST, _AT_MOST = r"at least|min(?:imum)?|>=|≥|\+|or more|plus", "at most|up to|max(?:imum)?|<=|≤|or (?:fewer|less)"
_ABOVE, _BELOW = "more than|over|>", "(?:fewer|less) than|under|<"
_SPAN = (
    rf"(?:{_NUMBER} ?(?:-|to) ?{_NUMBER}|{_NUMBER} ?(?:\+|plus|or more|or fewer|or less)"
    rf"|(?:at least|at most|up to|m(?:in|ax)(?:imum)?|[<>]=?|[≤≥]|{_ABOVE}|{_BELOW}|exactly) ?{_NUMBER})"
)
_AMOUNT = f"(?:{_SPAN}|{_NUMBER})"
_POINTS = r"(?:hcps?|(?:high[- ]card )?points?|pts?|count)"
_SUIT = f"(?:{'|'.join(STRAIN_PATTERNS[:4])})"
_SUIT_WORD = "(?:spade|heart|diamond|club)s?"
_SHORT = f"(?P<short>{'|'.join(_SHORTNESS)})s?"
_ARTICLE = "(?:(?-i:a) |^a )?"  # elsewhere a capital A is an ace
_LONG = "[- ]?cards?"
_FILLER = r"(?i)\b(?:and|with|has|holds|holding|including|partner|hand|shape|any)\b"
_SPOT_OR_LENGTH = rf"(?i)(\d)-? ?({_SUIT})|({_SUIT_WORD}):? ?(\d)"


def _in_words(amounts: range, most: int) -> str:
    low, high = amounts[0], amounts[-1]
    if low == high:
        return f"exactly {low}"
    return f"{low} or more" if high >= most else f"{low} to {high}" if low else f"at most {high}"


def _amounts(text: str, most: int, unit: str) -> range:
    """What "5", "5+", "at most 5" or "5-7" allows."""
    text = text.lower()
    numbers = [int(each) if each.isdigit() else _NUMBER_WORDS.index(each) for each in re.findall(rf"{_NUMBER}", text)]
    low, high = numbers[0], numbers[-1]
    if low > high:
        raise InputError(f"“{text}” runs backwards. Put the smaller number first.")
    for bound, allowed in {
        _AT_LEAST: (low, most),
        _AT_MOST: (0, high),
        _ABOVE: (low + 1, most),
        _BELOW: (0, high - 1),
    }.items():
        if re.search(bound, text):
            low, high = allowed
            break
    if not (amounts := range(low, min(high, most) + 1)):
        raise InputError(f"No hand has {text} {unit}: it has from 0 to {most}.")
    return amounts


def _points(found: re.Match[str]) -> range:
    return _amounts(found["amount"], MOST_POINTS, "points")


def _suit_length(found: re.Match[str]) -> Shape:
    suit, parts = strain_of(found["suit"]), found.groupdict()
    name = STRAIN_NAMES[suit]
    amount = parts.get("amount") or str(_SHORTNESS[parts.get("short", "void").lower()])
    allowed = _amounts(amount, SUIT_SIZE, name)
    words = f"{_in_words(allowed, SUIT_SIZE)} {name[:-1] if allowed[-1] == 1 else name}"
    return Shape(words if allowed[-1] else f"no {name}", lambda lengths: lengths[suit] in allowed)


def _some_suit(found: re.Match[str]) -> Shape:
    """As in bidding, "a 5-card major" may be longer, and "no 4-card major" rules out five too."""
    group, wanted = found["group"].lower(), not found["no"]
    allowed = _amounts(found["amount"], SUIT_SIZE, "cards in a suit")
    if re.fullmatch(_NUMBER, found["amount"], re.IGNORECASE):
        allowed = range(allowed[0], SUIT_SIZE + 1)
    return Shape(
        f"{'a' if wanted else 'no'} {group} of {_in_words(allowed, SUIT_SIZE)} cards",
        lambda lengths: any(lengths[suit] in allowed for suit in _SUIT_GROUPS[group]) == wanted,
    )


def _some_shortness(found: re.Match[str]) -> Shape:
    short, wanted = found["short"].lower(), not found["no"]
    return Shape(f"{'a' if wanted else 'no'} {short}", lambda lengths: (_SHORTNESS[short] in lengths) == wanted)


def _balance(found: re.Match[str]) -> Shape:
    shapes = _SEMI_BALANCED if found["semi"] else _BALANCED
    if found["un"]:
        return Shape(f"an unbalanced hand (not {listed(shapes, 'or')})", lambda each: shape_name(each) not in shapes)
    kind = "a balanced or semi-balanced" if found["semi"] else "a balanced"
    return Shape(f"{kind} hand ({listed(shapes, 'or')})", lambda each: shape_name(each) in shapes)


def _pattern(found: re.Match[str]) -> Shape:
    given = tuple(map(int, re.findall(r"\d" if found[0].isdigit() else r"\d+", found[0])))
    if sum(given) != 13:
        raise InputError(f"The shape {found[0]} has {sum(given)} cards; a hand has 13.")
    if "=" in found[0]:
        return Shape(f"the shape {found[0]} (spades, hearts, diamonds, clubs)", lambda lengths: lengths == given)
    return Shape(f"the shape {shape_name(given)} in any order", lambda lengths: sorted(lengths) == sorted(given))


def _points_or_length(found: re.Match[str]) -> Shape:
    raise AmbiguousInputError(f"In “{found[0]}”, either number may be the points. Write “points” after it.")


def _bid(found: re.Match[str]) -> Shape:
    raise InputError(f"What {found[0]} shows depends on your system. Give points and shape, as in “15-17 balanced”.")


# Of the phrases that begin at one place, the first here is meant.
_PHRASES: list[tuple[str, Meaning]] = [
    (r"\d\d?([-=])\d\d?\1\d\d?\1\d\d?", _pattern),
    (rf"{_ARTICLE}(?P<amount>{_AMOUNT}) ?{_POINTS}", _points),
    (rf"{_POINTS}:? ?(?P<amount>{_AMOUNT})", _points),
    (rf"(?P<amount>\d\d? ?- ?\d\d)(?= {_SUIT}:? ?\d)", _points),  # "8-11 spades 5+"
    (rf"\d-[7-9] {_SUIT}:? ?[0-6]\+?(?! ?(?:{_POINTS}|{_SUIT}|{_LONG}))", _points_or_length),
    (rf"{_ARTICLE}(?P<amount>{_SPAN})(?:{_LONG})?(?: in)? ?(?P<suit>{_SUIT})(?: suit)?", _suit_length),
    (rf"{_ARTICLE}(?P<amount>{_NUMBER})(?:{_LONG}(?: in)?)? ?(?P<suit>{_SUIT_WORD})(?: suit)?", _suit_length),
    (rf"(?P<suit>{_SUIT}):? ?(?P<amount>{_SPAN})(?! ?{_POINTS})", _suit_length),
    (rf"(?:(?P<no>no )|{_ARTICLE})(?P<amount>{_AMOUNT})(?:{_LONG})? (?P<group>major|minor|suit)", _some_suit),
    (rf"{_ARTICLE}{_SHORT} (?:in )?(?P<suit>{_SUIT})", _suit_length),
    (rf"{_ARTICLE}(?P<suit>{_SUIT}):? ?{_SHORT}", _suit_length),
    (r"(?P<suit>[♠♥♦♣]) ?-+", _suit_length),
    (rf"no (?P<suit>{_SUIT_WORD})", _suit_length),
    (rf"(?:(?P<no>no )|{_ARTICLE}){_SHORT}", _some_shortness),
    (rf"(?:an |{_ARTICLE})(?:(?P<un>un|not |non-?)|(?P<semi>semi[- ]?))?bal(?:anced)?", _balance),
    (r"[1-7] ?(?:nt|no[- ]?trumps?)", _bid),
    (rf"(?P<amount>{_SPAN})", _points),
]
# Digits with nothing else between two phrases name no suit, so they are no cards.
_BARE_NUMBERS: list[tuple[str, Meaning]] = [
    (r"(?P<amount>\d\d?)", _points),
    (r"\d{4}", _pattern),
]


def _split(text: str) -> tuple[list[tuple[re.Match[str], Meaning]], list[str]]:
    """The phrases, and the pieces of text between them."""
    matches, between, position = [], [], 0
    phrases = [(re.compile(f"{_START}(?:{pattern}){_END}", re.IGNORECASE), meaning) for pattern, meaning in _PHRASES]
    while found := [(match, meaning) for phrase, meaning in phrases if (match := phrase.search(text, position))]:
        match, meaning = min(found, key=lambda each: each[0].start())
        matches.append((match, meaning))
        between.append(text[position : match.start()])
        position = match.end()
    return matches, [*between, text[position:]]


def _trimmed(piece: str) -> str:
    piece = re.sub(_FILLER, " ", piece)
    return piece.strip(" \n,;:&" + ("" if piece.count(".") == 3 else "."))  # three dots part four suits


def _cards(text: str, taken: Hand) -> Hand:
    lengths = re.findall(_SPOT_OR_LENGTH, text)
    suits = [strain_of(after or before) for _, after, before, _ in lengths]
    if lengths and not re.sub(_SPOT_OR_LENGTH, "", text).strip(" \n,;&-") and len(set(suits)) == len(suits):
        number, name = lengths[0][0] or lengths[0][3], STRAIN_NAMES[suits[0]]
        raise AmbiguousInputError(
            f"“{text}” may give lengths or cards. Write “{number} {name}” or “{number}+ {name}” for a length, "
            f"or “{number} of {name}” for the card."
        )
    try:
        if cards := read_cards(text, BRIDGE, taken):
            return hand_of(cards)
        raise InputError("It names no card.")
    except InputError as error:
        as_cards = f" {error}" if re.search(r"[♠♥♦♣.]|\b[AKQJ]", text) else ""
        raise type(error)(f"“{text[:40]}” was not understood.{as_cards} A description is like {EXAMPLES}.") from None


def _read(text: str, taken: Hand) -> Description:
    with suppress(InputError):
        if is_whole(cards := hand_of(read_cards(text, BRIDGE, taken))):
            return Description(cards=cards, named=named_cards(text, BRIDGE))
    plain = re.sub("[\u2010-\u2015−]", "-", unicodedata.normalize("NFKC", check_length(text)))
    phrases, between = _split(re.sub(r"[^\S\n]+", " ", re.sub("[\"'“”‘’()\ufe0f]", " ", plain)).strip())
    pieces = []
    for piece in filter(None, map(_trimmed, between)):
        numbers = [(match, meaning) for pattern, meaning in _BARE_NUMBERS if (match := re.fullmatch(pattern, piece))]
        phrases += numbers
        pieces += [] if numbers else [piece]
    meanings, cards, named = [meaning(match) for match, meaning in phrases], 0, 0
    for piece in pieces:
        cards |= _cards(piece, taken | cards)
        named |= named_cards(piece, BRIDGE)
    if cards.bit_count() > 13:
        raise InputError(f"It has {cards.bit_count()} cards; a hand has 13.")
    spans = [ANY_POINTS, *(each for each in meanings if isinstance(each, range))]
    points = range(max(span.start for span in spans), min(span.stop for span in spans))
    if not points:
        raise InputError(f"No hand has {listed([_in_words(span, MOST_POINTS) for span in spans[1:]])} points.")
    shapes = tuple(each for each in meanings if isinstance(each, Shape))
    return Description(points, shapes, cards, named, ", ".join(match[0] for match, _ in phrases))


def read_description(text: str, taken: Hand = 0) -> Description:
    """Points, shape and cards in any order, or a whole hand. An `x` is none of the cards in `taken`.

    >>> print(read_description("5+ spades 8-11 with ♥A"))
    Partner has 8 to 11 high-card points, 5 or more spades and ♥A (1 of the 13 cards).
    """
    try:
        return _read(text, taken)
    except InputError as error:
        raise type(error)(f"Partner's hand: {error}") from None
