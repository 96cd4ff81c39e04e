"""The euchre practice page."""

import re

from playwright.sync_api import expect

from tests.browser.harness import COMPILE_PATIENCE_MS, answer, finished


def move(page, button):
    table = page.locator(".cl-euchre")
    before = table.get_attribute("data-actions")
    button.click()
    expect(table).not_to_have_attribute("data-actions", before)


def test_a_deal_is_bid_played_out_and_reviewed(page, server):
    page.goto(server.url("euchre-practice", deal=7, seat=1))
    table = page.locator(".cl-euchre")
    expect(table).to_contain_text("You · First", timeout=COMPILE_PATIENCE_MS)
    expect(page.locator(".cl-values")).to_have_count(0)
    expect(table.get_by_role("img")).to_have_count(6)  # no other hand is on show

    move(page, table.locator(".cl-bids button").nth(1))  # a call with partner, so that there is play
    expect(page.locator(".cl-values")).to_contain_text("your choice")
    expect(page.locator(".cl-running-cost")).to_contain_text(re.compile("Good bids so far: [01] of 1"))
    for _ in range(5):
        move(page, table.locator(".cl-choices button:enabled").first)
    expect(answer(page)).to_contain_text("The deal is over")
    result = answer(page).inner_text()
    finished(page, "euchre-review")
    expect(page.locator(".cl-review tbody tr").first).to_contain_text("Round")

    page.reload()
    expect(answer(page)).to_have_text(result)
    page.get_by_role("button", name="Next deal").click()
    expect(table).to_contain_text("What do you say?")
    expect(table).to_contain_text("You · First")


def test_moves_that_do_not_fit_the_deal_get_a_message(page, server):
    page.goto(server.url("euchre-practice", deal=7, close=1, moves="<b>As</b>"))
    expect(page.locator(".cl-refusal")).to_contain_text("do not fit this deal", timeout=COMPILE_PATIENCE_MS)
    expect(page.locator(".cl-euchre")).to_contain_text("What do you say?")
