"""Portable Bridge Notation: games of tags, with comments and tables between them."""

import re
from collections.abc import Iterator

from cards.bridge.game.deals import SEAT_LETTERS, SEAT_NAMES, Deal, deal_from_ranks
from cards.bridge.text.files.records import (
    STRAY_CARDS,
    DealReader,
    LineCounter,
    Record,
    is_stray_entry,
    lettered_suits,
    refusing,
)
from cards.errors import AmbiguousInputError, InputError
from cards.textfiles.progress import Scan

PLAIN_DEAL = re.compile("[NESW]:" + " ".join([r"\.".join(["([2-9AKQJT]*+)"] * 4)] * 4))
TAG = re.compile(r"""\[\s*(?:deal|board|event|dealer)\s*["'“]""", re.IGNORECASE)

# No alternative scans past the end of its line or the next opening of its own kind, so reading takes linear time.
_TOKEN = re.compile(
    r"""
    (?P<tidy_tags> (?: \n?+ \[ (?P<last_tag> [a-zA-Z]\w*+ ) [ ] "[^"\\\n]*+" \] ){1,100} )  # taken together, for speed
    | \[ \s* (?P<tag> [a-zA-Z]\w*+ ) (?:
        \s* " (?P<quoted> [^"\\\n]*+ (?: \\. [^"\\\n]*+ ){0,99} | [^"\[\]]{0,200} ) " \s* \]
        | (?P<ragged> [^\[\n]*+ )
    )
    | \n [ \t,;"]*+ (?P<blank_line> (?=\n) )
    | (?P<brace> \{ )
    | ; .* | ^ [ \t]*+ [%\#] .*
    | (?P<text> (?= [^\s\[] ) (?:
        [^\[{;"\n]++ | " (?! \[ ) [^"\n]{0,200}+ " (?<! [ ]" ) | " | (?<=\S) ; | \n (?= [ \t]*+ [\w"*-] )
    ){1,2000}+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_BRACE = re.compile("[{}]")
_TAG_ON_A_NEW_LINE = re.compile(r"\n[ \t]*\[")
_TAG_AFTER_A_BLANK_LINE = re.compile(r"\n[ \t]*\n[ \t]*\[")
_SINGLE_SPACING = re.compile(r'\][^\n\[\]]*+(?:\[|\n[ \t,;"]*+\S)')
_SECTION = re.compile("auction|play|note|.*table")  # tags that lines of data follow
_REMAINS_OF_A_DEAL_TAG = re.compile(r'(?i)deal\s*"|"\s*\]')
_GAME_TAGS = {name: name for name in ("event", "board", "dealer", "vulnerable", "deal")}
_TIDY_GAME_TAG = re.compile(rf'\[((?ai:{"|".join(_GAME_TAGS)})) "([^"]*+)"\]')
_ESCAPE = re.compile(r'\\(["\\])')
_MOST_TAGS_HELD = 1_000
_QUOTES = "\"'“” \t"
_UNKNOWN_HAND = ("-", "?")
_SUIT_MARK = re.compile("[SHDC♠♥♦♣]")


_Tag = tuple[str, str, int]  # name, value and position; the name is "" for a line that is no part of PBN


def _suits(hand: str, seat: int) -> list[str]:
    suits = hand.split(".")
    if _SUIT_MARK.search(hand) and all(_SUIT_MARK.match(suit) for suit in suits if suit.strip("-")):
        return lettered_suits(hand.replace(".", ""), seat)
    if len(suits) == 5:  # some programs write a dot too many for a void
        mended = {(*suits[:index], *suits[index + 1 :]) for index, suit in enumerate(suits) if not suit}
        suits = list(mended.pop()) if len(mended) == 1 else suits[:4] if hand.endswith("..") else suits
    if len(suits) != 4:
        raise InputError(f"{SEAT_NAMES[seat]}'s hand should be four suits with a dot between them.")
    return suits


def read_deal(text: str) -> Deal:
    """The value of a Deal tag: a seat, and the hands clockwise from it."""
    if plain := PLAIN_DEAL.fullmatch(text):
        suits, north = plain.groups(), -SEAT_LETTERS.index(text[0])
        in_turn = suits[:4], suits[4:8], suits[8:12], suits[12:]
        return deal_from_ranks(in_turn[north:] + in_turn[:north])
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
            ranks[turn % 4] = _suits(field, turn % 4)
    return deal_from_ranks(ranks)


def _comment_end(text: str, start: int, scan: Scan) -> tuple[int, bool]:
    """Where the brace comment that opens before `start` ends, and True; or how far it was followed, and False.

    A comment ends at the first `}`, unless its own braces pair up. One that runs over tags, up to where another
    comment begins, was never closed.
    """
    depth, end, position = 1, 0, start
    for brace in _BRACE.finditer(text, start):
        scan.reach(brace.start())
        if brace[0] == "}":
            depth, end = depth - 1, brace.end()
            if not depth:
                break
        elif end:
            break
        else:
            begins_a_comment = text[position : brace.start()].rstrip(" \t")[-1:] in ("\n", "]")
            tags = _TAG_ON_A_NEW_LINE if begins_a_comment else _TAG_AFTER_A_BLANK_LINE
            if tags.search(text, position, brace.start()):
                return brace.start(), False
            depth, position = depth + 1, brace.end()
    return (end, True) if end else (len(text), False)


def _strays(text: re.Match[str], in_section: bool) -> Iterator[_Tag]:
    """The lines with cards among text that is neither a tag nor a comment."""
    has_cards = STRAY_CARDS.search if in_section else is_stray_entry
    if in_section and not any(sign in text[0] for sign in ".|%"):  # most tables, and quick
        return
    position = text.start()
    for line in text[0].split("\n"):
        if has_cards(line):
            yield "", line.strip(), position
        position += len(line) + 1


def _last_opening(tags: list[_Tag]) -> int:
    """Where the last of many games begins, if they run together: at the tag that was the first to come again."""
    names = [name for name, _, _ in tags]
    opening = next(name for place, name in enumerate(names) if name in names[:place])
    last = len(names) - 1 - names[::-1].index(opening)
    return last if 2 * last > len(names) else len(names)


def _paragraphs(text: str, by_blank_lines: bool) -> Iterator[list[_Tag]]:
    """The tags that bear on a board, up to each blank line."""
    tags: list[_Tag] = []
    tokens, unclosed_until = _TOKEN.finditer(text), 0
    name, scan = "", Scan(text)
    while token := next(tokens, None):
        scan.reach(token.start())
        if len(tags) > _MOST_TAGS_HELD:
            cut = _last_opening(tags)
            yield tags[:cut]
            tags = tags[cut:]
        kind = token.lastgroup
        if kind == "tidy_tags":
            name = token["last_tag"].lower()
            found = _TIDY_GAME_TAG.finditer(text, *token.span())
            tags += [(_GAME_TAGS[tag[1].lower()], tag[2].strip(_QUOTES), tag.start()) for tag in found]
        elif kind in ("quoted", "ragged"):
            name = token["tag"].lower()
            if name in _GAME_TAGS:
                value, escapes = _ESCAPE.subn(r"\1", token["quoted"] or (token["ragged"] or "").partition("]")[0])
                tags.append((_GAME_TAGS[name], value if escapes else value.strip(_QUOTES), token.start("tag")))
        elif kind == "blank_line" and tags and by_blank_lines:
            yield tags
            tags = []
        elif kind == "text":
            tags += _strays(token, bool(_SECTION.fullmatch(name)))
        elif kind == "brace" and token.end() > unclosed_until:
            end, is_closed = _comment_end(text, token.end(), scan)
            tokens, unclosed_until = (_TOKEN.finditer(text, end), 0) if is_closed else (tokens, end)
    yield tags


def _runs_on(names: list[str]) -> bool:
    """Whether a paragraph is several games with no blank line between them, and not one that repeats a tag."""
    repeated = {name for name in _GAME_TAGS if names.count(name) > 1}
    deals = names.count("deal")
    return (
        deals > 2 or (deals == 2 and "board" not in names) or (len(repeated) > 1 and bool(repeated & {"board", "deal"}))
    )


def _cut_into_games(tags: list[_Tag]) -> Iterator[list[_Tag]]:
    order = [name for name, _, _ in tags if name in ("board", "deal")]
    first, second = ("deal", "board") if order[:1] + order[-1:] == ["deal", "board"] else ("board", "deal")
    start = 0
    seen: set[str] = set()
    for index, (name, _, _) in enumerate(tags):
        if name in seen or (name == first and second in seen):
            yield tags[start:index]
            start, seen = index, set()
        if name:
            seen.add(name)
    yield tags[start:]


def _games(text: str) -> Iterator[list[_Tag]]:
    """A blank line ends a game, unless the tags after it complete one that has no deal yet."""
    by_blank_lines = bool(_SINGLE_SPACING.search(text))  # in a double-spaced file they mean nothing
    waiting: list[_Tag] = []
    for tags in _paragraphs(text, by_blank_lines):
        names = [name for name, _, _ in tags]
        is_one = len(set(names)) == len(names) or (by_blank_lines and not _runs_on(names))
        for game in [tags] if is_one else _cut_into_games(tags):
            present = names if is_one else [name for name, _, _ in game]
            if waiting and not any(name in present for name, _, _ in waiting):
                game = waiting + game
            elif waiting:
                yield waiting
            if "deal" in present or "" in present:
                waiting = []
                yield game
            else:
                waiting = game
    yield waiting


def read_records(text: str) -> Iterator[Record]:
    lines = LineCounter(text)
    previous: dict[str, str] = {}  # what # stands for
    standing: dict[str, str] = {}  # given with ##, for every later game without the tag
    for game in filter(None, _games(text)):
        values: dict[str, str] = {}
        read: DealReader = read_deal
        position, others = game[0][2], []
        for name, value, place in game:
            if not name and "deal" not in values and _REMAINS_OF_A_DEAL_TAG.search(value):
                name, read = "deal", refusing('The Deal tag is damaged. It should read [Deal "N:..."].')
            if not name:
                others.append(Record(lines.at(place), value, None))
            elif name not in values:
                if value == "#":
                    value = previous.get(name, "")
                elif value[:2] == "##":
                    value = standing[name] = value[2:] or previous.get(name, "")
                elif standing:
                    standing.pop(name, None)
                previous[name] = values[name] = value
                position = place if name == "deal" else position
            elif name == "deal" and value not in (values[name], "#", ""):
                fault = "This game has a second Deal tag, which is ignored. A blank line must come between games."
                others.append(Record(lines.at(place), value, None, fault=fault))
        tags = standing | values if standing and values else values
        record = Record(
            lines.at(position), tags.get("deal"), read, tags.get("board"), tags.get("dealer"), tags.get("vulnerable")
        )
        yield from sorted([record, *others], key=lambda each: each.line) if others else (record,)
