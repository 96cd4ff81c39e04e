"""Text files as people save them. Here bytes become text; `lists` and `sheets` find the entries in it."""

import re
import sys

from cards.errors import InputError
from cards.limits import MAX_FILE_BYTES
from cards.textfiles.foreign import refuse_foreign_bytes

_ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_END_OF_FILE = "\x1a"  # as DOS marks it


def decode(content: bytes) -> str:
    """A file's text, with `\\n` for every line end. Raises `InputError` if it is too large or is no text."""
    import chardet  # both are slow to import, and a typed hand does without them
    import ftfy

    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
    refuse_foreign_bytes(content)
    content = content.removesuffix(_END_OF_FILE.encode())
    encoding = chardet.detect(content, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError("This is not a text file. Save it as plain text and try again.")
    text = content.decode(encoding, "replace").rstrip("\0" + _END_OF_FILE)
    # Excel takes UTF-8 for a Western encoding. The test spares any other large file some seconds.
    if re.search("[ÂÃâïð][^\0-\x7f]", text):
        text = ftfy.fix_encoding(text).replace("♠".encode().decode("cp1252"), "♠")  # it takes that one for words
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
