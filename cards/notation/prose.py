"""Tell cards from the words around them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from cards.errors import InputError
from cards.notation.spelling import RANKS, spell, without_asides

_SUIT = "♠♥♦♣♤♡♢♧❤"
_WORD = re.compile(rf"[\w'’{_SUIT}\ufe0f]+|[🂡-🃞]")
_DATE_OR_TIME = re.compile(r"\b(?:\d\d?[-./]\d\d?[-./](?:20\d\d|[01]\d)|20\d\d-\d\d-\d\d|\d\d?:\d\d(?::\d\d)?)\b")
_BID = re.compile(f"[1-7](?:[shdc{_SUIT}]|nt)x*\ufe0f?", re.IGNORECASE)
_MISTYPED_CARDS = re.compile(
    rf"[AKQJ]{{2}}|[AKQJT][2-9]{{2}}|[{_SUIT}][AKQJT2-9]|[AKQJT2-9][{_SUIT}]|\b[akqj]{{2}}[^u]"
)
# Words that happen to be spelled with nothing but ranks and suits.
_LOOKALIKES = re.compile(r"(?=.[a-z])(?i:ha[ds]|that|cards?|cash|catch|bad|hard|starts?|back|chat|track|brd|bd|vs)")
_LOOSE_WORD = re.compile(r"[^\w♠♥♦♣]*(?:\d+|a|(?i:of|in|the|and|my|hand))?[^\w♠♥♦♣]*")
_NO_WORDS_BESIDE = re.compile(
    r"""(?x) [^-–—.\w♠♥♦♣]*+  # signs that are no void and no suit
    | \W*+ \d{1,3} (?: [.):]\s | [,;\t] ) \W*+  # the number of a line
    | [ ]*+ [,;\t] [\d\W]*+  # further cells
    | [\s=]++ (?: \( \d{1,4} \) | 1[1-9] | \d(?:[-=]\d){3} ) \W*+  # a count, or a shape
    """
)
_MOST_LOOSE_WORDS = 4
_SEAT = re.compile(r"(?i)[new]|north|east|south|west")
_FEWEST_SMALL_CARDS = 8  # with no honour or suit among them; fewer are taken for a number


@lru_cache(maxsize=4096)
def _ranks_in(word: str) -> int | None:
    """How many cards a word names. None if it is not written as cards are."""
    try:
        return sum(character in RANKS for character in spell(word))
    except InputError:
        return None


def card_count(text: str) -> int:
    """Roughly how many cards a text names, be they rightly written or not. Bids, dates and numbers are none.

    >>> card_count("Round 2, 14.03.2026: we had 4S"), card_count("AKZ4.J92"), card_count("5432 5432 432 32")
    (0, 6, 13)
    """
    named = numbers = 0
    for word in _WORD.findall(_DATE_OR_TIME.sub(" ", without_asides(unicodedata.normalize("NFKC", text)))):
        if word.isdigit():
            numbers += _ranks_in(word) or 0
        elif not (_LOOKALIKES.fullmatch(word) or _BID.fullmatch(word) or word in ("a", "as", "at", "At")):
            ranks = _ranks_in(word)
            if ranks is None and _MISTYPED_CARDS.search(word):
                ranks = len(re.findall("[AKQJT2-9]", word.upper()))
            named += ranks or 0
    marked = named > 1 or re.search(f"[{_SUIT}] ?[2-9]", text)
    return named + numbers if marked or numbers >= _FEWEST_SMALL_CARDS else named


def holds_cards(text: str) -> bool:
    """Whether a line is meant as cards. One rank among words, as in "Section A", is not enough."""
    if re.search(r"[AKQJT2-9]\.[AKQJ][KQJT2-9]|[AKQJT9][shdc]\|", text):  # most lines, and quick
        return True
    count = card_count(text[:1000])
    return count > 1 or (count == 1 and len(text.strip()) <= 3) or len(re.findall(_BID, text[:1000])) > 6


def _is_prose(word: str) -> bool:
    bare = word.strip("\"'“”()[]*.:?!")
    if _LOOKALIKES.fullmatch(bare) or _SEAT.fullmatch(bare) or bare == "I":
        return True
    # A lone letter, or a word with cards in it, is more likely a slip of the finger.
    is_slip = (len(bare) == 1 and bare.isalpha()) or _MISTYPED_CARDS.search(bare)
    return _ranks_in(bare) is None and not is_slip


def _is_remark(text: str) -> bool:
    """Whether what stands beside a hand is plainly not more of it: it has a word, or is a number set apart."""
    return bool(_NO_WORDS_BESIDE.fullmatch(text) or re.search(r"[^\W\d]{2}|\b[INEWnew]\b", text))


def possible_hands(text: str) -> Iterator[str]:
    """The stretches of a text that have nothing but words before and after them."""
    text = without_asides(text)
    words = list(re.finditer(r"[^\s,;]+", text))
    runs = [list(run) for is_prose, run in groupby(words, lambda word: _is_prose(word[0])) if not is_prose]
    run = max(runs, key=lambda run: card_count(text[run[0].start() : run[-1].end()]), default=[])
    # At its edges the run may have taken in the end of a sentence, or the start of the next.
    loose = [bool(_LOOSE_WORD.fullmatch(word[0])) for word in run]
    for first in range(min(len(run), _MOST_LOOSE_WORDS + 1)):
        for last in range(max(first, len(run) - _MOST_LOOSE_WORDS - 1), len(run)):
            before, after = text[: run[first].start()], text[run[last].end() :]
            is_clear = all(loose[:first] + loose[last + 1 :]) or (first == last and run[first][0].count(".") == 3)
            if is_clear and _is_remark(before) and _is_remark(after) and card_count(before) + card_count(after) < 2:
                yield text[run[first].start() : run[last].end()].rstrip("?!")
