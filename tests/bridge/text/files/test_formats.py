import csv
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.bridge.game.boards import Board, ListedHand, Problem
from cards.bridge.game.deals import deal_text
from cards.bridge.text.files import holds_deals, read_items, read_one_deal
from cards.decks import BRIDGE
from cards.errors import InputError
from cards.textfiles import decode, read_text
from cards.textfiles.progress import reporting_to
from tests.bridge.support import REAL_FILES, bits

N, E, S, W = "AKQ2.T98.765.432", ".AKQJ2.T98.98765", "JT98.7.AKQJ2.AKT", "76543.6543.43.QJ"
DEAL = tuple(map(bits, (N, E, S, W)))
TAG = f'[Deal "N:{N} {E} {S} {W}"]'
LIN_N, LIN_E, LIN_S, LIN_W = (
    "".join(letter + ranks for letter, ranks in zip("SHDC", hand.split("."), strict=True)) for hand in (N, E, S, W)
)
MD = f"md|3{LIN_S},{LIN_W},{LIN_N},{LIN_E}|"
SECOND_DEAL = "This game has a second Deal tag, which is ignored. A blank line must come between games."
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"


def summary(text):
    """Each board as its name, and each problem as its message."""
    items = list(read_items(text))
    assert all(item.deal == DEAL for item in items if isinstance(item, Board))
    return [item.name if isinstance(item, Board) else item.message for item in items]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f'[Board "7"] {TAG}', [7]),
        (f'{TAG}[Board "7"]{TAG}[Board "8"]', [7, 8]),
        (f'[Board "7"]\n\n{TAG}\n\n[Board "9"]\n\n{TAG}', [7, 9]),
        (f'{TAG}\n\n[Board "9"]\n{TAG}\n\n{TAG}', [1, 9, 3]),
        (f'[ board  "A1" ]\n[DEAL "w:{W} {N} {E} {S}"]'.lower(), ["a1"]),
        (f'[Deal "E:{E} {S} {W} -"]\n[Deal "S:{S} {W} {N}"]\n[Deal "N:{N} ... {S} {W}"]', [1, 2, 3]),
        (f'[Deal "N:{N} -{E} {S} 76543.6543.43."]'.replace("T", "10"), [1]),
        (f'[Deal "N:{N} {E}\n {S} {W}"]', [1]),
        (f'% [Deal "x"]\n; [Deal "x"]\n{{ [Deal "x"]\n\n[Board "3"] }} {TAG} ; [Board "4"]', [1]),
        (f'[Event "a {{ b; c"] {TAG}\n{{ never closed\n\n{TAG} {{ closed }}', [1, 2]),
        (f'[Event "The "Big" one"][Site "C:\\"] [Date 2020] [Note "x] [Room "\\"a\\""] {TAG}', [1]),
        (f'[Board "5"]{TAG}\n\n[Board "#"][Deal "#"]\n\n[Board "6"][Deal "#"]', [5, 5, 6]),
        (f'[Board "##5"]{TAG}\n\n{TAG}\n\n[Board "6"]{TAG}\n\n{TAG}', [5, 5, 6, 4]),
        (f'[Board "5"]{TAG}\n\n[Result "9"]\n\n[Board "5"][Result "8"]', [5]),
        (
            f'[Board "4"]\n\n[Board "5"]{TAG}\n\n[Board "6"]',
            ["Board 4: No deal is given.", 5, "Board 6: No deal is given."],
        ),
        (f'[Board "4"][Deal ""]\n\n[Board "5"]{TAG}', ["Board 4: No cards are given.", 5]),
        (f'[Deal "N:{N} {N} - -"]{TAG}', ["Board 1: North and East both hold the 4 of clubs.", 2]),
        (f'[Deal "N:A{N} - - -"]', ["Board 1: North has the ace of spades twice."]),
        (f'[Deal "N:{N}J {E} {S} -"]', ["Board 1: North has 14 cards; a hand has 13."]),
        (f'[Deal "N:{N} Z{E} - -"]', ["Board 1: East's hand has 'Z', which is no rank."]),
        (f"pn|a,b,c,d|st||{MD}rh||ah|Board 12|sv|o|\npn|,,,|{MD}ah|Board 13|", [12, 13]),
        (f"{MD}\n{MD}".lower(), [1, 2]),
        (f"ah|Board 3|{MD}ah|Board 4|{MD}", [3, 4]),
        (
            f"vg|x|\nqx|o46|{MD}nt|md|nt|a|b|\nqx|c46|{MD}qx|o47|qx|c47|{MD}qx|o48|",
            [46, 46, 47, "Board 48: No deal is given."],
        ),
        (f"md|\n3{LIN_S[:9]}\n{LIN_S[9:]},\n{LIN_W},{LIN_N},|", [1]),
        (f"md|3{LIN_S[1:]},,{LIN_N},{LIN_E[1:]}|", [1]),
        (f"md|{LIN_S},{LIN_W},{LIN_N}", [1]),
        (f"md|3{LIN_S},{LIN_S}|{MD}", ["Board 1: South and West both hold the ace of clubs.", 2]),
        (f"N:{N} {E} {S} {W}\n\n W:{W} {N} {E} -", [1, 2]),
        (VIEWER + "bbo=y&lin=" + quote(f"pn|a,b,c,d|{MD}ah|Board 9|"), [9]),
        (VIEWER + "lin=" + quote(quote(MD)), [1]),
        (quote(f"pn|a,b,c,d|{MD}ah|Board 9|"), [9]),
        (f"""<html><a href="{VIEWER}bbo=y&myhand=M-1" onclick="hv_popuplin('pn|a|{MD}ah|Board%209|');">""", [9]),
        (rf'[Board "a\\b"]{TAG}', ["a\\b"]),
        (rf'[Board "a \"b\" \\"]{TAG}', ['a "b" \\']),
        (f"{VIEWER}lin=st||{MD}ah|Board%202|", [2]),
        (f"{VIEWER}n={LIN_N}&amp;e={LIN_E}&S={LIN_S}&b=4&a=pp".lower(), [4]),
        (f'[Board "1"]\n[Board "9"]\n{TAG}\n\n[Board "2"]\n{TAG}\n{TAG}', [1, 2]),
        (f'[Board "1"]\n{TAG}\n[Deal "N:{N}"]', [1, SECOND_DEAL]),
        (f'[Board "1"]\n{TAG[1:]}\n\n{TAG}', ['Board 1: The Deal tag is damaged. It should read [Deal "N:..."].', 2]),
        (f'{TAG} {{ a {{b}} [Deal "x"] }}', [1]),
        (f'Dear Bob, here is the 3NT with AKQ of clubs\n[Board "4"]\n{TAG}', [4]),
        (f'{MD}nt|see\n[Board "3"]\n[Deal "x"]|pg||', [1]),
        (f"mn|Swiss NT|{MD}zz|at|{MD}", [1, 2]),
        (f"pn|a|st||sv|o|\npn|a|{MD}sv|n|", ["Board 1: No deal is given.", 2]),
        (f"{MD}sv|o\n{MD}m|{MD[3:]}\n{MD}", [1, 2, "Board 3: The deal's md tag is damaged.", 4]),
        (f'<a href="{VIEWER}lin={MD}">{VIEWER}lin={MD}</a>', [1]),
        ("https://example.org/?url=" + quote(VIEWER + "lin=" + quote(MD), safe=""), [1]),
        (f"n {N}\ne {E}\ns {S}\nw {W}\n" * 2, [1, 2]),
        (f"Board 3\nBoard 4\nN:{N} {E} {S} -\n9,N:{N} {E} {S} -", ["Board 3: No deal is given.", 4, 9]),
        (f"Hand,North,South,Deal\n2,Ann,Bob,N:{N} {E} {S} {W}\n3,Cy,Di,", [2, "Board 3: No cards are given."]),
        (f"| Board | Deal |\n|---|---|\n| 3 | N:{N} {E} {S} {W} |", [3]),
        ("W;N;E;S\n76543;AKQ2;;JT98\n6543;T98;AKQJ2;7\n43;765;T98;AKQJ2\nQJ;432;98765;AKT", [1]),
        (f"<!DOCTYPE html>\n<p>Hello</p>\n<iframe src='{VIEWER}lin={MD}'></iframe>\n<p>Bye</p>", [1]),
        (f"{VIEWER}n=sAKQxhT98d765cxxx&e={LIN_E}&s={LIN_S}", [1]),
    ],
)
def test_files_as_they_come(text, expected):
    assert holds_deals(text)
    assert summary(text) == expected


def test_the_files_that_were_misread():
    deals = [
        read_one_deal("N:AKQ4.J92.K7.Q852 J5.AKT8.QJ96.T73 T987.Q7.AT53.AK4 632.6543.842.J96"),
        read_one_deal("N:AKQJ5432..K7.Q85 T9.AKT98.QJ96.T7 876.QJ7.AT53.AK4 .65432.842.J9632"),
    ]
    boards = [(1, deals[0], "None"), (2, deals[1], "NS")]
    cases = Path(__file__).parents[3] / "fixtures" / "cases"
    for name, expected in {"myhands.html": boards, "encoded-board.lin": boards[:1]}.items():
        items = read_items(read_text(str(cases / name)))
        assert [(item.name, item.deal, item.vulnerable) for item in items] == expected


@pytest.mark.parametrize("game", ['[Board "{}"]\n{}\n', '[Event "x"]\n\n{1}\n\n[Board "{0}"]\n\n'])
def test_games_that_run_together_are_read_as_they_come(game):
    text, shares = "".join(game.format(number, TAG) for number in range(5000, 7000)), []
    with reporting_to(shares.append):
        items = read_items(text)
        assert next(items).name == 5000 and max(shares, default=0) < 0.5
        assert [board.name for board in items] == list(range(5001, 7000))
    assert shares == sorted(shares) and shares[-1] > 0.7


def test_the_whole_hands_of_a_partial_deal_are_kept_and_the_rest_reported():
    board, problem = read_items(f'\n[Board "3"]\n[Deal "N:{N} - JT.7.. -"]')
    assert board == Board(3, 3, (bits(N), 0, bits("JT.7.."), 0))
    assert problem == Problem(3, "Board 3: South has only 3 of 13 cards.", 3)


@pytest.mark.parametrize(
    ("text", "words"),
    [(f"{N} {E} {S} {W}", "whose hand comes first"), (VIEWER + "myhand=M-1", "never fetches"), ("AKQ", "")],
)
def test_what_cannot_be_read_is_a_problem(text, words):
    (problem,) = read_items(text)
    assert words in problem.message


@pytest.mark.parametrize("line", ["AK|QJT987|AT|KQ2", "Table 5: AK.QJT987.AT.KQ2", "Play 3NT with AK.QJT987.AT.KQ2"])
def test_a_hand_that_opens_like_another_format(line):
    assert list(read_items(line)) == [ListedHand(1, bits("AK.QJT987.AT.KQ2"))]


def test_a_list_of_hands():
    first, problem, last = read_items(f"# Friday\n{N}\nAKQ.AKQ.AKQ.AKQ\n♠J1098 ♥7 ♦AKQJ2 ♣AK10\n")
    assert (first, last, problem.line) == (ListedHand(2, bits(N)), ListedHand(4, bits(S)), 3)
    assert not any(map(holds_deals, [N, "S: AKT4\nH: QJ9\nD: 763\nC: A82", "S: A.K.Q.J H: A.K.Q D: AKQ C: AKQ"]))
    for text in ("", "% PBN 2.1\n"):
        with pytest.raises(InputError, match="No hands"):
            list(read_items(text))


def real_files():
    if not REAL_FILES.is_dir():
        return [pytest.param("", 0, marks=pytest.mark.skip(reason="the sample files are not here"))]
    rows = csv.DictReader((REAL_FILES / "SOURCES.tsv").read_text().splitlines(), delimiter="\t")
    return [(row["file"], int(row["distinct_hands"])) for row in rows]


def saved_in_other_ways(text):
    text = text.replace("West", "Zoë").replace("p1", "Zoë")
    for encoding in ("utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be"):
        for line_end in ("\n", "\r\n", "\r"):
            yield text.replace("\n", line_end).encode(encoding)
    edits = [
        (r"\]\n\[", "] ["),
        (r"\]\n", "] ; a remark\n{ and\n\nanother }\n"),
        (r"\n\s*\n", "\n"),
        (r"\n", "\n\n"),
        (r'(\[Deal "\S+ \S+ \S+) \S+"', r'\1 -"'),
        (r'(\[Deal "\S+ \S+ \S+) \S+"', r'\1"'),
        (r'\[(Event|Site|Date) ".*"\]', r'[\1 "#"]'),
        (r"(\|md\|[^|]*\|)", r"\1\n"),
        (r"\|", "|\n"),
        (r"pn\|[^|]*\|", ""),
        (r"(?<=[\dAKQJT,])[SHDC](?=[HDC,])", ""),
    ]
    for edited in (text.lower(), text.upper(), *(re.sub(old, new, text) for old, new in edits)):
        yield edited.encode()


@pytest.mark.parametrize(("name", "distinct_hands"), real_files())
def test_real_files_however_they_are_saved(name, distinct_hands):
    text = (REAL_FILES / name).read_text()
    expected = [(board.name, board.deal) for board in read_items(text)]
    hands = {hand for _, deal in expected for hand in deal}
    assert len(hands) == distinct_hands and {hand.bit_count() for hand in hands} == {13}
    for content in saved_in_other_ways(text):
        assert [(board.name, board.deal) for board in read_items(decode(content))] == expected


PIECES = [
    *'[]"{};%#\\|,.:-\n x?&=²ß',
    "Deal ",
    "Board ",
    "md|",
    "qx|",
    "ah|",
    "N:",
    "10",
    N,
    LIN_S,
    TAG,
    MD,
    VIEWER,
    "lin=",
]


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join))
def test_no_text_raises_anything_but_our_own_error(text):
    for opening in ("", '[Deal "', "md|", VIEWER + "n=", VIEWER + "lin=", "N:", "North "):
        with suppress(InputError):
            assert len(read_one_deal(opening + text)) == 4
        try:
            items = list(read_items(opening + text))
        except InputError:
            continue
        for deal in (item.deal for item in items if isinstance(item, Board)):
            assert sum(deal) == deal[0] | deal[1] | deal[2] | deal[3] <= BRIDGE.full


@pytest.mark.parametrize(
    "text",
    [
        f"N:{N} {E} {S} {W}",
        f"N:{N}\n{E}\n{S}\n{W}",
        f'[Board "1"]\n{TAG}\n\n[Board "1"]\n{TAG}',
        VIEWER + "lin=" + quote(MD + "mb|p|" * 500),
        f"South: {LIN_S} west {W}\nNorth\nS: AKQ2\nH: 1098\nD: 765\nC: 432",
        f"N: {LIN_N}\nE: {LIN_E}\nS: {LIN_S}",
        f"N: {N}\nE: {E}\nS: {S}",
        f"N:{N}\nW:{W}\nS:{S}",
    ],
)
def test_one_deal_as_it_is_pasted_or_typed(text):
    assert read_one_deal(text) == DEAL


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (N, "Say whose"),
        (f"North {N} North {S}", "North is given twice"),
        (f"East {N}Z", "East: "),
        (TAG + TAG.replace("N:", "E:"), "more than one board"),
        (VIEWER + "linurl=x", "never fetches"),
    ],
)
def test_what_is_not_one_deal(text, words):
    with pytest.raises(InputError, match=words):
        read_one_deal(text)


def test_a_deal_in_the_making_is_read_back():
    for deal in [(1, 0, 0, 0), (0, 0, bits(S), 1 << 12), (0, bits(E), bits(S), 0)]:
        assert read_one_deal(deal_text(deal)) == deal
