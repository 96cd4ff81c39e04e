import re

import pytest
from playwright.sync_api import expect

from tests.browser import harness


@pytest.mark.slow
def test_the_card_is_reached_from_a_bid_fits_one_sheet_and_can_be_made_ones_own(page, server):
    page.goto(server.url("euchre", position="JsJcAsKsAh|9s|PPP", stick=0, worlds=50))
    line = page.locator(".cl-card-line")
    expect(line).to_contain_text("so pick it up alone.", timeout=harness.COMPILE_PATIENCE_MS)
    line.get_by_role("link").click()
    expect(page.locator(".cl-sheet h2")).to_have_text("The euchre card, without stick the dealer")
    page.get_by_label("Stick the dealer").check()
    expect(page.locator(".cl-sheet")).to_contain_text("stuck")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1

    page.get_by_text("The numbers", exact=True).click()
    box, verdict = page.get_by_label("Order up, the dealer"), page.locator(".st-key-cl-count-sentence")
    box.fill("<b>ten")
    box.press("Enter")
    expect(verdict).to_contain_text("Order up, the dealer: “<b>ten” is not a number")
    page.reload()
    expect(box).to_have_value("<b>ten")
    box.fill("")
    box.press("Enter")
    expect(verdict).to_contain_text("worse than the card on the same deals.", timeout=harness.COMPILE_PATIENCE_MS)
    expect(page.locator(".cl-own-count .cl-slips li").first).to_contain_text("some pass, and should pick up")
    assert harness.linked(page, "right_bower") == page.get_by_label("Right bower").input_value()
    page.get_by_role("button", name="Back to the card").click()
    expect(box).not_to_have_value("")
    assert harness.linked(page, "right_bower") is None
