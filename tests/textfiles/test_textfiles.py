import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.errors import InputError
from cards.limits import MAX_FILE_BYTES
from cards.textfiles import decode, read_text
from cards.textfiles.lists import Listing, listed_entries


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends(encoding, line_end):
    text = "♠AKQJ ♥AKQ ♦AKQ ♣AKQ\n\n# Zoë\n"
    assert decode(text.replace("\n", line_end).encode(encoding)) == text


def test_old_and_mixed_encodings():
    assert decode(b"a name with a stray \0 in it").endswith("\0 in it")
    assert decode("Zoë’s – hand".encode("cp1252") + b"\x1a") == "Zoë’s – hand"
    assert decode("Zoë\n".encode("latin-1") + "♠A ♥K".encode()) == "Zoë\n♠A ♥K"
    assert decode("♠A ♥K – Zoë’s".encode().decode("cp1252").encode()) == "♠A ♥K – Zoë’s"


@pytest.mark.parametrize("content", [b"PK\x03\x04abc", b"%PDF-1.7", bytes(range(256))])
def test_other_files_are_refused(content):
    with pytest.raises(InputError, match="not a text file"):
        decode(content)


def test_reading_files_and_standard_input(tmp_path, monkeypatch):
    path = tmp_path / "hands.txt"
    with pytest.raises(InputError, match="Cannot read"):
        read_text(str(path))
    path.write_bytes(b"a" * MAX_FILE_BYTES)
    assert len(read_text(str(path))) == MAX_FILE_BYTES
    path.write_bytes(b"a" * (MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match="20 MB"):
        read_text(str(path))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("♠A\r\n".encode("utf-16"))))
    assert read_text("-") == "♠A\n"


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("# mine\n\n A, K \n;;\nQ", [(3, "A, K"), (5, "Q")]),
        ('board,hand\n1,"A, K"\n2,\n', [(2, "A, K"), (3, "")]),
        ("Friday\nPosition;note\nA;good\n", [(3, "A")]),
        ("hand\nA, K\nQ,,\n", [(2, "A, K"), (3, "Q,,")]),
        ("my hand\nA", [(2, "A")]),
        ("AKQ\nnonsense\nRound 2\n```\nKQJ", [(1, "AKQ"), (2, "nonsense"), (5, "KQJ")]),
        ("♠ AKQ\nJ10\n987\n♣ AKQJ\nKQJ", [(1, "♠ AKQ\nJ10\n987\n♣ AKQJ"), (5, "KQJ")]),
        ('note,hand\n"Ann,AKQJT\nBob,KQJT9\n"Cy",QJT98', [(2, "AKQJT"), (3, "KQJT9"), (4, "QJT98")]),
        ('note,hand\n"Ann,AKQJT\nBob,KQJT9\nCy",QJT98', [(2, "AKQJT"), (3, "KQJT9"), (4, "QJT98")]),
        ('hand,note\nAKQ,"open\nKQJ,"two\nlines"\nQJT,', [(2, "AKQ"), (3, "KQJ"), (5, "QJT")]),
        ("id,hand\n#N/A,AKQ\n# old,KQJ\nid,hand\n#2,QJT\nTotal,", [(2, "AKQ"), (5, "QJT")]),
        ("Clubs;Diamonds;Hearts;Spades\nQ8;K7;;AKQ", [(2, "♠AKQ ♥ ♦K7 ♣Q8")]),
        ("sep=:\nhand:position\nAKQ:AKQ|Js", [(3, "AKQ|Js")]),
    ],
)
def test_listed_entries(text, entries):
    assert list(listed_entries(text)) == entries == list(Listing(text))


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary() | st.text('hand,;"\t\r\n#A').map(lambda text: f"hand\n{text}".encode()))
def test_any_content_is_read_or_refused(content):
    try:
        text = decode(content)
    except InputError:
        return
    assert all(0 < line <= text.count("\n") + 1 for line, _ in listed_entries(text))
