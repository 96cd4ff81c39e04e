"""A seeded random walk over taps, reload, Back and Forward. After each step a fresh tab must show the same."""

import os
from random import Random

import pytest

from tests.browser.fresh_tab import assert_same_as_fresh, shown

pytestmark = pytest.mark.slow
STEPS = int(os.environ.get("CARDLAB_WALK_STEPS", 5))
# A kind first, or the many cards would crowd out the rest. The dealers and the full-size runs behind links take long.
KINDS = (
    ".cl-grid button",
    ".cl-picker .cl-tools button:text('Clear'), .cl-picker select",
    "[data-move]:enabled",
    "[data-set]:enabled:not([data-move], .cl-primary)",
    "[data-toggle]",
    "select[data-field]:enabled",
    "[data-field]:is([type=checkbox], [type=radio]):enabled",
    ".cl-chart[tabindex]",
)


def tap_something(page, rng):
    page.evaluate("for (const fold of document.querySelectorAll('.cl-fold')) fold.open = true")
    kinds = [found for kind in KINDS if (found := page.locator(kind).filter(visible=True).all())]
    control = rng.choice(rng.choice(kinds))
    name, options = control.evaluate("control => [control.localName, control.length]")
    if name == "select":
        control.select_option(index=rng.randrange(options))
    elif name == "div":
        for key in ["ArrowRight"] * rng.randint(1, 4) + ["Enter"]:
            control.press(key)
    else:
        control.click()


def step(page, rng):
    can_go_back, can_go_forward = page.evaluate("[navigation.canGoBack, navigation.canGoForward]")
    others = [page.reload, *[page.go_back] * 2 * can_go_back, *[page.go_forward] * 3 * can_go_forward]
    if rng.random() < 0.35:
        rng.choice(others)()
    else:
        tap_something(page, rng)


@pytest.mark.parametrize(
    "link",
    [
        "euchre?worlds=100",
        "euchre?position=9sTsQsKsAs|9cKcAcKhQd|TcThJdKdAd|JcQcJhAh9d|Js|PPPT&score=8-3&worlds=100",
        "euchre-practice?draw=3",
        "euchre-explore",
        "euchre-charts",
        "bridge?deals=2",
        "bridge-explore",
        "piquet?hand=AKQ9.AJT9.K987.QJT8",
    ],
    ids=lambda link: link[:20],
)
def test_a_fresh_tab_on_the_address_shows_the_same(page, stranger, server, link):
    rng = Random(link)
    page.goto(f"{server.address}/{link}")
    shown(page)
    for _ in range(STEPS):
        step(page, rng)
        assert_same_as_fresh(page, stranger)
