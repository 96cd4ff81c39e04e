"""How soon the Learn page prices a count that was edited."""

import time
from collections.abc import Iterator

from tests.benchmarks.timing import spread
from tests.browser import harness

EDITS = 5
_ANSWER = ".st-key-cl-count-sentence .cl-sentence"
_HAS_A_NEW_FIGURE = f"""before => {{
    const sentence = document.querySelector("{_ANSWER}")?.textContent;
    return sentence && sentence !== before && !document.documentElement.hasAttribute("data-stale");
}}"""


def _first_figures():
    """From leaving the box to a figure for the new count, on a server that has warmed up."""
    with harness.serve() as server, harness.chromium() as browser:
        page = harness.new_context(browser).new_page()
        page.goto(server.url("euchre-learn", side_king=1))
        page.locator(_ANSWER).wait_for(timeout=harness.COMPILE_PATIENCE_MS)
        box = page.get_by_label("Each side ace", exact=True)
        for points in range(1, EDITS + 1):
            box.fill(str(points))
            before, started = page.locator(_ANSWER).text_content(), time.perf_counter()
            box.press("Enter")
            page.wait_for_function(_HAS_A_NEW_FIGURE, arg=before, polling=10)
            yield time.perf_counter() - started


def measure() -> Iterator[tuple[str, str]]:
    yield "the first figure for an edited count", f"{spread(list(_first_figures()))} (target 2 s)"
