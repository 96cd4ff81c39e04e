"""A seeded random walk through a game, with Back, Forward, reload, switches and a second tab."""

import os
from random import Random

import pytest

from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.player.styles import EXPERTS
from cards.euchre.records.play import replayed
from tests.browser import harness
from tests.browser.harness import COMPILE_PATIENCE_MS, linked, settled

pytestmark = pytest.mark.slow

GAME, STEPS = 11, 6 * int(os.environ.get("CARDLAB_WALK_STEPS", 5))
MOVES = ".st-key-game-table [data-move]:enabled"


def answered(moves):
    return replayed(GAME, STANDARD_RULES, (0, 0), moves).replied(EXPERTS).moves


def stored(page):
    return page.evaluate(f"JSON.parse(localStorage['cardlab/euchre-game/begun/1'] ?? '{{}}')[{GAME}]?.moves ?? ''")


def ready(page):
    page.locator(".cl-euchre, .cl-upload").first.wait_for(timeout=COMPILE_PATIENCE_MS)
    settled(page)


def move(page, rng, latest):
    """Returns the game's moves after one more, or after none if this tab was behind."""
    for way_on in (page.get_by_role("button", name="Back to the game"), page.get_by_text("Go to the latest")):
        if way_on.count():
            way_on.click()
            ready(page)
    rng.choice(page.locator(MOVES).all()).click(click_count=rng.choice([1, 2]))
    ready(page)
    moves = linked(page, "moves")
    assert moves.startswith(latest), "a move was lost"
    assert moves == answered(moves[: len(latest) + 1]), "a move was made twice"
    return moves


def detours(page):
    can_go_back, can_go_forward = page.evaluate("[navigation.canGoBack, navigation.canGoForward]")
    switches = [page.get_by_label("Show hints"), page.get_by_role("button", name="Your record")]
    taps = [switch.click for switch in switches if switch.count()]
    return [page.reload, *taps, *[page.go_back] * 2 * can_go_back, *[page.go_forward] * can_go_forward]


def test_no_move_of_a_game_is_lost_or_made_twice(browser, server):
    rng, latest = Random(24), answered("")
    with (
        harness.new_context(browser) as context,
        harness.watched_tab(context, server) as first,
        harness.watched_tab(context, server) as second,
    ):
        for page in (first, second):
            page.goto(server.url("euchre-game", game=GAME))
        for _ in range(STEPS):
            page = rng.choice([first, first, second])
            ready(page)
            if rng.random() < 0.45:
                latest = move(page, rng, latest)
            else:
                rng.choice(detours(page))()
                ready(page)
            assert answered(stored(page)) == latest
        assert "." in latest, "the walk should pass from one deal to the next"
