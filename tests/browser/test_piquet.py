import re

import pytest
from playwright.sync_api import expect

from cards.decks import PIQUET
from tests.browser.harness import (
    PHONE,
    answer,
    chosen_cards,
    clear,
    click_bar,
    click_cards,
    finished,
    overflows,
    run_status,
    settled,
    text_field,
)


def test_click_in_a_hand_follow_a_link_go_back_and_reload(page, server):
    page.goto(server.url("piquet"))
    clear(page)
    click_cards(page, PIQUET, "As Ks Qs Js Ts Ah 9h 8h Ad 7d Ac 8c")
    expect(page.get_by_text("quatorze of aces")).to_be_visible()
    expect(page).to_have_url(re.compile(r"hand=AKQJT\.A98\.A7\.A8&top=4"))
    expect(page.locator(".cl-answer .cl-dimmed")).to_have_count(5)
    sentence = answer(page).inner_text()

    page.locator("a:has(.cl-hand)").first.click()
    expect(text_field(page)).not_to_have_value("AKQJT.A98.A7.A8")
    expect(answer(page)).to_have_text(sentence)  # another hand of the same class
    page.go_back()
    expect(text_field(page)).to_have_value("AKQJT.A98.A7.A8")
    page.reload()
    expect(chosen_cards(page)).to_have_count(12)

    settled(page)
    page.get_by_role("slider").press("End")
    expect(page.get_by_text("of 9,662,590 classes")).to_be_visible()
    expect(page).to_have_url(re.compile("top=8"))


@pytest.mark.slow
def test_sixteen_cards_set_four_aside(page, server):
    def toggle(name):
        return page.get_by_role("button", name=f"set aside the {name}")

    page.goto(server.url("piquet", hand="AKQ9.AJT9.K987.QJT8"))
    expect(page.get_by_text("tierce, ace to queen of spades")).to_be_visible()
    expect(page.get_by_text("over all 1,820 hands")).to_be_visible()
    toggle("king of spades").click()
    expect(page.get_by_text("Take back 1.")).to_be_visible()
    toggle("7 of diamonds").press("Enter")
    expect(page.get_by_text("AQ.AJ.QJ.K", exact=True)).to_be_visible()
    expect(page.get_by_text("tierce, ace to queen of spades")).to_have_count(0)
    expect(page).to_have_url(re.compile("aside=9sKs8d8c"))
    page.reload()
    expect(toggle("king of spades")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_a_bar_of_net_scores_opens_opposing_hands(page, server):
    page.goto(server.url("piquet", hand="AKQ.AKQ.AKQ.AKQ"))
    settled(page)
    click_bar(page, "piquet-net", 0)
    expect(page.get_by_text("hands that leave you at")).to_be_visible()


def test_a_mangled_link_gets_messages(page, server):
    page.goto(server.url("piquet", hand="AKQ6.AJT9.K7.Q8", top="99"))
    expect(page.get_by_text("piquet has no sixes")).to_be_visible()
    expect(page.get_by_text("from 1 to 8")).to_be_visible()
    expect(text_field(page)).to_have_value("AKQ6.AJT9.K7.Q8")


@pytest.mark.slow
def test_a_list_of_hands_is_uploaded(page, server):
    page.goto(server.url("piquet"))
    page.get_by_text("Many hands from a file").click()
    content = "AKQ.AKQ.AKQ.AKQ\r\n<b>oops</b>\r\n".encode("utf-16")
    page.locator("input[type=file]").set_input_files({"name": "hands.txt", "mimeType": "text/plain", "buffer": content})
    listed = page.locator(".st-key-piquet-list")
    expect(listed).to_contain_text("AKQ.AKQ.AKQ.AKQ")
    expect(listed).to_contain_text("<b>oops</b>")


@pytest.mark.slow
def test_explore_click_a_bar_search_and_open_a_hand(page, server):
    page.goto(server.url("piquet-explore"))
    expect(answer(page)).to_contain_text("3,807 classes")
    settled(page)
    click_bar(page, "piquet-rarity", 0)
    expect(page.get_by_text("from the bar that you clicked")).to_be_visible()
    page.get_by_role("button", name="Show all bars").click()
    expect(page.get_by_text("3,807 of 3,807 classes")).to_be_visible()
    page.get_by_label("Search by top cards").fill("AKQ AJ K Q")
    page.keyboard.press("Enter")
    expect(page.locator(".st-key-piquet-classes tbody tr")).to_have_count(1)
    page.locator(".st-key-piquet-classes a").click()
    expect(page.get_by_text("1,380 of 3,807 classes")).to_be_visible()


@pytest.mark.slow
def test_the_live_dealer_runs_to_its_end(page, server):
    page.goto(server.url("piquet-explore", top=2, size=16))
    page.get_by_role("button", name="Deal 5,000 series").click()
    finished(page, "piquet-dealer")
    expect(page.get_by_text(re.compile(r"series brought 34\.\d\d ± 0\.01"))).to_be_visible()
    page.locator(".st-key-piquet-classes a").first.click()
    expect(page.locator(".cl-picker")).to_be_visible()
    page.go_back()
    assert run_status(page, "piquet-dealer").get_attribute("data-state") == "finished"  # from its first showing


@pytest.mark.parametrize("path", ["piquet", "piquet-explore"])
def test_the_pages_fit_a_phone_at_full_depth(page, server, path):
    page.set_viewport_size(PHONE)
    page.goto(server.url(path, top=8))
    settled(page)
    assert not overflows(page)
