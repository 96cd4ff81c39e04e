"""Bridge Base Online's formats: LIN files, and handviewer links, which are read and never fetched."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import parse_qsl, unquote

from cards.bridge.boards import Board, Problem
from cards.bridge.deals import EAST, NORTH, SEAT_LETTERS, SEAT_NAMES, SOUTH, WEST, Deal, deal_from_ranks
from cards.bridge.files.records import Record, boards_from
from cards.errors import InputError

FILE_SIGN = re.compile(r"(?<![^\s|])(?:md|qx|pn|vg)\|", re.IGNORECASE)
LINK_SIGN = re.compile(r"""["'<]?(?:https?:|www\.|[\w./]{0,60}handviewer|\??lin=)""", re.IGNORECASE)

# Fields of free text are matched too, so that a player or a remark called "md" is not taken for a deal.
_FIELD = re.compile(r"""(?<![^\s|"])(m\n?d|q\n?x|a\n?h|sv|pn|nt|at|an|vg)\s*\|([^|]*)""", re.IGNORECASE)
_SUIT_START = re.compile("([SHDC])")
_SEAT_ORDER = (SOUTH, WEST, NORTH, EAST)
_DEALERS = dict(zip("1234", "SWNE", strict=True))


def _suits(hand: str, seat: int) -> list[str]:
    """A void's letter may be left out, and so may the S that opens a hand."""
    unlettered, *lettered = _SUIT_START.split("".join(hand.upper().split()))
    letters = lettered[::2]
    if unlettered and "S" in letters:
        raise InputError(f"{SEAT_NAMES[seat]}'s hand begins with cards of no suit.")
    suits = [unlettered, "", "", ""]
    for letter, ranks in zip(letters, lettered[1::2], strict=True):
        suits["SHDC".index(letter)] += ranks
    return suits


def _read_deal(text: str) -> Deal:
    """The value of an md field: a digit for the dealer, and the hands clockwise from South."""
    hands = re.sub("^[0-4]", "", text.strip()).rstrip(", \n").split(",")
    if len(hands) > 4:
        raise InputError(f"The deal has {len(hands)} hands.")
    by_seat = dict(zip(_SEAT_ORDER, hands, strict=False))
    return deal_from_ranks([_suits(by_seat.get(seat, ""), seat) for seat in range(4)])


def _records(text: str) -> Iterator[Record]:
    """A board's number is in its heading (ah), before or after the deal, or else in the qx that opens it."""
    fields: dict[str, str] = {}
    position = 0

    def finish() -> Record:
        heading = fields.get("ah", "").strip()
        numbered = any(map(str.isdigit, heading))
        name = heading if numbered else fields.get("qx", "").partition(",")[0] or heading
        dealer = _DEALERS.get(fields.get("md", "").strip()[:1])
        record = Record(position, name, fields.get("md"), dealer, fields.get("sv"))
        fields.clear()
        return record

    for field in _FIELD.finditer(text):
        tag = field[1].lower().replace("\n", "")
        if tag in fields or (tag in ("qx", "pn") and "md" in fields):
            yield finish()
        if tag in ("md", "qx", "ah", "sv"):
            if tag == "md" or not fields:
                position = field.start()
            fields[tag] = field[2]
    if fields:
        yield finish()


def read_boards(text: str) -> Iterator[Board | Problem]:
    return boards_from(text, _records(text), _read_deal)


def read_link(link: str, line: int) -> Iterator[Board | Problem]:
    """A link holds a whole LIN record (`lin=`), or each hand under its seat's letter."""
    link = link.strip("\"'<>").replace("&amp;", "&")
    query = {name.lower(): value for name, value in parse_qsl(link.partition("?")[2] or link)}
    record = query.get("lin", "")
    if "|" not in record:  # encoded twice, as by a mail program
        record = unquote(record)
    hands = [query.get(SEAT_LETTERS[seat].lower(), "") for seat in _SEAT_ORDER]
    if not record and any(hands):
        dealer = "SWNE".find(query.get("d", "").upper() or "?") + 1
        record = f"md|{dealer}{','.join(hands)}|ah|{query.get('b', '')}|sv|{query.get('v', '')}|"
    found = [replace(each, line=line) for each in read_boards(record)]
    yield from found or [
        Problem(
            line,
            "This link holds no cards, and Card Lab never fetches a page. Open it in your browser, and paste the "
            "long handviewer address or download the LIN file.",
        )
    ]
