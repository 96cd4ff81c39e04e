"""Boards written in each format by code that shares nothing with the readers, and ways to damage and to save them."""

import csv
import io
import re
from dataclasses import dataclass
from urllib.parse import quote

RANKS = "AKQJT98765432"
SEATS = ("North", "East", "South", "West")
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"


@dataclass
class Written:
    number: int
    hands: list  # dotted, from North
    dealer: int
    vulnerable: str


def random_boards(rng, count, numbered):
    boards = []
    for number in sorted(rng.sample(range(1, 99), count)) if numbered else range(1, count + 1):
        cards = rng.sample(range(52), 52)
        hands = [
            ".".join("".join(RANKS[c % 13] for c in sorted(cards[seat::4]) if c // 13 == suit) for suit in range(4))
            for seat in range(4)
        ]
        boards.append(Written(number, hands, rng.randrange(4), rng.choice(["None", "NS", "EW", "All"])))
    return boards


def lettered(hand, marks="SHDC", gap=""):
    return gap.join(mark + ranks for mark, ranks in zip(marks, hand.split("."), strict=False))


def deal(board):
    return "N:" + " ".join(board.hands)


def tags(board):
    return [
        f'[Board "{board.number}"]',
        f'[Dealer "{"NESW"[board.dealer]}"]',
        f'[Vulnerable "{board.vulnerable}"]',
        f'[Deal "{deal(board)}"]',
    ]


def pbn(board):
    table = ['[ScoreTable "Names;Lead"]', '"Pair {1" SK', '[Auction "N"]', "1NT Pass 3NT AP", "{ a remark }"]
    return "\n".join(['[Event "Pairs"]', *tags(board), *table, ""])


def pairs(board):
    hands = ",".join(lettered(board.hands[seat]) for seat in (2, 3, 0, 1))
    vulnerable = {"None": "o", "NS": "n", "EW": "e", "All": "b"}[board.vulnerable]
    return f"md|{'3412'[board.dealer]}{hands}|", f"ah|Board {board.number}|", f"sv|{vulnerable}|"


def lin(board):
    md, ah, sv = pairs(board)
    return f"pn|A & B,md,O'Neil,qx|mn|Swiss NT|st||{md}rh||{ah}{sv}mb|p|an|5+ !H; AKQ|pc|SK|pg||"


def vugraph(board):
    md, _, sv = pairs(board)
    return f"qx|o{board.number}|st||{md}{sv}nt|AK and Q9\nsay [Deal]|pg||\nmb|1H|pc|cA|pg||"


def link_by_seat(board):
    hands = "&".join(f"{seat}={lettered(hand)}" for seat, hand in zip("nesw", board.hands, strict=True))
    return f"{VIEWER}{hands}&b={board.number}&d={'nesw'[board.dealer]}&v={pairs(board)[2][3]}&nn=Ann"


def columns(board):
    rows = zip(*([*hand.split("."), "", "", ""][:4] for hand in board.hands), strict=True)
    return "\n".join("".join(f"{' '.join(ranks or '-')} ".ljust(20) for ranks in row) for row in rows) + "\n"


def dds(board):
    vulnerable = ["None", "All", "NS", "EW"].index(board.vulnerable)
    answers = 'FUT 2 2 3 14 12 0 0 5 5 \nTABLE 5 8 5 8 6 6 6 6\nPAR "NS -110" "EW 110" "NS:EW 2S" "EW:EW 2S"'
    return f'PBN {board.dealer} {vulnerable} 0 0 "{deal(board)}" \n{answers}\nPLAY 4 "CTC4CACJ" \nTRACE 2 3 3'


def row(*cells, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerow(cells)
    return text.getvalue()[:-1]


def big_deal(board):
    vulnerable = board.vulnerable.replace("None", "-")
    cells = [*".".join(board.hands).split("."), board.number, f"{'NESW'[board.dealer]}/{vulnerable}"]
    return ",".join(f'"{cell}"' for cell in cells)


def seat_lines(board):
    hands = (f"{seat}: {lettered(hand, '♠♥♦♣', ' ')}" for seat, hand in zip(SEATS, board.hands, strict=True))
    return "\n".join([f"Board {board.number}, dealer {SEATS[board.dealer]}, {board.vulnerable} vul", *hands])


@dataclass
class Format:
    board: object  # writes one
    header: str = ""
    footer: str = ""
    numbered: bool = True
    with_conditions: bool = True  # the dealer and the vulnerability
    comment: str = "# a comment on AKQ4.J92.K7.Q852"

    def text(self, boards):
        return "\n".join(filter(None, [self.header, *boards, self.footer])) + "\n"


SUMMARY = "Generated 5 hands\nProduced 5 hands\nInitial random seed 1234567892\nTime needed    0.012 sec"
PLAIN = {"numbered": False, "with_conditions": False}
FORMATS = {
    "pbn": Format(pbn, "% PBN 2.1", comment='{ [Deal "N:AKQ4.J92.K7.Q852 - - -"] }'),
    "pbn, deal first": Format(lambda b: "\n".join([*reversed(tags(b)), ""]), comment="; a comment"),
    "pbn, run together": Format(lambda b: "\n".join(tags(b)), comment="% a comment"),
    "lin": Format(lin, comment="nt|a comment|"),
    "lin, bare": Format(lambda b: "".join(pairs(b)), comment="nt|a comment|"),
    "lin, heading first": Format(lambda b: "".join(reversed(pairs(b))), comment="nt|a comment|"),
    "vugraph": Format(vugraph, "vg|Final,1,I,1,9,A,0,B,0|\npn|a,b,c,d|pg||", comment="nt|a comment|"),
    "links": Format(lambda b: f"See {VIEWER}bbo=y&lin={quote(lin(b))} for this one"),
    "links, unencoded": Format(lambda b: f'<iframe src="{VIEWER}lin={lin(b)}" height="350"></iframe>'),
    "links by seat": Format(lambda b: f"[here]({link_by_seat(b)})."),
    "printall": Format(lambda b: f"{b.number:4}.\n{columns(b)}", footer=SUMMARY, with_conditions=False),
    "columns": Format(columns, **PLAIN),
    "oneline": Format(lambda b: "n {} e {} s {} w {} ".format(*b.hands), footer=SUMMARY, **PLAIN),
    "dds": Format(dds, "NUMBER 5 ", numbered=False),
    "gib": Format(lambda b: "{3} {0} {1} {2}:7A7A6565999988887676".format(*b.hands), **PLAIN),
    "deals": Format(deal, **PLAIN),
    "deal tags": Format(lambda b: tags(b)[3], **PLAIN),
    "labelled deals": Format(lambda b: f"Board {b.number}: {deal(b)} (a slam)", with_conditions=False),
    "seat lines": Format(seat_lines),
    "bigdeal": Format(big_deal),
    "deal column": Format(
        lambda b: row("two\nlines, here", b.number, deal(b), "NESW"[b.dealer], b.vulnerable),
        "Note,Board no.,Deal,Dealer,Vul",
    ),
    "seat columns": Format(
        lambda b: row(b.number, SEATS[b.dealer], b.vulnerable, *b.hands[::-1], separator=";"),
        "Deal;Dealer;Vulnerable;West;South;East;North",
    ),
    "lin column": Format(lambda b: row(lin(b), "Ann", separator="\t"), "LIN\tplayer"),
}


def damaged(written, write, rng):
    """A board's text, with one fault in its cards."""
    seat = rng.randrange(4)
    hand = written.hands[seat]
    place = rng.choice([index for index, rank in enumerate(hand) if rank != "."])
    other = rng.choice([rank for rank in RANKS if rank != hand[place]])
    hands = list(written.hands)
    fault = rng.choice(["no rank", "another rank", "a card more", "no cards"])
    hands[seat] = (
        hand[:place] + {"no rank": "Z", "another rank": other}.get(fault, other + hand[place]) + hand[place + 1 :]
    )
    if fault == "no cards":
        text = write(written)
        without = re.sub(r'\[Deal "[^\n]*\]\n?|md\|[^|]*\|', "", text)
        if without.strip() and without != text:
            return without
    return write(Written(written.number, hands, written.dealer, written.vulnerable))


def saved_again(text):
    """As Windows, its editors and its spreadsheets save a text."""
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252"):
        if encoding != "cp1252" or text.isascii():
            yield ("Zoë’s evening\n\n" * (encoding == "cp1252") + text).replace("\n", "\r\n").encode(encoding)
    yield text.replace("\n", "\r").encode()
    yield text.rstrip("\n").encode() + b"\x1a"
    yield text.replace("\n", " \n").encode()
