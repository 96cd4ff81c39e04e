"""Bridge Base Online's LIN: `tag|value|` pairs, of which a few make a board."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from cards.bridge.game.deals import EAST, NORTH, SOUTH, WEST, Deal, deal_from_ranks
from cards.bridge.text.files.records import LineCounter, Record, is_stray_entry, lettered_suits, refusing
from cards.errors import InputError
from cards.textfiles.lists import is_comment
from cards.textfiles.progress import Scan

# A line that begins with pairs, and is no hand with bars between its suits.
LINE = re.compile(
    r'(?i)"?(?:(?![akqjtx]{2})[a-z]{2}\|[^|]*\|\s*[a-z]{2}\||(?:md|qx|pn|vg|ah|st|sv|mb|pc|nt|pg|rs|rh)\|)'
)
AFTER_A_LABEL = re.compile(r'(?i)(?<![^\s|",;])(?:md|qx|pn|vg)\|')
SEAT_ORDER = (SOUTH, WEST, NORTH, EAST)

_TAG = r"[a-z]\n?[a-z]\s*+\|"
_BOARD_TAG = r"(?:md|qx|ah|sv|pn)\|"
_TOKEN = re.compile(
    rf"""
    # The bids, the play and the remarks, passed over at once.
    (?: \s*+ (?! {_BOARD_TAG} ) [a-z][a-z] \| [^|]*+ \| (?= \s*+ [a-z][a-z] \| ) )*+ [\s"]*+
    (?:
        (?P<tag> [a-z]\n?[a-z] ) \s*+ \| (?:
            (?P<value> [^|]*+ ) \| (?= \s*+ (?: {_TAG} | \Z ) | [ \t",;]*+ (?: \n | \Z ) )
            # A bar was lost. The value stops short of the next board's tag.
            | (?P<unclosed> [^|]*? ) (?= (?<![^\s|]) {_BOARD_TAG} | \| | \Z )
        )
        | (?P<line> (?<![^\n]) (?: [^|\n]*+ (?![^\n]) | [%\#] .* | [^|\n]*? (?: lin= | handviewer ) .* ) )
        | (?P<debris> [^|\n]*? (?= (?<![^\s",;]) {_BOARD_TAG} | [|\n] | \Z ) ) \|?
    )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_REST_OF_THE_BOARD = re.compile(r"(?i)(?:(?!\|(?:pn|qx)\|).){0,2000}")
_REMAINS_OF_A_DEAL = re.compile(r"(?i)[HDC][2-9AKQJT]*+,\s*S[2-9AKQJT]*+H|^\d?S[2-9AKQJT]*+H[2-9AKQJT]*+D[2-9AKQJT]*+C")
_DEALERS = dict(zip("1234", "SWNE", strict=True))
_DAMAGED = refusing("The deal's md tag is damaged.")


def read_deal(text: str) -> Deal:
    """The value of an md tag: a digit for the dealer, and the hands clockwise from South."""
    hands = re.sub("^[0-4]", "", text.strip()).rstrip(', \n"').split(",")
    if len(hands) > 4:
        raise InputError(f"The deal has {len(hands)} hands.")
    by_seat = dict(zip(SEAT_ORDER, hands, strict=False))
    return deal_from_ranks([lettered_suits(by_seat.get(seat, ""), seat) for seat in range(4)])


def _pairs(text: str) -> Iterator[tuple[str, str, int]]:
    """(tag, value, position). The tag is "" for a line that is no LIN, and "?" for a deal that has lost its tag."""
    position, scan = 0, Scan(text)
    while position < len(text) and (token := _TOKEN.match(text, position)):
        scan.reach(position)
        position, kind = max(token.end(), position + 1), token.lastgroup or ""
        value = token[kind]
        if kind in ("value", "unclosed"):
            tag = token["tag"].lower().replace("\n", "")
            if kind == "unclosed" and tag != "md" and "\n" in value.strip():
                value = value[: value.index("\n", len(value) - len(value.lstrip()))]
                position = token.start(kind) + len(value)
            if tag in ("md", "qx", "ah", "sv", "pn"):
                yield tag, value, token.start("tag")
        elif kind == "line" and not is_comment(value) and is_stray_entry(value):
            yield "", value.strip(), token.start(kind)
        elif kind == "debris" and _REMAINS_OF_A_DEAL.search(value[:200]):
            yield "?", value, token.start(kind)


def _opens_a_board(tag: str, fields: dict[str, str], text: str, position: int) -> bool:
    """Whether a pair belongs to the board after the one that has these fields."""
    if tag in fields:
        return True
    has_begun = "md" in fields or "ah" in fields
    if tag == "qx" or not has_begun:
        return has_begun
    if text[position - 1] != "\n":
        return tag == "pn" and "md" in fields and "ah" in fields
    if tag == "pn":
        return True
    # A line with its own deal and heading is a board of its own, whichever of them the last one lost.
    rest = _REST_OF_THE_BOARD.match(text, position)
    return bool(rest and any(f"|{earlier}|" in rest[0].lower() for earlier in fields.keys() & {"md", "ah"}))


def _record(line: int, fields: dict[str, str]) -> Record:
    """A board's number is in its heading (ah), or else in the qx that opens it."""
    heading = unquote(fields.get("ah", "")).strip()  # BBO leaves a space as %20
    name = heading if any(map(str.isdigit, heading)) else fields.get("qx", "").partition(",")[0].strip() or heading
    deal = fields.get("md")
    dealer = _DEALERS.get(deal.lstrip()[:1]) if deal else None
    return Record(line, deal, _DAMAGED if "?" in fields else read_deal, name, dealer, fields.get("sv"))


def read_records(text: str) -> Iterator[Record]:
    lines = LineCounter(text)
    fields: dict[str, str] = {}
    line = 1
    for found, value, position in _pairs(text):
        tag = "md" if found == "?" else found
        if fields and (_opens_a_board(tag, fields, text, position) if tag else "md" in fields):
            yield _record(line, fields)
            fields = {}
        if not tag:
            yield Record(lines.at(position), value, None)
            continue
        if tag == "md" or not fields:
            line = lines.at(position)
        fields[tag] = fields[found] = value
    if fields:
        yield _record(line, fields)
