from streamlit.testing.v1 import AppTest


def explore_page():
    from cards.ui.piquet.explore_page import show

    show()


def test_a_damaged_table_costs_only_its_own_section(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLAB_TABLES", str(tmp_path))
    (tmp_path / "piquet-classes.parquet").write_bytes(b"damaged")
    page = AppTest.from_function(explore_page, default_timeout=60).run()
    text = " ".join(element.proto.body for element in page.get("html"))
    assert not page.exception
    assert "cardlab precompute piquet-classes" in text
    assert "9,662,590" in text
    assert "of the variance" in text
