import csv
import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.decks import BRIDGE, EUCHRE, PIQUET, cards_of, hand_of
from cards.errors import AmbiguousInputError, InputError
from cards.limits import MAX_TEXT_CHARACTERS
from cards.notation import named_cards, read_cards, read_hand

DECKS = {deck.game: deck for deck in (BRIDGE, PIQUET, EUCHRE)}
with (Path(__file__).parents[1] / "fixtures" / "typed-hands.tsv").open(encoding="utf-8") as file:
    CASES = [tuple(row) for row in csv.reader(file, delimiter="\t")][1:]


def codes(text, deck=EUCHRE):
    return "".join(map(deck.code, read_cards(text, deck)))


@pytest.mark.parametrize(("game", "typed", "expected"), [case for case in CASES if case[0] != "euchre"])
def test_typed_hands(game, typed, expected):
    deck, typed = DECKS[game], typed.replace("\\n", "\n")
    if expected.startswith("error: "):
        with pytest.raises(InputError, match=expected.removeprefix("error: ")):
            read_hand(typed, deck)
    else:
        assert deck.dotted(read_hand(typed, deck)) == expected


@pytest.mark.parametrize("typed", [typed for _, typed, expected in CASES if expected == "JcTsAsAhTd"])
def test_typed_euchre_fields(typed):
    assert [codes(field) for field in typed.split("|")[:2]] == ["JcTsAsAhTd", "Js"]


@pytest.mark.parametrize(
    "typed",
    [
        "akt4 qj9 763 a82",
        "AKT4-QJ9-763-A82",
        "AKT4 – QJ9 – 763 – A82",
        "AKT4/QJ9/763/A82",
        "AKT4 | QJ9 | 763 | A82",
        "AKT4;QJ9;763;A82;",
        "AKT4\tQJ9\t763\tA82",
        "AKT4\r\nQJ9\r\n763\r\nA82\r\n",
        "AKT4\n\nQJ9\n\n763\n\nA82",
        "AKT4 QJ9\n763 A82",
        "AKT4. QJ9, 763 A82",
        "A K 10 4, Q J 9, 7 6 3, A 8 2",
        "A K 10 4   Q J 9   7 6 3   A 8 2",
        "A-K-10-4 Q-J-9 7-6-3 A-8-2",
        "A,K,10,4 / Q,J,9 / 7,6,3 / A,8,2",
        "AKT4.QJ9.763.A82.",
        "“AKT4.QJ9.763.A82”",
        "\ufeff'AKT4.QJ9.763.A82'\u200b",
        "`AKT4.QJ9.763.A82`",
        "AKT4.QJ9.763.A82 (14 HCP)",
        "N:AKT4.QJ9.763.A82",
        "S:AKT4.QJ9.763.A82",
        "South: AKT4 QJ9 763 A82",
        "ＡＫ１０４．ＱＪ９．７６３．Ａ８２",
        "♤AKT4\u00a0♡QJ9\u00a0♢763\u202f♧A82",
        "♠️AK🔟4 ❤️QJ9️⃣ ♦️763 ♣️A82",
        "AKT4♠ QJ9♥ 763♦ A82♣",
        "AKT4 ♠ QJ9 ♥ 763 ♦ A82 ♣",
        "AKT4s QJ9h 763d A82c",
        "!SAKT4 !HQJ9 !D763 !CA82",
        "!sakt4!hqj9!d763!ca82",
        "&spades;AKT4 &hearts;QJ9 &diams;763 &clubs;A82",
        ":spades: AKT4 :hearts: QJ9 :diamonds: 763 :clubs: A82",
        "s=AKT4&h=QJ9&d=763&c=A82",
        "S-AKT4 H-QJ9 D-763 C-A82",
        "S A K T 4 H Q J 9 D 7 6 3 C A 8 2",
        "S4TKAH9JQD367C28A",
        "- Hearts: Q J 9\n- Spades: A K 10 4\n- Clubs: A 8 2\n- Diamonds: 7 6 3",
        "ace, king, ten and four of spades; queen, jack, 9 of hearts; 7 6 3 of diamonds; ace 8 two of clubs",
        '["AS", "KS", "10S", "4S", "QH", "JH", "9H", "7D", "6D", "3D", "AC", "8C", "2C"]',
        "AsKsTs4sQhJh9h7d6d3dAc8c2c",
        "🂡🂮🂪🂤🂽🂻🂹🃇🃆🃃🃑🃘🃒",
        "AK104.DB9.763.A82",
        "♠AR104 ♥DV9 ♦763 ♣A82",
        "S: AK104 H: DB9 D: 763 C: A82",
        "Pik A K 10 4, Herz D B 9, Karo 7 6 3, Kreuz A 8 2",
        "Pique: As R 10 4 Cœur: D V 9 Carreau: 7 6 3 Trèfle: A 8 2",
        "♠AKT4 ♥QJ9 D763 ♣A82",
    ],
)
def test_one_hand_in_many_forms(typed):
    assert BRIDGE.dotted(read_hand(typed, BRIDGE)) == "AKT4.QJ9.763.A82"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *(
            (f"KQ7{void}4 AQT986532", "KQ7..4.AQT986532")
            for void in (" - ", " — ", " − ", " void ", " (Void) ", " _ ", " none ")
        ),
        ("KQ7--4-AQT986532", "KQ7..4.AQT986532"),
        ("KQ7.-.4.AQT986532", "KQ7..4.AQT986532"),
        ("KQ7,,4,AQT986532", "KQ7..4.AQT986532"),
        ("♠KQ7 ♥ ♦4 ♣AQT986532", "KQ7..4.AQT986532"),
        ("♠KD7 ♦4 ♣AD10986532", "KQ7..4.AQT986532"),
        ("SKQ7HD4CAQT986532", "KQ7..4.AQT986532"),
        ("!SKQ7 !Hvoid !D4 !CAQT986532", "KQ7..4.AQT986532"),
        ("- AKQJ AKQJT AKQJ", ".AKQJ.AKQJT.AKQJ"),
        ("void ♠ AKQJ ♥ AKQJT ♦ AKQJ ♣", ".AKQJ.AKQJT.AKQJ"),
        ("♠ AKQJ♥ AKQJT♦ AKQJ♣", ".AKQJ.AKQJT.AKQJ"),
        ("♠ AKQJ ♥ AKQJT ♦ AKQJ ♣", "AKQJ.AKQJT.AKQJ."),
        ("♠ A K D B ♥ A K D B 10 ♣ A K D B", "AKQJ.AKQJT..AKQJ"),
        ("AKQJT98765432…", "AKQJT98765432..."),
        ("...xxxxxxxxxxxxx", "...AKQJT98765432"),
        ("Ax2x K×× Qxx JXX", "A432.K32.Q32.J32"),
    ],
)
def test_voids_and_low_cards(typed, expected):
    assert BRIDGE.dotted(read_hand(typed, BRIDGE)) == expected


@pytest.mark.parametrize(
    "words",
    [
        *("my hand: {}", "I had {} last night", "```text\n{}\n```", "What do I bid with {}?", "<b>{}</b>", "> {}"),
        *("{}, 15 points", "15 HCP: {}", "{}\nHCP 15", "Board 5 {}", "Hand 3: {}", "3) {}", "{} 15-17 balanced"),
        *("Dealer North, South holds {} vulnerable", "Partner opens 1NT and I hold a hand like {}. What now?"),
    ],
)
@pytest.mark.parametrize("hand", ["AKQ4.J92.K7.Q852", "♠ A K Q 4 ♥ J 9 2 ♦ K 7 ♣ Q 8 5 2"])
def test_words_beside_a_hand(words, hand):
    assert BRIDGE.dotted(read_hand(words.format(hand), BRIDGE)) == "AKQ4.J92.K7.Q852"


@pytest.mark.parametrize(
    ("typed", "deck"),
    [
        ("AKQ4.J92.K7.Q85 7 tricks", BRIDGE),
        ("AKQ4.J92.K7.Q852 opposite J5.AKT8.QJ96.T73", BRIDGE),
        ("North ♠AKQ4 ♥J92 South ♦K7 ♣Q852", BRIDGE),
        ("♠AKQ9 ♥AJT9 ♦K987 ♣QJT8z", PIQUET),
        ("♠AKQ9 ♥AJT9 ♦K987 ♣ Z J T 8", PIQUET),
        ("As 9d J A K", EUCHRE),
    ],
)
def test_cards_are_not_taken_for_words_nor_words_for_cards(typed, deck):
    with pytest.raises(InputError):
        read_hand(typed, deck)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("♠AKQ4 J92 K7 ♣Q852", "AKQ4.J92.K7.Q852"),
        ("AKQ4♠ J92 K7 Q852♣", "AKQ4.J92.K7.Q852"),
        ("♠AKQ4 ♥J92 K7 ♣Q852", "AKQ4.J92.K7.Q852"),
        ("♠ A K Q 4  J 9 2  K 7  ♣ Q 8 5 2", "AKQ4.J92.K7.Q852"),
        ("♠ -\nKQJ4\nA8\n♣ KJ98652", ".KQJ4.A8.KJ98652"),
        ("♠ A8\n\nKQJ4\n♣ KJ98652", "A8..KQJ4.KJ98652"),
        ("S .AKQJ.T987.65432", ".AKQJ.T987.65432"),
        ("♠AKQ 10 9 ♦AKQJ ♣AKQ2", "AKQT9..AKQJ.AKQ2"),
        ("AJ9872 - ♥; KJ87632 - ♣", ".AJ9872..KJ87632"),
        ("♠AKQJT98 ♣AKQJT9", "AKQJT98...AKQJT9"),
    ],
)
def test_an_unmarked_suit_is_lost_or_void(typed, expected):
    assert BRIDGE.dotted(read_hand(typed, BRIDGE)) == expected


def test_a_small_card_is_none_that_another_hand_names():
    theirs = named_cards("K2x.QJT.QJT.QJT9", BRIDGE)
    assert BRIDGE.dotted(read_hand("Axxx.AKx.AKx.AKx", BRIDGE, theirs)) == "A543.AK2.AK2.AK2"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", ""),
        (" \n", ""),
        ("J-H", "Jh"),
        ("J-H, 10-S, A-D", "JhTsAd"),
        ("J-H-10-S", "JhTs"),
        ("J H 10 S", "JhTs"),
        ("jack of hearts and the Ten of Spades", "JhTs"),
        ("a king of spades, an ace of clubs", "KsAc"),
        ("hJ sT", "JhTs"),
        ("Jh ♠10", "JhTs"),
        ("AD KD JD 10D", "AdKdJdTd"),
        ("adkdjdtd", "AdKdJdTd"),
        ("DA DK", "AdKd"),
        ("JD", "Jd"),
        ("J-D", "Jd"),
        ("D♠ DH DD", "QsQhQd"),
        ("Herz Bube, Pik As", "JhAs"),
        ("valet de cœur", "Jh"),
        ("AK.J..109", "AsKsJhTc9c"),
    ],
)
def test_cards_keep_the_order_typed(typed, expected):
    assert codes(typed) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "AKQJT.AKQJ.AKQJ",
        "AKQJT AKQJ AKQJ",
        "AKQJT98765432",
        "AKT4 ♥QJ9 ♦763 ♣A82",
        "- ♠ AKQJ ♥ AKQJT ♦ AKQJ ♣",
        "A K Q J-T98-765-432",
        "SAKD4HDB9D763CA82",
        "♠A8 KQJ4 ♣KJ98652",
        "♠A8KQJ4♣KJ98652",
        "♠AKQ JT9 ♦AKQ ♣AKQ2",
        "♠AV104 ♥VB9 ♦763 ♣A82",
    ],
)
def test_two_readings_are_never_guessed_between(typed):
    with pytest.raises(AmbiguousInputError):
        read_hand(typed, BRIDGE)


@pytest.mark.parametrize(
    ("typed", "deck", "cause"),
    [
        ("", BRIDGE, "no cards, 13 needed"),
        ("AKQ9.AJT9.K7.Q87", PIQUET, "13 cards, 12 or 16 needed"),
        ("JcTsAsAh8d", EUCHRE, "euchre has no eights"),
        ("JcTsAsAhJc", EUCHRE, "the jack of clubs twice"),
        ("ace of spoons", BRIDGE, "“spoons” is no rank or suit"),
        ("AK\x1b[31m", BRIDGE, "U[+]001B"),
        ("AK.QJ.T9.87.65432", BRIDGE, "5 groups"),
        ("Axxxxxxxx.A.A.A", PIQUET, "too many spades"),
        ("♠ void A ♥ K", BRIDGE, "both as void and with cards"),
        ("A" * (MAX_TEXT_CHARACTERS + 1), BRIDGE, "limit"),
        (None, BRIDGE, "as text"),
    ],
)
def test_refusals_name_the_cause(typed, deck, cause):
    with pytest.raises(InputError, match=cause):
        read_hand(typed, deck)


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_every_way_of_printing_reads_back(deck):
    rng = random.Random(1)
    for _ in range(300):
        hand = deck.deal(rng.choice(deck.hand_sizes), rng)
        cards = rng.sample(cards_of(hand), hand.bit_count())
        assert read_hand(deck.listed(hand) if deck is EUCHRE else deck.dotted(hand), deck) == hand
        for write, separator in ((deck.label, " "), (deck.name, ", "), (deck.name, " "), (deck.code, "")):
            assert read_cards(separator.join(map(write, cards)).upper(), deck) == cards
        assert read_cards("".join(deck.code(card)[::-1] for card in cards), deck) == cards


PIECES = [*"AKQJTDRVBx987612shdc♠♥♦♣.,;:/|-_! \n\t&#", "10", "void", "spades", " of ", "🂬", "\ud800"]


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from(list(DECKS.values())))
def test_no_text_raises_anything_but_an_input_error(text, deck):
    with suppress(InputError):
        cards = read_cards(text, deck)
        assert len(set(cards)) == len(cards)
        assert hand_of(cards) & ~deck.full == 0
