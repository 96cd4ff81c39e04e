"""Suits whose marks are missing. They may be void, or a paste may have lost their symbols, as red ones often are."""

import re
from itertools import takewhile

from cards.errors import AmbiguousInputError
from cards.notation.spelling import RANKS, SEPARATORS, VOID

_SUITS = "shdc"
_BREAKS = ("\n", r"\.", ";", r"\|", "/", "\t", ",", " {2,}", r"\s+")
_DASH_BY_A_MARK = r"^\W*[shdc] *-|- *[shdc](?=\W*$)"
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


def _suits_of(group: str, mark: str, marks: str) -> str:
    """The suits that a group would hold: its own, and the unmarked ones on the side of its ranks."""
    if group.lstrip(SEPARATORS).startswith(mark):
        return mark + "".join(takewhile(lambda suit: suit not in marks, _SUITS.partition(mark)[2]))
    return "".join(takewhile(lambda suit: suit not in marks, _SUITS.partition(mark)[0][::-1]))[::-1] + mark


def _shared_out(ranks: str, mark: str, suits: str, is_whole: bool) -> list[tuple[str, str]]:
    """The holdings in a group that has room for these suits."""
    is_broken = len(_pieces(ranks)) > 1
    # One space in a descending run may as well be the writer's own.
    is_unclear = len(suits) == 2 and _is_sorted(ranks) and re.fullmatch(f"[{RANKS} ,]*", ranks.strip(SEPARATORS))
    fields = _cut(ranks, len(suits)) if is_whole else None
    if fields and (not is_unclear if is_broken else len(suits) > 2 or re.search(f"[-{VOID}]", ranks)):
        return list(zip(fields, suits, strict=True))
    if is_broken or (is_whole and len(suits) > 2 and not _is_sorted(ranks)):
        raise _unclear()
    return [(ranks, mark)]


def with_unmarked_suits(groups: list[str]) -> list[tuple[str, str]]:
    """(ranks, suit) for each holding. A group is a suit's mark and the text that follows it, or comes before it.

    >>> with_unmarked_suits(["s A8\\nKQJ4\\n-\\n", "c KJ98652"])
    [('A8', 's'), ('KQJ4', 'h'), ('-', 'd'), (' KJ98652', 'c')]
    """
    marks = "".join(re.findall(f"[{_SUITS}]", "".join(groups)))
    is_all_marked = len(set(marks)) == len(_SUITS)
    if not is_all_marked and all(re.search(_DASH_BY_A_MARK, group) for group in groups):  # as in "S - AKQ"
        groups = [re.sub(_DASH_BY_A_MARK, mark, group, count=1) for group, mark in zip(groups, marks, strict=True)]
    as_marked = [(group.replace(mark, ""), mark) for group, mark in zip(groups, marks, strict=True)]
    if is_all_marked:
        return as_marked
    if not re.fullmatch("s?h?d?c?", marks):  # out of order, so a place says nothing
        if any(len(_pieces(ranks)) > 1 for ranks, _ in as_marked):
            raise _unclear()
        return as_marked
    is_whole = sum(rank in RANKS for group in groups for rank in group) >= _FEWEST_IN_FOUR_SUITS
    holdings = []
    for group, (ranks, mark) in zip(groups, as_marked, strict=True):
        suits = _suits_of(group, mark, marks)
        holdings += _shared_out(ranks, mark, suits, is_whole) if len(suits) > 1 else [(ranks, mark)]
    return holdings
