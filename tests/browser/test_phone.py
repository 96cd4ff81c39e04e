"""What a player meets on a small screen, or with the keyboard."""

import pytest
from playwright.sync_api import expect

from cards.decks import EUCHRE
from tests.browser.harness import COMPILE_PATIENCE_MS, PHONE, answer, click_cards, finished, follow, linked, settled

SMALL_PHONE = {"width": 390, "height": 664}  # what an iPhone's browser leaves


@pytest.fixture
def phone(page):
    page.set_viewport_size(SMALL_PHONE)
    return page


def test_seven_taps_lead_from_the_opening_page_to_a_dealers_advice(phone, server):
    phone.goto(server.url())
    phone.get_by_role("link", name="Ask about a hand").click()
    click_cards(phone, EUCHRE, "Jc Ts As Ah Td Js")
    expect(answer(phone)).to_contain_text("Pick it up", timeout=COMPILE_PATIENCE_MS)
    expect(answer(phone)).to_be_in_viewport(ratio=1)
    phone.get_by_role("link", name="Card Lab").click()
    phone.locator(".cl-banner .cl-hand").last.click()
    expect(phone.locator("h1")).to_contain_text("piquet")


@pytest.mark.slow
def test_a_cell_and_a_link_come_into_view_and_back_returns_to_the_place(phone, server):
    phone.goto(server.url("euchre-charts"))
    phone.locator(".cl-bid-grid button").first.click()
    first_hand = phone.locator(".st-key-bidding-hands a").first
    expect(first_hand).to_be_in_viewport(ratio=1)
    settled(phone)
    first_hand.click()
    expect(phone.locator(".cl-euchre")).to_be_attached()
    expect(answer(phone)).to_be_in_viewport(ratio=1, timeout=COMPILE_PATIENCE_MS)
    phone.go_back()
    expect(first_hand).to_be_in_viewport(ratio=1)

    played = "1:Tc9sAsKhQd|Kd|PPT|?|As9cTsJs|9sQcKsQs|Jd9dQdTd|JhKdTcJc|Ad9hKhTh"
    phone.goto(server.url("euchre", position=played))
    finished(phone, "euchre-review")
    expect(answer(phone)).to_be_in_viewport(ratio=1)
    expect(phone.locator(".cl-was-up").get_by_role("img", name="king of diamonds")).to_have_count(2)

    phone.goto(server.url("piquet-explore", top=8))
    assert phone.locator(".cl-dense").evaluate("counts => counts.scrollWidth <= counts.clientWidth")


@pytest.mark.slow
def test_the_focus_survives_a_choice_and_the_loss_of_its_control(page, server):
    page.goto(server.url("piquet"))
    for control in (page.get_by_label("Famous hands"), page.get_by_role("slider")):
        before = answer(page).inner_text()
        control.press("ArrowDown")
        expect(answer(page)).not_to_have_text(before)
        expect(control).to_be_focused()
    page.get_by_role("link", name="Euchre", exact=True).press("Enter")
    group = page.locator(".cl-menu summary", has_text="Learn")
    group.press("Enter")
    page.get_by_role("link", name="Charts", exact=True).press("Enter")
    expect(group).to_have_attribute("aria-current", "true")
    settled(page)
    expect(group).to_be_focused()
    page.get_by_label("Seat").press("ArrowUp")
    expect(answer(page)).to_contain_text("third seat")
    expect(page.get_by_label("Seat")).to_be_focused()
    assert linked(page, "seat") == "3"

    follow(page, server.url("piquet", top="many"))
    page.get_by_role("button", name="Dismiss").press("Enter")  # which takes the button away
    expect(page.locator(".cl-answer").first).to_be_focused()


def test_the_cards_stay_under_the_finger_when_the_answer_goes(page, server):
    page.set_viewport_size(PHONE)
    page.goto(server.url("piquet", hand="AKQ9.AJT9.K7.Q8"))
    settled(page)
    page.mouse.wheel(0, 1)  # or the page would keep to its answer
    ace = page.locator(".cl-grid [name=As]")
    ace.evaluate("card => card.scrollIntoView()")
    before = ace.bounding_box()
    ace.click()
    expect(answer(page)).to_have_count(0)
    settled(page)
    assert ace.bounding_box()["y"] == pytest.approx(before["y"], abs=5)
