"""The one decision about a text's format, which is made from how it opens."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from cards.bridge.text.files import dealer, lin, links, pbn, plain, seats, sheets, solvers
from cards.bridge.text.files.lines import BARE_DEAL, label_of, records_of
from cards.bridge.text.files.records import Record, refusing
from cards.decks import BRIDGE
from cards.errors import InputError
from cards.limits import MAX_TEXT_CHARACTERS
from cards.notation import read_hand
from cards.notation.prose import card_count, holds_cards
from cards.textfiles.foreign import WEB_PAGE, refuse_foreign_text
from cards.textfiles.lists import is_comment
from cards.textfiles.sheets import Sheets

_OPENING = 100_000  # characters
_ENTRIES_TO_DECIDE_BY = 50
_PBN_LINE = re.compile(r'"?[\[{]|; *[^;\s][^;]*$')  # a tag or a comment
_GAME_TAG = re.compile(r"""(?im)^[ \t"]*\[ ?(?:board|event|dealer) ?["'“]""")
_CARDS_OF_NO_HAND = 20
# In a list of these layouts, a line that is cut after its first hand looks like a hand on its own.
_FIRST_HANDS = {
    solvers.read_gib_deal: re.compile(r"\w*(?:\.\w*){3}"),
    dealer.read_one_line: re.compile(r"n \S+(?: e.*)?"),
}


def _is_under_a_header(text: str, position: int) -> bool:
    return Sheets(text[:position], sheets.BoardColumns).has_header()


def _reader(text: str) -> Callable[[str], Iterator[Record]] | None:
    """By the first line that is neither a comment nor a title. None for a list or a table."""
    has_tags = pbn.TAG.search(text)
    for found in re.finditer(r"\S.*", text[:_OPENING]):
        line = found[0]
        if is_comment(line):
            continue
        if has_tags and _PBN_LINE.match(line):
            return pbn.read_records
        if lin.LINE.match(line):
            return None if _is_under_a_header(text, found.start()) else lin.read_records
        if holds_cards(line) or links.TO_A_BOARD.search(line):
            break
    if dealer.is_in_columns(text):
        return dealer.read_columns
    # Whole games below a few hands or a letter are still PBN, whose reader accounts for the other lines too.
    games = has_tags and _GAME_TAG.search(text)
    return pbn.read_records if games and not _is_under_a_header(text, games.start()) else None


def _identified(records: Iterable[Record], by_columns: bool = False) -> Iterator[Record]:
    """Text that a format's reader could not place is read as a line of a list. A table's columns name its board."""
    for record in records:
        if record.read or record.cards is None or record.fault:
            yield record
            continue
        for found in records_of(record.line, record.cards):
            if by_columns:
                name, dealer, vulnerable = record.name, record.dealer, record.vulnerable
                found = Record(record.line, found.cards, found.read, name, dealer, vulnerable, found.fault).under(found)
            yield found


def _keeping_places(records: Iterator[Record]) -> Iterator[Record]:
    """What is left of a deal is still a board, so that the later ones keep their numbers."""
    opening = list(islice(records, _ENTRIES_TO_DECIDE_BY))
    is_of_deals = 2 * sum(record.read is not None for record in opening) >= len(opening)
    damaged = refusing("This cannot be read as a whole deal. It may be cut short, or have lost its seats.")
    for record in chain(opening, records):
        if record.read is None and not record.fault and (is_of_deals or len(record.cards or "") > 50):
            cards = card_count((record.cards or "")[:MAX_TEXT_CHARACTERS])
            if cards >= _CARDS_OF_NO_HAND or (is_of_deals and cards and not _is_hand(record, opening)):
                record.read = damaged
        yield record


def _is_hand(record: Record, opening: list[Record]) -> bool:
    for read, start in _FIRST_HANDS.items():
        if start.fullmatch(record.cards or "") and 2 * sum(other.read is read for other in opening) > len(opening):
            return False
    with suppress(InputError):
        return bool(read_hand(record.cards or "", BRIDGE))
    return False


def _typed_deal(text: str) -> Record | None:
    """The text as one deal, if that is all it is: a PBN deal that runs over lines, or hands after their seats."""
    if len(text) > MAX_TEXT_CHARACTERS or "\n" not in text or re.search(r"[|=\[#%]", text):
        return None
    before, hands = seats.split(text)
    counts = [card_count(cards) for _, cards in hands]
    is_one_each = len(dict(hands)) == len(hands) and all(count < _CARDS_OF_NO_HAND for count in counts)
    if is_one_each and sum(map(bool, counts)) > 1 and not holds_cards(before):
        return Record(before.count("\n") + 1, text, seats.read_deal).under(label_of(before))
    with suppress(InputError):
        if BARE_DEAL.match(text.strip()) and pbn.read_deal(text.strip()):
            return Record(1, text.strip(), pbn.read_deal)
    return None


def read_records(text: str) -> Iterator[Record]:
    """Raises `InputError` for a format that is not read."""
    refuse_foreign_text(text, for_bridge=True)
    text = text.replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n")  # a paste has not been through `decode`
    if typed := _typed_deal(text):
        return iter([typed])
    if read := _reader(text):
        return _identified(read(text))
    table = Sheets(text, sheets.BoardColumns)
    lines = table.plain_lines()
    if re.match(WEB_PAGE, text.lstrip(), re.IGNORECASE):  # of which only the links count
        lines = (line for line in lines if links.TO_A_BOARD.search(line[1]))
    return _keeping_places(chain(plain.read_records(lines), _identified(sheets.read_records(table), by_columns=True)))
