"""Whole games of euchre: playing one, its review, and the player's record."""

import json

import pytest
from playwright.sync_api import expect

from cards.euchre.records.egn import read_game
from tests.browser import harness
from tests.browser.harness import COMPILE_PATIENCE_MS, answer, downloaded, finished, linked, settled, upload
from tests.euchre.records.support import deal, egn, match

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(browser, server):
    """A browser of its own, whose storage is empty."""
    with harness.new_context(browser, harness.PHONE) as context, harness.watched_tab(context, server) as tab:
        yield tab


def tap(page, name):
    page.get_by_role("button", name=name).click()
    settled(page)


def move(page):
    """Make the first move on offer, and return whether the game goes on."""
    page.locator(".st-key-game-table button:enabled").first.click()
    settled(page)
    expect(page.locator(".cl-euchre, [data-run=game-review]")).to_have_count(1)
    return page.locator(".cl-euchre").count() == 1


def test_a_game_is_played_across_a_reload_to_its_review_and_the_record(phone, server):
    page, table = phone, phone.locator(".st-key-game-table")
    page.goto(server.url("euchre-game", game=5, game_to=5, score="3-3", opponents="bold"))
    expect(table).to_contain_text("We 3, they 3", timeout=COMPILE_PATIENCE_MS)
    move(page)
    before, moves = table.inner_text(), linked(page, "moves")
    page.reload()
    expect(table).to_have_text(before, use_inner_text=True)

    harness.follow(page, server.url("euchre-game"))
    page.get_by_role("link", name="Carry on with it").click()
    expect(table).to_have_text(before, use_inner_text=True)
    settled(page)
    assert linked(page, "moves") == moves
    while move(page):
        pass
    tap(page, "Your record")  # without waiting for the review
    expect(page.locator(".cl-answer")).to_contain_text("of 1 game", timeout=COMPILE_PATIENCE_MS)
    tap(page, "Back to the game")
    finished(page, "game-review")
    settled(page)
    game = read_game(downloaded(page, "Download the game")[1])
    assert (game.start, game.rules.game_to, game.company.opponents) == ((3, 3), 5, "bold")
    expect(answer(page)).to_contain_text("won {}–{}".format(*sorted(game.score, reverse=True)))
    assert not harness.overflows(page)

    page.reload()  # which must not count the game again
    finished(page, "game-review")
    tap(page, "Your record")
    record = page.locator(".cl-answer")
    expect(record).to_contain_text(f"of 1 game, over {len(game.deals)} deal")
    summary, saved = record.inner_text(), downloaded(page, "Save the record")[1]
    assert list(json.loads(saved)["games"]) == ["5"]
    tap(page, "Clear the record")
    tap(page, "Yes, clear it")
    expect(record).to_contain_text("Your record is empty")
    upload(page, "record.json", saved.encode())
    expect(record).to_have_text(summary, use_inner_text=True)
    settled(page)
    page.reload()
    expect(record).to_have_text(summary, use_inner_text=True)
    expect(page.locator(".cl-refusal")).to_have_count(0)


def test_a_game_only_moves_forward(phone, server):
    page = phone
    page.goto(server.url("euchre-game", game=6, num_deals=4))
    expect(page.locator(".cl-standing")).to_contain_text("Deal 1 of 4", timeout=COMPILE_PATIENCE_MS)
    move(page)
    tap(page, "New game")
    move(page)
    page.go_back()
    page.wait_for_url("**game=6**")
    settled(page)
    early = page.url
    page.get_by_label("Show hints").check()
    settled(page)
    move(page)
    latest = linked(page, "moves")
    page.go_back()
    expect(page.get_by_label("Show hints")).not_to_be_checked()
    settled(page)
    assert linked(page, "moves") == latest

    page.goto(early)
    expect(page.locator(".cl-behind")).to_contain_text("an earlier moment")
    expect(page.locator(".cl-euchre button:enabled")).to_have_count(0)
    tap(page, "New game")
    assert linked(page, "game") == "8"
    offers = page.get_by_role("link", name="Carry on with it")
    expect(offers).to_have_count(2)
    offers.first.click()
    expect(page.get_by_label("Show hints")).to_be_checked()
    assert (linked(page, "game"), linked(page, "moves")) == ("6", latest)


def test_a_file_is_reviewed_and_its_mistakes_are_tried_again(page, server):
    name = "<img src=x onerror=alert(1)>*N*"
    blunder = deal("Pass", [], ["Jc Qs Ks As Js"], start={"upCard": "9s"})
    page.goto(server.url("euchre-review"))
    expect(page.locator(".cl-deals li").first).to_be_visible(timeout=COMPILE_PATIENCE_MS)  # the example
    upload(page, "joker.egn", egn(blunder, joker=True).encode())
    expect(page.locator(".cl-refusal")).to_contain_text("a joker")
    expect(page.locator(".cl-deals")).to_have_count(0)

    upload(page, "match.emn", match(egn(deal("Pass", [])), egn(blunder, score=(3, 0))).encode())
    page.get_by_label("Which game of the match").select_option("2")
    expect(answer(page)).to_have_text("Bo and Di lead 3–0.")

    upload(page, "game.egn", egn(blunder, players=[name, "East", "South", "West"], score=(2, 5)).encode())
    expect(answer(page)).to_have_text("East and West lead 5–2.")
    settled(page)
    page.reload()
    finished(page, "game-review")
    expect(page.locator(".cl-costly")).to_contain_text(f"{name}: Pass")
    expect(page.locator(".cl-chart .annotation-text")).to_have_text("1")
    expect(page.locator("img[src=x]")).to_have_count(0)

    page.get_by_role("link", name="Try my mistakes again").click()
    expect(answer(page)).to_have_text("Find a better choice.")
    tap(page, "Order it up alone")
    expect(answer(page)).to_contain_text("is right")
    expect(page.get_by_role("link", name="Why")).to_be_visible()
    tap(page, "Back to the review")
    page.get_by_role("link", name="Deal 1, round one").click()
    expect(answer(page)).to_contain_text("Order it up alone")
    assert (linked(page, "position"), linked(page, "score")) == ("JcJsQsKsAs|9s", "2-5")
