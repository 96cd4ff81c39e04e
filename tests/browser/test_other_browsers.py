"""Every page by its address, and the main flows, in WebKit and Firefox."""

import pytest

from tests.browser import harness, other_browsers
from tests.browser.harness import QUICK_LINKS, SETTLED

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def tab(request):
    with harness.or_skip(), getattr(other_browsers, request.param)() as opened:
        opened.set_viewport_size(harness.PHONE)
        yield opened


def test_every_page_opens_by_its_address(tab, server):
    titles = set()
    for link in QUICK_LINKS:
        tab.goto(f"{server.address}/{link}")
        tab.wait_for(SETTLED)
        tab.wait_for(".cl-help, .cl-glossary")
        titles.add(tab.evaluate("document.querySelector('h1').textContent"))
        assert not harness.overflows(tab), link
    assert len(titles) == len(QUICK_LINKS)


@pytest.mark.parametrize(
    ("link", "said", "spades", "then"),
    [
        ("euchre?position=JcTsAsAhTd|Js|PPP&worlds=100", "Pick it up", "J9", "position=JcTsAsAhTd%7C9s"),
        ("bridge?hand=AKQJ.AKQ.AKQ.AKQ&deals=2", "7NT", "J2", "hand=AKQ2."),
        ("piquet?hand=AKQ9.AJT9.K7.Q8", "One deal in 2,154", "A7", "hand=KQ97."),
    ],
    ids=["euchre", "bridge", "piquet"],
)
def test_a_hand_is_answered_and_changed_and_outlasts_a_reload_and_back(tab, server, link, said, spades, then):
    tab.goto(f"{server.address}/{link}")
    tab.wait_for_text(".cl-answer", said)
    tab.wait_for(SETTLED)  # which respells the address
    first = tab.evaluate("location.search")
    for rank in spades:
        tab.click(f".cl-grid [name='{rank}s']")
    tab.wait_for_function(f"location.search.includes('{then}')")
    tab.reload()
    tab.wait_for(f".cl-grid [name='{rank}s'][aria-pressed=true]")
    tab.wait_for(".cl-sentence")
    tab.go_back()
    tab.wait_for_function(f"location.search === '{first}'")
    tab.wait_for_text(".cl-answer", said)


def test_a_game_is_kept_in_the_browser_and_offered_again(tab, server):
    tab.goto(server.url("euchre-game", game=5))
    tab.click(".st-key-game-table [data-move][aria-disabled=false]:enabled")
    tab.wait_for_function(f"location.search.includes('moves') && document.querySelector('{SETTLED}')")
    table = tab.evaluate("document.querySelector('.st-key-game-table').textContent")
    tab.goto(server.url("euchre-game"))
    tab.click(".st-key-cl-unfinished a")
    tab.wait_for_function(f"location.search.includes('game=5&') && document.querySelector('{SETTLED}')")
    assert tab.evaluate("document.querySelector('.st-key-game-table').textContent") == table


def test_a_chart_is_drawn_and_is_cleaned_up_when_its_page_is_left(tab, server):
    tab.goto(server.url("piquet"))
    tab.wait_for_function("(window.chart = document.querySelector('.cl-chart'))?.querySelector('.point')")
    tab.click(".cl-brand")
    tab.wait_for_function("document.querySelector('.cl-questions') && !chart.data")
