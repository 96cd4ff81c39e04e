"""Reduce whatever was typed or pasted to a small alphabet.

2 to 9, T J Q K A, X   a rank, or any low card
♠ ♥ ♦ ♣                a suit beyond doubt: a symbol, a name, or BBO's !S
s h c                  a suit given by its letter
D                      diamonds, or the German and French queen: the layout decides
_                      a void, in words
SEPARATORS             as typed, with all dashes made `-` and quotes and bullets made spaces
"""

import html
import re
import unicodedata
from functools import lru_cache

from cards.errors import AmbiguousInputError, InputError

LOW_CARD = "X"
RANKS = "AKQJT98765432X"
VOID = "_"
SEPARATORS = ".\n;|/\t:, -"

_SUIT_WORDS = {
    "♠": "spades spade spds",
    "♥": "hearts heart hrts",
    "♦": "diamonds diamond diams dmds",
    "♣": "clubs club",
}
_FOREIGN_SUIT_WORDS = {
    "♠": "piques pique pik",
    "♥": "coeurs coeur herz",
    "♦": "carreaux carreau karo",
    "♣": "trefles trefle treff kreuz",
}
_WHOLE_WORDS = {
    "A": "ace ass",
    "K": "king roi konig koenig",
    "Q": "queen dame",
    "J": "jack knave valet bube",
    "T": "ten dix zehn",
    "9": "nine neuf neun",
    "8": "eight huit acht",
    "7": "seven sept sieben",
    "6": "six",
    "5": "five",
    "4": "four",
    "3": "three trey",
    "2": "two deuce",
    "♠": "sp",
    "♦": "dia",
    "♣": "cl",
    VOID: "void none nil chicane",
    " ": "of in the and de et und my hand north east south west",
}
_CHARACTERS = {
    **{rank: rank.lower() for rank in "23456789TAX"},
    "K": "kr",
    "Q": "q",
    "J": "jvb",
    "D": "d",
    **{letter: letter for letter in "shc.\n;|\t:,-"},
    "/": "/\\",
    " ": " =+&*`•·◦▪‣\"'‘’‚“”„«»‹›()[]{}「」",
    VOID: "∅ø",
    "♠": "♠♤",
    "♥": "♥♡❤",
    "♦": "♦♢◆◇◊",
    "♣": "♣♧",
}
_MEANINGS = {
    **{character: meaning for meaning, characters in _CHARACTERS.items() for character in characters},
    **{
        word: meaning
        for words in (_SUIT_WORDS, _FOREIGN_SUIT_WORDS, _WHOLE_WORDS)
        for meaning, spellings in words.items()
        for word in spellings.split()
    },
    **{f"!{letter}": symbol for letter, symbol in zip("shdc", "♠♥♦♣", strict=True)},
    "10": "T",
    "🔟": "T",
}


def _any_of(words: dict[str, str]) -> str:
    return "|".join(" ".join(words.values()).split())


_FOREIGN_SUIT = re.compile(_any_of(_FOREIGN_SUIT_WORDS))
_TOKEN = re.compile(
    rf"{_any_of(_SUIT_WORDS)}|{_FOREIGN_SUIT.pattern}|(?<![a-z])(?:{_any_of(_WHOLE_WORDS)})(?![a-z])|void|![shdc]|10|.",
    re.DOTALL,
)
_SEAT_OF_A_PBN_HAND = re.compile(r"^\W*[nesw][: ](?=[^.:shc]*(\.[^.:shc]*){3}$)")
_COUNTED = (
    "(?:hcps?|(?:high.card |total )?points?|pts?|count|losers?|(?:top |quick |playing )?tricks?|cards|aces|kings)"
)
# Only these names, and only with attributes, as a player may write <my deal> too.
HTML_TAG = (
    r"</?(?:a|b|i|p|br|u|em|img|strong|code|pre|span|div|ol|ul|li|td|tr|font|blockquote)"
    r"""(?:\s+[\w-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?>"""
)
_ASIDES = rf"""(?ix)
    (?<![\w.]) \d\d? (?:-\d\d|\+)? [ -]? {_COUNTED.replace(" ", "[ ]")} \b (?! [:= ]* \d\d? \W* $ )
    | \b hcp [:= ]* \d\d? (?! \w | \.\S )
    | \b board [ ]? \#? \d+ \b | \b (?:hand|deal) [ ]? \#? \d+ [:)]
    | \( \d [-=]? \d [-=]? \d [-=] \d \)  # a shape
    | \b an? [ ] (?= (?:ace|king|queen|jack|ten|nine|eight|seven) [ ]of[ ] )
    | ``` [a-z]* (?=\n) | {HTML_TAG} | https?:// \S+
    """
_NOT_ASCII = re.compile(r"[^\0-\x7f♠♥♦♣]")
_SEAT_NAME = re.compile(r"\b(?:north|east|south|west)\b")
_FIRST_CARD_PICTURE = 0x1F0A0


@lru_cache(maxsize=256)
def _plain(character: str) -> str:
    """A character outside ASCII as its nearest plain form."""
    suit, place = divmod(ord(character) - _FIRST_CARD_PICTURE, 16)
    if 0 <= suit < 4 and (rank := " a23456789tj qk "[place].strip()):  # the gap is the tarot's knight
        return f" {rank}{'♠♥♦♣'[suit]} "
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):  # accents, emoji selectors, keycaps, zero-width marks
        return ""
    if category == "Pd" or character in "−─━➖ー":
        return "-"
    return {"œ": "oe", "×": "x", "、": ",", "。": "."}.get(character, character)


def without_asides(text: str) -> str:
    """Without the remarks whose letters and figures could pass for cards: counts, board numbers, markup, addresses."""
    # The first test spares a plain hand the long pattern.
    return re.sub(_ASIDES, "", text) if re.search(r"(?i)[enp(`<]|cards|trick|board", text) else text


def _tidy(text: str) -> str:
    text = html.unescape(text) if "&" in text and "&#" not in text else text
    text = unicodedata.normalize("NFKD", text).casefold()
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda character: _plain(character[0]), text)
    text = _SEAT_OF_A_PBN_HAND.sub("", "\n".join(without_asides(text).replace("_", "-").splitlines()))
    # Beside German or French suit names, "As" is the ace and not the ace of spades.
    return re.sub(r"\bas\b", "a", text) if _FOREIGN_SUIT.search(text) else text


def _refusal(text: str, position: int) -> InputError:
    word = next(match.group() for match in re.finditer(r"[^\W\d]+|.", text, re.DOTALL) if match.end() > position)
    if word.isdigit():
        return InputError(f"{word} is no rank: write A for an ace, and 10 or T for a ten.")
    if word in "?\ufffd" and re.match(r" ?[2-9akqjt1]", text[position + 1 :]):
        return InputError(f"“{word}” stands where a suit's symbol was lost. Write S H D C, or save the file as UTF-8.")
    shown = f"“{word[:20]}”" if word.isprintable() else f"The character U+{ord(text[position]):04X}"
    return InputError(f"{shown} is no rank or suit. Ranks are A K Q J 10 9 and so on; suits are S H D C or ♠ ♥ ♦ ♣.")


def spell(text: str) -> str:
    """`text` in the alphabet above.

    >>> spell("Spades: A, 10  !Hvoid")
    '♠: A, T  ♥_'
    """
    text = _tidy(text)
    if len(set(_SEAT_NAME.findall(text))) > 1:
        raise InputError("This names more than one seat. Give the cards of one hand.")
    tokens = _TOKEN.findall(text)
    for index, token in enumerate(tokens):
        if token not in _MEANINGS:
            raise _refusal(text, len("".join(tokens[:index])))
    if "v" in tokens and "b" in tokens:
        raise AmbiguousInputError("V is the French jack but the Dutch queen, and B is a jack too. Write Q and J.")
    return "".join(_MEANINGS[token] for token in tokens).strip(" \n")
