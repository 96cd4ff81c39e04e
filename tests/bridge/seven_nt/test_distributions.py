from random import Random

import numpy as np
import pandas as pd
import pytest

from cards.bridge.game.holdings import high_card_points, shape, suit_points, suit_top_tricks, top_tricks
from cards.bridge.seven_nt import distributions
from cards.bridge.seven_nt.dealer import dealer_job, random_hands
from cards.bridge.seven_nt.tables import TABLES
from cards.decks import BRIDGE
from cards.stored.building import build_table
from cards.stored.tables import read_table
from cards.work.runs import complete

ALL_HANDS = 635_013_559_600
BY_TOP_TRICKS = [
    *(192928249296, 209005603260, 133407806604, 63802690524, 24798292004, 8054202480, 2165985504),
    *(536050304, 199854840, 85747848, 24419732, 4215204, 422460, 19540),
]


@pytest.mark.parametrize("spec", TABLES, ids=lambda spec: spec.name)
def test_a_rebuilt_table_is_the_stored_one(spec, tmp_path):
    build_table(spec, tmp_path)
    pd.testing.assert_frame_equal(read_table(spec.name, tmp_path), read_table(spec.name))


def test_the_known_counts():
    assert read_table("bridge-winners")["hand"].nunique() == 3756
    assert read_table("bridge-top-tricks")["hands"].tolist() == BY_TOP_TRICKS
    points = read_table("bridge-points").set_index("points")["hands"]
    assert (points[10], points[37], points.sum()) == (59_723_754_816, 4, ALL_HANDS)
    assert distributions.hands_by(lambda holding: holding >> 8 > 0)[0] == 347_373_600  # no card above a nine
    shapes = read_table("bridge-shapes").set_index("shape")["hands"]
    assert (len(shapes), shapes["4-4-3-2"], shapes.sum()) == (39, 136_852_887_600, ALL_HANDS)


def test_the_count_in_steps_and_as_time():
    length_sets, winners = zip(*distributions.winners_by_longest_suit().values(), strict=True)
    assert (distributions.length_sets_up_to_13(), sum(length_sets), sum(winners)) == (715, 220, 3756)
    assert round(1 / distributions.WINNER_CHANCE) == 169_066_443
    assert distributions.years_between_winners(100) == pytest.approx(32_401.6, abs=0.1)
    assert distributions.chance_of_a_winner(100, distributions.years_to_an_even_chance(100)) == pytest.approx(0.5)


def test_the_dealer_deals_every_card_and_pair_evenly():
    holdings = random_hands(100_000, np.random.default_rng(1))
    held = (holdings[:, :, None] >> np.arange(13, dtype=np.uint16) & 1).reshape(-1, 52).astype(np.float32)
    assert (held.sum(axis=1) == 13).all()
    expected = np.where(np.eye(52), 1 / 4, 13 * 12 / (52 * 51))
    assert (abs(held.T @ held / len(held) - expected) < 4.5 * np.sqrt(expected / len(held))).all()


def test_the_dealer_follows_the_exact_distribution_on_any_threads():
    dealt = complete(dealer_job(1_050_000, seed=1), threads=1)
    assert dealt == complete(dealer_job(1_050_000, seed=1), threads=3)
    expected = np.array(BY_TOP_TRICKS) / ALL_HANDS * dealt.hands
    assert dealt.hands == 1_050_000 and (abs(dealt.by_top_tricks - expected) < 4 * np.sqrt(expected) + 1).all()
    assert dealt.best_hand.bit_count() == 13 and dealt.best_hand <= BRIDGE.full
    assert top_tricks(dealt.best_hand) == np.flatnonzero(dealt.by_top_tricks)[-1]


def test_the_hands_behind_each_bar():
    rng = Random(1)
    for suit_value, of_hand in ((suit_top_tricks, top_tricks), (suit_points, high_card_points)):
        for total in distributions.hands_by(suit_value):
            hand = distributions.hand_with_total(suit_value, total, rng)
            assert (hand.bit_count(), of_hand(hand)) == (13, total)
    assert all(shape(distributions.hand_with_shape(name, rng)) == name for name in distributions.hands_by_shape())
