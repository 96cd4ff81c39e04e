"""A board's name, dealer and vulnerability, however they are spelled."""

import re
from functools import lru_cache
from unicodedata import normalize

from cards.bridge.game.boards import BoardName, Vulnerability
from cards.bridge.game.deals import SEAT_NAMES

_LONGEST_NAME = 24
# o and c are a match's two rooms, and a spreadsheet may write 7 as 7.0.
_NUMBERED = r"(?i)(?:board|deal|hand|bd|[oc])? ?#?([0-9]{1,9})(?:[.,]0*)?"
_SEATS = {word.lower(): seat for seat, name in enumerate(SEAT_NAMES) for word in (name, name[0])}
_SPELLINGS: dict[Vulnerability, str] = {
    "None": "none love loveall neither nil nobody - o 0",
    "NS": "ns n-s n/s north-south north/south n",
    "EW": "ew e-w e/w east-west east/west e",
    "All": "all both gameall b",
}
_VULNERABILITIES = {word: meaning for meaning, words in _SPELLINGS.items() for word in words.split()}


def _bare(text: str) -> str:
    return "".join(normalize("NFKC", text[:40]).lower().split()).replace("–", "-").rstrip(".")


def read_board_name(text: str | None) -> BoardName | None:
    if not text:
        return None
    if len(text) < 10 and text.isascii() and text.isdigit():
        return int(text)
    name = " ".join(normalize("NFKC", text[:200]).split())[:_LONGEST_NAME]
    if numbered := re.fullmatch(_NUMBERED, name):
        return int(numbered[1])
    return name if name.strip("?-") else None


@lru_cache(maxsize=16)
def read_seat(text: str | None) -> int | None:
    """None for a text that names no seat."""
    return _SEATS.get(_bare(text)) if text else None


@lru_cache(maxsize=16)
def read_vulnerability(text: str | None) -> Vulnerability | None:
    """None for a text that names no vulnerability."""
    return _VULNERABILITIES.get(_bare(text)) if text else None
