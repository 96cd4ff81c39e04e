"""Portable Bridge Notation: the tags of a file that make a board."""

import re
from collections.abc import Iterator

from cards.bridge.boards import Board, Problem
from cards.bridge.deals import SEAT_LETTERS, SEAT_NAMES, Deal, deal_from_ranks
from cards.bridge.files.records import Record, boards_from
from cards.errors import AmbiguousInputError, InputError

FILE_SIGN = re.compile(r"""\[\s*(?:deal|board|event|dealer)\s*["'“]|^% ?PBN""", re.IGNORECASE | re.MULTILINE)
# A seat and dotted hands, or at least three dotted hands, which no way of typing one hand looks like.
DEAL_SIGN = re.compile(r"""["'“]?(?:[NESW] ?:[^:.]*(?:\.[^:.]*){3,}$|(?:[^.\s]*(?:\.[^.\s]*){3}(?:\s+|$)){3})""", re.I)

# No alternative scans past the next opening of its own kind, so reading takes linear time.
_TOKEN = re.compile(
    r"""
    \[ \s* (?P<tag>\w+) (?:
        \s* " (?P<quoted> [^"\\\n]* (?: \\. [^"\\\n]* ){0,99} | [^"\[\]]{0,200} ) " \s* \]
        | (?P<ragged> [^\[\n]* )
    )
    | \n [ \t]* (?P<blank_line> (?=\n) )
    | \{ [^{}]* \}
    | ; .*
    | ^ % .*
    """,
    re.VERBOSE | re.MULTILINE,
)
_QUOTES = "\"'“” \t"
_UNKNOWN_HAND = ("-", "?")


def read_deal(text: str) -> Deal:
    """The value of a Deal tag: a seat, and the hands clockwise from it."""
    first, colon, hands = text.upper().strip(_QUOTES).rpartition(":")
    fields = hands.split()
    if all(field in _UNKNOWN_HAND for field in fields):
        return (0, 0, 0, 0)
    if not colon:
        raise AmbiguousInputError("The deal does not say whose hand comes first. Begin it with N:, E:, S: or W:.")
    if first.strip() not in tuple(SEAT_LETTERS):
        raise InputError("A deal begins with N:, E:, S: or W:, and has no other colon.")
    if len(fields) > 4:
        raise InputError(f"The deal has {len(fields)} parts; it should be four hands with a space between them.")
    ranks: list[list[str]] = [[], [], [], []]
    for turn, field in enumerate(fields, SEAT_LETTERS.index(first.strip())):
        if field not in _UNKNOWN_HAND:
            suits = ranks[turn % 4] = field.split(".")
            if len(suits) != 4:
                raise InputError(f"{SEAT_NAMES[turn % 4]}'s hand should be four suits with a dot between them.")
    return deal_from_ranks(ranks)


def _records(text: str) -> Iterator[Record]:
    """A game ends at a blank line after its deal, or where a tag comes a second time."""
    previous: dict[str, str] = {}  # what # stands for
    standing: dict[str, str] = {}  # given with ##, for every later game without the tag
    tags: dict[str, str] = {}
    position = 0

    def finish() -> Record:
        game = standing | tags
        tags.clear()
        return Record(position, game.get("board"), game.get("deal"), game.get("dealer"), game.get("vulnerable"))

    for token in _TOKEN.finditer(text):
        if token.lastgroup == "blank_line" and "deal" in tags:
            yield finish()
        tag = (token["tag"] or "").lower()
        if tag not in ("board", "deal", "dealer", "vulnerable"):
            continue
        if tag in tags:
            yield finish()
        value = (token["quoted"] or (token["ragged"] or "").partition("]")[0]).strip(_QUOTES)
        if value == "#":
            value = previous.get(tag, "")
        elif value.startswith("##"):
            value = standing[tag] = value[2:] or previous.get(tag, "")
        else:
            standing.pop(tag, None)
        if tag == "deal" or not tags:
            position = token.start()
        previous[tag] = tags[tag] = value
    if tags:
        yield finish()


def read_boards(text: str) -> Iterator[Board | Problem]:
    return boards_from(text, _records(text), read_deal)
