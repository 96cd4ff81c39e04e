import random

import numpy as np
import pandas as pd
import pytest

from cards.decks import PIQUET, cards_of, hand_of
from cards.errors import InputError
from cards.piquet import browsing, tables, variance
from cards.piquet.classes import classes_of
from cards.stored.building import build_table
from cards.stored.tables import read_recipe, read_table, to_csv
from tests.piquet import twin


@pytest.mark.parametrize("spec", [spec for spec in tables.TABLES if spec.seed is None], ids=lambda spec: spec.name)
def test_exact_tables_rebuild_whole(spec, tmp_path):
    build_table(spec, tmp_path)
    pd.testing.assert_frame_equal(read_table(spec.name, tmp_path), read_table(spec.name), rtol=1e-8)


def test_a_batch_of_the_sampled_table_rebuilds_from_its_seed():
    stored = read_table("piquet-net-samples")
    rebuilt = variance.net_covariances(read_recipe("piquet-net-samples")["seed"], 37, tables.NET_DEALS_A_PART)
    pd.testing.assert_frame_equal(rebuilt, stored[stored["part"] == 37].reset_index(drop=True))


def test_the_listed_classes_cover_every_hand():
    listed = read_table("piquet-classes")
    totals = listed.groupby(["size", "top"])["hands"].sum()
    assert totals.tolist() == [225_792_840] * 5 + [601_080_390] * 5
    assert "'" not in to_csv(listed)  # no spelling looks like a formula


def test_the_exact_shares_agree_with_pairs_of_hands_scored_by_the_twin():
    """The share that a class explains is the correlation of two of its hands."""
    rng, shares = random.Random(1), read_table("piquet-variance").set_index("top")

    def scores(hand):
        blank, *categories = twin.holds(twin.plain(hand))
        each = [score for _, score in categories]
        return [*each, blank + sum(each)]

    low_cards = [card for card in range(32) if card % 8 < 4]
    hands = [PIQUET.deal(12, rng) for _ in range(15_000)]
    tops = [hand & ~hand_of(low_cards) for hand in hands]
    kin = [top | hand_of(rng.sample(low_cards, 12 - len(cards_of(top)))) for top in tops]
    first, second = (np.array([scores(hand) for hand in sample]).T for sample in (hands, kin))
    for name, one, other in zip(variance.SCORES, first, second, strict=True):
        assert np.corrcoef(one, other)[0, 1] == pytest.approx(shares.loc[4, name], abs=0.03)


def test_a_deeper_class_explains_more():
    exact, net = read_table("piquet-variance").set_index("top"), variance.net_shares(read_table("piquet-net-samples"))
    assert all(column.is_monotonic_increasing for column in (net["share"], *(exact[name] for name in exact)))
    assert (exact.loc[5:, "set"] == 1).all()  # sets go down to the ten
    assert net["stderr"].max() < 0.002


def test_bands_share_out_every_class():
    classes = classes_of(12, 4)
    bands = browsing.bands(classes)
    assert sum(share for _, share in bands.values()) == pytest.approx(1)
    assert all(len(browsing.listing(classes, band)) == count for band, (count, _) in bands.items())


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("1,380", ["AKQ.AJ.K.Q"]),
        ("♠Q8 ♥K7 ♦AKQ9 ♣AJ109", ["AKQ.AJ.K.Q"]),
        ("q, k, ja, akq", ["AKQ.AJ.K.Q"]),
        ("AKQJ AKQJ AKQJ", ["AKQJ.AKQJ.AKQJ."]),
        ("A.A.A.A", ["A.A.A.A"]),
        ("AK.KQ..", ["AK.KQ.."]),
        (".kq. .ak", ["AK.KQ.."]),
        ("AK - KQ -", ["AK.KQ.."]),
        ("...", ["..."]),
        ("99999", []),
    ],
)
def test_search(query, expected):
    classes = classes_of(12, 4)
    assert browsing.search(browsing.listing(classes), classes, query)["class"].tolist() == expected


def test_every_class_is_found_by_its_own_spelling():
    classes = classes_of(12, 2)
    listed = browsing.listing(classes)
    assert all(browsing.search(listed, classes, name)["class"].tolist() == [name] for name in listed["class"])


@pytest.mark.parametrize("query", ["AKT", "(A*", "<b>"])
def test_a_search_for_what_no_class_holds_is_explained(query):
    classes = classes_of(12, 4)
    with pytest.raises(InputError, match="A K Q J"):
        browsing.search(browsing.listing(classes), classes, query)
