"""Descriptions against plain statements of what they mean, tried on dealt hands."""

import csv
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from cards.bridge.text.descriptions import read_description
from cards.decks import BRIDGE
from cards.errors import InputError

INDEX = Path(__file__).parents[2] / "fixtures" / "cases" / "INDEX.tsv"
NAMES, SYMBOLS = ("spade", "heart", "diamond", "club"), "♠♥♦♣"


class Hand:
    def __init__(self, cards):
        self.cards, self.suits = cards, BRIDGE.dotted(cards).split(".")
        self.lengths = tuple(map(len, self.suits))
        self.points = sum("JQKA".find(rank) + 1 for rank in "".join(self.suits))
        self.is_balanced = min(self.lengths) >= 2 and self.lengths.count(2) <= 1

    def fits(self, description):
        has_the_cards = not (description.cards & ~self.cards or description.lacks & self.cards)
        shapes = (shape.allows(self.lengths) for shape in description.shapes)
        return has_the_cards and self.points in description.points and all(shapes)


HANDS = [Hand(BRIDGE.deal(13, Random(seed))) for seed in range(4000)]


def is_small(ranks):
    return set(ranks) <= set("98765432")


CASES = {
    "10-12 no diamond void": lambda hand: 10 <= hand.points <= 12 and hand.lengths[2] > 0,
    "no heart singleton": lambda hand: hand.lengths[1] != 1,
    "5-5": lambda hand: sorted(hand.lengths)[2] >= 5,
    "2 doubletons": lambda hand: hand.lengths.count(2) == 2,
    "singleton ♥A": lambda hand: hand.suits[1] == "A",
    "Kxx in hearts": lambda hand: hand.lengths[1] == 3 and hand.suits[1][0] == "K" and is_small(hand.suits[1][1:]),
    "5-5 majors": lambda hand: min(hand.lengths[:2]) >= 5,
    "4-4 in the majors": lambda hand: hand.lengths[:2] == (4, 4),
    "12-14 NT": lambda hand: 12 <= hand.points <= 14 and hand.is_balanced,
    "9 HCP max": lambda hand: hand.points <= 9,
    "stiff club": lambda hand: hand.lengths[3] == 1,
    "15-17 no 5cM": lambda hand: 15 <= hand.points <= 17 and max(hand.lengths[:2]) < 5,
    "5-4 majors 10+": lambda hand: sorted(hand.lengths[:2]) == [4, 5] and hand.points >= 10,
    "15-17 balanced 876.7654.654.532": "it has no points",
}


@pytest.mark.parametrize(
    "text", [row[1] for row in csv.reader(INDEX.read_text("utf-8").splitlines(), delimiter="\t") if row[0] == "partner"]
)
def test_the_descriptions_that_were_misread(text):
    if isinstance(CASES[text], str):
        with pytest.raises(InputError, match=CASES[text]):
            read_description(text)
    else:
        description, meant = read_description(text), list(map(CASES[text], HANDS))
        assert [hand.fits(description) for hand in HANDS] == meant and any(meant)


def conditions(rng, hand):
    """Things that are true of the hand, each as its wordings and its meaning."""
    low, high = max(hand.points - rng.randint(1, 2), 0), hand.points + rng.randint(0, 2)
    ranges = [f"{low}-{high} HCP", f"between {low} and {high} points", f"pts: {low} to {high}"]
    yield rng.choice(
        [
            (ranges + [f"{low}–{high}"] * (high > 9), lambda other: low <= other.points <= high),
            ([f"{low}+ hcp", f"at least {low} points", f"{low} points or more"], lambda other: other.points >= low),
            ([f"max {high} hcp", f"no more than {high} points"], lambda other: other.points <= high),
        ]
    )
    for suit in rng.sample(range(4), 2):
        name, symbol, held = NAMES[suit], SYMBOLS[suit], hand.lengths[suit]
        if held < 3:
            short = rng.choice((["void"], ["singleton", "stiff"], ["doubleton"])[held])
            wordings = [f"a {short} {name}", f"a {name} {short}", f"a {short} in {name}s", f"exactly {held} {name}s"]
            yield wordings, lambda other, suit=suit, held=held: other.lengths[suit] == held
        elif rng.random() < 0.3:
            wordings = [f"no {name} void", f"not void in {name}s", f"without a void in {symbol}"]
            yield wordings, lambda other, suit=suit: other.lengths[suit] > 0
        else:
            wordings = [f"{held}+ {name}s", f"{held}+{symbol}", f"{symbol}{held}+", f"{held} or more {name}s"]
            yield wordings, lambda other, suit=suit, held=held: other.lengths[suit] >= held
    if hand.is_balanced:
        yield ["balanced", "bal", "a balanced hand"], lambda other: other.is_balanced
    else:
        shape = sorted(hand.lengths, reverse=True)
        wordings = [joint.join(map(str, shape)) for joint in ("", "-")]
        yield wordings, lambda other: sorted(other.lengths, reverse=True) == shape
    if max(hand.lengths[:2]) < 5:
        yield ["no 5cM", "no five-card major", "without a 5 card major"], lambda other: max(other.lengths[:2]) < 5


def written(seed):
    rng = Random(seed)
    chosen = rng.sample(list(conditions(rng, HANDS[seed])), rng.randint(1, 4))
    return rng, [rng.choice(wordings) for wordings, _ in chosen], [meaning for _, meaning in chosen]


def test_any_wording_in_any_order_reads_back_the_same():
    for seed in range(400):
        rng, phrases, meanings = written(seed)
        text = rng.choice([" ", ", ", " and ", " with ", "\n"]).join(phrases)
        description = read_description(text)
        for hand in HANDS[seed : seed + 150]:
            assert hand.fits(description) == all(meaning(hand) for meaning in meanings), text
        assert not description.unused and str(read_description(description.text)) == str(description), text


def test_a_word_that_matters_changes_the_answer_or_is_refused():
    for seed in range(150):
        rng, phrases, _ = written(seed)
        words, before = " ".join(phrases).split(), str(read_description(" ".join(phrases)))
        for place in range(len(words) + 1):
            text = " ".join([*words[:place], rng.choice(["no", "not", "East", "1NT", "31", "majors"]), *words[place:]])
            with suppress(InputError):
                assert str(read_description(text)) != before, text


def test_any_row_of_known_words_is_read_or_refused():
    words = "no or a 5 4 12 + - = / , : in of each card suits major ♥ clubs void doubleton hcp max bal Kx ♠A 5332"
    rng, read = Random(1), 0
    for _ in range(3000):
        with suppress(InputError):
            description = read_description(" ".join(rng.choices(words.split(), k=rng.randint(2, 5))))
            read += HANDS[0].fits(description) in (True, False)
    assert read > 100


def test_any_other_word_is_quoted():
    assert read_description("Hello! 15-17, a good 5-card major, thanks").unused == ("Hello!", "a good", "thanks")
    assert read_description("Board 7, West: 876.7654.654.532").unused == ("Board 7, West",)
