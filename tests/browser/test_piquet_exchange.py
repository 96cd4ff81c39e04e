import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    COMPILE_PATIENCE_MS,
    PHONE,
    answer,
    click_bar,
    finished,
    linked,
    overflows,
    settled,
    text_field,
)

HAND = "KJ87.7.KQ8.AKT9"


def lay_away(page, name):
    return page.get_by_role("button", name=f"lay away the {name}")


@pytest.mark.slow
def test_ask_as_younger_try_a_discard_reload_and_go_back(page, server):
    page.set_viewport_size(PHONE)
    page.goto(server.url("piquet", hand=HAND))
    settled(page)
    page.get_by_label("younger (the dealer)").check()
    finished(page, "piquet-exchange")
    expect(answer(page)).to_contain_text("Lay away 8♠ 7♠ 8♦")
    expect(page.get_by_text("brings a hand like this")).to_be_visible()
    expect(page.get_by_text("quatorze of kings, with K♥: 5.7 to 1 against").first).to_be_visible()

    for name in ("ace of clubs", "king of spades"):
        lay_away(page, name).click()
    expect(page.locator(".cl-yours")).to_contain_text("K♠ A♣: costs", timeout=COMPILE_PATIENCE_MS)
    finished(page, "piquet-exchange")
    cost = page.locator(".cl-yours").inner_text()
    assert linked(page, "discard") == "KsAc"
    assert not overflows(page)
    page.reload()
    finished(page, "piquet-exchange")
    expect(page.locator(".cl-yours")).to_have_text(cost)
    settled(page)
    click_bar(page, "piquet-points", 20)
    expect(page.get_by_text("You end with")).to_be_visible()
    page.locator(".cl-endings a").first.click()
    expect(text_field(page)).not_to_have_value(HAND)
    page.go_back()
    expect(lay_away(page, "ace of clubs")).to_have_attribute("aria-pressed", "true")


def test_a_discard_that_is_too_long_is_kept_and_explained(page, server):
    page.goto(server.url("piquet", hand=HAND, exchange="younger", left=9, discard="Js8s7s7h"))
    expect(page.get_by_text("from 3 to 7")).to_be_visible()
    expect(page.get_by_text("The discard has 4; younger lays away 1 to 3 cards")).to_be_visible()
    expect(lay_away(page, "7 of hearts")).to_have_attribute("aria-pressed", "true")
