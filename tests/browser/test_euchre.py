"""The euchre hand page. No test leans on the exact values of the stored policy."""

import re

import pytest
from playwright.sync_api import expect

from cards import euchre
from cards.decks import EUCHRE
from cards.euchre.solver.best_line import best_line
from cards.euchre.text.reading import read_position
from tests.browser.harness import (
    COMPILE_PATIENCE_MS,
    PHONE,
    answer,
    chosen_cards,
    clear,
    click_cards,
    finished,
    linked,
    on_table,
    open_from_menu,
    overflows,
    run_status,
    settled,
    text_field,
)

ADVICE = "euchre-advice"
STRONG = "JcTsAsAhTd|Js|PPP"
FULL_DEAL = "9cTcQcKcAc|9hThJhQhKh|9dTdJdQdKd|JcTsQsKsAs|Js"


@pytest.fixture
def visit(page, server):
    def open_position(position, worlds=200, **params):
        page.goto(server.url("euchre", position=position, worlds=worlds, **params))
        settled(page)

    return open_position


def row(page, label):
    return page.locator(".cl-values tbody").filter(has=page.get_by_role("rowheader", name=label, exact=True))


def figure(value):
    return f"{value.mean:+.2f}".replace("-", "−")


def test_a_clicked_hand_gets_the_values_of_the_python_function(page, visit):
    visit("KcTcAh9hQs|Td|PPPP")
    page.get_by_role("button", name="Dealer", exact=True).click()
    page.get_by_role("button", name="Round one").click()
    expect(text_field(page)).to_have_value("TcKcQs9hAh|Td|PPP")
    clear(page)
    click_cards(page, EUCHRE, "Jc Ts As Ah")
    expect(page.locator(".cl-needed")).to_have_text("Your hand: 1 more card needed")
    click_cards(page, EUCHRE, "Td Js")
    expect(answer(page)).to_contain_text("Pick it up", timeout=COMPILE_PATIENCE_MS)
    for method in ("blind", "open"):
        values = {value.action: value for value in euchre.evaluate(STRONG, method, worlds=200).actions}
        expect(row(page, "Turn it down")).to_contain_text(figure(values["pass"]))
        expect(row(page, "Pick it up")).to_contain_text(figure(values["pickup"]))
    expect(row(page, "Pick it up")).to_contain_text(re.compile(r"discard .+ march \d+% · point \d+% · euchred \d+%"))
    expect(page.get_by_role("heading", name="If you pass")).to_be_visible()
    expect(page.locator(".st-key-euchre-study")).to_contain_text("your hand")
    assert linked(page, "position") == STRONG


@pytest.mark.slow
def test_a_whole_deal_is_clicked_in_with_an_undo_and_reviewed(page, visit):
    visit("QdAs9sKhTc|Kd")
    entries = page.evaluate("history.length")
    for bid in ("Pass", "Pass", "Order it up"):
        on_table(page, bid).click()
    expect(page.locator(".cl-values tbody")).to_have_count(5, timeout=COMPILE_PATIENCE_MS)
    expect(page.get_by_role("heading", name="Where the trumps and aces probably are")).to_be_visible()

    on_table(page, "play 10♣").click()
    page.get_by_role("button", name="Undo").click()
    on_table(page, "play A♠").click()
    on_table(page, "play 9♣").click()  # second seat shows out of spades
    for card in ["10♠", "J♠", "9♠"]:
        on_table(page, f"play {card}").click()
    expect(page.locator(".cl-euchre")).to_contain_text("What does second seat play?")
    expect(on_table(page, "play K♠")).to_have_count(0)
    for card in ["Q♣", "K♠", "Q♠", "J♦", "9♦"]:
        on_table(page, f"play {card}").click()
    expect(on_table(page, "play K♥")).to_be_disabled()
    for card in ["Q♦", "10♦", "J♥", "K♦", "10♣", "J♣", "A♦", "9♥", "K♥", "10♥"]:
        on_table(page, f"play {card}").click()

    expect(answer(page)).to_have_text("The deal is over: your team scores 2 points.")
    finished(page, "euchre-review")
    expect(page.locator(".cl-review tbody tr").first).to_contain_text("Round one")
    assert linked(page, "position") == "1:Tc9sAsKhQd|Kd|PPT|?|As9cTsJs|9sQcKsQs|Jd9dQdTd|JhKdTcJc|Ad9hKhTh"
    assert page.evaluate("history.length") == entries

    page.locator(".cl-review").get_by_role("link", name="Trick 1").click()
    expect(text_field(page)).to_have_value("Tc9sAsKhQd|Kd|PPT|?")


@pytest.mark.slow
def test_a_full_deal_is_exact_with_open_hands_and_one_seats_view_blind(page, visit):
    visit(FULL_DEAL, method="open")
    finished(page, ADVICE)
    expect(run_status(page, ADVICE)).to_contain_text("exact")
    expect(chosen_cards(page)).to_have_count(21)
    expect(page.get_by_role("heading", name="A best line")).to_be_visible()
    expect(page.locator(".cl-played .cl-marked")).to_have_count(5)

    page.get_by_text("Score, house rules and method").click()
    page.get_by_text("Blind, as at the table").click()
    expect(page.get_by_text("Answered from the view of first seat")).to_be_visible()
    page.get_by_role("button", name="All four hands").click()
    expect(text_field(page)).to_have_value("9cTcQcKcAc|Js")
    page.get_by_role("button", name="All four hands").click()
    expect(text_field(page)).to_have_value(FULL_DEAL)
    text_field(page).fill(STRONG)
    expect(page.locator(".cl-slots button")).to_have_count(2)
    expect(chosen_cards(page)).to_have_count(6)


@pytest.mark.slow
def test_the_score_and_the_house_rules_bind_and_are_stated(page, visit):
    page.set_viewport_size(PHONE)
    visit("9cTc9hTh9d|Js", worlds=2_000, score="9-6")
    finished(page, ADVICE)
    expect(page.locator(".cl-answer")).to_contain_text("Donate: give up 2 to block a loner")
    expect(page.get_by_role("columnheader", name="Win the game")).to_be_visible()
    assert not overflows(page)

    page.get_by_text("Score, house rules and method").click()
    page.get_by_text("A caller must hold a card of the suit", exact=True).click()
    expect(answer(page)).to_have_text("Pass: you have no other choice.")
    expect(page.get_by_text(re.compile("Rules: .*a caller must hold.*Your team has 9 and theirs 6"))).to_be_visible()
    page.reload()
    expect(answer(page)).to_have_text("Pass: you have no other choice.")
    assert (linked(page, "must_hold"), linked(page, "score")) == ("1", "9-6")


def test_a_revoke_is_refused_by_trick_and_card_and_the_text_stays(page, visit):
    revoke = "AhTh9cQsKd|9h|PPPPD|AcKcAh"
    visit(f"3:{revoke}")
    expect(page.locator(".cl-picker .cl-refusal")).to_contain_text("Trick 1: the ace of hearts is a revoke")
    expect(text_field(page)).to_have_value(f"3:{revoke}")


@pytest.mark.slow
def test_changing_a_card_keeps_the_bids_and_plays(page, visit):
    visit("AhTh9cQsKd|9h|PPPPD|AcKc")
    click_cards(page, EUCHRE, "Qs Ks")
    expect(text_field(page)).to_have_value("9cKsThAhKd|9h|PPPPD|AcKc")


@pytest.mark.slow
def test_an_uploaded_list_reports_bad_lines_and_opens_good_ones(page, visit):
    visit("KcTcAh9hQs|Td|PPPP")
    finished(page, ADVICE)
    page.get_by_text("Upload a list of positions").click()
    content = f"<img src=x>\r\n{STRONG}\r\n".encode("utf-16")
    page.locator("input[type=file]").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": content})
    rows = page.locator(".st-key-euchre-list tbody tr")
    expect(rows).to_have_count(2)
    expect(rows.first).to_contain_text("<img src=x>")
    expect(rows.last).to_contain_text("Pick it up")
    rows.last.get_by_role("link").click()
    expect(text_field(page)).to_have_value(STRONG)
    expect(rows).to_have_count(2)


def test_no_single_tap_destroys_a_deal(page, visit):
    played = "9cQsThAhKd|9h|PPPPD|AcKc"
    visit(played)
    for name in ("Third", "Round two"):  # those already chosen
        page.get_by_role("button", name=name, exact=True).click()
        settled(page)
        assert linked(page, "position") == played
    for name in ("Back to the first bid", "Dealer", "Clear"):
        page.get_by_role("button", name=name, exact=True).click()
        expect(text_field(page)).not_to_have_value(played)
        page.go_back()
        expect(text_field(page)).to_have_value(played)


@pytest.mark.slow
def test_the_seat_outlasts_typing_and_a_reload_and_a_double_tap_passes_once(page, visit):
    visit(STRONG)
    text_field(page).fill("9cTc9hTh9d|Js")
    settled(page)
    assert linked(page, "position") == "9cTc9hTh9d|Js|PPP"
    clear(page)
    click_cards(page, EUCHRE, "Jc Ts As Ah")
    page.get_by_role("button", name="First", exact=True).click()
    page.reload()
    expect(chosen_cards(page)).to_have_count(4)
    click_cards(page, EUCHRE, "Td Js")
    # Time stands still, so that the second tap comes after the reply and still at once.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    on_table(page, "Pass").click()
    expect(page.locator(".cl-euchre")).to_have_attribute("data-actions", "1")
    on_table(page, "Pass").click(force=True)
    page.evaluate("delete performance.now")
    settled(page)
    assert linked(page, "position") == "1:JcTsAsAhTd|Js|P"


@pytest.mark.slow
def test_four_hands_are_judged_as_four_hands(page, visit):
    four = "9sTsQsKsAs|9cKcAcKhQd|TcThJdKdAd|JcQcJhAh9d|Js|PPP"
    visit(four)
    page.get_by_text("If everyone saw all the cards").click(timeout=COMPILE_PATIENCE_MS)
    finished(page, "euchre-open")
    expect(page.locator(".st-key-cl-live-euchre-open .cl-note")).to_contain_text("Turn it down")

    line = best_line(read_position(four))
    visit(str(line), method="open", score="8-3")
    for seat, score in (("First", "3-8"), ("Dealer", "8-3")):  # third seat's pass, before the line, was a mistake
        page.get_by_role("button", name=seat, exact=True).click()
        settled(page)
        expect(page.get_by_text("No choice of yours was clearly worse")).to_be_visible()
        assert linked(page, "score") == score
    page.locator(".cl-review a").first.click()
    expect(text_field(page)).to_have_value(four)


@pytest.mark.slow
def test_the_users_rules_are_remembered_and_a_links_are_not(page, server, visit):
    visit(STRONG, loners=0, method="open")
    page.get_by_text("Score, house rules").click()
    page.get_by_label("Stick the dealer").click()
    for name in ("Practice", "Your hand"):
        open_from_menu(page, name)
        expect(page.get_by_text("Rules: the dealer may pass, loners allowed")).to_be_visible()
    assert linked(page, "method") is None
    page.goto(server.url("euchre"))
    expect(page.get_by_text("Rules: the dealer may pass")).to_be_visible()
    visit("JcTsAsAhTd|Jd|PPP")
    expect(page.get_by_text("Rules: stick the dealer, loners allowed. The")).to_be_visible()
    page.get_by_role("link", name="Open the study").click()
    expect(page.get_by_label("Up-card")).to_have_value("d")
