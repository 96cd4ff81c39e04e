import re
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

from cards.bridge import analyse
from cards.decks import BRIDGE
from tests.bridge.support import needs_endplay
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

NEAR, PARTNER = "AKQ2.AKQ.AKQ.AKQ", "J543.432.432.432"
N, E, S, W = "AKQ2.T98.765.432", ".AKQJ2.T98.98765", "JT98.7.AKQJ2.AKT", "76543.6543.43.QJ"


def test_click_in_a_hand_follow_a_link_go_back_and_reload(page, server):
    page.goto(server.url("bridge", hand="AKQJ.AKQ.AKQ.AKQ", deals=2))
    expect(answer(page)).to_contain_text("An absolute winner")
    clear(page)
    click_cards(page, BRIDGE, "As Ks Qs 2s Ah Kh Qh Ad Kd Qd Ac Kc Qc")
    expect(answer(page)).to_contain_text("12 top tricks")
    expect(page.get_by_text("holds on to ♠J 10 9 8")).to_be_visible()
    expect(page.get_by_text("your hand", exact=True)).to_have_count(3)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as PBN").click()
    assert analyse(NEAR).refutation in Path(download.value.path()).read_text()
    page.get_by_role("link", name="Open this hand").press("Enter")
    expect(answer(page)).to_contain_text("An absolute winner")
    page.go_back()
    expect(answer(page)).to_contain_text("12 top tricks")
    page.reload()
    expect(text_field(page)).to_have_value(NEAR)


@needs_endplay
def test_the_chance_alone_and_with_partner(page, server):
    page.goto(server.url("bridge", hand=NEAR, deals=30))
    finished(page, "bridge-chance")
    expect(page.get_by_text(str(analyse(NEAR, deals=30).chance))).to_be_visible()

    page.get_by_text("Add partner's hand").click()
    expect(page.get_by_text("Partner has 0 of 13")).to_be_visible()
    click_cards(page, BRIDGE, "Js 5s 4s 3s 4h 3h 2h 4d 3d 2d 4c 3c 2c")
    expect(page.get_by_text("7NT made on all of 30 deals")).to_be_visible()
    expect(page).to_have_url(re.compile(f"partner={PARTNER}"))
    page.reload()
    expect(chosen_cards(page)).to_have_count(26)
    page.get_by_text("Add partner's hand").click()
    expect(text_field(page)).to_have_value(NEAR)


@needs_endplay
def test_the_fourth_hand_fills_itself_in_and_a_long_link_is_read(page, server):
    page.goto(server.url("bridge-deals", deal=f"N:{N} {E} JT98.7.AKQJ2.AK -"))
    expect(page.get_by_text("12 of 13 cards")).to_be_visible()
    click_cards(page, BRIDGE, "Tc")
    expect(page.locator("[data-seat=west]")).to_contain_text("76543")
    finished(page, "bridge-contracts")
    expect(page.locator(".cl-contracts small")).to_have_count(20)
    record = "md|3SAKQJHAKQDAKQCAKQ,ST98HJT9DJT9CJT98,S765H876D8765C765,|" + "an|a long note|" * 150
    text_field(page).fill("https://www.bridgebase.com/tools/handviewer.html?lin=" + quote(record))
    expect(answer(page)).to_contain_text("South holds an absolute winner")


def test_a_file_is_listed_and_still_there_after_opening_a_hand(page, server):
    page.set_viewport_size(PHONE)
    page.goto(server.url("bridge-deals"))
    settled(page)
    boards = [("<b>1</b>", f"N:{N} {E} {S} -"), ("2", f"N:{N} {N} - -"), ("3", f"S:{NEAR} - - -")]
    content = "\r\n".join(f'[Board "{name}"] [Deal "{deal}"]' for name, deal in boards).encode("utf-16")
    page.locator("input[type=file]").set_input_files({"name": "club.pbn", "mimeType": "text/plain", "buffer": content})
    expect(answer(page)).to_have_text("5 hands read. The best is 1 card away from a sure 7NT.")
    expect(page.get_by_text("Board 2: North and East both hold")).to_be_visible()
    assert not overflows(page)
    page.locator("tbody a:has(.cl-line)").first.click()
    expect(answer(page)).to_contain_text("12 top tricks")
    page.go_back()
    page.get_by_role("link", name="Board <b>1</b>, West").click()
    expect(page.locator("[data-seat=west]")).to_contain_text("76543")
    assert not overflows(page)
    page.get_by_role("link", name="Back to the hands of club.pbn").click()
    expect(answer(page)).to_contain_text("5 hands read")

    page.get_by_text("Paste a whole file").click()
    page.get_by_label("PBN, LIN, links or hands").fill(f"{N}\n{S}")
    page.get_by_role("button", name="Read the text").click()
    expect(answer(page)).to_contain_text("2 hands read")


def test_explore_filter_click_a_bar_deal_and_open_a_hand(page, server):
    page.goto(server.url("bridge-explore"))
    expect(answer(page)).to_have_text("3,756 hands are sure of 7NT: 1 in 169,066,443.")
    page.get_by_text("Log scale").click()
    expect(page.locator(".st-key-bridge-top-tricks")).to_contain_text("30%")
    click_bar(page, "bridge-top-tricks", 2)
    expect(page.get_by_text("133,407,806,604 hands")).to_be_visible()

    page.get_by_text("10 million", exact=True).click()
    page.get_by_role("button", name="Deal", exact=True).click()
    finished(page, "bridge-dealer")
    expect(run_status(page, "bridge-dealer")).to_contain_text("10,000,000 hands")
    expect(page.get_by_text("Best so far")).to_be_visible()

    page.get_by_text("Choose shapes").click()
    page.get_by_role("button", name="10-1-1-1").click()
    expect(page.get_by_text("480 winners")).to_be_visible()
    expect(page.locator(".st-key-bridge-winner-points .bars .point")).to_have_count(2)
    click_bar(page, "bridge-winner-points", 0)
    expect(page.get_by_text("144 winners with 21 points")).to_be_visible()
    page.locator(".st-key-bridge-gallery tbody a").first.click()
    expect(answer(page)).to_contain_text("An absolute winner")
