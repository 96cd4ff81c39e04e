"""Why and suppose on the hand page."""

import pytest
from playwright.sync_api import expect

from cards import euchre
from tests.browser.harness import COMPILE_PATIENCE_MS, PHONE, linked, on_table, overflows, settled

BID, LEAD = "JcQcJhAh9d|Js|PPP", "Tc9sAsKhQd|Kd|PPT|?"


def tap(page, name):
    settled(page)
    page.get_by_role("button", name=name, exact=True).click()


def test_the_first_reason_leads_to_the_rest_and_opens_as_a_supposition(page, server):
    why = euchre.evaluate(BID, why=True, worlds=500).why
    page.set_viewport_size(PHONE)
    page.goto(server.url("euchre", position=BID, worlds=500))
    expect(page.locator(".cl-first-reason")).to_contain_text(why.sentence, timeout=COMPILE_PATIENCE_MS)
    expect(page.get_by_role("columnheader", name="Open hand")).to_be_visible()
    tap(page, "More on why")
    expect(page.locator(".cl-reasons p")).to_have_text([reason.sentence for reason in why.reasons])
    expect(page.locator(".cl-both-ways .cl-marked")).to_have_count(10)
    expect(page.locator(".cl-nearby a")).to_have_text([each.sentence for each in why.turns_on])
    assert not overflows(page)

    tap(page, f"Suppose so: {why.reasons[0].suppose}")
    expect(page.locator(".cl-answer")).to_contain_text("Pick it up")
    expect(page.locator(".cl-answer")).to_contain_text("Supposing that first seat has the J♦")
    page.go_back()
    expect(page.locator(".cl-answer")).to_contain_text("Turn it down")
    page.get_by_label("with", exact=True).select_option("pickup alone")
    expect(page.locator(".st-key-cl-why")).to_contain_text("than picking it up alone")
    assert linked(page, "compare") == "pass,pickup alone"


@pytest.mark.slow
def test_a_supposition_is_tapped_in_refused_by_name_and_left_behind_by_a_move(page, server):
    page.goto(server.url("euchre", position=LEAD, worlds=250))
    page.get_by_text("Suppose that someone has").click(timeout=COMPILE_PATIENCE_MS)
    tap(page, "your partner has the right bower")
    expect(page.locator(".cl-answer")).to_contain_text("Supposing that your partner has the right bower")
    tap(page, "your partner has no trumps")
    expect(page.locator(".cl-refusal:visible")).to_contain_text(
        "“partner has Jd” and “partner has no trumps” cannot hold"
    )
    page.reload()
    tap(page, "Stop supposing that your partner has the right bower")
    expect(page.locator(".cl-answer")).to_contain_text("Supposing that your partner has no trumps")
    assert linked(page, "suppose") == "partner has no trumps"
    on_table(page, "play A♠").click()
    expect(page.locator(".cl-answer")).to_contain_text("second seat's turn")
    settled(page)
    assert linked(page, "suppose") is None
