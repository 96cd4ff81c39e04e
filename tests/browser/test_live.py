"""Live runs, whose batches the tests let through a few at a time."""

import math

import pytest
from playwright.sync_api import expect

from cards import bridge, euchre
from tests.bridge.support import needs_endplay
from tests.browser.gate import serve_gated
from tests.browser.harness import COMPILE_PATIENCE_MS, answer, finished, run_status, watched_tab

STRONG, NEAR = "JcTsAsAhTd|Js|PPP", "AKQ2.AKQ.AKQ.AKQ"
PARTIAL = "Stopped, so this is a partial result"


@pytest.fixture(scope="module")
def gated_app(browser, tmp_path_factory):
    with serve_gated("gated_app.py", tmp_path_factory.mktemp("gate")) as served:
        yield served


@pytest.fixture
def gated(gated_app, context):
    """A tab, its server, and the server's gate, shut."""
    server, allow = gated_app
    allow(0)
    with watched_tab(context, server) as tab:
        yield tab, server, allow


def test_a_euchre_run_grows_in_place_stops_resumes_and_is_replaced(gated):
    page, server, allow = gated
    status = run_status(page, "euchre-advice")
    allow(1)
    page.goto(server.url("euchre", position=STRONG, worlds=1_000_000, method="open"))
    expect(status).to_have_text("Working: 1,000 worlds", timeout=COMPILE_PATIENCE_MS)
    plot = page.locator(".st-key-euchre-outcomes .plot-container").element_handle()
    allow(2)
    expect(status).to_have_text("Working: 2,000 worlds")
    assert plot.evaluate("plot => plot.isConnected")
    expect(page.get_by_text("Open hands make passing look too bad").first).to_be_visible()

    page.get_by_role("button", name="Stop").click()
    expect(status).to_have_text(f"{PARTIAL}: 2,000 worlds")
    allow(0)  # so whatever shows next was kept
    other = page.context.new_page()
    other.goto(page.url)
    expect(run_status(other, "euchre-advice")).to_have_text("Working: 2,000 worlds")
    allow(3)
    expect(run_status(other, "euchre-advice")).to_have_text("Working: 3,000 worlds")
    other.close()
    allow(0)
    page.reload()
    expect(status).to_have_text(f"{PARTIAL}: 2,000 worlds")
    page.get_by_role("button", name="Resume").click()
    expect(status).to_have_text("Working: 3,000 worlds")
    uninterrupted = euchre.evaluate(STRONG, "open", worlds=3_000)
    expect(page.locator(".cl-values .cl-figure b").first).to_have_text(f"{uninterrupted.actions[0].mean:+.2f}")

    allow(1)
    page.get_by_text("Score, house rules and method").click()
    page.get_by_label("Worlds").fill("300")
    page.keyboard.press("Enter")
    expect(status).to_have_text("Finished: 300 worlds")


@pytest.mark.slow
@needs_endplay
def test_the_chance_of_7nt_grows_stops_and_is_replaced(gated):
    page, server, allow = gated
    status = run_status(page, "bridge-chance")
    page.goto(server.url("bridge", hand=NEAR, deals=10_000))
    for batches in (1, 5):
        allow(batches)
        expect(status).to_have_text(f"Working: {2 * batches} deals")
    page.get_by_role("button", name="Stop").click()
    expect(status).to_have_text(f"{PARTIAL}: 10 deals")
    expect(page.get_by_text(str(bridge.analyse(NEAR, deals=10).chance))).to_be_visible()

    allow(math.inf)
    page.get_by_role("spinbutton", name="Deals").fill("30")
    page.keyboard.press("Enter")
    expect(status).to_have_text("Finished: 30 deals")


@pytest.mark.slow
def test_a_late_first_batch_shows_polling_ends_and_a_fault_prints_no_traceback(page, tmp_path):
    requests = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: requests.append(frame)))
    with serve_gated("faulty_run_app.py", tmp_path, CARDLAB_DEBUG="") as (server, allow):
        page.goto(server.url(batches=2))
        expect(page.get_by_text("Working it out")).to_be_visible()
        allow(1)
        expect(answer(page)).to_have_text("1 done")
        allow(2)
        finished(page, "gated")
        expect(answer(page)).to_have_text("2 done")
        page.wait_for_timeout(500)
        polls = len(requests)
        page.wait_for_timeout(700)
        assert len(requests) == polls > 1

        page.goto(server.url(batches=3))
        expect(run_status(page, "gated")).to_have_text("Working: 2")
        allow(3)
        expect(page.get_by_role("alert")).to_contain_text("Something went wrong in Card Lab")
        assert "ZeroDivisionError" in server.log.read_text()
        assert "Traceback" not in server.log.read_text()
        page.goto("about:blank")
