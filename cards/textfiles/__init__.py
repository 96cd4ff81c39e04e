"""Text files as people save them. Here bytes become text; `lists` and `sheets` find the entries in it."""

import re
import sys

from cards.errors import InputError
from cards.limits import MAX_FILE_BYTES
from cards.textfiles.foreign import refuse_foreign_bytes

_ENCODINGS = ["utf_8", "cp1252", "latin_1", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_CARD_CHARACTER = re.compile("[\t\n\r -~♠-♧🂡-🃞]")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
# Suit symbols and their companions as they stand in UTF-8 that was taken for a Western encoding, as Excel does.
_GARBLED = {
    sign.encode().decode(encoding, "replace"): sign
    for sign in "♠♥♦♣♤♡♢♧❤\ufe0f–—“”•×èôœ\xa0\ufeff"
    for encoding in ("cp1252", "latin_1")
}


def _legibility(text: str) -> tuple[float, int]:
    """Among equals the shortest wins, as a garbled sign takes several characters."""
    start = text[:4096]
    return len(_CARD_CHARACTER.findall(start)) / max(len(start), 1), -len(text)


def decode(content: bytes) -> str:
    """A file's text, with `\\n` for every line end. Raises `InputError` if it is too large or is no text."""
    from charset_normalizer import from_bytes  # slow to import, and a typed hand does without it

    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
    refuse_foreign_bytes(content)
    # The library ranks by likeness to a language, which cards have none of. So it rules out nothing, and we rank.
    whole_units = content + bytes(len(content) % 2)
    readings = from_bytes(whole_units, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False)
    text = max((str(reading).rstrip("\0\x1a") for reading in readings), key=_legibility)
    start = text[:4096]
    if len(_CONTROL_CHARACTER.findall(start)) > 2 + len(start) // 20:
        raise InputError("This is not a text file. Save it as plain text and try again.")
    for garbled, sign in _GARBLED.items():
        text = text.replace(garbled, sign)
    # Joined files carry a mark at each seam, and a file converted twice has a doubled carriage return.
    return text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str) -> str:
    """The text of a file, or of standard input for `-`. Nothing past the size limit is read."""
    try:
        if path == "-":
            if sys.stdin is None:
                raise InputError("Standard input is closed.")
            content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        else:
            with open(path, "rb") as file:
                content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path!r}: {error.strerror or error}.") from None
    return decode(content)
