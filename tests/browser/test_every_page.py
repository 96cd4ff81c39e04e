"""What holds on each page of app.py, and so on the next one to be added."""

import pytest
from playwright.sync_api import expect

from tests.browser import axe, harness
from tests.browser.harness import COMPILE_PATIENCE_MS, IS_STILL, PHONE, QUICK_LINKS

pytestmark = pytest.mark.slow
ZOOMED_PHONE = {"width": 260, "height": 560}  # 390 px at 150%


@pytest.fixture(scope="module")
def tab(browser, server):
    """One for all the pages, as loading Streamlit and axe-core costs more than a page does."""
    with harness.new_context(browser) as context, harness.watched_tab(context, server) as page:
        page.goto(server.url())
        harness.settled(page)
        yield page


def in_theme(page, theme):
    page.emulate_media(color_scheme=theme)
    expect(page.locator("html")).to_have_attribute("data-scheme", theme)
    page.wait_for_function("!document.getAnimations().some((change) => change instanceof CSSTransition)")


@pytest.mark.parametrize("link", QUICK_LINKS)
def test_a_page_fits_a_zoomed_phone_and_axe_finds_nothing_in_either_theme(tab, server, link):
    tab.set_viewport_size(ZOOMED_PHONE)
    harness.follow(tab, f"{server.address}/{link}")
    tab.wait_for_function(IS_STILL, timeout=COMPILE_PATIENCE_MS)
    expect(tab.locator(".cl-refusal").filter(visible=True)).to_have_count(0)
    tab.evaluate("for (const fold of document.querySelectorAll('.cl-fold')) fold.open = true")
    assert not harness.overflows(tab)
    rows = tab.locator(".cl-menu > div").evaluate_all("rows => rows.map((row) => row.offsetHeight)")
    assert max(rows) == 44, "each half of the menu is one row"

    tab.set_viewport_size(PHONE)
    with harness.or_skip():
        in_theme(tab, "light")
        assert axe.findings(tab) == []
        in_theme(tab, "dark")
        assert axe.findings(tab, only=axe.COLOUR_RULES) == []
