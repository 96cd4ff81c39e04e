"""Links to Bridge Base Online's handviewer, which are read and never fetched."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, unquote_plus

from cards.bridge.game.deals import SEAT_LETTERS
from cards.bridge.text.files import lin
from cards.bridge.text.files.records import Record

# On BBO's page of hand records, a script is given what a link would have after `lin=`.
_UNLINKED_LIN = re.compile(r"""hv_popuplin\(['"]|(?<![^\s'"])(?=(?:pn|md|st|qx|vg)%7[cC])""")
TO_A_BOARD = re.compile(rf"(?i)handviewer\.|handviewer\?|(?<![a-z])lin(?:=|%3d)|tinyurl\.|{_UNLINKED_LIN.pattern}")
SIGN = re.compile(rf"{TO_A_BOARD.pattern}|https?:|www\.")

_QUERY = re.compile(r"(?i)(?=[hl?])(?:handviewer[\w.]{0,10}\?|(?<![a-z])(?=lin=)|\?(?=[nesw]=))")
_OTHER_PARAMETER = re.compile(r"(?i)(?:^|&)(?![neswbdv]=)[^&]*")  # names, bids and remarks
_DEAL_TAG = re.compile(r"(?i)md\|")
_END = re.compile(r"""["'<>#)\]”]|\s(?![ 2-9AKQJTSHDC]{0,40}(?:&|\s*$))""")
_MOST_ENCODINGS = 3  # a mail program encodes a link again, and so does a redirection

NO_CARDS = (
    "This link holds no cards, and Card Lab never fetches a page. Open it in your browser, and paste the "
    "long handviewer address or download the LIN file."
)


def _decoded(text: str, sign: re.Pattern[str]) -> str:
    """Percent-decoded until the sign shows."""
    for _ in range(_MOST_ENCODINGS):
        if sign.search(text):
            break
        text = unquote(text)
    return text


def _whole_record(query: str) -> Iterator[Record]:
    """`lin=`. Names in it may hold any sign, so it runs to its last bar."""
    text = _decoded(unquote_plus(query), _DEAL_TAG)
    pairs, bar, rest = text.rpartition("|")
    rest = rest and re.split(r"""[&"'<>#)\]\s]""", rest)[0]
    return (record for record in lin.read_records(pairs + bar + rest) if record.read)


def _hand_by_hand(query: str) -> Iterator[Record]:
    """Each hand under its seat's letter."""
    query = _OTHER_PARAMETER.sub("", query)
    parameters = _END.split(query, 1)[0].rstrip(".,;:!? ").split("&")
    values = {parameter[:1].lower(): unquote_plus(parameter[2:]) for parameter in parameters}
    hands = [values.get(SEAT_LETTERS[seat].lower(), "") for seat in lin.SEAT_ORDER]
    if any(hands):
        yield Record(0, "0" + ",".join(hands), lin.read_deal, values.get("b"), values.get("d"), values.get("v"))


def read_records(text: str) -> Iterator[Record]:
    """The boards of every link on a line. A link that stands twice, as an address and as its text, counts once."""
    text = _decoded(_UNLINKED_LIN.sub(" lin=", text.replace("&amp;", "&")), _QUERY)
    last = None
    for query in filter(None, _QUERY.split(text)[1:]):
        whole = query[:4].lower() == "lin="
        for record in _whole_record(query[4:]) if whole else _hand_by_hand(query):
            if (record.cards, record.name) != last:
                last = record.cards, record.name
                yield record
