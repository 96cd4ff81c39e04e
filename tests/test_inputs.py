"""Inputs of the kinds that bridge programs write and players type, through the command."""

import json
from pathlib import Path

import pytest

from cards import bridge, piquet
from cards.cli import main
from cards.euchre.text.reading import read_position
from tests.bridge.text.files.writers import VIEWER, saved_again

FILES = Path(__file__).parent / "fixtures" / "inputs"
A = "AKQ4.J92.K7.Q852 J5.AKT8.QJ96.T73 T987.Q7.AT53.AK4 632.6543.842.J96"
B = "AKQJ5432..K7.Q85 T9.AKT98.QJ96.T7 876.QJ7.AT53.AK4 .65432.842.J9632"
ONE, TWO, SURE = "AKQ4.J92.K7.Q852", "AKQJ5432..K7.Q85", "AKQJ.AKQ.AKQ.AKQ"


def board(name, deal):
    return [(name, seat, hand) for seat, hand in zip("NESW", deal.split(), strict=True)]


def hands(*dotted):
    return [(None, None, hand) for hand in dotted]


def reported(name):
    return [(name, None, None)]


def answers(capsys, *arguments):
    status = main([*map(str, arguments), "--json"])
    records = map(json.loads, capsys.readouterr().out.splitlines())
    found = [(record.get("board"), record.get("seat"), record.get("hand")) for record in records]
    assert status == (2 if any(hand is None for *_, hand in found) else 0)
    return found


READINGS = {
    "four-columns.txt": board(1, A),
    "dealer-printall.txt": board(1, A),
    "links-titled.txt": [*board(5, A), (6, "S", TWO)],
    "list-with-deal-tag.txt": hands(SURE) + board(1, A) + board(2, B),
    "list-with-lin-first.txt": hands(ONE, TWO) + board(5, A),
    "board-without-deal.lin": board(1, A) + reported(2) + board(3, B),
    "link-in-comment.pbn": board(1, A),
    "brace-in-comment.pbn": board(1, A),
    "hand-col-deals.csv": board(7, A) + board(12, B),
    "cell-says-hand.csv": hands(SURE, ONE),
    "numbered-rows.csv": hands(ONE, SURE, TWO),
    "board-after-deal.pbn": reported(1) + board(2, A) + board(3, B),
    "brace-in-name.pbn": board(1, A) + board(2, B),
    "suit-letters.pbn": board(1, A),
    "club-void-extra-dot.pbn": board(1, f"{ONE} J532.AKT8.QJ962. T987.Q7.AT53.AK4 6.6543.84.JT9763"),
    "dealer-oneline.txt": board(1, A) + board(2, B),
    "dds-list.txt": board(1, A),
    "gib-list.txt": board(1, A),
    "bigdeal.csv": board(1, A),
    "seats.csv": board(1, A),
    "deal-col.csv": board(7, A),
    "title-row.csv": hands(ONE),
    "sep-line.csv": hands(ONE),
    "newline-in-cell.csv": hands(ONE),
}


@pytest.mark.parametrize("name", READINGS)
def test_a_file_as_it_is_and_as_windows_saves_it(capsys, tmp_path, name):
    assert answers(capsys, "bridge", "--file", FILES / name) == READINGS[name]
    for content in saved_again((FILES / name).read_text()):
        (tmp_path / name).write_bytes(content)
        assert answers(capsys, "bridge", "--file", tmp_path / name) == READINGS[name], content


@pytest.mark.parametrize(
    ("typed", "seat", "hand"),
    [
        ("♠ A8\nKQJ4\n-\n♣ KJ98652", None, "A8.KQJ4..KJ98652"),
        ("s AKQ.JT9.8765.432", None, "AKQ.JT9.8765.432"),
        (f'<iframe src="{VIEWER}s=sakq4hj92dk7cq852#top"/>', "S", ONE),
        (f"{VIEWER}lin=pn|A & B,w,n,e|md|1SAKQ4HJ92DK7CQ852,,,|", "S", ONE),
        (f"{ONE} 15 HCP", None, ONE),
    ],
)
def test_a_typed_hand_in_the_command_in_a_file_and_in_the_function(capsys, tmp_path, typed, seat, hand):
    (tmp_path / "hand.txt").write_text(typed, "utf-8")
    for arguments in ([typed], ["--file", tmp_path / "hand.txt"]):
        assert answers(capsys, "bridge", *arguments) == [(seat and 1, seat, hand)]
    assert bridge.analyse(typed).hand == hand


def test_a_piquet_hand_that_lost_its_red_symbols():
    assert piquet.classify("♠ AKQ\nJ10\n987\n♣ AKQJ").hand == "AKQ.JT.987.AKQJ"


def test_small_cards_are_settled_over_the_whole_deal(capsys):
    typed = "North: ♠AKxx ♥Qxx ♦Kxx ♣Axx\nEast: ♠Qxx ♥Kxx ♦Qxxx ♣Kxx\nSouth: ♠Jxx ♥AJxx ♦Axx ♣Qxx"
    deal = "AK32.Q32.K32.A32 Q54.K54.Q654.K54 J76.AJ76.A87.Q76 T98.T98.JT9.JT98"
    assert answers(capsys, "bridge", typed) == board(1, deal)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Rd Ad 9c Ts 9h|Td|PPP", "9cTs9hJdAd|Td|PPP"),
        ("R L As 9h Td|9c|", "JcJsAs9hTd|9c"),
        ("RLAKT|9h|P", "ThJhKhAhJd|9h|P"),
        ("Jh Ah Kh xs xc|9s|P", "9cTsJhKhAh|9s|P"),
        ("Jc Qc Ad 9d 9h|Jh|PPPPPC|Kd Ad xd xd", "JcQc9h9dAd|Jh|PPPPPC|KdAdTdQd"),
        ("Jc Qc Jh Ah 9d Js", "JcQcJhAh9d|Js"),
        ("JcTsAsAhTd|Js|Pass Pass Pass Order", "JcTsAsAhTd|Js|PPPT"),
        ("JcTsAsAhTd|Js|pass, pass, pass, pick it up", "JcTsAsAhTd|Js|PPPT"),
        ("S3: JcTsAsAhTd|Js|PP", "JcTsAsAhTd|Js|PP"),
    ],
)
def test_a_euchre_position(typed, meant):
    assert str(read_position(typed)) == meant


@pytest.mark.parametrize(
    ("game", "content", "words"),
    [
        ("bridge", (FILES / "one.dup").read_bytes(), ["Duplimate", "PBN"]),
        ("bridge", (FILES / "one.dlm").read_bytes(), ["Duplimate", "PBN"]),
        ("euchre", (FILES / "trickster.ptn").read_bytes(), ["Trickster"]),
        ("bridge", (FILES / "trickster.ptn").read_text("utf-8").encode("utf-16"), ["Trickster"]),
        ("bridge", b"%PDF-1.7\n1 0 obj", ["PDF", "PBN"]),
        ("piquet", b"PK\x03\x04" + bytes(26) + b"[Content_Types].xml", ["Excel", "CSV"]),
        ("bridge", b"<!DOCTYPE html>\n<p>Results</p>\n<p>AKQ</p>", ["web page"]),
        ("euchre", b'{\n  "fileType": "Euchre Game Notation",\n  "deals": []\n}', ["cardlab review"]),
        ("piquet", (FILES / "suit-letters.pbn").read_bytes(), ["cardlab bridge"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_format_that_is_not_read_gets_one_line(capsys, tmp_path, game, content, words):
    (tmp_path / "file").write_bytes(content)
    status = main([game, "--file", str(tmp_path / "file")])
    out, err = capsys.readouterr()
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert all(word in err for word in words)
