import pytest

from cards.bridge.text.descriptions import read_description
from cards.errors import AmbiguousInputError, InputError

BALANCED = "a balanced hand (4-3-3-3, 4-4-3-2 or 5-3-3-2)"
SPELLINGS = {
    f"15 to 17 high-card points and {BALANCED}": [
        "15-17 balanced",
        "Balanced, 15–17 HCP.",
        "15 to 17 points and a balanced hand",
        "bal 15 - 17hcp",
        "“15-17 balanced”",
        "HCP: 15-17; balanced",
        "15+ balanced, at most 17 points",
    ],
    "8 to 11 high-card points and 5 or more spades": [
        "5+ spades 8-11",
        "8-11 5+ spades",
        "8-11 spades 5+",
        "5+♠️ 8-11",
        "5+S, 8-11 pts",
        "♠5+ 8-11",
        "at least five spades with 8-11 points",
        "5 or more spades\n8-11",
        "more than 4 spades 8-11",
    ],
    "exactly 16 high-card points": ["16", "16 hcp", "a 16 count", "exactly 16 points"],
    "at most 7 high-card points": ["0-7", "<8", "under 8 points", "7 or fewer points", "max 7"],
    "6 to 10 high-card points and exactly 6 hearts": ["6 hearts 6-10", "6-10, a six-card heart suit", "6-10 6 hearts"],
    "5 or more spades and 4 or more hearts": ["5+s 4+h", "spades 5+ hearts 4+", "5+ spades and 4+ hearts"],
    "6 to 7 spades, exactly 4 hearts and at most 1 club": ["6-7 spades 4 hearts 0-1♣"],
    "10 or more spades": ["10+ spades", "10-13 spades"],
    "no clubs": ["void in clubs", "a club void", "no clubs", "0 clubs", "♣ void", "♣-"],
    "exactly 1 diamond": ["singleton diamond", "A singleton in diamonds", "one diamond"],
    "no major of 4 or more cards": ["no 4-card major", "no four card major", "no 4+ major"],
    "a minor of 6 or more cards and no void": ["a 6-card minor, no voids"],
    "the shape 4-4-4-1 in any order": ["4-4-4-1", "4441", "any 1-4-4-4"],
    "the shape 4=4=1=4 (spades, hearts, diamonds, clubs)": ["4=4=1=4"],
    "♠A K, ♥5 (3 of the 13 cards)": ["♠AK ♥5", "AK.5..", "As Ks 5h", "SAK H5", "ace of spades, K♠ and the 5 of hearts"],
    "♦9 8 (2 of the 13 cards)": ["..98.", "♦98", "9d 8d", "♦ 9 8"],
    "12 or more high-card points and ♠A, ♥K (2 of the 13 cards)": ["12+ with ♠A ♥K", "♠A, 12+, ♥K", "A.K.. 12+"],
    "exactly 1 club and ♠A (1 of the 13 cards)": ["♠ A singleton club"],
    "♠5 4 3, ♥J 3 2, ♦5 4 3 2, ♣4 3 2": ["543.J32.5432.432", "543-J32-5432-432", "543 J32 5432 432"],
    "♥J (1 of the 13 cards)": ["Herz Bube", "valet de cœur", "J-H"],
    "exactly 1 heart and ♥K (1 of the 13 cards)": ["stiff K of hearts", "♥K singleton", "singleton heart king"],
    "exactly 2 clubs (Q x, where an x is any small card) and ♣Q (1 of the 13 cards)": ["♣Qx", "doubleton Qx in clubs"],
    "12 or more high-card points and 5 or more spades": ["12+ spades 5+", "12 points minimum, 5 spades or more"],
    "6 to 9 high-card points and exactly 1 heart": ["6-9 heart singleton", "stiff heart 6-9"],
    "no singleton or void": ["no voids or singletons", "neither a singleton nor a void", "no shortness"],
    "no void in diamonds": ["no ♦ void", "no diamonds void", "doesnt have a diamond void", "lacking a void in ♦"],
    "no void in hearts or clubs": ["no void in hearts or clubs", "no heart or club void", "no ♥/♣ void"],
    "no hearts or clubs": ["no hearts or clubs", "neither hearts nor clubs"],
    "no hearts and exactly 1 club": ["no hearts singleton club", "no ♥, club singleton"],
    "no singleton or doubleton in hearts": ["no heart singleton or doubleton", "no singleton or doubleton in hearts"],
    "no singleton and no suit of 6 or more cards": ["no singleton or 6-card suit"],
    "5 or more cards in one minor and 4 or more in another": ["5+4+ minors", "at least 5-4 in the minors"],
    "exactly 5 spades and exactly 4 hearts": ["5-4 spades and hearts", "5=4 majors"],
    "exactly 5 cards in one suit and exactly 4 in another": ["5-4", "5=4 suits"],
    "at most 3 cards in each major": ["at most 3 in each major", "0-3 cards in both majors"],
    "exactly 2 suits of 5 or more cards": ["two 5-card suits"],
    f"{BALANCED} and not the shape 4-3-3-3 in any order": ["balanced but not 4333", "bal, not 4 3 3 3"],
    "exactly 11 high-card points and ♠K Q 7, ♦4, ♣A Q 10 9 8 6 5 3 2": ["KQ7 void 4 AQT986532 11 hcp"],
    "any hand": ["", "any"],
}


@pytest.mark.parametrize(("text", "meant"), [(text, meant) for meant, texts in SPELLINGS.items() for text in texts])
def test_descriptions_as_people_type_them(text, meant):
    description = read_description(text)
    assert str(description) == f"Partner has {meant}." == str(read_description(description.text))


@pytest.mark.parametrize("text", ["5♠", "11-15 5S 4H", "5♠, 4♥", "spades 5", "5- spades"])
def test_a_length_is_never_taken_for_a_card(text):
    with pytest.raises(AmbiguousInputError, match=r"“5 spades”.*“5 of spades”"):
        read_description(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("17-15", "runs backwards"),
        ("38+ points", "from 0 to 37"),
        ("14 spades", "from 0 to 13"),
        ("15-17 8-11", "No hand has 15 to 17 and 8 to 11 points"),
        ("5-4-3-2", "has 14 cards"),
        ("0-7 spades 5+", "either number may be the points"),
        ("opened 1NT", "depends on your system"),
        ("flattish", "“flattish” was not understood"),
        ("5+ spdes", "“5[+] spdes” was not understood"),
        ("15-17, may have a 5-card major", "“may” was not understood"),
        ("no spade stopper", "“no spade stopper” was not understood"),
        ("(5)6 hearts", "“5” was not understood"),
        ("♠AK hearts", "a suit needs a length or cards"),
        ("♥Kxx+", "not understood"),
        ("♥Kxx with ♥Q", "queen of hearts is in a suit that is given in full"),
        ("9 HCP max 5 spades", "needs a comma"),
        ("denies 4 spades", "may or may not rule out more"),
        ("4-5 majors", "one suit or each"),
        ("5 spades, no trumps", "not understood"),
        ("876.7654.654.532 5+ spades", "does not have 5 or more spades"),
        ("5 spades or 5 hearts", "“or” was not understood"),
        ("no 4-card heart or spade suit", "“or spade suit” was not understood"),
        ("bare ♥A", "not understood"),
        ("no ♠A", "not understood"),
        ("not 15-17", "“not” was not understood"),
        ("2 aces", "not understood"),
        ("12+ spades hearts", "not understood"),
        ("AKQJ.AKQJ.AKQ.AKQ", "14 cards"),
        ("♠AA 12+", "twice"),
        ("5" * 2001, "limit"),
        (15, "as text"),
    ],
)
def test_what_cannot_be_understood_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=f"^Partner's hand: .*{cause}"):
        read_description(text)
