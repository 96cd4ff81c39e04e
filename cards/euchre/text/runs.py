"""The cards among a position's words: each run of them becomes one word, and the up-card is set apart by its label."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from cards.euchre.game.rules import HAND_SIZE
from cards.euchre.text.shorthand import size_of
from cards.euchre.text.words import ONE_CARD, Word, has_suit, near
from cards.notation.tokens import Tokens

_BETWEEN_CARDS = ("glue", "and", ",", ":", "unknown")
_EDGES = " \n\t,;:.-()[]!"
_FIRST_CARD, _LAST_CARD = re.compile(f"({ONE_CARD})(.+)", re.DOTALL), re.compile(f"(.+?)({ONE_CARD})", re.DOTALL)


def _is_of_a_run(words: Sequence[Word], place: int) -> bool:
    """A suit is, if a rank beside it lacks one, or if it is a symbol among cards: a void."""
    word = words[place]
    if word.kind != "suit" or word.value == "n" or near(words, place, -1).kind in ("order", "call", "alone"):
        return word.kind == "cards"
    beside = [near(words, place, step, _BETWEEN_CARDS) for step in (-1, 1)]
    is_symbol, is_void = not word.typed.isalpha(), near(words, place, 1, (":",)).typed == "-"
    return is_void or any(each.kind == "cards" and (is_symbol or not has_suit(each.value)) for each in beside)


def _trimmed(text: str) -> str:
    """A dot or dash at either end stays only as the void of a hand in four suits."""
    bare = text.strip(" \n\t,;:()[]!")
    has_four_suits = bare.count(".") == 3 or ("-" in bare and 4 in (len(bare.split()), len(bare.split("-"))))
    return bare if has_four_suits and not has_suit(bare) else bare.strip(_EDGES)


def _run(words: Sequence[Word], tokens: Tokens) -> Word:
    def text(word: Word) -> str:
        is_notation = word.kind in ("suit", ",", ":") or word.typed.lower() in (
            "of",
            "in",
            "the",
            "and",
            "&",
            "+",
            "de",
        )
        return word.value if word.kind == "cards" else word.typed if is_notation else ""

    ends = [tokens.tokens[word.stop - 1].end for word in words]
    spaces = (tokens.source[end : tokens.tokens[word.start].start] for end, word in zip(ends, words[1:], strict=False))
    joined = "".join(text(word) + space for word, space in zip(words, [*spaces, ""], strict=True))
    return Word("cards", joined, tokens.typed(words[0].start, words[-1].stop), words[0].start, words[-1].stop)


def _with_runs(words: Sequence[Word], tokens: Tokens) -> Iterator[Word]:
    """Unknown words inside a run come after it."""
    in_run, place = [_is_of_a_run(words, place) for place in range(len(words))], 0
    while place < len(words):
        if not in_run[place]:
            yield words[place]
            place += 1
            continue
        first = stop = place
        while place < len(words) and (in_run[place] or words[place].kind in _BETWEEN_CARDS):
            place += 1
            stop = place if in_run[place - 1] else stop
        voids = [near(words, edge, step, ()).typed in (".", "-") for edge, step in ((first, -1), (stop - 1, 1))]
        run = _run(words[first - voids[0] : stop + voids[1]], tokens)
        yield run._replace(value=_trimmed(run.value))
        yield from (word._replace(kind="aside") for word in words[first:stop] if word.kind == "unknown")
        place = stop


def cut_off_last(text: str) -> tuple[str, str] | None:
    """A run without its last card, and that card."""
    found = _LAST_CARD.fullmatch(text)
    return (_trimmed(found[1]), found[2]) if found else None


def _beside(words: Sequence[Word], place: int, step: int, across: Sequence[str]) -> int | None:
    """The place of a run of cards on one side."""
    found = near(words, place, step, ("glue", "aside", "is", ":", *across))
    return words.index(found, max(place - 6, 0)) if found.kind == "cards" else None


def _up_cards_at(words: Sequence[Word], place: int) -> Iterator[tuple[int, str, str, str]]:
    """Where a label's card may be, likeliest first: its run's place, and the cards before it, it, and those after."""
    label = words[place]
    has_an_object = re.search(r"(?i)\b(?:it|me|partner|dealer)\b|assist", label.typed)
    close_before, before = (_beside(words, place, -1, across) for across in ((), (",",)))
    close_after, after = (_beside(words, place, 1, across) for across in ((), (",",)))
    if label.kind == "order":
        close_before = before = after = None
    if has_an_object or near(words, place, 1, ()).typed == "with":
        close_after = None
    cuts = {each: cut_off_last(words[each].value) for each in (close_before, before) if each is not None}
    for run in (close_before, close_after, before, after):
        if run is not None and size_of(words[run].value) == 1:
            yield run, "", words[run].value, ""
        elif run is not None and (cut := cuts.get(run)) and size_of(cut[0]) == HAND_SIZE:
            yield run, *cut, ""
    if close_after is not None and (first := _FIRST_CARD.fullmatch(words[close_after].value)):
        is_set_apart = first[2].lstrip()[:1] in _EDGES
        if size_of(words[close_after].value) != HAND_SIZE and (label.kind != "order" or is_set_apart):
            yield close_after, "", first[1], _trimmed(first[2])
    if close_before is not None and (cut := cuts[close_before]) and size_of(words[close_before].value) != HAND_SIZE:
        yield close_before, *cut, ""


def with_cards_gathered(scanned: Sequence[Word], tokens: Tokens) -> list[Word]:
    words = list(_with_runs(scanned, tokens))
    for place, word in enumerate(words):  # a run that is cut grows the list
        is_bound = "upcard" in (near(words, place, step, ("glue", "is", ",", ":")).kind for step in (-1, 1))
        if word.kind in ("up", "turns", "down", "order") and not is_bound:
            for run, *texts in islice(_up_cards_at(words, place), 1):
                parts = zip(("cards", "upcard", "cards"), texts, strict=True)
                words[run : run + 1] = [words[run]._replace(kind=kind, value=text) for kind, text in parts if text]
    return words
