"""Text files as people save them: any usual encoding, any line ends, and plain lists of hands."""

import codecs
import csv
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from cards.errors import InputError
from cards.limits import MAX_FILE_BYTES, MAX_TEXT_CHARACTERS

# UTF-32 first, as its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY_STARTS = (b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(128, 256)}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
_NO_ENTRY = re.compile(r'\s*#|[\s,;"]*$')  # a comment, a blank line or a spreadsheet's empty row
_ENTRY_COLUMN = re.compile(r"\b(?:hand|position)s?\b", re.IGNORECASE)


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero byte beside each plain letter.
    start = content.rstrip(b"\0")[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if 8 * abs(even - odd) > len(start):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def decode(content: bytes) -> str:
    """A file's text, with `\\n` for every line end. Raises `InputError` if it is too large or is no text."""
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
    if encoding := _wide_encoding(content):
        text = content.decode(encoding, "replace")
    else:
        try:
            text = content.decode()
        except UnicodeDecodeError:  # byte by byte, as a file edited in two programs can mix encodings
            text = content.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)
    text = text.rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS programs
    start = text[:4096]
    if content.startswith(_BINARY_STARTS) or len(_CONTROL_CHARACTER.findall(start)) > 2 + len(start) // 20:
        raise InputError("This is not a text file. Save it as plain text and try again.")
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


def _cells(line: str, separator: str) -> list[str]:
    if len(line) > 10 * MAX_TEXT_CHARACTERS:  # no row of hands, and past what the csv module accepts
        return []
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


@dataclass(frozen=True)
class _Column:
    """Where a table keeps its entries."""

    separator: str
    index: int
    alone: bool

    @classmethod
    def named_in(cls, header: str) -> "_Column | None":
        if _ENTRY_COLUMN.search(header):
            for separator in ",;\t":
                names = _cells(header, separator)
                for index, name in enumerate(names):
                    if _ENTRY_COLUMN.fullmatch(name):
                        return cls(separator, index, alone=sum(map(bool, names)) == 1)
        return None

    def entry(self, line: str) -> str:
        """The row's cell, or else the whole row, for the reader of hands to judge."""
        cells = _cells(line, self.separator)
        if self.index >= len(cells) or (self.alone and sum(map(bool, cells)) > 1):  # commas inside a hand
            return line.strip()
        return cells[self.index] or line.strip()


def listed_entries(text: str) -> Iterator[tuple[int, str]]:
    """Each line's number and entry, leaving out blank lines and `#` comments.

    Under a header with a column named `hand` or `position`, as in Card Lab's own CSV, the entry is that cell.
    """
    column = None
    for number, line in enumerate(text.replace("\r", "").replace("\0", "\ufffd").split("\n"), 1):
        if _NO_ENTRY.match(line):
            continue
        if header := _Column.named_in(line):
            column = header
        else:
            yield number, column.entry(line) if column else line.strip()
