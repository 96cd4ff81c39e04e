"""The study of the dealer's hands, and the bidding charts."""

import pytest
from playwright.sync_api import expect

from cards.decks import EUCHRE
from cards.euchre.studies import bidding_charts, findings
from tests.browser.harness import answer, click_bar, finished, linked, settled

pytestmark = pytest.mark.slow


def test_filter_click_a_bar_and_open_a_hand(page, server):
    page.goto(server.url("euchre-explore", jack="h"))
    expect(answer(page)).to_have_text(
        f"Turn the jack down with {findings.findings('blind').passing_share:.0%} of hands."
    )
    page.get_by_text("Filter the hands").click()
    page.get_by_role("group", name="Trumps held").get_by_text("2", exact=True).click()
    hands = findings.under_jack("open", EUCHRE.card("Jh"), {"trumps": [2]}, 0)
    expect(page.get_by_text(f"of {len(hands):,} hands pass")).to_have_count(2)
    settled(page)

    bars = findings.bin_numbers(hands["difference"], 0.25).value_counts().sort_index()
    click_bar(page, "study-open", bars.argmax())
    expect(page.get_by_text(f"has {bars.max():,} hands")).to_be_visible()
    expect(page.locator(".st-key-study-open-hands")).to_contain_text(f"of {bars.max():,}")
    page.locator(".st-key-study-open-hands a").first.click()
    finished(page, "euchre-advice")
    assert (linked(page, "position")[-7:], linked(page, "method"), linked(page, "loners")) == ("|Jh|PPP", "open", "0")
    expect(page.locator(".st-key-euchre-study")).to_contain_text("your hand")


def test_a_cell_of_a_chart_lists_its_hands(page, server):
    page.goto(server.url("euchre-charts", up="9d", seat=1, round=2))
    expect(answer(page)).to_contain_text("9♦ turned down, first seat calls on")
    cell = page.get_by_role("button", name="2 trumps, left, 1 ace, no void")
    cell.click()
    expect(cell).to_have_attribute("aria-pressed", "true")
    hands = bidding_charts.cells(bidding_charts.charted_hands(EUCHRE.card("9d"), 4))[2 * 4 + 1, 2].hands
    expect(page.locator(".st-key-bidding-hands")).to_contain_text(f"of {hands:,}")
    page.locator(".st-key-bidding-hands a").first.click()
    finished(page, "euchre-advice")
    assert linked(page, "position").endswith("|9d|PPPP")


def test_an_empty_list_says_why(page, server):
    page.goto(server.url("euchre-explore", trumps=3))
    expect(page.get_by_text("The filters leave 2,720, and none of them passes.")).to_have_count(2)
