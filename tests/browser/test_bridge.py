import os
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from cards.bridge import analyse
from cards.bridge.double_dummy.pbn_export import write_pbn
from cards.bridge.double_dummy.solutions import leads_job, solutions_job
from cards.bridge.game.boards import Board
from cards.bridge.game.contracts import Play
from cards.bridge.text.files import read_items, read_one_deal
from cards.decks import BRIDGE
from cards.work.runs import complete
from tests.bridge.support import needs_endplay
from tests.browser.harness import (
    PHONE,
    answer,
    chosen_cards,
    clear,
    click_bar,
    click_cards,
    downloaded,
    finished,
    linked,
    open_from_menu,
    overflows,
    run_status,
    serve,
    settled,
    text_field,
    upload,
    watched_tab,
)
from tests.commands import ROOT

NEAR = "AKQ2.AKQ.AKQ.AKQ"
N, E, S, W = "AKQ2.T98.765.432", ".AKQJ2.T98.98765", "JT98.7.AKQJ2.AKT", "76543.6543.43.QJ"


def partner_field(page):
    return page.get_by_label("Partner (optional)")


def test_click_in_a_hand_follow_a_link_go_back_and_reload(page, server):
    page.goto(server.url("bridge", hand="AKQJ.AKQ.AKQ.AKQ", deals=2))
    expect(answer(page)).to_contain_text("An absolute winner")
    clear(page)
    click_cards(page, BRIDGE, "As Ks Qs 2s Ah Kh Qh Ad Kd Qd Ac Kc Qc")
    expect(answer(page)).to_contain_text("12 top tricks")
    expect(page.get_by_text("holds on to ♠J 10 9 8")).to_be_visible()
    expect(page.get_by_text("your hand", exact=True)).to_have_count(3)
    assert analyse(NEAR).refutation in downloaded(page, "Download as PBN")[1]
    expect(page.get_by_role("link", name="See what makes")).to_have_attribute("href", re.compile("vulnerable=None"))
    page.get_by_role("link", name="Open this hand").press("Enter")
    expect(answer(page)).to_contain_text("An absolute winner")
    page.go_back()
    expect(answer(page)).to_contain_text("12 top tricks")
    page.reload()
    expect(text_field(page)).to_have_value(NEAR)


@pytest.mark.slow
@needs_endplay
def test_the_chance_alone_and_with_partners_cards(page, server):
    page.goto(server.url("bridge", hand=NEAR, deals=30))
    finished(page, "bridge-chance")
    expect(answer(page)).to_contain_text("Not a sure 7NT")
    expect(page.get_by_text(str(analyse(NEAR, deals=30).chance))).to_be_visible()

    partner_field(page).fill("4+ spades")
    page.get_by_text("Click partner's cards").click()
    page.get_by_role("button", name="Partner 0/13").wait_for()
    click_cards(page, BRIDGE, "Js 5s 4h")
    expect(answer(page)).to_contain_text("7NT made on all of 30 deals")
    expect(partner_field(page)).to_have_value("4+ spades, J5.4..")
    page.reload()
    expect(chosen_cards(page)).to_have_count(16)
    page.get_by_text("Click partner's cards").click()
    expect(chosen_cards(page)).to_have_count(13)
    expect(partner_field(page)).to_have_value("4+ spades, J5.4..")

    text_field(page).fill("AKQx.AKQ.AKQ.AKQ with ♠J2")
    expect(partner_field(page)).to_have_value("♠J2")
    expect(page.locator(".cl-answer")).to_contain_text("You hold ♠AKQ3")


@pytest.mark.slow
@needs_endplay
def test_a_stopped_run_outlasts_a_reload(page, server):
    status = run_status(page, "bridge-chance")
    page.goto(server.url("bridge", hand=NEAR, deals=10_000))
    expect(status).to_contain_text("deals")
    page.get_by_role("button", name="Stop").click()
    expect(status).to_contain_text("Stopped")
    settled(page)
    stopped = status.inner_text()
    page.reload()
    expect(status).to_have_text(stopped)


@pytest.mark.slow
@needs_endplay
def test_two_contracts_opposite_a_described_partner(page, server):
    hand, partner = "KQ9542.83.K72.64", "15-17 balanced"
    page.set_viewport_size(PHONE)
    page.goto(server.url("bridge", hand=hand, deals=8))
    partner_field(page).fill("33+")
    expect(page.locator(".cl-refusal:visible")).to_contain_text("partner has at most 32")
    partner_field(page).fill(partner)
    page.get_by_label("Contract", exact=True).select_option("4S")
    expect(answer(page)).to_have_text(str(analyse(hand, deals=8, partner=partner, contract="4S").chance))
    expect(page.locator(".cl-answer")).to_contain_text("Partner has 15 to 17 high-card points and a balanced hand")
    expect(text_field(page)).to_have_value(hand)
    expect(page.get_by_text("A deal on which 7NT fails")).to_have_count(0)

    page.get_by_label("Compare with").select_option("3NT by North")
    page.get_by_label("Vulnerable").select_option("NS")
    both = analyse(hand, deals=8, partner=partner, contract="4S", versus="3NTN", vulnerable="NS").comparison
    expect(answer(page)).to_have_text(str(both))
    page.reload()
    expect(answer(page)).to_have_text(str(both))
    for row, chance, score in zip(page.locator(".cl-chances tbody tr").all(), both.chances, both.scores, strict=True):
        expect(row).to_contain_text(re.compile(f"{chance.mean:.1%}.*{re.escape(f'{round(score.mean):+}')}"))
    expect(page.locator(".st-key-bridge-tricks .bars")).to_have_count(2)
    expect(page.get_by_text("Double-dummy:")).to_have_count(1)
    assert not overflows(page)


@pytest.mark.slow
@needs_endplay
def test_the_fourth_hand_fills_itself_in_and_a_long_link_keeps_its_board(page, server):
    page.goto(server.url("bridge-deals", deal=f"N:{N} {E} JT98.7.AKQJ2.AK -"))
    expect(page.get_by_text("12 of 13 cards")).to_be_visible()
    click_cards(page, BRIDGE, "Tc")
    expect(page.locator("[data-seat=west]")).to_contain_text("76543")
    expect(page.locator(".cl-contracts button")).to_have_count(20)
    expect(page.locator(".cl-par")).to_contain_text("Par depends on the vulnerability")

    record = "md|3SAKQJHAKQDAKQCAKQ,ST98HJT9DJT9CJT98,S765H876D8765C765,|sv|n|ah|Board 5|" + "an|a long note|" * 150
    text_field(page).fill("https://www.bridgebase.com/tools/handviewer.html?lin=" + quote(record))
    expect(answer(page)).to_have_text("Board 5. Par is +2220 for North–South.")
    expect(page.locator(".cl-answer")).to_contain_text("South holds an absolute winner")
    page.get_by_label("Vulnerable").select_option("EW")
    expect(page.locator(".cl-par")).to_have_text("Par is +1520 for North–South: NS 7NT=.")
    page.reload()
    expect(answer(page)).to_have_text("Board 5. Par is +1520 for North–South.")
    (board,) = read_items(downloaded(page, "Download as PBN")[1])
    assert (board.name, board.dealer, board.vulnerable) == (5, 0, "EW")
    text_field(page).fill(f"N:{N} {E} {S} -")
    expect(answer(page)).to_contain_text(re.compile("^No hand is a sure 7NT"))


@pytest.mark.slow
@needs_endplay
def test_a_clubs_file_from_its_list_to_a_lead_and_the_download(page, server):
    deals = [read_one_deal(f"N:{N} {E} {S} {W}"), read_one_deal(f"E:{N} {E} {S} {W}")]
    boards = [Board(0, n, deals[n % 2], (n - 1) % 4, ("None", "NS", "All")[n % 3]) for n in range(1, 15)]
    solutions = complete(solutions_job(boards))
    page.goto(server.url("bridge-deals"))
    settled(page)
    upload(page, "club night.pbn", write_pbn(reversed(boards)).encode())
    expect(answer(page)).to_contain_text("14 boards read.")
    expect(page.locator(".cl-boards td:first-child")).to_have_text([f"Board {n}" for n in range(1, 13)])
    expect(page.locator(".cl-boards b")).to_have_text([each.par.signed_score for each in solutions[:12]])

    page.get_by_label("Go to board").fill("99")
    page.keyboard.press("Enter")
    expect(page.locator(".cl-refusal")).to_have_text("This file has no board 99.")
    page.get_by_label("Go to board").fill("6")
    page.keyboard.press("Enter")
    expect(answer(page)).to_contain_text("Board 6.")
    page.get_by_role("button", name="Next").click()
    seventh = f"Board 7. Par is {solutions[6].par.signed_score} for North–South."
    expect(answer(page)).to_have_text(seventh)
    assert [linked(page, name) for name in ("board", "dealer", "vulnerable")] == ["7", "S", "NS"]
    page.get_by_role("button", name="West in no-trumps").click()
    leads = complete(leads_job(deals[1], Play(4, 3)))
    tricks = [re.compile(rf"^{count}\b") for count in sorted(set(leads.values()))]
    expect(page.locator(".cl-leads td:last-child")).to_have_text(tricks)
    expect(page.locator(".cl-leads")).to_contain_text("If North leads")
    assert downloaded(page, "Download as PBN")[1].splitlines() == write_pbn([solutions[6]]).splitlines()

    page.get_by_role("link", name="All boards").click()
    page.get_by_role("button", name="Solve every board").click()
    assert downloaded(page, "Download 14 boards as PBN")[1].splitlines() == write_pbn(solutions).splitlines()
    page.go_back()
    expect(answer(page)).to_have_text(seventh)
    page.reload()
    expect(answer(page)).to_have_text(seventh)
    expect(page.get_by_text("This board is from “club night.pbn”. Choose that file")).to_be_visible()
    expect(page.locator(".cl-refusal:visible")).to_have_count(0)


COUNT_REFUSALS = """() => {
    window.mostRefusals = 0;
    const count = () => (mostRefusals = Math.max(mostRefusals, document.querySelectorAll(".cl-refusal").length));
    new MutationObserver(count).observe(document.body, {childList: true, subtree: true});
}"""


@pytest.mark.slow
def test_a_files_hands_are_ranked_and_still_there_after_opening_one(page, server):
    page.set_viewport_size(PHONE)
    page.goto(server.url("bridge-deals"))
    settled(page)
    boards = [("<b>1</b>", f"N:{N} {E} {S} -"), ("2", f"N:{N} {N} - -"), ("3", f"S:{NEAR} - - -")]
    upload(page, "club.pbn", "\r\n".join(f'[Board "{name}"] [Deal "{deal}"]' for name, deal in boards).encode("utf-16"))
    expect(answer(page)).to_have_text("2 boards read. The best hand is 1 card away from a sure 7NT.")
    expect(page.get_by_text("Board 2: North and East both hold")).to_be_visible()
    assert not overflows(page)
    page.get_by_label("Go to board").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator(".cl-refusal")).to_contain_text("Board 2: North and East both hold")
    open_from_menu(page, "Your hand")
    open_from_menu(page, "Deals and files")
    page.get_by_role("link", name="Back to club.pbn").click()
    page.get_by_text("Hands nearest to 7NT").click()
    page.locator("tbody a:has(.cl-line)").first.click()
    expect(answer(page)).to_contain_text("12 top tricks")
    page.go_back()
    page.get_by_role("link", name="Board <b>1</b>, West").click()
    expect(page.locator("[data-seat=west]")).to_contain_text("76543")
    expect(answer(page)).to_contain_text("Board <b>1</b>.")
    assert not overflows(page)
    page.get_by_role("link", name="All boards").click()
    expect(page.get_by_label("Hands nearest to 7NT")).to_be_checked()

    page.evaluate(COUNT_REFUSALS)
    upload(page, "results.pdf", b"%PDF-1.7\n\x00\x01")
    expect(page.locator(".cl-refusal")).to_contain_text("results.pdf")
    settled(page)
    assert page.evaluate("mostRefusals") == 1
    expect(answer(page)).to_have_count(0)
    page.get_by_text("Paste a whole file").click()
    page.get_by_label("PBN, LIN, links or hands").fill(f"{N}\n{S}")
    page.get_by_role("button", name="Read the text").click()
    expect(answer(page)).to_contain_text("2 hands read")


@pytest.mark.slow
def test_without_endplay_the_verdicts_and_boards_are_still_there(context, tmp_path):
    (tmp_path / "endplay.py").touch()
    with serve(PYTHONPATH=f"{tmp_path}{os.pathsep}{ROOT}") as server, watched_tab(context, server) as page:
        missing = page.get_by_text("need the endplay package")
        page.goto(server.url("bridge", hand=NEAR, partner="0-3"))
        expect(missing).to_have_count(1)
        expect(page.get_by_text("Not a sure 7NT")).to_be_visible()
        page.get_by_role("link", name="Deals and files").click()
        expect(answer(page)).to_contain_text("No hand is a sure 7NT")
        upload(page, "club.pbn", f'[Board "7"] [Vulnerable "All"] [Deal "N:{N} {E} {S} {W}"]'.encode())
        page.get_by_role("link", name="Board 7").click()
        expect(answer(page)).to_contain_text("Board 7. No hand is a sure 7NT")
        expect(missing).to_have_count(1)


@pytest.mark.slow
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
