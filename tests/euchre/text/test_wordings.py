"""Positions as players write them in forums: every word is used, warned of or refused."""

import csv
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from cards import euchre
from cards.decks import EUCHRE
from cards.errors import InputError, UnusedWordsWarning
from cards.euchre.text.reading import at_own_turn, read_position, read_question
from cards.euchre.text.saying import said_back

INDEX = Path(__file__).parents[2] / "fixtures" / "cases" / "INDEX.tsv"
CASES = [row[1:3] for row in csv.reader(INDEX.read_text("utf-8").splitlines(), delimiter="\t") if row[0] == "euchre"]
HAND, PLAIN = "Jh Qh As Kc 9c", "JhQhAsKc9c|Th"
SEATS = [
    ["first seat", "1st seat", "seat 1", "S1", "eldest", "left of the dealer", "I'm in first chair", "RHO dealt"],
    ["second seat", "2nd chair", "seat two", "S2", "partner dealt", "I am the dealer's partner", "partner's deal"],
    ["third seat", "3rd seat", "seat 3", "S3", "right of the dealer", "I'm in third position", "LHO deals"],
    ["dealer", "my deal", "I dealt", "I am the dealer", "seat 4", "as dealer", "I'm dealing"],
]
HANDS = ["hand: {}", "I hold {}", "holding {}", "my hand is {}", "I have {}"]
UP_CARDS = ["{} up", "upcard {}", "up card is {}", "Upcard: {}", "kitty {}", "{} turned up", "the {} is up"]
ROUND_TWO = ["{} turned down", "{} was turned down", "{} up, round 2", "second round, upcard {}", "turned down: {}"]
SCORES = ["score {0}-{1}", "the score is {0} to {1}", "we have {0}, they have {1}", "them {1}, us {0}"]


def reading(text):
    question = read_question(text)
    return question.asked, question.score


@pytest.mark.parametrize(("typed", "right"), CASES)
def test_each_case_that_was_misread_or_refused(typed, right):
    if right.startswith("refused"):
        with pytest.raises(InputError, match="Which seat"):
            read_question(typed)
    elif "without stick" in right:
        asked = read_question(typed).asked
        assert (asked.seat, asked.rules.stick, asked.is_my_turn) == (3, False, True)
    elif right.endswith("or refused"):
        with pytest.raises(InputError, match=r"“.*1”"):
            read_question(typed)
    else:
        position, _, score = right.removesuffix(", with its advice").partition(" at ")
        assert reading(typed) == (read_position(position), (9, 6) if score else None)


def random_wording(rng):
    """The phrases of a random bid, in any order, and what they mean."""
    *hand, up = rng.sample(EUCHRE.cards, 6)
    seat, is_round_two, spell = rng.randrange(4), rng.random() < 0.4, rng.choice([EUCHRE.code, EUCHRE.label])
    score = (rng.randrange(10), rng.randrange(10)) if rng.random() < 0.5 else None
    phrases = [
        rng.choice(SEATS[seat]),
        rng.choice(HANDS).format(rng.choice([" ", ", "]).join(map(spell, hand))),
        rng.choice(ROUND_TWO if is_round_two else UP_CARDS).format(spell(up)),
        *([rng.choice(SCORES).format(*score)] if score else []),
    ]
    rng.shuffle(phrases)
    standard = f"{''.join(map(EUCHRE.code, hand))}|{EUCHRE.code(up)}|{'P' * (seat + 4 * is_round_two)}"
    return phrases, (read_position(standard), score)


@pytest.mark.parametrize("seed", range(3))
def test_a_position_reads_back_in_any_wording_and_order(seed):
    rng = Random(seed)
    for _ in range(100):
        phrases, meant = random_wording(rng)
        text = rng.choice([", ", ". ", "; ", "\n"]).join(phrases)
        assert (reading(text), read_question(text).unused) == (meant, ()), text


@pytest.mark.parametrize("seed", range(3))
def test_a_conflicting_word_anywhere_changes_the_answer_or_is_refused(seed):
    rng = Random(seed)
    for _ in range(300):
        phrases, meant = random_wording(rng)
        other_seat = ("first seat", "second seat", "third seat", "my deal")[(meant[0].seat + rng.randint(1, 3)) % 4]
        words = ", ".join(phrases).split()
        words.insert(rng.randint(0, len(words)), rng.choice([other_seat, "ordered", "alone", "7", "2", "no", "not"]))
        with suppress(InputError):
            assert reading(text := " ".join(words)) != meant, text


@pytest.mark.parametrize(
    ("typed", "bids"),
    [
        (f"Th up, {HAND}, third seat", "PP"),
        (f"{HAND}, Th up, passed to me, I'm the dealer", "PPP"),
        (f"{HAND}, Th up, should I pick it up?", "PPP"),
        (f"{HAND}, Th up, should I assist?", "P"),
        (f"{HAND}, Th turned down, second seat", "PPPPP"),
        (f"R2S3 {HAND}|Th", "PPPPPP"),
        (f"dealer turned down the Th. I have {HAND} in first seat. Call next?", "PPPP"),
        (f"First seat, {HAND}, Th up, partner orders it up. What should I lead?", "PPT|?"),
    ],
)
def test_a_label_binds_wherever_it_stands(typed, bids):
    assert read_question(typed).asked == read_position(f"{PLAIN}|{bids}")


@pytest.mark.parametrize("seat", ["2:", "S2:", "second seat:"])
def test_a_documented_seat_keeps_its_meaning_and_is_offered_its_own_turn(seat):
    asked = read_question(f"{seat} {PLAIN}").asked
    assert (asked.seat, asked.actions) == (1, ())
    assert at_own_turn(asked) == read_position(f"{PLAIN}|P")


def test_the_function_warns_of_idle_words_and_takes_the_texts_score_and_rules():
    with pytest.warns(UnusedWordsWarning, match="“Hello folks”"):
        found = euchre.evaluate(f"Hello folks! My deal, {HAND}, Th up, score 9-6, no loners", worlds=50)
    assert found == euchre.evaluate(f"{PLAIN}|PPP", worlds=50, score="9-6", loners=False)
    with pytest.raises(InputError, match="9-6, but 2-3"):
        euchre.choose(f"{PLAIN}, score 9-6", score="2-3")


def test_the_question_is_said_back():
    words = "You are the dealer, with J♥ Q♥ A♠ K♣ 9♣. The 10♥ is up, and three have passed."
    assert said_back(read_question(f"my deal: {HAND}|Th").asked) == words


@pytest.mark.parametrize(
    "typed", ["<dealer> JcQcJhAh9d|Js", "JcQcJhAh9d|Js <my deal>", '<p class="post">my deal:<br/>JcQcJhAh9d|Js</p>']
)
def test_words_in_angle_brackets_count_and_markup_does_not(typed):
    assert str(read_position(typed)) == "JcQcJhAh9d|Js|PPP"
