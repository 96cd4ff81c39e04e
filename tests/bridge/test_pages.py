from streamlit.testing.v1 import AppTest


def explore_page():
    from cards.ui.bridge.explore_page import show

    show()


def test_a_range_that_runs_backwards_is_explained():
    page = AppTest.from_function(explore_page, default_timeout=60)
    page.query_params.update(fewest="30", most="25")
    page.run()
    text = " ".join(element.proto.body for element in page.get("html"))
    assert not page.exception
    assert "The fewest points, 30, are more than the most, 25" in text
    assert "715</b>" in text and "13 choose 4" in text
