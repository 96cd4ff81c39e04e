"""Every page that holds state, through a cut that outlasts its session and through a restart of the server."""

import re
import time
from contextlib import ExitStack
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from cards.decks import BRIDGE, EUCHRE, PIQUET
from cards.euchre.records.egn import read_game
from cards.euchre.records.packing import packed
from tests.bridge.support import HAS_ENDPLAY
from tests.browser.fresh_tab import assert_same_as_fresh, shown
from tests.browser.harness import (
    answer,
    click_bar,
    click_cards,
    downloaded,
    linked,
    on_table,
    serve,
    upload,
    watched_tab,
)
from tests.browser.relay import relay
from tests.euchre.records.support import deal, egn

pytestmark = pytest.mark.slow
SESSION_SECONDS = 1
FORGETFUL = {"STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": str(SESSION_SECONDS)}


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


@dataclass
class Visit:
    """What a user does before a break and during it, and what must hold after it."""

    page: object
    can_run = True

    def before(self):
        pass


class Euchre(Visit):
    link = "euchre?position=1:QdAs9sKhTc|Kd&worlds=100"

    def before(self):
        on_table(self.page, "Pass").click()
        self.page.get_by_text("Score, house rules").click()

    def during(self):
        click_cards(self.page, EUCHRE, "Tc Jc")
        self.page.get_by_label("Our score").select_option("9")

    def after(self):
        on_table(self.page, "Pass").click()
        expect(self.page.locator(".cl-euchre")).to_have_attribute("data-actions", "2")
        shown(self.page)
        assert (linked(self.page, "position"), linked(self.page, "score")) == ("1:Jc9sAsKhQd|Kd|PP", "9-0")


class Practice(Visit):
    link = "euchre-practice?deal=7&seat=1"

    def before(self):
        on_table(self.page, "Pass").click()
        expect(self.page.locator(".cl-running-cost")).to_contain_text("of 1.")

    def during(self):
        self.cards = linked(self.page, "cards")
        on_table(self.page, "Call hearts").click()

    def after(self):
        expect(answer(self.page)).to_contain_text("Your bid, “Call hearts”")
        expect(self.page.locator(".cl-running-cost")).to_contain_text("of 2.")
        assert linked(self.page, "cards")[:50] == self.cards[:50]


class WholeGame(Visit):
    link = "euchre-game?game=5"

    def before(self):
        on_table(self.page, "Order it up").click()

    def during(self):
        on_table(self.page, "play J♥").click()

    def after(self):
        expect(self.page.locator(".cl-held").get_by_role("button")).to_have_count(4)
        expect(self.page.locator(".cl-euchre")).to_contain_text("Our tricks 1")


class GameReview(Visit):
    link = f"euchre-review?game={packed(read_game(egn(deal('Pass', []))))}"

    def during(self):
        upload(self.page, "game.egn", egn(deal(tricks=[]), score=(2, 5)).encode())

    def after(self):
        expect(answer(self.page)).to_have_text("East and West lead 5–2.")


class Study(Visit):
    link = "euchre-explore?trumps=2"

    def before(self):
        click_bar(self.page, "study-open", 1)

    def during(self):
        self.page.get_by_label("List (or click a bar)").select_option("all")

    def after(self):
        expect(self.page.get_by_text("The bar from")).to_be_visible()
        assert len(downloaded(self.page, "Download these hands")[1].splitlines()) == 1 + 10_200


class Charts(Visit):
    link = "euchre-charts?up=9d&seat=1&round=2"

    def during(self):
        self.page.get_by_role("button", name="2 trumps, left, 1 ace, no void").click()

    def after(self):
        tap(self.page, "Next")
        expect(self.page.get_by_role("heading", name="2 trumps, left, 1 ace, no void")).to_be_visible()
        expect(self.page.get_by_text("13 to 24 of")).to_be_visible()


class Bridge(Visit):
    link = "bridge?hand=AKQJ.AKQ.AKQ.AKQ&deals=2"

    def during(self):
        click_cards(self.page, BRIDGE, "As 2s")
        faded = self.page.get_by_test_id("stElementContainer").filter(has=answer(self.page))
        expect(faded.first).to_have_css("opacity", "0.3")

    def after(self):
        expect(answer(self.page)).to_contain_text("Not a sure 7NT")
        assert "KQJ2.AKQ.AKQ.AKQ" in downloaded(self.page, "Download as PBN")[1]


class Files(Visit):
    link = "bridge-deals"

    def before(self):
        upload(self.page, "first.txt", b"AKQJ.AKQ.AKQ.AKQ")

    def during(self):
        upload(self.page, "second.txt", b"AKQ2.AKQ.AKQ.AKQ\nAKQ3.AKQ.AKQ.AKQ")

    def after(self):
        expect(self.page.locator(".cl-answer").first).to_contain_text(re.compile("2 hands.*second.txt"))
        self.page.go_back()
        expect(self.page.locator(".cl-answer").first).to_contain_text(re.compile("1 hand.*first.txt"))
        self.page.reload()
        expect(self.page.get_by_role("alert").first).to_contain_text("“first.txt” is no longer open")


class Pair(Visit):
    can_run = HAS_ENDPLAY
    link = "bridge?hand=KQ9542.83.K72.64&partner=12-14&deals=2"

    def during(self):
        self.page.get_by_label("Partner (optional)").fill("15-17")
        self.page.get_by_label("Contract", exact=True).select_option("4S")

    def after(self):
        expect(self.page.locator(".cl-answer").first).to_contain_text(re.compile("^4♠ made.*15 to 17"))


class Boards(Visit):
    can_run = HAS_ENDPLAY
    link = "bridge-deals"

    def before(self):
        deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
        boards = (f'[Board "{number}"] [Dealer "S"] [Vulnerable "All"] [Deal "{deal}"]' for number in (6, 7, 8))
        upload(self.page, "club.pbn", "\n\n".join(boards).encode())
        self.page.get_by_role("link", name="Board 6").click()

    def during(self):
        tap(self.page, "Next")
        tap(self.page, "Next")

    def after(self):
        expect(answer(self.page)).to_have_text("Board 7. Par is +2210 for North–South.")
        assert '[Board "7"]' in downloaded(self.page, "Download as PBN")[1]
        self.page.reload()


class Winners(Visit):
    link = "bridge-explore?shapes=10-1-1-1"

    def during(self):
        click_bar(self.page, "bridge-winner-points", 0)

    def after(self):
        tap(self.page, "Next")
        expect(self.page.get_by_text("13 to 24 of 144")).to_be_visible()


class Piquet(Visit):
    link = "piquet?hand=AKQ9.AJT9.K7.Q8"

    def before(self):
        click_cards(self.page, PIQUET, "As Ks")

    def during(self):
        click_cards(self.page, PIQUET, "7s")

    def after(self):
        expect(self.page.locator(".cl-needed")).to_have_text("1 more card needed")
        assert linked(self.page, "hand") == "Q97.AJT9.K7.Q8"


class Classes(Visit):
    link = "piquet-explore?top=2&size=16"

    def before(self):
        self.page.get_by_label("Search by top cards").fill("AK")

    def during(self):  # to another page and back
        self.page.get_by_role("link", name="Card Lab").click()
        self.page.go_back()
        self.page.get_by_role("link", name="Your hand").click()

    def after(self):
        expect(self.page.locator(".cl-picker")).to_be_visible()
        self.page.go_back()
        expect(self.page.get_by_label("Search by top cards")).to_have_value("AK")


def sessions_of(page):
    """A set that gains the id of each session that the tab is given."""
    ids = set()

    def note(frame):
        message = ForwardMsg.FromString(frame)
        ids.update({message.new_session.initialize.session_id} - {""})

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return ids


@pytest.fixture(scope="module")
def forgetful(browser):
    with serve(**FORGETFUL) as running:
        yield running


@pytest.mark.parametrize("restarts", [False, True], ids=["cut", "restart"])
def test_nothing_runs_twice_is_lost_or_answers_another_question(context, forgetful, server, stranger, restarts):
    with ExitStack() as stack:
        line = stack.enter_context(relay())
        reached = line.lead_to(forgetful)
        kinds = [kind for kind in Visit.__subclasses__() if kind.can_run]
        visits = [kind(stack.enter_context(watched_tab(context, reached))) for kind in kinds]
        sessions = [sessions_of(visit.page) for visit in visits]
        for visit in visits:
            visit.page.goto(f"{reached.address}/{visit.link}")
            shown(visit.page)
            visit.before()
            shown(visit.page)

        line.cut()
        cut_at = time.monotonic()
        for visit in visits:
            expect(visit.page.get_by_text("No connection")).to_be_visible()
            visit.during()
            expect(visit.page.locator("html")).to_have_attribute("data-stale", "")
            expect(visit.page.get_by_text("streamlit run")).to_have_count(0)
        time.sleep(max(0, cut_at + 2 * SESSION_SECONDS - time.monotonic()))
        line.lead_to(server if restarts else forgetful)  # a process that has never heard of these tabs

        for visit, ids in zip(visits, sessions, strict=True):
            shown(visit.page)
            assert len(ids) > 1
            visit.after()
            assert_same_as_fresh(visit.page, stranger)
        stranger.goto("about:blank")
