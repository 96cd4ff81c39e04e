"""The euchre practice page."""

import re

import pytest
from playwright.sync_api import expect

from cards import euchre
from cards.euchre.advice.wording import action_label
from cards.euchre.practice.exercise import Exercise
from cards.euchre.practice.setup import Setup
from tests.browser.harness import COMPILE_PATIENCE_MS, PHONE, answer, finished, linked, on_table, overflows, settled


def move(page, button):
    table = page.locator(".cl-euchre")
    before = table.get_attribute("data-actions")
    button.click()
    expect(table).not_to_have_attribute("data-actions", before)


def test_a_deal_is_bid_played_out_and_reviewed(page, server):
    page.goto(server.url("euchre-practice", deal=7, seat=1))
    table = page.locator(".cl-euchre")
    expect(table).to_contain_text("You · First", timeout=COMPILE_PATIENCE_MS)
    expect(page.locator(".cl-values")).to_have_count(0)
    expect(table.get_by_role("img")).to_have_count(6)  # no other hand is on show

    move(page, table.locator(".cl-bids button").nth(1))  # a call with partner, so that there is play
    expect(page.locator(".cl-values")).to_contain_text("your choice")
    expect(page.locator(".cl-running-cost")).to_contain_text(re.compile("Good bids so far: [01] of 1"))
    for _ in range(5):
        move(page, table.locator(".cl-choices button:enabled").first)
    expect(answer(page)).to_contain_text("The deal is over")
    result = answer(page).inner_text()
    finished(page, "euchre-review")
    expect(page.locator(".cl-review tbody tr").first).to_contain_text("Round")

    page.reload()
    expect(answer(page)).to_have_text(result)
    page.get_by_role("button", name="Next deal").click()
    expect(table).to_contain_text("What do you say?")
    expect(table).to_contain_text("You · First")


def test_moves_that_do_not_fit_the_deal_get_a_message(page, server):
    page.goto(server.url("euchre-practice", deal=7, close=1, moves="<b>As</b>"))
    expect(page.locator(".cl-refusal")).to_contain_text("do not fit this deal", timeout=COMPILE_PATIENCE_MS)
    expect(page.locator(".cl-euchre")).to_contain_text("What do you say?")


@pytest.mark.slow
def test_a_bid_counts_once_whatever_follows_it(page, server):
    page.goto(server.url("euchre-practice", deal=7, seat=1))
    table, cost = page.locator(".cl-euchre"), page.locator(".cl-running-cost")
    expect(table).to_be_visible(timeout=COMPILE_PATIENCE_MS)
    move(page, on_table(page, "Order it up alone"))
    expect(cost).to_contain_text("of 1.")
    cards = linked(page, "cards")

    page.get_by_text("Seat, score, house rules").click()
    page.get_by_label("Our score").select_option("9")
    expect(page.get_by_text("Your team has 9")).to_be_visible()
    page.get_by_label("Going alone is allowed").click()
    expect(page.get_by_text("applies from the next")).to_be_visible()
    page.reload()
    expect(cost).to_contain_text("of 1.")
    assert linked(page, "cards") == cards

    page.get_by_role("button", name="Next deal").click()
    expect(page.get_by_text("no loners")).to_be_visible()
    expect(page.get_by_text("Your bid,")).to_have_count(0)
    page.goto(server.url("euchre-practice", deal=7, seat=1))
    move(page, on_table(page, "Pass"))
    finished(page, "practice-bid")
    expect(cost).to_contain_text("of 1.")
    page.get_by_role("button", name="Start a new count").click()
    expect(cost).to_have_count(0)
    page.get_by_role("button", name="Count all 1 again").click()
    expect(cost).to_contain_text("of 1.")


@pytest.mark.slow
def test_a_drill_on_a_phone_and_going_back_in_it(page, server):
    page.set_viewport_size(PHONE)
    page.goto(server.url("euchre-practice", drill="next", draw=1))
    table, count = page.locator(".cl-euchre"), page.locator(".cl-running-cost")
    expect(answer(page)).to_have_text("Obey it here, or break it?", timeout=COMPILE_PATIENCE_MS)

    def answer_and_go_on():
        hand = table.locator(".cl-held").inner_text()
        view = Exercise.of_code(linked(page, "cards"), Setup()).view
        worst = action_label(view, euchre.evaluate(str(view), worlds=100).actions[-1].action)
        move(page, on_table(page, worst))
        expect(answer(page)).to_contain_text(f"Your bid, “{worst}”, cost")
        expect(answer(page)).to_be_in_viewport(ratio=1)
        expect(page.get_by_text("Here the maxim")).to_be_visible()
        expect(page.get_by_role("link", name="More on why")).to_have_attribute("href", re.compile("compare="))
        next_deal()
        return hand

    def next_deal():
        page.get_by_role("button", name="Next deal").click()
        expect(answer(page)).to_have_text("Obey it here, or break it?")
        settled(page)

    played = [answer_and_go_on()]
    second = page.url
    played.append(answer_and_go_on())
    page.go_back()
    page.go_back()
    expect(answer(page)).to_contain_text("Your bid")
    next_deal()
    assert table.locator(".cl-held").inner_text() not in played
    expect(count).to_contain_text("Good answers in this drill: 0 of 2.")

    page.get_by_label("Show hints").click()
    expect(table.locator(".cl-best")).to_be_in_viewport()
    expect(answer(page)).to_be_in_viewport(ratio=1)
    move(page, table.locator(".cl-best"))
    expect(page.get_by_text("You had a hint for this choice")).to_be_visible()
    assert not overflows(page)

    page.goto(second)
    expect(page.get_by_text("You have answered this before")).to_be_visible()
    move(page, on_table(page, "Pass"))
    expect(page.get_by_text("Your first answer here, “Call")).to_be_visible()
    expect(count).to_contain_text("0 of 2.")

    page.get_by_label("What to practise").select_option("discards")
    expect(table).to_contain_text("What do you discard?")
    expect(count).to_have_count(0)
