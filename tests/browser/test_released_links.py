"""The links and stores of each release still open on their answers. Only the address and the visible text are used."""

import importlib.util
import json
import re
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from playwright.sync_api import expect

from cards import bridge, euchre
from tests.browser.harness import COMPILE_PATIENCE_MS, new_context, upload, watched_tab
from tests.commands import ROOT
from tests.compat.surface import DEAL

pytestmark = pytest.mark.slow

SECOND_RELEASE = ROOT / "tests" / "compat" / "releases" / "1.1.0"
PINNED = json.loads((SECOND_RELEASE / "browser.json").read_text("utf-8"))


def opens(page, server, link, *patterns):
    page.goto(f"{server.address}/{link}")
    for pattern in patterns:
        shown = re.compile(pattern, re.IGNORECASE)
        expect(page.locator("body")).to_contain_text(shown, use_inner_text=True, timeout=COMPILE_PATIENCE_MS)
    expect(page.get_by_text("The link's")).to_have_count(0)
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
        *PINNED["links"].items(),
        (f"bridge-deals?deal={quote(DEAL)}&dealer=E&vulnerable=NS&declarer=N&strain=H", ["par", "East"]),
        ("piquet?hand=AKQ9.AJT9.K7.Q8&exchange=younger&left=4&discard=9s7d8c&seed=2&points=10", ["lay away"]),
        ("euchre-explore?show=pass&width=0.5&trumps=1,2&aces=0&held=Td&blind_list=all&open_list=change", ["hands"]),
        ("euchre-charts?up=9d&seat=3&round=2&suit=cross", ["9♦ turned down, third seat"]),
        ("bridge-explore?shapes=9-2-1-1,10-1-1-1&fewest=22&most=26", ["9-2-1-1"]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_link_opens_on_its_answer(page, server, link, patterns):
    opens(page, server, link, *patterns)


def test_what_a_release_stored_in_the_browser_opens_whole(browser, server):
    items = [{"name": name, "value": value} for name, value in PINNED["localStorage"].items()]
    state = {"origins": [{"origin": server.address, "localStorage": items}]}
    with new_context(browser, storage_state=state) as context, watched_tab(context, server) as page:
        for link, texts in PINNED["from the stores"].items():
            opens(page, server, link, *texts)


def test_a_record_that_a_release_saved_is_loaded(page, server):
    opens(page, server, link := "euchre-game?record=1", "empty")
    upload(page, "euchre-record.json", (SECOND_RELEASE / "euchre-record.json").read_bytes())
    for text in PINNED["from the stores"][link]:
        expect(page.locator("body")).to_contain_text(text)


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
