"""One line or cell of a list, which may be a hand, a deal in any one-line layout, a tag or a link."""

import re
from collections.abc import Iterator

from cards.bridge.text.files import dealer, lin, links, pbn, seats, sheets, solvers
from cards.bridge.text.files.records import Record, refusing
from cards.limits import MAX_TEXT_CHARACTERS
from cards.notation.prose import card_count, holds_cards

# A seat and dotted hands, or at least three dotted hands, which no way of typing one hand looks like.
BARE_DEAL = re.compile(r"""(?i)["'“]?(?:[NESW] ?:[^:.]*(?:\.[^:.]*){3,}$|(?:[^.\s]*+(?:\.[^.\s]*+){3}(?:\s+|$)){3})""")

_PLAIN_HAND = re.compile(r"[2-9AKQJT10xSHDC♠♥♦♣. ]*")
_HAND = r"(?:(?:[-\w♠♥♦♣]*+\.){2,4}[-\w♠♥♦♣]*+|[-?])(?!\w)"
_DEAL_AMONG_WORDS = re.compile(rf"(?i)(?<![a-z])[NESW] ?: *{_HAND}(?:[ \t]+{_HAND}){{1,3}}")
_NAME = re.compile(r"(?i)\b(?:board|bd|deal|hand) ?#?(\d{1,9})\b|^\W*(\d{1,9})(?:[.):,;\t]|\s*$)")
_DEALER = re.compile(
    r"(?i)\b(?:dealer|dlr)\W{1,3}([nesw])(?:orth|ast|outh|est)?\b|\b([nesw])(?:orth|ast|outh|est) deals"
)
_VULNERABILITY = r"(none|love|neither|all|both|n[-/]?s|e[-/]?w)"
_VULNERABLE = re.compile(rf"(?i)\bvul\w{{0,10}}\W{{1,3}}{_VULNERABILITY}\b|\b{_VULNERABILITY} vul")
_NO_LABEL = Record(0, None, None)


def label_of(words: str, line: int = 0) -> Record:
    """What the words beside a deal say of its board, as in "Board 7, dealer South, both vulnerable"."""
    found = (pattern.search(words[:200]) for pattern in (_NAME, _DEALER, _VULNERABLE))
    name, dealer, vulnerable = (match[1] or match[2] if match else None for match in found)
    return Record(line, None, None, name, dealer, vulnerable)


def _in_a_wrapping(text: str) -> Iterator[Record]:
    """The boards of a line that is a link, PBN's tags or LIN's pairs. The first of these decides."""
    signs = [links.SIGN.search(text), pbn.TAG.search(text) if "[" in text else None]
    signs += [lin.LINE.match(text) or lin.AFTER_A_LABEL.search(text)] if "|" in text else []
    first = min(filter(None, signs), key=re.Match.start, default=None)
    if first is None:
        return
    words = text[: first.start()]
    if words and card_count(words[:MAX_TEXT_CHARACTERS]) > 4:  # a hand, and where it came from
        return
    read = {links.SIGN: links.read_records, pbn.TAG: pbn.read_records}.get(first.re, lin.read_records)
    label, found = label_of(words) if words else _NO_LABEL, False
    for record in read(text[first.start() :]):
        if record.read and (record.cards is not None or record.name):
            found = True
            yield record.under(label)
    if not found and read is lin.read_records:
        yield Record(0, None, pbn.read_deal)  # pairs of no board, which say nothing
    elif not found and read is links.read_records and not holds_cards(text):
        if label.name or links.TO_A_BOARD.search(text):
            yield Record(0, text, refusing(links.NO_CARDS)).under(label)
        else:
            yield Record(0, text, None, fault=links.NO_CARDS)


def _bare_deal(text: str) -> Record | None:
    text = text.rstrip(",;\t")
    if (found := dealer.ONE_LINE.match(text)) and not re.search("[AKQJ]{2}", text[found.end() :]):
        return Record(0, text, dealer.read_one_line)
    if found := solvers.GIB_DEAL.match(text):
        return Record(0, found[1], solvers.read_gib_deal)
    if found := solvers.DDS_DEAL.match(text):
        return solvers.dds_record(found)
    if found := sheets.BIG_DEAL.fullmatch(text):
        return sheets.big_deal_record(found)
    if found := _DEAL_AMONG_WORDS.search(text):
        words = f"{text[: found.start()]}\n{text[found.end() :]}"
        if not holds_cards(words):
            return Record(0, found[0], pbn.read_deal).under(label_of(words))
    if BARE_DEAL.match(text):
        return Record(0, text, pbn.read_deal)
    before, hands = seats.split(text)
    if sum(holds_cards(cards) for _, cards in hands) > 1:
        return Record(0, text, seats.read_deal).under(label_of(before))
    return None


def records_of(line: int, text: str) -> Iterator[Record]:
    """The boards on a line, or else the line itself, to be read as a hand."""
    if pbn.PLAIN_DEAL.fullmatch(text):
        yield Record(line, text, pbn.read_deal)
        return
    record = None
    if text.count(".") > 4 or not _PLAIN_HAND.fullmatch(text):
        for record in _in_a_wrapping(text):
            record.line = line + max(record.line - 1, 0)
            yield record
        if record:
            return
        record = _bare_deal(text) if len(text) <= MAX_TEXT_CHARACTERS else None
    if record:
        record.line = line
    yield record or Record(line, text, None)
