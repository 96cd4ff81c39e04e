"""Remake the manual's pictures: python -m tests.browser.screenshots"""

from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import DESKTOP, PHONE

FOLDER = harness.ROOT / "docs" / "images"
# name: window, theme, page, link parameters
SHOTS = {
    "euchre": ({"width": 1280, "height": 880}, "light", "euchre", {}),
    "bridge": (DESKTOP, "light", "bridge", {}),
    "piquet": (DESKTOP, "light", "piquet", {}),
    "euchre-phone": (PHONE, "dark", "euchre", {"position": "9cTc9hTh9d|Js", "score": "9-6"}),
}


def _wait_until_still(page):
    harness.settled(page)
    busy = page.locator("[data-testid=stProgress], [data-state=running], .cl-chart:empty").filter(visible=True)
    for _ in range(3):  # the end of one run can start another
        expect(busy).to_have_count(0, timeout=harness.COMPILE_PATIENCE_MS)
        page.wait_for_timeout(600)


def main():
    FOLDER.mkdir(exist_ok=True)
    with harness.serve() as server, harness.chromium() as browser:
        for name, (window, theme, path, params) in SHOTS.items():
            with harness.new_context(browser, window, color_scheme=theme) as context:
                page = context.new_page()
                page.goto(server.url(path, **params))
                _wait_until_still(page)
                expect(page.locator(".cl-refusal").filter(visible=True)).to_have_count(0)
                page.screenshot(path=FOLDER / f"{name}.png")
            print(FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
