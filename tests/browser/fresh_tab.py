"""Compare a tab with what a stranger gets from its address."""

import time

from tests.browser.harness import COMPILE_PATIENCE_MS, IS_STILL, PATIENCE_MS

# All but what is the user's own: their record, the file, and where the picker's next card would go.
_SHOWN = """() => {
    const main = document.querySelector("[data-testid=stMain]");
    const own = ".st-key-practice-record, .st-key-cl-live-practice-earlier, .st-key-cl-unfinished, "
        + "[data-testid=stExpander], .cl-picker";
    const all = (css) => [...main.querySelectorAll(css)].filter((element) => !element.closest(own));
    return [
        location.href,
        ...all(".stHtml, .cl-board").map((element) => element.textContent),
        ...all("[data-field]").map((field) => `${field.name}=${field.value} ${field.checked}`),
        ...all("[aria-pressed=true]").map((button) => button.textContent),
        ...all(".cl-chart").map(({ data }) => JSON.stringify(data, ["x", "y", "selectedpoints"])),
        ...[...main.querySelectorAll(".cl-grid [aria-pressed=true]")].map((card) => card.name + card.dataset.slot),
    ];
}"""


def shown(page):
    page.wait_for_function(IS_STILL, timeout=COMPILE_PATIENCE_MS)
    return page.evaluate(_SHOWN)


def assert_same_as_fresh(page, stranger):
    """`stranger` is a tab of another browser profile. Charts are drawn late, so the two get time to agree."""
    shown(page)
    stranger.goto(page.url)
    shown(stranger)
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while shown(page) != shown(stranger) and time.monotonic() < deadline:
        page.wait_for_timeout(100)
    assert shown(page) == shown(stranger)
