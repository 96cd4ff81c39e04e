"""How long the pages take in a real browser on a warm server, from following a link or arriving to the answer."""

import time
from collections.abc import Iterator

from tests.benchmarks.timing import spread
from tests.browser import harness
from tests.browser.harness import PAGES

BIDS = ("JcTsAsAhTd|Js|PPP", "9cQcAcJdJh|Js|PPP", "KcTcAh9hQs|Td|PPPP", "JhQhAs9cTd|Kh", "AdKd9sTsQc|9d|P")
CARDS = (
    "JcTsAsAhTd|Js|PPPT",
    "QdAs9sKhTc|Kd|PPT|?",
    "AcKc9dAhTh|Qs|PPPTL|?",
    "AhTh9cQsAd|9s|PPPPD|KhQh",
    "QdAs9sKhTc|Kd|PPT|?|As9cTsJs",
)
REPEATS = 2
_DRAWN = """before => {
    const title = document.querySelector("h1")?.textContent;
    const idle = document.querySelector("[data-test-script-state=notRunning]");
    const unfinished = document.querySelector(".cl-chart:empty, [data-testid=stSkeleton], .stBidiComponent > :empty");
    return title && title !== before && idle && !(unfinished?.offsetParent);
}"""


def _draw(page, url):
    before, start = page.locator("h1").inner_text(), time.perf_counter()
    harness.follow(page, url)
    page.wait_for_function(_DRAWN, arg=before, polling=10)
    return time.perf_counter() - start


def _arrive(browser, url):
    """Seconds to draw a page in a browser that has none of the scripts yet, and then on a reload."""
    with harness.new_context(browser) as context:
        page, seconds = context.new_page(), []
        for _ in range(2):
            start = time.perf_counter()
            page.goto(url, wait_until="commit")
            page.wait_for_function(_DRAWN, polling=10)
            seconds.append(time.perf_counter() - start)
    return seconds


def _advise(page, url):
    """Seconds to the first estimate, and to the last."""
    harness.clear(page)
    page.locator(".cl-values").wait_for(state="detached")
    harness.settled(page)
    start = time.perf_counter()
    harness.follow(page, url)
    first = harness.seconds_until(page, ".cl-values", start)
    return first, harness.seconds_until(page, "[data-run=euchre-advice][data-state=finished]", start)


def _spread(seconds, target):
    return f"{spread(seconds)} (target {target} s)"


def measure() -> Iterator[tuple[str, str]]:
    with harness.serve() as server, harness.chromium() as browser:
        page = harness.new_context(browser).new_page()
        page.goto(server.url("euchre"))
        harness.finished(page, "euchre-advice")
        rounds = [{path: _draw(page, server.url(path)) for path in PAGES} for _ in range(1 + REPEATS)][1:]
        for path in PAGES:
            yield f"the page {path}, drawn with its charts", _spread([times[path] for times in rounds], 1)
        visits, reloads = zip(*(_arrive(browser, server.url(path)) for path in PAGES), strict=True)
        yield "a new browser's first visit, over the pages", spread(visits)
        yield "a reload, over the pages", spread(reloads)

        _draw(page, server.url("euchre"))
        for method in ("blind", "open"):
            first, last = zip(
                *(_advise(page, server.url("euchre", position=p, method=method)) for p in BIDS), strict=True
            )
            yield f"first live estimate of a bid, {method}", _spread(first, 0.5)
            if method == "blind":
                yield "blind advice on a bid, to a standard error of 0.02", _spread(last, 2)
        last = [_advise(page, server.url("euchre", position=position))[1] for position in CARDS]
        yield "blind advice on a card, to a standard error of 0.02", _spread(last, 2)
