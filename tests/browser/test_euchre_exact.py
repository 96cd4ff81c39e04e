"""The open-hand values over every world, on the hand page."""

import pytest
from playwright.sync_api import expect

from cards import euchre
from tests.browser.harness import PHONE, finished, linked, overflows, settled

LATE = "AhTh9cQsKd|9h|PPPPD|AcKc9cTc|AsTsQs9s|Kh9d"


@pytest.mark.slow
@pytest.mark.parametrize("method", ["open", "blind"])
def test_the_button_brings_the_exact_values_and_a_reload_keeps_them(page, server, method):
    exact = euchre.evaluate(LATE, "open", exact=True)
    page.set_viewport_size(PHONE)
    page.goto(server.url("euchre", position=exact.position, method=method, worlds=100))
    finished(page, "euchre-advice")
    if method == "blind":
        page.get_by_text("If everyone saw all the cards").click()
    page.get_by_role("button", name="Work it out exactly").click()
    for _ in range(2):
        finished(page, "euchre-closing-in")
        settled(page)
        assert linked(page, "exact") == "1"
        for value in exact.actions:
            figure = f"{value.mean:+.4f}".replace("-", "−")
            expect(page.locator(".cl-values").last).to_contain_text(figure)
            expect(page.locator(".st-key-cl-exact table")).to_contain_text(figure)
        expect(page.locator(".st-key-cl-exact")).to_contain_text(f"all {exact.worlds:,} worlds")
        expect(page.locator(".st-key-euchre-closing-in .errorbar").first).to_be_attached()
        assert not overflows(page)
        page.reload()
    page.get_by_role("button", name="Go back to sampling").click()
    expect(page.locator(".st-key-cl-exact")).to_have_count(0)
    expect(page.locator(".cl-values").first).to_contain_text("±")
