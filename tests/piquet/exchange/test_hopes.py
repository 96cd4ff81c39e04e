from fractions import Fraction
from itertools import combinations

import pytest

from cards.decks import PIQUET, hand_of
from cards.notation import read_cards, read_hand
from cards.piquet.exchange.hopes import chance_of_drawing, hopes
from cards.piquet.exchange.wording import odds
from tests.piquet import twin

ONE, TWO, THREE, ONE_OF_TWO, ONE_OF_FOUR = [1], [3], [7], [1, 2], [1, 2, 4, 8]


@pytest.mark.parametrize(
    ("ways", "taken", "exact", "books_against", "books_for"),
    [
        (ONE, 5, "1/4", 3, 1),
        (TWO, 5, "1/19", 18, 1),
        (THREE, 5, "1/114", 113, 1),
        (ONE_OF_TWO, 5, "17/38", 5, 4),
        (ONE_OF_FOUR, 5, "232/323", 2, 5),
        (ONE, 3, "3/20", 17, 3),
        (TWO, 3, "3/190", 62, 1),
        (THREE, 3, "1/1140", 1139, 1),
        (ONE_OF_TWO, 3, "27/95", 5, 2),
        (ONE_OF_FOUR, 3, "29/57", 28, 29),
    ],
)
def test_cavendishs_odds_of_drawing(ways, taken, exact, books_against, books_for):
    chance = chance_of_drawing(ways, taken)
    assert chance == Fraction(exact)
    assert round((1 - chance) / chance * books_for) == books_against


def test_hopes_agree_with_looking_at_every_draw():
    hand, discard = read_hand("KQJT.KJ7.K87.A8", PIQUET), hand_of(read_cards("7h8d7d", PIQUET))
    held = [twin.plain(hand ^ discard) | set(draw) for draw in combinations(twin.plain(PIQUET.full ^ hand), 3)]
    spades = [twin.holds({card for card in cards if card[0] == 0}) for cards in held]
    assert [(hope.name, hope.draws, round(hope.chance * len(held), 6)) for hope in hopes(hand, discard)] == [
        ("quint in spades", ("As", "9s"), sum(sequence >= (5,) for _, _, (sequence, _), _ in spades)),
        ("point of 5 in spades", ("As", "9s", "8s", "7s"), sum(length >= 5 for _, (_, length), _, _ in spades)),
        ("quatorze of kings", ("Kc",), sum(twin.holds(cards)[3][0] == (4, twin.KING) for cards in held)),
    ]


def test_a_card_laid_away_is_not_hoped_for():
    hand, discard = read_hand("KQJT9.K7.K87.K8", PIQUET), hand_of(read_cards("TsKc8c", PIQUET))
    assert not {"quint in spades", "quatorze of kings"} & {hope.name for hope in hopes(hand, discard)}


def test_odds_in_words():
    chances = (1 / 4, 232 / 323, 1 / 1140, 0.501)
    assert list(map(odds, chances)) == ["3 to 1 against", "2.5 to 1 on", "1,139 to 1 against", "evens"]
