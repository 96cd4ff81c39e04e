"""The score pad: an evening kept at a real table, and its review."""

import pytest
from playwright.sync_api import expect

from cards.decks import EUCHRE
from cards.euchre.records.egn import read_game
from tests.browser import harness
from tests.browser.harness import answer, downloaded, finished, on_table, settled, upload
from tests.browser.relay import relay

pytestmark = pytest.mark.slow

BIDS = ["Pass", "Pass", "Pass", "Pick it up"]
# The keeper has first seat. The dealer picks up the jack of spades, and takes four tricks.
PLAY = "Ah 9h Th Qh Kh 9s Ts As Js Qs Kc Qd Jc 9c Ac Qc Tc Td Ad Kd"
HALF_REMEMBERED = "Ah *h ?? Qh Kh 9s Ts As Js Qs ?? ?? Jc 9c ?? Qc Tc Td Ad ??"
GAP_BUTTONS = {"*h": "play a small heart", "??": "Don't remember"}


def tap(page, name):
    page.get_by_role("button", name=name).first.click()
    settled(page)


def key(page, question, name):
    page.get_by_role("group", name=question).get_by_role("button", name=name).first.click()


def keep(page, *deals):
    for caller, ending in deals:
        key(page, "Who called?", caller)
        key(page, "How did it end?", ending)


def recall(page, deal, cards):
    tap(page, f"Deal {deal} ·")
    tap(page, "Add your hand")
    harness.click_cards(page, EUCHRE, "Ah Kh 9c Td Qs Js")
    tap(page, "Keep these cards")
    plays = (GAP_BUTTONS.get(card) or f"play {EUCHRE.label(EUCHRE.card(card))}" for card in cards.split())
    for name in (*BIDS, *plays):
        on_table(page, name).click()
        settled(page)


def test_ten_deals_are_kept_across_a_reload_and_a_tunnel_and_then_reviewed(browser, server):
    with (
        harness.new_context(browser, harness.PHONE) as context,
        harness.watched_tab(context, server) as page,
        relay() as line,
    ):
        page.goto(line.lead_to(server).url("euchre-score"))
        key(page, "Who dealt?", "Right")
        keep(page, ("Right", "March"), ("You", "March alone"), ("Left", "Euchred"))
        expect(answer(page)).to_contain_text("We 6, they 2. We have a")
        page.reload()
        expect(answer(page)).to_contain_text("We 6, they 2.")
        settled(page)

        line.cut()
        expect(page.locator(".cl-offline")).to_contain_text("No connection")
        keep(page, ("Partner", "Euchred"), ("Right", "Made"), ("Left", "Made"))
        line.lead_to(server)
        expect(answer(page)).to_contain_text("We 6, they 6.", timeout=harness.COMPILE_PATIENCE_MS)

        recall(page, 1, PLAY)
        expect(page.locator(".cl-refusal")).to_contain_text("the makers took 4 of the tricks")
        key(page, "How did it end?", "Made")
        expect(page.locator(".cl-refusal")).to_have_count(0)
        tap(page, "Done")
        recall(page, 5, HALF_REMEMBERED)
        assert not harness.overflows(page)
        tap(page, "Remove this deal")
        expect(answer(page)).to_contain_text("We 6, they 4.")
        tap(page, "Bring it back")
        keep(page, ("You", "Made"), ("Left", "March"), ("Partner", "Made"), ("Right", "Euchred"))
        expect(answer(page)).to_have_text("You and Partner won 10–7.")

        tap(page, "Review the game")
        finished(page, "game-review")
        settled(page)
        players, text = page.locator(".cl-players").inner_text(), downloaded(page, "Download the game")[1]
        assert [each.points for each in read_game(text).deals] == [-1, 4, 2, -2, -1, -1, 1, -2, 1, 2]
        page.get_by_role("link", name="Your record").click()
        expect(page.locator(".cl-answer")).to_contain_text("won 1 of 1 game, over 2 deals")
        expect(page.locator(".cl-rates")).to_contain_text("2 of 10")

        harness.follow(page, page.url.replace("euchre-game?record=1", "euchre-review"))
        expect(page.locator(".cl-upload")).to_contain_text("plain text")
        upload(page, "pad.egn", text.encode())
        expect(answer(page)).to_have_text("You and Partner won 10–7.")
        finished(page, "game-review")
        expect(page.locator(".cl-players")).to_have_text(players, use_inner_text=True)
        settled(page)
        assert downloaded(page, "Download the game")[1] == text
