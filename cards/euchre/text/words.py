"""A typed position as words, each of a kind that the grammar knows."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cards.errors import InputError
from cards.euchre.text.vocabulary import PHRASES, SIGNS
from cards.limits import check_length
from cards.notation.spelling import HTML_TAG, spell
from cards.notation.tokens import NUMBER_WORDS, Tokens

_RANK, _SUIT = "(?:10|ace|king|queen|jack|ten|nine|[9tjqkarlx*])", "(?:spades?|hearts?|diamonds?|clubs?|!?[shdc♠-♧❤])"
ONE_CARD = rf"(?i:{_RANK}(?: of |[ -])?{_SUIT}|{_SUIT}{_RANK}|[🂡-🃞])"
_SUITS = dict(zip("shcD♠♥♦♣", "shcdshdc", strict=True))
_MARKUP = re.compile(
    rf"(?i)^\s*(?:\*|[1-8][.)]|\d\d+[.)])\s|(?<![^\n])```[a-z]*\n|{HTML_TAG}|https?://\S+|&nbsp;"
    r"|(?<=pass)(?=pass|order|pick|spade|heart|diamond|club)"  # and the gap that run-on bids lack
)
_WORD = re.compile(r"(?i)(?:\*-?|\?\?|!(?=[shdc]))?(?:[^\W_]|[♠-♧❤◆◇◊∅🂡-🃞🔟]|\*-?|(?<=[shdc♠-♧*?])\?\?|!(?=[shdc]))*")
_BID_LETTERS = re.compile(r"(?i:p+[tcdhso♠♥♦♣]?l?p*)|P[PTCDHSL]+")
_LETTERS_ONLY = re.compile("(?=.*[Aa]).[akqjtxrlvbshdc]{2,}")
_IN_CARD_ORDER = re.compile("(?i)[shdc]?r?l?j*a?k?q?j?t?x*[shdc]?|(?:.[shdc])+|(?:[shdc][akqjt])+|jack|ass")
_SLIP = re.compile(r"[\d♠-♧*]|^\w$|^[AKQJTP].$|^(?i:pp|(?:[akqjt][shdc]){2})|^[AKQJT][shdc][AKQJT]")
_NO_CARD = "is no card or bid. Cards are like Jh or 10♠, and bids like pass, order or PPT."
_LOST_SUIT = "stands where a suit's symbol was lost. Write S H D C, or save the file as UTF-8."


class Word(NamedTuple):
    kind: str
    value: Any
    typed: str
    start: int  # among the tokens
    stop: int
    touches: bool = False  # the word before it


EDGE = Word(",", None, "", 0, 0)  # stands before the first word and after the last


def _spelled(typed: str) -> str | None:
    """In the common notation, if it is written as cards or suits are. "That" and "hard" are not."""
    if _LETTERS_ONLY.fullmatch(typed) and not _IN_CARD_ORDER.fullmatch(typed):
        return None
    named = re.sub(r"(?i)\*-?[shdc♠♥♦♣*]?|\?\?", "Js", typed)
    for form in (named, named.lower().replace("l", "j")):
        with suppress(InputError):
            return spell(form)
    return None


def has_suit(typed: str) -> bool:
    return not _SUITS.keys().isdisjoint(_spelled(typed) or "")


def _meaning(typed: str) -> tuple[str, Any]:
    """Of a word that is no phrase."""
    if typed in ("at", "At", "sat", "Sat"):
        return "glue", None
    if _BID_LETTERS.fullmatch(typed):
        return "letters", None
    if typed.lower() in NUMBER_WORDS or (typed.isascii() and typed.isdigit() and not re.fullmatch("109|910", typed)):
        return "number", int(typed) if typed.isdigit() else NUMBER_WORDS.index(typed.lower())
    if (spelled := _spelled(typed)) is None:
        return ("fault", _NO_CARD) if _SLIP.search(typed) else ("unknown", None)
    return ("suit", _SUITS[spelled]) if spelled in _SUITS else ("cards", typed) if spelled else ("glue", None)


def _scanned(tokens: Tokens) -> Iterator[Word]:
    """Each word as it would be read by itself."""
    while tokens:
        start, touches = tokens.at, tokens.touches()
        end = _WORD.match(tokens.source, tokens.tokens[start].start).end()  # type: ignore[union-attr]
        meaning = tokens.phrase(PHRASES)
        is_cut_short = len(tokens.peek(-1)) < 3 and tokens.touches() and tokens.peek() not in (*SIGNS, "r", "s")
        if meaning is None or is_cut_short:
            tokens.at = start + 1
            while tokens and tokens.tokens[tokens.at].start < end:
                tokens.take()
            is_sign = tokens.at == start + 1 and tokens.peek(-1) in SIGNS
            meaning = (SIGNS[tokens.peek(-1)], None) if is_sign else _meaning(tokens.typed(start))
        kind, value = meaning
        yield Word(kind, value, tokens.typed(start), start, tokens.at, touches)


def near(words: Sequence[Word], place: int, step: int, across: Sequence[str] = ("glue",)) -> Word:
    """The next word on one side, a few of the kinds `across` aside."""
    places = (each for each in range(place + step, place + 6 * step, step) if 0 <= each < len(words))
    return next((words[each] for each in places if words[each].kind not in across), EDGE)


def _with_scores(words: list[Word], tokens: Tokens) -> list[Word]:
    """Two numbers become a score. Any other 9 or 10 is a rank, unless it is a team's."""
    found: list[Word] = []
    while words:
        word, (mark, other, *_) = words.pop(), (*words[:-3:-1], EDGE, EDGE)
        before = near(found, len(found), -1, ("glue", "is", ":", "has"))
        is_labelled = before.kind in ("score", "tied", "team", "side") or before.typed.lower() in ("up", "down")
        if word.kind == other.kind == "number" and (
            mark.kind in ("-", "to", ":") or (before.kind, mark.typed) == ("score", "/")
        ):
            is_seat = mark.kind == ":" and not found and word.value <= 4
            if (is_labelled and before.kind != "up") or not (
                10 in (word.value, other.value) or is_seat or (word.touches and before.kind == "-")
            ):
                word = Word(
                    "pair", (word.value, other.value), tokens.typed(word.start, other.stop), word.start, other.stop
                )
                del words[-2:]
        elif word.kind == "number" and (mark.typed.lower() == "all" or (before.kind, mark.kind) == ("score", "number")):
            theirs = mark.value if mark.kind == "number" else word.value
            word = Word("pair", (word.value, theirs), tokens.typed(word.start, mark.stop), word.start, words.pop().stop)
        is_of_a_team = (
            is_labelled
            and before.kind not in ("up", "down")
            and mark.kind not in ("cards", "suit")
            and mark.typed != "of"
        )
        if word.kind == "number" and word.value in (9, 10) and not (is_of_a_team or mark.kind == "points"):
            word = word._replace(kind="cards", value=word.typed)
        found.append(word)
    return found


def _is_english(words: Sequence[Word], place: int) -> bool:
    """Whether "a" or "as" is no card here."""
    typed, before, after = words[place].typed, near(words, place, -1), near(words, place, 1, ())
    if typed.lower() == "as":
        is_among_cards = before.kind == "cards" and (typed != "as" or before.typed.islower())
        return near(words, place, 1).kind in ("seat", "ordinal", "me") and not is_among_cards
    if typed.lower() == "a" and before.kind not in ("cards", "suit") and not after.touches:
        names_one_card = after.kind == "cards" and (
            len(after.typed) > 2 or has_suit(after.typed) or near(words, place + 1, 1, ()).typed == "of"
        )
        is_noun = after.kind in ("unknown", "guard", "alone", "call", "pass", "has") or (
            typed == "a" and len(after.typed) > 3
        )
        return is_noun or (typed == "a" and names_one_card and not (before.kind == "bar" and after.typed.islower()))
    return False


def _in_context(words: list[Word]) -> Iterator[Word]:
    """Settles the words that have two meanings."""
    before, cards, has_bid, has_bar = EDGE, 0, False, False
    for place, word in enumerate(words):
        after, typed = near(words, place, 1), word.typed.lower()
        ends_field = after.kind in ("bar", "alone") or after is EDGE
        if re.fullmatch("[tocdhs]l?|l", typed) and (after.kind != "cards" or after.typed.lower() == "l"):
            opens_the_bids = (
                typed[0] in "tol"
                and ends_field
                and not has_bid
                and (before.kind == "bar" or (cards > 5 and not has_bar))
            )
            if opens_the_bids or (before.kind in ("letters", "pass") and after.kind != "suit"):
                word = word._replace(kind="letters")
        elif word.kind == "cards" and _is_english(words, place):
            word = word._replace(kind="glue")
        elif typed in ("up", "down") and after.kind == "pair":
            follows_a_card = near(words, place, -1, ("glue", "is")).kind == "cards"
            word = word._replace(
                kind={"up": "up", "down": "guard"}[typed]
                if follows_a_card
                else {"up": "ahead", "down": "behind"}[typed]
            )
        elif word.kind == "?" and any(
            each.kind == "cards" and touches and not has_suit(each.typed)
            for each, touches in ((near(words, place, -1, ()), word.touches), (after, after.touches))
        ):
            word = word._replace(kind="fault", value=_LOST_SUIT)
        elif word.kind == "?" or (typed == "??" and word.touches and before.kind not in ("cards", "bar")):
            is_discard = before.kind == "bar" or (before.kind in ("letters", "discard") and not word.touches)
            word = word._replace(kind="unseen" if is_discard else "?")
        elif word.kind == "-":
            word = word._replace(kind="unseen" if before.kind == "bar" and has_bid and ends_field else ",")
        yield word
        before = before if word.kind in ("glue", ",", ":") else word
        cards += len(re.findall(ONE_CARD, word.typed)) if word.kind == "cards" else 0
        has_bid |= word.kind in ("letters", "pass", "order", "call", "alone")
        has_bar |= word.kind == "bar"


def read_words(text: str) -> tuple[list[Word], Tokens]:
    tokens = Tokens(_MARKUP.sub(" ", check_length(text)))
    return list(_in_context(_with_scores(list(_scanned(tokens))[::-1], tokens))), tokens
