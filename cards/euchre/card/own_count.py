"""A count as a player types it: a text for each of its numbers."""

import math
import re
from collections.abc import Mapping

from cards.errors import InputError
from cards.euchre.card.count import TERMS, THRESHOLDS, Count, is_forced
from cards.euchre.game.rules import SEAT_NAMES

LARGEST = 999
_NUMBER = re.compile(r"[-+−–]?(?:[0-9]{1,9}(?:[.,][0-9]{1,2})?|[.,][0-9]{1,2})")
_AS_PYTHON_WRITES = str.maketrans("−–,", "--.")


def threshold_name(threshold: str, seat: int) -> str:
    return f"{threshold}_{seat + 1}"


def labels(stick: bool) -> dict[str, str]:
    """Of each number that matters, by its name."""
    return TERMS | {
        threshold_name(name, seat): f"{label}, {SEAT_NAMES[seat]}"
        for name, label in THRESHOLDS.items()
        for seat in range(4)
        if not is_forced(name, seat, stick)
    }


def texts_of(count: Count, stick: bool) -> dict[str, str]:
    """An empty text is a term that is left out, or a call that is never made."""
    numbers = dict(count.terms) | {
        threshold_name(name, seat): number
        for name, by_seat in zip(THRESHOLDS, count.thresholds, strict=True)
        for seat, number in enumerate(by_seat)
    }
    return {name: f"{numbers[name]:g}" if math.isfinite(numbers.get(name, math.inf)) else "" for name in labels(stick)}


def _number(text: str) -> float:
    shown = f"“{text[:20]}{'…' if text[20:] else ''}”"
    if not _NUMBER.fullmatch(text):
        raise InputError(f"{shown} is not a number like 3, -1 or 0.75, with two decimals at most.")
    if abs(number := float(text.translate(_AS_PYTHON_WRITES))) > LARGEST:
        raise InputError(f"{shown} is too large: give a number from -{LARGEST} to {LARGEST}.")
    return number


def read_count(texts: Mapping[str, str], stick: bool) -> tuple[Count | None, dict[str, str]]:
    """From a text for each of `labels`: the count, or else None and a message for each name that has a fault."""
    numbers, faults = {}, {}
    for name, label in labels(stick).items():
        try:
            if text := texts[name].strip():
                numbers[name] = _number(text)
        except InputError as error:
            faults[name] = f"{label}: {error}"
    terms = tuple((term, numbers[term]) for term in TERMS if term in numbers)
    thresholds = tuple(
        tuple(numbers.get(threshold_name(name, seat), math.inf) for seat in range(4)) for name in THRESHOLDS
    )
    return None if faults else Count(terms, thresholds), faults
