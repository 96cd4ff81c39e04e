"""The tab's own work: its stores, its live region, and doing without Streamlit's ids."""

import json

import pytest
from playwright.sync_api import expect

from cards.ui.kit import assets
from cards.ui.kit.storage import Store
from tests.browser.harness import answer, card, finished, follow, linked, settled, text_field

IMPORT = """async source => {
    window.storage = await import(URL.createObjectURL(new Blob([source], {type: "text/javascript"})));
}"""
LISTEN = """
    window.heard = [];
    const attach = Element.prototype.attachShadow;
    Element.prototype.attachShadow = function (options) {
        const root = attach.call(this, options);
        const hear = () => heard.push(...[...root.querySelectorAll("[aria-live] p")].map((line) => line.textContent));
        new MutationObserver(hear).observe(root, {childList: true, subtree: true});
        return root;
    };"""
RENAME_IDS = """
    const set = Element.prototype.setAttribute;
    Element.prototype.setAttribute = function (name, value) {
        set.call(this, name.replace(/^data-test/, "data-renamed"), value);
    };"""


def test_a_store_keeps_the_order_of_numbered_entries_and_one_that_grows_refuses_a_step_back(page, server):
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body="<body></body>"))
    page.goto(server.url("blank"))
    page.evaluate(IMPORT, assets.script("tab/storage"))
    plain, games = Store("blank", "plain", 1), Store("blank", "games", 1, grows="moves")

    def after(store, *writes):
        page.evaluate("writes => writes.map(JSON.parse).forEach(storage.keep)", list(writes))
        entries = page.evaluate("storage.storesOfPage()")[str(store)]
        assert list(json.loads(page.evaluate("key => localStorage[key]", f"cardlab/{store}"))) == list(dict(entries))
        return entries

    odd = 'a "name": \\'
    taps = [plain.on_tap("9", {odd: 1}), plain.on_tap(odd, odd), plain.on_tap("2", 2), plain.on_tap("9", 3)]
    assert after(plain, *taps) == [["9", 3], [odd, odd], ["2", 2]]
    taps = [plain.on_tap("9", None), plain.on_tap(odd, None), *[plain.on_tap_add("1", "march")] * 2]
    assert after(plain, *taps) == [["2", 2], ["1", ["march", "march"]]]

    played = [("3", "P"), ("7", "PP"), ("3", "PT"), ("7", "P"), ("7", "PTT")]
    taps = [games.on_tap(game, {"moves": moves}) for game, moves in played]
    assert after(games, *taps) == [["7", {"moves": "PP"}], ["3", {"moves": "PT"}]]


@pytest.mark.slow
def test_each_answer_is_announced_once_when_it_has_settled(page, server):
    page.add_init_script(LISTEN)
    page.goto(server.url("piquet"))
    first = answer(page).inner_text()
    page.wait_for_function("words => heard.includes(words)", arg=first)
    expect(page.locator(".cl-chart + .cl-unseen").first).to_contain_text("The highest is")

    follow(page, server.url("euchre", position="JcTsAsAhTd|Js|PPP", method="open", worlds=20_000))
    finished(page, "euchre-advice")
    settled(page)
    last = answer(page).inner_text()
    page.wait_for_function("words => heard.includes(words)", arg=last)
    heard = page.evaluate("heard")
    assert [words for words in heard if words[:10] in (first[:10], last[:10])] == [first, last]


def test_a_page_still_works_when_all_of_streamlits_ids_are_renamed(page, server):
    page.add_init_script(RENAME_IDS)
    page.goto(server.url("piquet", hand="AKQ9.AJT9.K7.Q8"))
    for name in ("ace of spades", "7 of spades"):
        card(page, name).click()
    expect(text_field(page)).to_have_value("KQ97.AJT9.K7.Q8")
    assert page.locator("[data-testid]").count() == 0
    page.locator(".cl-help").get_by_role("link", name="Glossary").click()
    page.get_by_text("How to play piquet").click()
    expect(page.get_by_text("Elder lays away one to five cards")).to_be_visible()
    page.go_back()
    expect(answer(page)).to_be_visible()
    assert linked(page, "hand") == "KQ97.AJT9.K7.Q8"
