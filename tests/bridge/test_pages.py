from random import Random

from streamlit.testing.v1 import AppTest

from cards.bridge.game.deals import random_deal
from cards.bridge.game.holdings import dotted, high_card_points, shape
from cards.bridge.text.descriptions import read_description


def explore_page():
    from cards.ui.bridge.explore_page import show

    show()


def entry():
    import streamlit as st

    from cards.ui.bridge.entry import enter_hands

    st.session_state["entered"] = enter_hands()


def test_deal_me_a_hand_deals_a_partner_who_fits_the_description():
    south, north, *_ = next(deal for seed in range(9) if high_card_points((deal := random_deal(Random(seed)))[1]) < 15)
    page = AppTest.from_function(entry, default_timeout=60)
    page.query_params.update(partner="15-17 balanced", with_partner="1", picked=f"{dotted(south)}|{dotted(north)}")
    picked, partner = page.run().session_state["entered"]
    dealt = read_description(partner, south).cards
    assert picked.hand == south and dealt.bit_count() == 13 and not dealt & south
    assert 15 <= high_card_points(dealt) <= 17 and shape(dealt) in ("4-3-3-3", "4-4-3-2", "5-3-3-2")


def test_a_range_that_runs_backwards_is_explained():
    page = AppTest.from_function(explore_page, default_timeout=60)
    page.query_params.update(fewest="30", most="25")
    page.run()
    text = " ".join(element.proto.body for element in page.get("html"))
    assert not page.exception
    assert "The fewest points, 30, are more than the most, 25" in text
    assert "715</b>" in text and "13 choose 4" in text
