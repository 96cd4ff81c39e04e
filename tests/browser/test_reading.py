"""The pickers and the uploads read what the command reads."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import answer, chosen_cards, settled, text_field
from tests.test_inputs import FILES, ONE, VIEWER

pytestmark = pytest.mark.slow


def enter(page, text):
    text_field(page).fill(text)
    text_field(page).press("Enter")


def upload(page, name):
    page.locator("input[type=file]").set_input_files(FILES / name)


def test_bridge(page, server):
    for typed in (f"my hand: {ONE}, 15 HCP", "♠AKQ4 J92 K7 ♣Q852", f'<iframe src="{VIEWER}s=sakq4hj92dk7cq852#top"/>'):
        page.goto(server.url("bridge", hand=typed))
        expect(answer(page).first).to_contain_text("3 top tricks")
    page.goto(server.url("bridge-deals"))
    settled(page)
    upload(page, "board-without-deal.lin")
    expect(page.get_by_text("Board 2: No deal is given.").first).to_be_visible()
    upload(page, "one.dup")
    expect(page.get_by_text("This is a Duplimate file.")).to_be_visible()


def test_euchre(page, server):
    page.goto(server.url("euchre"))
    settled(page)
    for typed, count in (("R L xc|9c", 4), ("Jc Qc Jh Ah 9d Js", 6), ("Jc Ts", 2), ("S2: RLAKT|9h|pass", 6)):
        enter(page, typed)
        expect(chosen_cards(page)).to_have_count(count)
    enter(page, "Rs Ad 9c Ts 9h|Td")
    expect(page.get_by_text("or the French king")).to_be_visible()
