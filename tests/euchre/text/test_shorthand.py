"""Positions as players write them."""

import re
from random import Random

import pytest

from cards import AmbiguousInputError, InputError
from cards.decks import EUCHRE
from cards.euchre.text.reading import read_cards_alone, read_position
from tests.euchre.deals import random_history

PLAIN = "JcTsAsAhTd|Js|"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Rd Ad 9c Ts 9h|Td|PPP", "JdAd9cTs9h|Td|PPP"),
        ("R L As 9h Td|9c|", "JcJsAs9hTd|9c"),
        ("RLAKT|9h|P", "JhJdAhKhTh|9h|P"),
        ("r l a k 10|9h", "JhJdAhKhTh|9h"),
        ("RLAs9hTd|9c", "JcJsAs9hTd|9c"),
        ("R-L-A-9s-Td|9c", "JcJsAc9sTd|9c"),
        ("RL AKs 9h|9c", "JcJsAsKs9h|9c"),
        ("R♦ L♦ A♦ 9♣ 10♠|10♦", "JdJhAd9cTs|Td"),
        ("Rd Lh Ad 9c Ts|Td", "JdJhAd9cTs|Td"),
        ("R L ♠A ♥9 ♦10|♣9", "JcJsAs9hTd|9c"),
        ("R L, A K of hearts, 9 of diamonds|9c", "JcJsAhKh9d|9c"),
        ("right bower, left bower, ace, 9h, Td|9c", "JcJsAc9hTd|9c"),
        ("both bowers As 9h Td|9c", "JcJsAs9hTd|9c"),
        ("Rh Lh Ah 9c Ts|Td|PPPP", "JhJdAh9cTs|Td|PPPP"),
        ("R L A 9c Ts|Td|PPPPH", "JhJdAh9cTs|Td|PPPPH"),
        ("AKQ 9c Td|Jh", "AhKhQh9cTd|Jh"),
        ("AKQ 9s Td|Jh", "AhKhQh9sTd|Jh"),
        ("JJAK9|Th", "JhJdAhKh9h|Th"),
        ("As 9d J A K|Th", "As9dJhAhKh|Th"),
        ("1:R A 9c Ts Td|9h|T|?|R Q 10 L|A", "1:JhAh9cTsTd|9h|T|?|JhQhThJd|Ah"),
        ("As Ah 9c Ts Td|Rh", "AsAh9cTsTd|Jh"),
        # French
        ("R♠ D♠ V♠ A♥ 10♦|9♠", "KsQsJsAhTd|9s"),
        ("Rd Ad 9c Ts 9h|Vd", "KdAd9cTs9h|Jd"),
        ("Rd Rs 9c Ts 9h|Td", "KdKs9cTs9h|Td"),
        # A suit's ranks may share one mark.
        ("A K Q of hearts, 10 9 of clubs|Js", "AhKhQhTc9c|Js"),
        ("A K Q♥ 10 9♣|Js", "AhKhQhTc9c|Js"),
        ("A K Q♥, 9♣, 9♦|Js", "AhKhQh9c9d|Js"),
        ("♠J A K ♣9 10|Jh", "JsAsKs9cTc|Jh"),
        ("AK J 9 T|Js", "AsKsJh9dTc|Js"),
        # Small cards
        ("Jh Ah Kh xs xc|9s|P", "9cTsJhKhAh|9s|P"),
        ("Jc Qc Ad 9d 9h|Jh|PPPPPC|Kd Ad xd xd", "JcQcAd9d9h|Jh|PPPPPC|KdAdTdQd"),
        ("xs xs xs Ah Ad|xs", "9sTsQsAhAd|Ks"),
        ("R L x As Kd|9c", "JcJsTcAsKd|9c"),
        ("4:Jh Ah Kh xs xc|9h|T|xc", "4:JhAhKh9s9c|9h|T|9c"),
        ("1:Jh Ah Kh xs xc|9h|T|?|Qs xs", "1:JhAhKhQs9c|9h|T|?|Qs9s"),
        ("1:Jh Ah Kh xs xc|9h|T|?|xs 9s", "1:JhAhKhTs9c|9h|T|?|Ts9s"),
        ("Jh Ah Kh Qs xc|9h|T|?|xs As xs xs|Ac xc xc", "JhAhKhQs9c|9h|T|?|QsAs9sTs|AcTcQc"),
        ("JsAsxsxhxd|JcAcxcxhxd|JhAhxhxsxc|JdAdxdxsxc|xs", "JsAs9s9h9d|JcAc9cThTd|JhAhQhTsTc|JdAdQdQsQc|Ks"),
        # The up-card as a sixth card
        ("Jc Qc Jh Ah 9d Js", "JcQcJhAh9d|Js"),
        ("JcQcJhAh9dJs|PPP", "JcQcJhAh9d|Js|PPP"),
        ("JcQcJhAh9dJs|T", "JcQcJhAh9d|Js|T"),
        ("Jc Qc Jh Ah 9d Js pass pass", "JcQcJhAh9d|Js|PP"),
        ("S2 RLAKT 9h P", "JhJdAhKhTh|9h|P"),
        ("My hand: J♣ Q♣ J♥ A♥ 9♦, up-card: J♠", "JcQcJhAh9d|Js"),
        ("Jc Qc Jh Ah 9d (Js up)", "JcQcJhAh9d|Js"),
        # Bids and seats
        (f"{PLAIN}Pass Pass Pass Order", f"{PLAIN}PPPT"),
        (f"{PLAIN}pass, pass, pass, pick it up", f"{PLAIN}PPPT"),
        (f"{PLAIN}passes, orders it up and goes alone", f"{PLAIN}PTL"),
        (f"{PLAIN}pass; order up spades", f"{PLAIN}PT"),
        (f"{PLAIN}pass pass alone", f"{PLAIN}PPTL"),
        (f"{PLAIN}three passes, turned it down, call next", f"{PLAIN}PPPPC"),
        (f"{PLAIN}passpasspasspassdiamonds", f"{PLAIN}PPPPD"),
        (f"{PLAIN}P P P P make it hearts, loner", f"{PLAIN}PPPPHL"),
        *((f"{seat} {PLAIN}P", f"3:{PLAIN}P") for seat in ("S3:", "s3", "Seat 3:", "3rd seat:", "third seat,")),
        (f"Dealer: {PLAIN}", f"4:{PLAIN}"),
        (f"```text\n{PLAIN}PPP\n```", f"{PLAIN}PPP"),
        ("hand: Jc Ts As Ah Td | up card: Js | bids: pass", f"{PLAIN}P"),
        (f"Here is what I held: {PLAIN}P", f"{PLAIN}P"),
    ],
)
def test_as_players_write(typed, meant):
    assert read_position(typed) == read_position(meant)


@pytest.mark.parametrize(
    ("typed", "readings"),
    [("Rs Ad 9c Ts 9h|Td", "J♠.*K♠"), ("A K 9c Td Ts|9h", "A♥ K♥ 9♣.*A♣ K♣ 9♣"), ("J♣ 10♠ A♠ A 10|9♠", "")],
)
def test_two_readings_are_named(typed, readings):
    with pytest.raises(AmbiguousInputError, match=readings or None):
        read_position(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("R L A K T", "up-card is missing"),
        ("R L A K T|9", "needs its suit"),
        ("R Jh A K T|9h", "jack of hearts twice"),
        ("R L A K T|Jd|PPPPH", "both in the hand and turned up"),
        ("Ls Ah Kh 9c Tc|9h", "no left bower"),
        ("Js*sAhKh*d|9s", "cannot stand here: name each card"),
        ("**JsTsAhKh|9s", "cannot stand here: name each card"),
        ("xs xs xs xs Ah|9s", "too many small spades"),
        ("Jc Qc Jh Ah 9d Js|Ts|P", "6 cards"),
        ("Jc Qc Jh Ah 9d Js Ts", "7 cards"),
        ("R L 2s Ah Kh|9s", "no rank|no twos"),
        (f"{PLAIN}pass, order hearts", "Bid 2: a suit is named only in round two"),
        (f"S5: {PLAIN}", "1 to 4"),
    ],
)
def test_refusals(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_position(typed)


def test_real_deals_read_back_with_bowers_and_bare_trumps():
    rng = Random(2)
    for _ in range(40):
        position = [position for position, _ in random_history(rng)][-1].seen_by(rng.randrange(4))
        if position.trump is None:
            continue
        right, left = EUCHRE.suits[position.trump], EUCHRE.suits[position.trump ^ 1]
        hand, up, bids, *later = str(position).split("|")
        short = [
            re.sub("(.)([shdc])", r"\1\2 ", f).replace(f"J{right}", "R").replace(f"J{left}", "L")
            for f in (hand, *later)
        ]
        short = [field.replace(right, "") if re.search("[RL]", field) else field for field in short]
        assert read_position("|".join([short[0], up, bids, *short[1:]]), position.rules) == position


@pytest.mark.parametrize(
    ("typed", "fields"),
    [
        ("", ["", ""]),
        ("Jc Ts", ["JcTs", ""]),
        ("|Js", ["", "Js"]),
        ("R L xc|9c", ["TcJcJs", "9c"]),
        ("Jc Qc Jh Ah 9d Js", ["JcQcJhAh9d", "Js"]),
        ("Jc||Ah", ["Jc", "", "Ah", "", ""]),
        ("Jc||||", ["Jc", "", "", "", ""]),
        *((text, None) for text in ("R L", "Rd Ad", "Jc|Jc", f"{PLAIN}PPP", f"{PLAIN}T", f"3:{PLAIN}", "Jc Kz")),
    ],
)
def test_cards_that_are_still_being_entered(typed, fields):
    found = read_cards_alone(typed)
    assert (found and [*map(EUCHRE.listed, found.hands), found.up]) == fields


@pytest.mark.parametrize("typed", [PLAIN, "JcTsAsAhTd|Js||"])
def test_a_closing_bar_makes_no_full_deal_of_one_hand(typed):
    found = read_cards_alone(typed)
    assert [*map(EUCHRE.listed, found.hands), found.up] == ["JcTsAsAhTd", "Js"]
