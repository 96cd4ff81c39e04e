"""Formats that Card Lab does not read. Each gets one line that names it and says what to export."""

import re

from cards.errors import InputError

WEB_PAGE = "<!doctype html|<html"

_EXPORT_PBN = "Export the boards as PBN from the program that made it."
_EXPORT = "Export bridge boards as PBN or LIN, or write the hands as plain text, one a line."
_SAVE_AS_TEXT = "Save a sheet as CSV, or a document as plain text."

_BINARY = {
    rb"%PDF-": f"This is a PDF, not a text file. {_EXPORT}",
    rb"PK\x03\x04.{26}(?:\[Content_Types|_rels/|docProps/|xl/|word/|mimetype)|\xd0\xcf\x11\xe0": (
        f"This is an Excel, Word or other office document, not a text file. {_SAVE_AS_TEXT}"
    ),
    rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "This is a zip or other archive, not a text file. Unpack it first.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyphei": f"This is a picture, not a text file. {_EXPORT}",
    rb".{4}Standard (?:Jet|ACE) DB": f"This is a Bridgemate or Access database, not a text file. {_EXPORT_PBN}",
    # Three hands as two digits a card (DUP and BRI), or the suits as the symbols of DOS (DGE).
    rb"(?:[0-4][0-9]|5[0-2]){39}|\x06\w*\x03\w*\x04\w*\x05": f"This is a Duplimate file. {_EXPORT_PBN}",
}
_TEXT = {
    r"\[Document\]": f"This is a Duplimate file (DLM). {_EXPORT_PBN}",
    r"(?:[0-4][0-9]|5[0-2]){39}": f"This is a Duplimate file. {_EXPORT_PBN}",
    r"% ?RB[NX]\b": f"This is Richard's Bridge Notation (RBN). {_EXPORT_PBN}",
    r'% ?PTN\b|(?:\[[^\n]*\n\s*)*?\[GameCode "(?!bridge)': (
        "This is Trickster's export (PTN), which Card Lab does not read. "
        "Write each euchre position on a line of its own, as in JcTsAsAhTd|Js|PPP."
    ),
    r'\{.*"Euchre (?:Game|Match) Notation"': (
        "This is a whole game or match in Euchre Game Notation. Open it with: cardlab review FILE"
    ),
}
# These may wrap something that is read, such as a link in a web page.
_WRAPPERS = {
    r"\{\\rtf": f"This is a rich text document (RTF). {_SAVE_AS_TEXT}",
    WEB_PAGE: f"This is a web page (HTML). {_EXPORT}",
    r"<\?xml": f"This is an XML file. {_EXPORT}",
    r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:': f"This is a JSON file. {_EXPORT}",
}
_BRIDGE_FILE = r'% ?PBN\b|\[(?:event|board|deal) "|(?:pn|vg|qx|md|st)\|'
_BRIDGE_DEAL = r'\[deal\s*"|(?:\b|%7c)md(?:\||%7c)|handviewer'
_OPENING = 4096


def refuse_foreign_bytes(content: bytes) -> None:
    for signature, message in _BINARY.items():
        if re.match(signature, content[:_OPENING], re.DOTALL):
            raise InputError(message)


def refuse_foreign_text(text: str, *, for_bridge: bool) -> None:
    opening = text.lstrip()[:_OPENING]
    for signature, message in (_TEXT | _WRAPPERS).items():
        if re.match(signature, opening, re.IGNORECASE | re.DOTALL):
            if for_bridge and signature in _WRAPPERS and re.search(_BRIDGE_DEAL, text, re.IGNORECASE):
                return
            raise InputError(message)
    if not for_bridge and re.match(_BRIDGE_FILE, opening, re.IGNORECASE):
        raise InputError("This is a file of bridge boards (PBN or LIN). Open it with: cardlab bridge --file FILE")
