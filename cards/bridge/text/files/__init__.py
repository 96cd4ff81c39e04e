"""Whatever a bridge player pastes or uploads.

`formats` decides what a text is. That format's reader turns it into records, and `records` checks them. The readers
are imported when first needed, so that the command answers a plain hand without them.
"""

import re
from collections.abc import Iterator

from cards.bridge.game.boards import Board, Item
from cards.bridge.game.deals import Deal
from cards.bridge.text.files.identity import read_board_name, read_seat, read_vulnerability
from cards.decks import BRIDGE, Hand
from cards.errors import InputError
from cards.limits import check_length
from cards.notation import read_hand

__all__ = [
    "holds_deals",
    "read_items",
    "read_one_board",
    "read_one_deal",
    "read_one_hand",
    "read_seat",
    "read_vulnerability",
]

_NOTHING_BUT_A_HAND = re.compile(r"[-., \dAKQJTXSHDCakqjtxshdc♠♥♦♣]{0,45}")


def holds_deals(text: str) -> bool:
    """Whether the text is a deal, a link or a file's content, and not one typed hand."""
    if _NOTHING_BUT_A_HAND.fullmatch(text):
        return False
    from cards.bridge.text.files.formats import read_records

    try:
        return any(record.read and record.cards is not None for record in read_records(text))
    except InputError:
        return True


def read_items(text: str) -> Iterator[Item]:
    """Every board, hand and problem, in the order of the text. Raises `InputError` if there is none."""
    from cards.bridge.text.files.formats import read_records
    from cards.bridge.text.files.records import checked_items

    items = checked_items(read_records(text))
    first = next(items, None)
    if first is None:
        raise InputError("No hands or deals were found in it.")
    yield first
    yield from items


def read_one_board(text: str) -> Board:
    """A deal in any format, or hands typed after their seats. Any hand may be short, and the name ""."""
    from cards.bridge.text.files import seats
    from cards.bridge.text.files.formats import read_records
    from cards.notation.prose import holds_cards

    records = (record for record in read_records(text) if record.cards is not None)
    first = next((record for record in records if record.read or holds_cards(record.cards or "")), None)
    if first is None or not holds_deals(text):
        return Board(0, "", seats.read_deal(check_length(text)))
    several = InputError("This holds more than one board. Upload it as a file, or use “Paste a whole file”.")
    if first.read is None:
        raise several
    name = read_board_name(first.name)
    board = first.board("" if name is None else name)
    # The same board may come again, from another table.
    if any(other.deal() != board.deal if other.read else holds_cards(other.cards or "") for other in records):
        raise several
    return board


def read_one_deal(text: str) -> Deal:
    return read_one_board(text).deal


def read_one_hand(text: str, taken: Hand = 0) -> Hand:
    """A typed hand, or a link or a deal that holds just one. A typed `x` is none of the cards in `taken`."""
    if not isinstance(text, str) or not holds_deals(text):
        return read_hand(text, BRIDGE, taken)
    hands = [hand for hand in read_one_deal(text) if hand]
    if len(hands) > 1:
        raise InputError(f"This holds {len(hands)} hands of a deal. Give one hand.")
    return read_hand(BRIDGE.dotted(hands[0]), BRIDGE)
