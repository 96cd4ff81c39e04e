"""The hand page's choice of table, and kinds of hand."""

import re

import pytest
from playwright.sync_api import expect

from cards import euchre
from cards.decks import EUCHRE
from tests.browser.harness import (
    COMPILE_PATIENCE_MS,
    answer,
    clear,
    click_cards,
    finished,
    new_context,
    settled,
    text_field,
    watched_tab,
)

pytestmark = pytest.mark.slow


def test_a_kind_is_clicked_in_and_its_exceptions_open(page, server):
    page.goto(server.url("euchre", position="JsJcAsAhTd|9s", worlds=1_000))
    expect(answer(page)).to_be_visible(timeout=COMPILE_PATIENCE_MS)
    expect(page.get_by_role("group", name="Any small card")).to_have_count(0)
    clear(page)
    click_cards(page, EUCHRE, "Js Ah")
    for wild in ("spade", "side card", "side card"):
        settled(page)
        page.get_by_role("button", name=f"Add a small {wild}").click()
    settled(page)
    click_cards(page, EUCHRE, "9s")
    expect(text_field(page)).to_have_value("JsAh*s****|9s")
    page.reload()
    finished(page, "euchre-advice")
    found = euchre.evaluate("JsAh*s****|9s", worlds=1_000)
    expect(page.locator(".cl-answer").first).to_contain_text("This kind has 198 hands")
    expect(page.locator(".cl-values")).to_contain_text(f"best for {found.actions[0].best_for:.0%} of the hands")
    page.locator(".st-key-euchre-exceptions a").first.click()
    expect(text_field(page)).to_have_value(f"{next(iter(found.exceptions))}|9s")


def test_the_table_is_chosen_named_and_remembered(browser, server):
    with new_context(browser) as context, watched_tab(context, server) as page:
        page.goto(server.url("euchre", position="JsJcAsKsQs|9s|PPP", worlds=250))
        finished(page, "euchre-tables")
        expect(page.locator(".cl-tables")).to_contain_text("Pick it up alone with any partner.")
        page.get_by_text("Who is at your table").click()
        page.get_by_label("Partner", exact=True).select_option("cautious")
        expect(page.get_by_text("Your partner is taken to be cautious")).to_be_visible()
        page.goto(server.url("euchre"))
        expect(page.get_by_text("Your partner is taken to be cautious")).to_be_visible()
        expect(page).to_have_url(re.compile("partner=cautious"))
