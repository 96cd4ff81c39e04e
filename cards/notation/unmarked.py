"""Suits whose marks are missing. They may be void, or a paste may have lost their symbols, as red ones often are."""

import re

from cards.errors import AmbiguousInputError
from cards.notation.spelling import RANKS, SEPARATORS, VOID

_SUITS = "shdc"
_BREAKS = ("\n", r"\.", ";", r"\|", "/", "\t", ",", " {2,}", r"\s+")
_FEWEST_IN_FOUR_SUITS = 12  # a smaller hand is not written suit by suit, so a place says nothing of its suit


def _pieces(ranks: str) -> list[str]:
    """The runs of ranks. The same gap between all the ranks, or spaces around a 10, do not break a run."""
    gaps = re.findall(f"(?<=[{RANKS}])[^{RANKS}]*(?=[{RANKS}])", ranks)
    if len(set(gaps)) == 1 and not (gaps[0] == "\n" and len(gaps) < 3):  # a few lines may be a suit each
        return [ranks]
    return re.findall(f"[{RANKS}]+", re.sub(" T(?![^ ]) ?", "T", ranks))


def _is_sorted(ranks: str) -> bool:
    order = [RANKS.index(rank) for rank in ranks if rank in RANKS]
    return order in (sorted(order), sorted(order, reverse=True))


def _cut(ranks: str, count: int) -> list[str] | None:
    """The text as `count` holdings, if one kind of break makes it so. A void may be written, or left empty."""
    ranks = ranks.strip(" :\t")
    for trimmed in (ranks.strip(".\n;|/\t:, "), re.sub(r"[.\n;|/,]\Z", "", ranks)):
        for breaks in _BREAKS:
            fields = re.split(breaks, trimmed)
            if len(fields) == count and all(len(_pieces(field)) <= 1 for field in fields):
                return fields
    return None


def _unclear() -> AmbiguousInputError:
    return AmbiguousInputError(
        "It is not clear which suit each card belongs to: a suit's symbol may have been lost. "
        "Mark every suit with S H D C, and write - for a void."
    )


def with_unmarked_suits(groups: list[str]) -> list[tuple[str, str]]:
    """(ranks, suit) for each holding. A group is a suit's mark and the text that follows it, or comes before it.

    >>> with_unmarked_suits(["s A8\\nKQJ4\\n-\\n", "c KJ98652"])
    [('A8', 's'), ('KQJ4', 'h'), ('-', 'd'), (' KJ98652', 'c')]
    """
    marks = "".join(character for group in groups for character in group if character in _SUITS)
    bodies = [group.replace(mark, "") for group, mark in zip(groups, marks, strict=True)]
    if set(marks) == set(_SUITS):
        return list(zip(bodies, marks, strict=True))
    is_in_order = re.fullmatch("s?h?d?c?", marks)
    is_whole = sum(rank in RANKS for body in bodies for rank in body) >= _FEWEST_IN_FOUR_SUITS
    if all(body.lstrip().startswith("-") for body in bodies):  # as in "S - AKQ"
        bodies = [body.lstrip().removeprefix("-") for body in bodies]
    # The unmarked suits that would stand in a mark's group.
    shown = "".join(suit if suit in marks else "." for suit in _SUITS)
    holdings: list[tuple[str, str]] = []
    for group, body, mark in zip(groups, bodies, marks, strict=True):
        place = _SUITS.index(mark)
        if group.lstrip(SEPARATORS).startswith(mark):
            suits = _SUITS[place : len(shown) - len(shown[place + 1 :].lstrip("."))]
        else:
            suits = _SUITS[len(shown[:place].rstrip(".")) : place + 1]
        fields = _cut(body, len(suits)) if is_in_order and is_whole and len(suits) > 1 else None
        is_broken = len(_pieces(body)) > 1
        # One space in a descending run may as well be the writer's own.
        may_be_one_suit = len(suits) == 2 and _is_sorted(body) and not re.search("[^ ,]", _inner_breaks(body))
        if fields and (not may_be_one_suit if is_broken else len(suits) > 2 or VOID in body or "-" in body):
            holdings += zip(fields, suits, strict=True)
        elif (is_broken and (len(suits) > 1 or not is_in_order)) or (
            is_in_order and is_whole and len(suits) > 2 and not _is_sorted(body)
        ):
            raise _unclear()
        else:
            holdings.append((body, mark))
    return holdings


def _inner_breaks(ranks: str) -> str:
    return re.sub(f"[{RANKS}]", "", ranks.strip(SEPARATORS))
