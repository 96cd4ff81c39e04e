"""Typed text as tokens, for a grammar in which every word is used, warned of or refused."""

import re
import unicodedata
import warnings
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from cards.errors import InputError, UnusedWordsWarning
from cards.limits import check_length

Meaning = TypeVar("Meaning")

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
_TOKEN = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?|[0-9]+|\n|\S")
_PLAIN_SIGNS = str.maketrans("‐‒–—―−’‘“”„«»♤♡❤♢◆◇◊♧", '------\'\'"""""♠♥♥♦♦♦♦♣')
_INVISIBLE = ("Mn", "Me", "Cf")  # emoji selectors, keycaps, zero-width marks
_LONGEST_QUOTE, _MOST_QUOTES = 60, 5


class Token(NamedTuple):
    text: str  # in lower case, and with one form of each dash, quote and suit symbol
    start: int
    end: int


class Vocabulary(Generic[Meaning]):
    """Phrases and what each means. In a phrase, `a|b` is either token, and `a?` may be left out."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self.meanings: dict[tuple[str, ...], Meaning] = {}
        for phrase, meaning in meanings.items():
            places = [[*place.removesuffix("?").split("|"), *[""] * place.endswith("?")] for place in phrase.split()]
            self.meanings |= {tuple(filter(None, words)): meaning for words in product(*places)}
        self.longest = max(map(len, self.meanings))

    def opening(self, words: Sequence[str]) -> tuple[str, ...]:
        """The longest phrase that these words begin with. Empty if there is none."""
        openings = (tuple(words[:length]) for length in range(len(words), 0, -1))
        return next((phrase for phrase in openings if phrase in self.meanings), ())


class Tokens:
    """The words, numbers, signs and line ends of a text, and a place among them. To go back, set `at`.

    >>> tokens = Tokens("At least 5♠, I’d say")
    >>> tokens.phrase(Vocabulary({"at? least": ">="})), tokens.number(), tokens.take("♠", "♥"), tokens.peek(1)
    ('>=', 5, '♠', "i'd")
    """

    def __init__(self, text: str) -> None:
        text = "\n".join(unicodedata.normalize("NFKC", check_length(text)).splitlines())
        self.source = "".join(each for each in text if unicodedata.category(each) not in _INVISIBLE)
        self.tokens = [
            Token(found[0].lower().translate(_PLAIN_SIGNS), *found.span()) for found in _TOKEN.finditer(self.source)
        ]
        self.at = 0
        self._unused: list[tuple[int, int]] = []

    def __bool__(self) -> bool:
        """Whether any are left."""
        return self.at < len(self.tokens)

    def peek(self, ahead: int = 0) -> str:
        """Empty beyond either end."""
        return self.tokens[self.at + ahead].text if 0 <= self.at + ahead < len(self.tokens) else ""

    def touches(self, ahead: int = 0) -> bool:
        """Whether that token follows the one before it with no space."""
        place = self.at + ahead
        return 0 < place < len(self.tokens) and self.tokens[place - 1].end == self.tokens[place].start

    def take(self, *wanted: str) -> str:
        """The next token, if it is one of those wanted or none is named. Otherwise nothing is taken."""
        if not self or (wanted and self.peek() not in wanted):
            return ""
        self.at += 1
        return self.peek(-1)

    def phrase(self, vocabulary: Vocabulary[Meaning]) -> Meaning | None:
        """Take the longest phrase that starts here."""
        phrase = vocabulary.opening([token.text for token in self.tokens[self.at : self.at + vocabulary.longest]])
        self.at += len(phrase)
        return vocabulary.meanings.get(phrase)

    def number(self) -> int | None:
        """Take a number, in figures or as a word."""
        if self.peek() in NUMBER_WORDS:
            return NUMBER_WORDS.index(self.take())
        return int(self.take()) if self.peek().isascii() and self.peek().isdigit() else None

    def typed(self, start: int, stop: int | None = None) -> str:
        """As it was written, from the token at `start` up to `stop`, or up to here."""
        span = self.tokens[start : self.at if stop is None else stop]
        return self.source[span[0].start : span[-1].end] if span else ""

    def refusal(self, start: int, reason: str, stop: int | None = None) -> InputError:
        """An error that quotes the words at fault, at least one, and goes on with `reason`."""
        return InputError(f"{quoted(self.typed(start, max(start + 1, self.at if stop is None else stop)))} {reason}")

    def pass_over(self, start: int, stop: int | None = None) -> None:
        """Note tokens, in the order of the text, that cannot change its meaning and that the user is to be told of."""
        if self._unused and self._unused[-1][1] == start:
            start = self._unused.pop()[0]
        self._unused.append((start, self.at if stop is None else stop))

    @property
    def unused(self) -> tuple[str, ...]:
        """Each stretch that was passed over."""
        return tuple(self.typed(*span) for span in self._unused)


def quoted(words: str) -> str:
    words = " ".join(words.split())
    return f"“{words}”" if len(words) <= _LONGEST_QUOTE else f"“{words[:_LONGEST_QUOTE]}…”"


def unused_note(unused: Sequence[str]) -> str:
    """For a page to show beside its answer. Empty if every word was used."""
    quotes = ", ".join(map(quoted, unused[:_MOST_QUOTES])) + (" and more" if unused[_MOST_QUOTES:] else "")
    return f"These words were not used: {quotes}." if unused else ""


def warn_of_unused(unused: Sequence[str]) -> None:
    """For a function, and so for a command, which prints each warning as one line."""
    if unused:
        warnings.warn(unused_note(unused), UnusedWordsWarning, stacklevel=3)
