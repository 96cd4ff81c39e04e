"""Find which suit each rank belongs to, in a text that `spelling` has reduced."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from cards.decks import SUIT_NAMES
from cards.errors import AmbiguousInputError, InputError
from cards.notation.spelling import SEPARATORS, VOID
from cards.notation.unmarked import with_unmarked_suits

Layout = list[tuple[str, str]]  # (rank, suit), in the order typed

_SYMBOLS_AS_LETTERS = str.maketrans("♠♥♦♣", "shdc")
_WITHOUT_SEPARATORS = str.maketrans("", "", SEPARATORS)
_WORD = re.compile(f"[^{re.escape(SEPARATORS)}]+")
_SUIT = re.compile("[shdc]")
_ONE_SUIT = re.compile("[shdc][^shdc]*|[^shdc]*[shdc]")
_ONE_CARD = re.compile("[^shdc_][shdcD]|[shdcD][^shdc_]")
_EVER_FINER_BREAKS = ("\n", "[\n;|/\t]", "[\n;|/\t,.]", "[\n;|/\t,. ]")
_FIRM_BREAKS = (".", "\n", ";", "|", "/", "\t", ":")
_LOOSE_BREAKS = (",", " {2,}", " +", "-")
_VOID_OF_DASHES = re.compile("(?<![^ ,])--+(?![^ ,])")


def layouts(text: str) -> Iterator[Callable[[], Layout]]:
    """Each way in which `text` might be meant, likeliest first. Calling one gives its layout, or refuses it."""
    words = _WORD.findall(text.translate(_SYMBOLS_AS_LETTERS))
    if all(_ONE_CARD.fullmatch(word) for word in words) and not _is_dotted_hand(text):
        yield partial(_card_by_card, words)
        return
    for settled in _meanings_of_d(text):
        if _SUIT.search(settled):
            yield partial(_by_marked_suits, settled)
        else:
            for fields in _four_fields(settled):
                yield partial(_by_position, fields)


def _is_dotted_hand(text: str) -> bool:
    return text.count(".") == 3 and not re.search("[shc♠♥♦♣]", text)


def _card_by_card(words: list[str]) -> Layout:
    layout = []
    for first, second in map(tuple, words):
        rank, suit = (first, second) if second in "shdcD" and first not in "shdc" else (second, first)
        layout.append((rank.replace("D", "Q"), suit.lower()))
    return layout


def _meanings_of_d(text: str) -> list[str]:
    """`text` with every D made diamonds or a queen, in each way that its other suit marks allow."""
    if "D" not in text:
        return [text.translate(_SYMBOLS_AS_LETTERS)]
    text = _WORD.sub(lambda word: word[0].replace("D", "Q") if re.search("[♠♥♦♣]", word[0]) else word[0], text)
    as_diamonds, as_queens = text.replace("D", "d"), text.replace("D", "Q")
    lettered = [word for word in _WORD.findall(text) if re.search("[shc]", word)]
    if not lettered:
        meanings = [as_queens] if "♦" in text else [as_queens, as_diamonds]
        if "Q" in text:
            meanings.reverse()
    elif all(len(word) == 1 for word in lettered):  # suit letters stand alone, so a D among ranks may be a queen
        meanings = [as_diamonds, _WORD.sub(lambda word: "d" if word[0] == "D" else word[0].replace("D", "Q"), text)]
    else:
        meanings = [as_diamonds]
    return [meaning.translate(_SYMBOLS_AS_LETTERS) for meaning in meanings]


def _holding(text: str, suit: str) -> Layout:
    ranks = text.translate(_WITHOUT_SEPARATORS)
    if VOID in ranks and ranks != VOID:
        raise InputError(f"The {SUIT_NAMES[suit]} are given both as void and with cards.")
    return [(rank, suit) for rank in ranks if rank != VOID]


def _by_marked_suits(text: str) -> Layout:
    groups = _separated_groups(text) or _running_groups(text)
    return [card for ranks, suit in with_unmarked_suits(groups) for card in _holding(ranks, suit)]


def _separated_groups(text: str) -> list[str]:
    """The text's parts, if its separators leave each with one suit mark, before or after its ranks."""
    for breaks in _EVER_FINER_BREAKS:
        parts = [part for part in re.split(breaks, text) if part.strip(SEPARATORS)]
        if all(_ONE_SUIT.fullmatch(part.strip(SEPARATORS)) for part in parts):
            return parts
    return []


def _running_groups(text: str) -> list[str]:
    """The text cut before each suit mark if it begins with one, and else after each."""
    bare = text.translate(_WITHOUT_SEPARATORS)
    opens_with_suit, closes_with_suit = _SUIT.match(bare), _SUIT.match(bare[-1])
    opens_with_void = text.startswith("-") and _SUIT.match(text[-1])
    if (opens_with_suit and opens_with_void) or not (opens_with_suit or closes_with_suit):
        raise AmbiguousInputError(
            "It is not clear which suit each card belongs to. Put every suit before its cards, or every suit after."
        )
    groups = re.findall("[shdc][^shdc]*" if opens_with_suit else "[^shdc]*[shdc]", text)
    if any(
        len(group.translate(_WITHOUT_SEPARATORS)) != 2 for group in groups
    ):  # not card by card, so each suit should come once
        for suit, name in SUIT_NAMES.items():
            if bare.count(suit) > 1:
                advice = "Write Q for a queen, and give" if suit == "d" else "Give"
                raise AmbiguousInputError(f"The {name} are marked more than once. {advice} each card its suit.")
    return groups


def _four_fields(text: str) -> list[list[str]]:
    """The ways to cut a text without suit marks into four suits. Failing that, its words, to be refused."""
    text = _VOID_OF_DASHES.sub(VOID, text)
    for separator in _FIRM_BREAKS:
        fields = text.split(separator)
        if len(fields) == 5 and fields[0] and not fields[-1]:  # a closing full stop
            fields.pop()
        if len(fields) == 4:
            return [fields]
    words = re.findall(f"[^{re.escape(SEPARATORS[:-1])}]+", text)
    if "." in text:
        return [words if len(words) == 4 and not re.search(r"^\.|\.\s*\.", text) else text.split(".")]
    cuts = [fields for breaks in _LOOSE_BREAKS if len(fields := re.split(breaks, text)) == 4]
    return cuts or [words if len(words) == 4 or "-" not in text else _WORD.findall(text)]


def _by_position(fields: list[str]) -> Layout:
    if len(fields) > 4:
        raise InputError(f"There are {len(fields)} groups of cards but four suits. Mark each suit with S H D C.")
    if len(fields) < 4:
        raise AmbiguousInputError(
            "It is not clear which suit each card belongs to. Mark the suits with S H D C, "
            "or give all four as spades.hearts.diamonds.clubs, with - for a void."
        )
    return [card for ranks, suit in zip(fields, "shdc", strict=True) for card in _holding(ranks, suit)]
