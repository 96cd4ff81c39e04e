"""Cards as euchre players write them: R and L for the bowers, and a rank with no suit for a trump."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from cards.decks import EUCHRE, SUIT_NAMES, SUIT_SYMBOLS
from cards.errors import AmbiguousInputError, InputError
from cards.notation import read_layout
from cards.notation.layouts import Layout
from cards.notation.spelling import SEPARATORS, spell

# Euchre has no twos or threes, so these carry the bowers through the common notation.
_RIGHT, _LEFT = "2", "3"
_OPEN_CARD = re.compile(r"(?i)(\*\*|\*-?[shdc♠♥♦♣]|\?\?)")
_CARD_WORD = re.compile(r"(?i)(?<![a-z])(?!cl\b)[rlakqjtxshdc109]+(?![a-z])")
_FRENCH = re.compile(
    r"(?i)v(?![eiouy])|dame|roi|pique|c(?:oe|œ)ur|carreau|tr[eè]fle|(?<![^\s,|♠♥♦♣shc])d[shdc♠♥♦♣]|[♠♥♦♣][ar]*d"
)
_SUIT = "[shcD♠♥♦♣]"
_LETTERS = str.maketrans("D♠♥♦♣", "dshdc")
_WORD = re.compile(f"[^{re.escape(SEPARATORS)}]+")
_LONGEST_RUN = 300  # characters; six cards in words take a third of that
_HOW_TO_STAR = (
    "Write card by card, rank first, with *d for a small diamond and ** for a small side card: Js*sAh****|9s|P"
)


def same_colour(suit: str) -> str:
    return EUCHRE.suits[EUCHRE.suits.index(suit) ^ 1]


def _with_bowers_marked(text: str) -> str:
    marks = str.maketrans("RrLl", _RIGHT * 2 + _LEFT * 2)
    return _CARD_WORD.sub(lambda word: word[0].translate(marks), text)


def is_french(text: str) -> bool:
    """Whether R is the roi: the cards have a valet or a dame among them, or kings of two suits, and no L."""
    kings = set(re.findall(r"(?i)(?<![aeiou])r ?([shdc♠♥♦♣])(?![aeiou]\w\w)", text))
    return (bool(_FRENCH.search(text)) or len(kings) > 1) and _LEFT not in _with_bowers_marked(re.sub(r"\d", "9", text))


def _suited(word: str) -> Layout:
    """A word of ranks and suits. Beside a bower it goes card by card, and a rank without a suit gets ""."""
    word = word.translate(_LETTERS)
    if re.fullmatch("[^shdc]*", word) or (re.search("[23]", word) and word[0] not in "shdc"):
        return re.findall("([^shdc])([shdc]?)", word)
    if word[0] in "shdc":
        return [(rank, suit) for suit, ranks in re.findall("([shdc])([^shdc]*)", word) for rank in ranks]
    return [(rank, suit) for ranks, suit in re.findall("([^shdc]+)([shdc]?)", word) for rank in ranks]


def _with_bowers(spelled: str) -> Layout:
    """A suit that stands as a word of its own, as in "R L, A K of hearts", takes the ranks beside it."""
    layout: Layout = []
    for part in re.split("[,;\n]", spelled):
        words = _WORD.findall(part)
        if any(re.fullmatch(_SUIT, word) for word in words):
            is_suit_last = re.search(f"{_SUIT}$", words[-1])
            words = re.findall(f"[23]{_SUIT}?|[^23]+" if is_suit_last else "[23]|[^23]+", "".join(words))
        layout += [card for word in words for card in _suited(word)]
    return layout


def _settled(layout: Layout, trump: str) -> Layout:
    """With the bowers as jacks, and trumps for the missing suits. Of two bare jacks, the second is the left."""
    right = next((suit for rank, suit in layout if rank == _RIGHT and suit), trump)
    if right != trump and not any(rank == _LEFT for rank, _ in layout):
        jack, king = (rank + SUIT_SYMBOLS[right] for rank in "JK")
        raise AmbiguousInputError(
            f"R{right} may be the right bower, {jack}, or the French king, {king}, as {SUIT_NAMES[right]} "
            f"are not trumps. Write J{right} or K{right}."
        )
    cards: Layout = []
    for rank, suit in layout:
        if rank == _LEFT and suit not in ("", right, same_colour(right)):
            raise InputError(f"L{suit} is no left bower when {SUIT_NAMES[right]} are trumps. Write J and its suit.")
        if rank == _LEFT or ((rank, suit) == ("J", "") and ("J", trump) in cards):
            cards.append(("J", same_colour(right)))
        else:
            cards.append(("J", right) if rank == _RIGHT else (rank, suit or right))
    return read_layout(" ".join(map("".join, cards)), EUCHRE)


def labels(cards: Iterable[Sequence[str]]) -> str:
    return " ".join(card[0].replace("T", "10").replace("X", "x") + SUIT_SYMBOLS.get(card[1], card[1]) for card in cards)


def _width(gap: str) -> int:
    """How firmly a gap parts two words."""
    return {"-": 0, " ": 1, ",": 2, ", ": 2}.get(gap, 3)


def _without_bowers(text: str, trump: str) -> Layout:
    """The common notation, unless some ranks stand with no suit."""
    spelled = ""
    with suppress(InputError):
        spelled = spell(text)
    words, gaps = _WORD.findall(spelled), _WORD.split(spelled)[1:]
    bare = [word for word in words if not re.search(_SUIT, word)]
    has_voids = re.search(r"[._]|(?<!\w)-|-(?!\w)", spelled) or (bare == words and len(set(gaps[:-1])) > 1)
    if not bare or has_voids or any(re.fullmatch(_SUIT, word) for word in words):
        return read_layout(text, EUCHRE)
    bare_come_first = words[: len(bare)] == bare

    def as_trumps() -> Layout:
        return _settled([card for word in words for card in _suited(word)], trump)

    try:
        usual = read_layout(text, EUCHRE)
    except InputError:
        if re.search("[♠♣]", spelled) and not re.search("[♥♦]", spelled) and not bare_come_first:
            raise  # the red symbols may have been lost
        return as_trumps()
    if bare == words:  # a trick of four trumps, or four suits in order
        return as_trumps() if len(usual) == len(words) else usual
    # Players list their trumps first. But the ranks of one suit may also share the mark after the last of them.
    before, after = map(_width, gaps[len(bare) - 1 : len(bare) + 1])
    if not bare_come_first or (before < after and len(words) > len(bare) + 1):
        return usual
    try:
        trumps = as_trumps()
    except InputError:
        return usual
    is_set_apart = before > after or (len(bare[-1]) > 1 and words[len(bare)][0] != "T")
    if trumps != usual and not is_set_apart:
        raise AmbiguousInputError(
            f"This can be read in two ways: {labels(trumps)}, or {labels(usual)}. Give each card its suit."
        )
    return trumps


def _named(text: str, trump: str, french: bool) -> Layout:
    if "*" in text:
        raise InputError(f"“*” cannot stand here. {_HOW_TO_STAR}")
    if french:
        return read_layout(text, EUCHRE)
    marked = _with_bowers_marked(text)
    if marked == text or re.search("[2-8]", text):
        return _without_bowers(text, trump)
    spelled = spell(marked)
    if spelled.count(".") == 3 and not re.search(_SUIT, spelled):
        holdings = zip(spelled.split("."), "shdc", strict=True)
        return _settled([(rank, suit) for ranks, suit in holdings for rank in ranks if rank.isalnum()], trump)
    return _settled(_with_bowers(spelled), trump)


def read_shorthand(text: str, trump: str, french: bool) -> list[str]:
    """Each card by name, in the order typed. An `x`, a gap and a kind's small card are left open."""
    pieces = _OPEN_CARD.split(text)
    # Where suits come before their ranks, the letter after a star belongs to the next card.
    if "*" in text and re.match(r"(?i)[cdhs♣♦♥♠](?!\w{3})", text):
        raise InputError(_HOW_TO_STAR)
    names = []
    for place, piece in enumerate(pieces):
        if place % 2:
            names.append(piece.lower().translate(_LETTERS))
        elif len(pieces) == 1 or (piece := piece.strip(SEPARATORS)):
            names += map("".join, _named(piece, trump, french))
    return names


def size_of(text: str) -> int | None:
    """How many cards a run has, whatever the trumps turn out to be. None if it cannot be read."""
    for trump in EUCHRE.suits if len(text) <= _LONGEST_RUN else ():
        with suppress(InputError):
            return len(read_shorthand(text, trump, is_french(text)))
    return None
