from math import comb

import numpy as np
import pytest

from cards.decks import PIQUET, cards_of
from cards.notation import read_hand
from cards.piquet.exchange import policy
from cards.piquet.exchange.question import Question
from cards.piquet.exchange.race import Race
from cards.piquet.exchange.training import random_hands
from cards.piquet.exchange.worlds import endings, likely_elders, random_opponents, shuffled_talons, stored_networks

HAND = read_hand("AKQ9.AJT9.K7.Q8", PIQUET)


def test_elder_has_1585_discards():
    discards = np.hstack([policy.every_discard(np.array([HAND]), size) for size in range(1, 6)])[0]
    assert len(set(discards)) == len(discards) == 1_585
    assert not (discards & ~HAND).any()


def test_the_policys_kernel_agrees_with_plain_numpy():
    weights, hands = stored_networks()["elder"], random_hands(5, np.random.default_rng(1))
    discards = policy.every_discard(hands, 5)
    cases = policy.exchange_cases(hands[:, None], discards, np.array(5))
    expected = 10 * np.maximum(weights[cases].sum(axis=2), 0) @ weights[-1]
    assert policy.values_of(weights, hands, discards, 5) == pytest.approx(expected, abs=1e-3)
    assert policy.best_discards(weights, hands, 5)[1] == pytest.approx(expected.max(axis=1), abs=1e-3)


def test_each_unseen_card_is_as_likely_to_be_drawn():
    rng, hands = np.random.default_rng(1), np.full(20_000, HAND)
    talons = shuffled_talons(hands | random_opponents(hands, rng), rng)
    assert (np.arange(9) == np.bitwise_count(talons).T).all()
    shares = [np.mean(talons[5] >> card & 1) for card in cards_of(PIQUET.full ^ HAND)]
    assert shares == pytest.approx([1 / 4] * 20, abs=0.012)


@pytest.mark.parametrize(
    ("seat", "left", "size"), [("elder", 3, 5), ("elder", 3, 2), ("younger", 3, 3), ("younger", 6, 4)]
)
def test_the_opponents_discard_sees_neither_our_choice_nor_the_talon(seat, left, size):
    rng, hand = np.random.default_rng(1), np.array([HAND])
    opponents = random_opponents(hand.repeat(20), rng)
    discards = policy.every_discard(hand, size)[0, ::20, None]
    laid_away = []
    for _ in range(2):  # with other talons the second time
        ours, theirs = endings(stored_networks(), seat, left, hand, discards, opponents, rng).ours_and_theirs
        assert (np.bitwise_count([ours, theirs]) == 12).all()
        assert not (ours & (theirs | opponents | discards) | theirs & HAND).any()
        laid_away += list(opponents & ~theirs)
    assert (laid_away == laid_away[0]).all()
    allowed = range(1, 8 - size + 1) if seat == "elder" else [8 - left]
    assert set(np.bitwise_count(laid_away[0])) <= set(allowed)


@pytest.mark.parametrize("seat", ["elder", "younger"])
@pytest.mark.parametrize(("text", "score"), [("KQJ.KQJ.KQJ.AK7", 0), ("KQJ.KQJ.KQJ.KQJ", 10)])
def test_the_opponent_has_no_unannounced_carte_blanche(seat, text, score):
    hand = read_hand(text, PIQUET)
    claims = Race(Question(hand, seat)).endings(np.array([hand & -hand]), 200, 0).declared.claims
    assert set(claims[seat == "elder"].carte_blanche.flat) == {score}


def test_an_elder_who_leaves_cards_has_less_need_of_them():
    networks, rng = stored_networks(), np.random.default_rng(1)

    def cost_of_taking_three(left):
        elders, chances = likely_elders(networks, HAND, left)
        assert len(elders) == comb(20, 12) - comb(13, 12)  # less those without a court card
        drawn = rng.choice(elders, 300, p=chances)
        three, five = (policy.best_discards(networks["elder"], drawn, size)[1] for size in (3, 5))
        return np.mean(five - three)

    assert cost_of_taking_three(left=5) < cost_of_taking_three(left=3) - 1
