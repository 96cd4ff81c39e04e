"""Every link parameter of release 1.0.0 still opens on its answer. Only the address and the visible text are used."""

import importlib.util
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from cards import bridge, euchre
from tests.browser.harness import COMPILE_PATIENCE_MS

pytestmark = pytest.mark.slow


def opens(page, server, link, *patterns):
    page.goto(f"{server.address}/{link}")
    for pattern in patterns:
        shown = re.compile(pattern, re.IGNORECASE)
        expect(page.locator("body")).to_contain_text(shown, use_inner_text=True, timeout=COMPILE_PATIENCE_MS)
    assert dict(parse_qsl(urlsplit(page.url).query)).keys() >= dict(parse_qsl(urlsplit(link).query)).keys()


@pytest.mark.parametrize(
    ("link", "patterns"),
    [
        (
            "bridge-deals?deal=N%3AJT98.JT9.JT9.JT9+765.876.876.8765+AKQ2.AKQ.AKQ.AKQ+43.5432.5432.432",
            ["South is nearest, 1 card away"],
        ),
        ("piquet?hand=AKQ9.AJT9.K987.QJT8&top=5&aside=9s7d8d8c", ["25,494 of 52,108", "25,620 of 44,998"]),
        ("piquet-explore?top=3&size=16", ["hands of 16 cards fall into 330 classes"]),
        (
            "euchre-practice?deal=5&seat=2&close=1&stick=0&loners=0&must_hold=1&score=9-6",
            [r"You\W+Second", "dealer may pass", "no loners", "must hold a card", "team has 9 and theirs 6"],
        ),
        ("euchre-practice?deal=5&seat=1&partner_alone=1&moves=pass", ["Your bid, “Pass”", "partner must go alone"]),
        ("euchre-explore?jack=d", [r"J\s*♠\s+\w+\s*♥"]),  # the red suits trade places with the black in each hand
        ("euchre-charts?up=9d&seat=3&round=2", ["9♦ turned down, third seat"]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_link_opens_on_its_answer(page, server, link, patterns):
    opens(page, server, link, *patterns)


@pytest.mark.skipif(not importlib.util.find_spec("endplay"), reason="needs endplay")
def test_a_bridge_link_gives_the_same_sample_as_the_function(page, server):
    hand, partner = "AKQ2.AKQ.AKQ.AK2", "543.432.432.Q543"
    chance = bridge.analyse(hand, deals=23, seed=3, partner=partner).chance
    link = f"bridge?hand={hand}&partner={partner}&deals=23&seed=3"
    opens(page, server, link, "11 top tricks", rf"\b{chance.made} of 23\b")


def test_a_euchre_link_gives_the_same_sample_as_the_function(page, server):
    rules = {"stick": False, "partner_alone": True, "must_hold": True}
    found = euchre.evaluate("JcTsAsAhTd|Js|P", "open", worlds=300, seed=3, score="9-6", **rules)
    link = "euchre?position=JcTsAsAhTd%7CJs%7CP&method=open&worlds=300&seed=3&score=9-6"
    figures = [re.escape(f"{action.win:.1%}") for action in found.actions]
    named = ["dealer may pass", "partner must go alone", "must hold a card"]
    opens(page, server, f"{link}&stick=0&partner_alone=1&must_hold=1", "300 worlds", *figures, *named)
    opens(page, server, f"{link}&loners=0", "no loners")
