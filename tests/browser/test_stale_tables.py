import pytest
from playwright.sync_api import expect

from cards.stored.tables import read_table, store
from tests.browser import harness


@pytest.mark.slow
def test_a_stale_table_is_shown_under_a_note_that_names_the_mend(context, tmp_path):
    store("euchre-bids", read_table("euchre-bids"), {"computed_from": {"euchre-policy": "an earlier one"}}, tmp_path)
    with harness.serve(CARDLAB_TABLES=str(tmp_path)) as server, harness.watched_tab(context, server) as page:
        page.goto(server.url("euchre-charts"))
        expect(page.get_by_text("Rebuild it with: cardlab precompute euchre-bids")).to_be_visible()
        expect(harness.answer(page)).to_contain_text("of hands", timeout=harness.COMPILE_PATIENCE_MS)
