from collections import Counter
from itertools import product
from random import Random

import pytest

from cards.bridge import analyse
from cards.bridge.game.holdings import dotted, high_card_points, shape, top_tricks, undotted
from cards.bridge.seven_nt.verdict import judge, swap_labels
from cards.bridge.seven_nt.winners import LENGTH_SETS, all_winners, nearest_winner, swaps_needed, winners_with
from cards.decks import BRIDGE
from cards.errors import InputError
from tests.bridge.support import bits, naive_top_tricks, swapped

WINNERS = list(all_winners())


def test_enumeration_closed_form_and_verdict_agree():
    suits = [BRIDGE.holding_text(holding) for holding in range(1, 1 << 13)]
    running = [suit for suit in suits if naive_top_tricks(suit) == len(suit)]
    by_length = {length: [suit for suit in running if len(suit) == length] for length in range(1, 14)}
    enumerated = {
        ".".join(hand)
        for lengths in product(by_length, repeat=4)
        if sum(lengths) == 13
        for hand in product(*map(by_length.get, lengths))
    }
    assert len(enumerated) == len(WINNERS) == sum(map(winners_with, LENGTH_SETS)) == 3756
    assert enumerated == set(map(dotted, WINNERS))
    for hand in enumerated:
        verdict = analyse(hand)
        assert (verdict.absolute_winner, verdict.top_tricks, verdict.swaps_needed) == (True, 13, 0)
        assert verdict.refutation is verdict.how_it_fails is None
    assert len(set(map(shape, WINNERS))) == 18
    longest = Counter(max(map(len, hand.split("."))) for hand in enumerated)
    assert [longest[length] for length in range(4, 11)] == [20, 60, 60, 280, 1344, 1512, 480]


def test_verdicts_agree_with_the_plain_definitions():
    rng, winners = Random(1), set(WINNERS)
    hands = [BRIDGE.deal(13, rng) for _ in range(300)]
    hands += [swapped(rng.choice(WINNERS), rng, rng.randint(1, 6)) for _ in range(700)]
    for hand in [*hands, bits("AKQJT98765432..."), bits("5432.432.432.432")]:
        text = BRIDGE.dotted(hand)
        assert (dotted(hand), undotted(text)) == (text, hand)
        assert top_tricks(hand) == naive_top_tricks(text)
        assert high_card_points(hand) == sum(text.count(rank) * points for points, rank in enumerate("JQKA", 1))
        assert judge(hand).absolute_winner == (hand in winners)
        fewest = min((winner & ~hand).bit_count() for winner in WINNERS)
        assert swaps_needed(hand) == fewest == (nearest_winner(hand) & ~hand).bit_count()
        assert nearest_winner(hand) in winners


def test_reasons_suit_by_suit():
    verdict = analyse("AKQJT932.AQ3.K2.")
    assert [(suit.solid, suit.top_tricks) for suit in verdict.suits] == [(True, 8), (False, 1), (False, 0), (False, 0)]
    for suit, words in zip(verdict.suits, ["hold only 5", "lacks the K.", "No ace", "void"], strict=True):
        assert words in suit.reason
    assert swap_labels(bits("AKQ2.AKQ.AKQ.AKQ")) == ("♠2", "♠J")


def test_thirteen_top_tricks_with_a_void_are_not_enough():
    verdict = analyse("AKQJT98765432...")
    assert (verdict.absolute_winner, verdict.top_tricks, verdict.swaps_needed) == (False, 13, 3)
    assert "ace of hearts" in verdict.how_it_fails


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"deals": 0}, "number of deals"),
        ({"deals": 5, "seed": -1}, "seed"),
        ({"partner": "5432.432.432.432"}, "number of deals"),
        ({"deals": 5, "partner": "65432.432.432.432"}, "Partner"),
        ({"deals": 5, "partner": "A432.432.432.432"}, "both hold the ace of spades"),
    ],
)
def test_bad_options_are_refused(options, words):
    with pytest.raises(InputError, match=words):
        analyse("AKQJ.AKQ.AKQ.AKQ", **options)
