"""What all pages share: the menu, the picker, links and messages. The piquet page stands in, as the lightest."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from cards.paths import tables_folder
from tests.browser.harness import (
    card,
    chosen_cards,
    clear,
    finished,
    follow,
    serve,
    settled,
    text_field,
    upload,
)

FIRST, SECOND = "AKQ9.AJT9.K7.Q8", "AKQJT987.AKQJ.."


@pytest.mark.slow
def test_quick_clicks_are_never_lost_and_make_one_history_entry(page, server):
    page.goto(server.url("piquet", hand=FIRST))
    settled(page)
    entries = page.evaluate("history.length")
    clear(page)
    expect(page.locator(".cl-needed")).to_have_text("12 more cards needed")
    page.evaluate(
        """async () => {
            for (const [index, button] of [...document.querySelectorAll(".cl-grid button")].slice(0, 12).entries()) {
                button.click();
                await new Promise((done) => setTimeout(done, 12 * index));  // so that replies land between clicks
            }
        }"""
    )
    expect(page).to_have_url(re.compile(re.escape(SECOND)))
    expect(text_field(page)).to_have_value(SECOND)
    expect(chosen_cards(page)).to_have_count(12)
    assert page.evaluate("history.length") == entries + 1

    page.go_back()
    expect(text_field(page)).to_have_value(FIRST)
    expect(card(page, "8 of clubs")).to_have_attribute("aria-pressed", "true")
    page.go_forward()
    expect(text_field(page)).to_have_value(SECOND)
    page.reload()
    expect(text_field(page)).to_have_value(SECOND)


def test_the_picker_by_keyboard_and_by_typing(page, server):
    page.goto(server.url("piquet", hand=FIRST))
    clear(page)
    card(page, "ace of spades").focus()
    for key in ("Space", "ArrowDown", "ArrowRight", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(text_field(page)).to_have_value("A.K..")
    expect(page.get_by_role("button", name="Clear", exact=True)).to_be_focused()

    text_field(page).fill("")
    text_field(page).press_sequentially("♠AKQ9 ♥AJ109 ♦K7 ♣Q8", delay=20)
    expect(chosen_cards(page)).to_have_count(12)
    expect(text_field(page)).to_have_value("♠AKQ9 ♥AJ109 ♦K7 ♣Q8")

    text_field(page).fill("AAKQ.AJT9.K7.Q8")
    expect(page.locator(".cl-picker .cl-refusal")).to_contain_text("ace of spades")
    expect(text_field(page)).to_have_value("AAKQ.AJT9.K7.Q8")

    page.get_by_role("button", name="Deal me a hand").click()
    expect(chosen_cards(page)).to_have_count(12)
    page.get_by_label("Famous hands").select_option(index=1)
    expect(text_field(page)).to_have_value(page.get_by_label("Famous hands").input_value())


def test_mangled_links_get_messages_and_markup_stays_text(page, server):
    page.goto(server.url("euchre", position="A" * 3_000, score="<img src=x>", worlds="9" * 30, method="[a](b)"))
    expect(page.locator(".cl-refusal")).to_have_count(4)
    expect(page.locator(".cl-picker .cl-refusal")).to_contain_text("the limit is 2,000")
    expect(page.get_by_text("from 1 to 1,000,000")).to_be_visible()
    text_field(page).fill("<img src=x> <big>")
    expect(page.locator(".cl-picker .cl-refusal")).to_contain_text("<big")
    expect(page.locator("img[src=x]")).to_have_count(0)


@pytest.mark.slow
def test_a_damaged_table_gives_its_command_and_the_rest_works(page, tmp_path):
    shutil.copytree(tables_folder(), tmp_path, dirs_exist_ok=True)
    for name in ("bridge-winners", "euchre-policy"):
        (tmp_path / f"{name}.parquet").write_bytes(b"damaged")
    with serve(CARDLAB_TABLES=str(tmp_path)) as damaged:
        page.goto(damaged.url("home"))
        expect(page.locator(".cl-refusal")).to_contain_text("cardlab precompute bridge-winners")
        expect(page.locator(".cl-finding")).to_have_count(2)
        follow(page, damaged.url("euchre", position="JcTsAsAhTd|Js|PPP", method="open", worlds=100))
        finished(page, "euchre-advice")
        follow(page, damaged.url("euchre", position="JcTsAsAhTd|Js|PPP"))
        expect(page.get_by_text("cardlab precompute euchre-policy")).to_be_visible()
        page.goto("about:blank")


@pytest.mark.slow
def test_a_file_arrives_in_parts_and_a_bad_one_keeps_its_message(page, server):
    page.goto(server.url("piquet"))
    page.get_by_text("Many hands from a file").click()
    upload(page, "long.txt", f"{FIRST}{' ' * 1000}\n".encode() * 4_500)
    expect(page.get_by_text("1 to 12 of 4,500")).to_be_visible()
    upload(page, "scan.pdf", b"%PDF-1.7\n\x00\x01\x02\xff" * 40)
    clear(page)
    settled(page)
    expect(page.get_by_role("alert").filter(visible=True)).to_contain_text("scan.pdf")
    expect(page.get_by_text("of 4,500")).to_have_count(0)
