"""A Card Lab server on 127.0.0.1 and a Chromium to drive it, for tests, benchmarks and screenshots."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.commands import ROOT

DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 390, "height": 844}
PATIENCE_MS = 30_000
COMPILE_PATIENCE_MS = 240_000
PAGES = ("home", "glossary", *re.findall(r'"([a-z-]+)": "', (ROOT / "app.py").read_text()))  # importing it would run it
# The worked examples, with less sampling.
_QUICKLY = {"euchre": "?worlds=100", "bridge": "?deals=2"}
QUICK_LINKS = tuple(path + _QUICKLY.get(path, "") for path in PAGES)
SCROLLER = "document.querySelector('[data-testid=stMain]')"
SETTLED = "html:not([data-awaiting]) [data-test-script-state=notRunning] .cl-menu"
IS_STILL = f"""document.querySelector("{SETTLED}")
    && !document.querySelector("[data-state=running], [data-testid=stProgress], .cl-chart:empty")"""
_BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

expect.set_options(timeout=PATIENCE_MS)


class NotInstalledError(RuntimeError):
    pass


@contextmanager
def or_skip():
    """A test skips without the program that it needs, except in CI."""
    try:
        yield
    except NotInstalledError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))


@dataclass(frozen=True)
class Server:
    address: str
    pid: int
    log: Path

    def url(self, path="", **params):
        return f"{self.address}/{path}" + (f"?{urlencode(params)}" if params else "")


def free_port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


def wait_until_listening(port, process, log):
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{log.read_text()}")


@contextmanager
def serve(script=ROOT / "app.py", **environment):
    port = free_port()
    options = ["--server.address=127.0.0.1", f"--server.port={port}", "--server.headless=true"]
    command = [sys.executable, "-m", "streamlit", "run", str(script), *options, "--browser.gatherUsageStats=false"]
    environment = {**os.environ, "CARDLAB_DEBUG": "1", "PYTHONPATH": str(ROOT), **environment}
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "server.log")).open("w") as output:
        process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=output, stderr=subprocess.STDOUT)
        try:
            wait_until_listening(port, process, log)
            yield Server(f"http://127.0.0.1:{port}", process.pid, log)
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


@contextmanager
def chromium(*flags):
    """The Chromium named in CARDLAB_CHROMIUM, or one on the PATH, or Playwright's own."""
    found = os.environ.get("CARDLAB_CHROMIUM") or next(filter(None, map(shutil.which, _BROWSER_NAMES)), None)
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=found, args=[*_FLAGS, *flags])
        except Error as error:
            raise NotInstalledError(
                "No Chromium would start. Install one, run `playwright install chromium`, or set CARDLAB_CHROMIUM. "
                + error.message.splitlines()[0]
            ) from None
        try:
            yield browser
        finally:
            browser.close()


def new_context(browser, viewport=DESKTOP, **options):
    context = browser.new_context(viewport=viewport, **options)
    context.set_default_timeout(PATIENCE_MS)
    return context


@contextmanager
def watched_tab(context, server):
    """A tab. The test fails on a script error, a traceback in the server's log, or a request to another host."""
    logged = len(server.log.read_text())
    tab, faults = context.new_page(), []
    tab.on("pageerror", lambda error: faults.append(str(error)))
    local = ("http://127.0.0.1:", "blob:", "data:")
    tab.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield tab
    if tab.url.startswith(local[0]):
        tab.evaluate("localStorage.clear()")  # the next test shares this browser
    tab.close()
    log = server.log.read_text()[logged:]
    assert "Traceback" not in log, log
    assert not faults, faults


def settled(page):
    """Wait until the page answers its address."""
    page.locator(SETTLED).wait_for()


def follow(page, url):
    """Go to an address as the app's own links do, without reloading."""
    page.evaluate(
        """url => {
            const link = Object.assign(document.createElement("a"), {href: url});
            link.dataset.inside = "";
            document.body.appendChild(link).click();
            link.remove();
        }""",
        url,
    )


def open_from_menu(page, title):
    """A page of the game on show, whose link may be in a closed group."""
    link = page.locator(".cl-pages").get_by_role("link", name=title, exact=True, include_hidden=True)
    link.wait_for(state="attached")
    if not link.is_visible():
        link.locator("xpath=ancestor::details/summary").click()
    link.click()


def linked(page, name):
    """A parameter of the page's address, or None."""
    return parse_qs(urlsplit(page.url).query).get(name, [None])[0]


def seconds_until(page, selector, start):
    """Seconds from `start`, a `time.perf_counter()`, until something matches. Playwright's waits poll too slowly."""
    page.wait_for_function("css => document.querySelector(css)", arg=selector, polling=10, timeout=COMPILE_PATIENCE_MS)
    return time.perf_counter() - start


def card(page, name):
    """The picker's button for a card, such as `ace of spades`."""
    return page.locator(".cl-picker").get_by_role("button", name=name, exact=True)


def click_cards(page, deck, codes):
    """Click cards such as `As Td` in the picker."""
    for code in codes.split():
        card(page, deck.name(deck.card(code))).click()


def clear(page):
    page.get_by_role("button", name="Clear", exact=True).click()


def text_field(page):
    return page.get_by_label("Or type or paste")


def chosen_cards(page):
    return page.locator(".cl-grid [aria-pressed=true]")


def answer(page):
    return page.locator(".cl-sentence").first


def on_table(page, name):
    """A bid or card that can be made on the euchre table."""
    return page.locator(".cl-euchre").get_by_role("button", name=name, exact=True)


def upload(page, name, content):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def downloaded(page, label, index=0):
    """The name and the text of the file behind a button."""
    with page.expect_download() as download:
        page.get_by_role("button", name=label).nth(index).click()
    return download.value.suggested_filename, download.value.path().read_text()


def run_status(page, key):
    """The line over a live run. Its `data-state` is running, stopped or finished."""
    return page.locator(f"[data-run='{key}']")


def finished(page, key, timeout=COMPILE_PATIENCE_MS):
    page.locator(f"[data-run='{key}'][data-state=finished]").wait_for(timeout=timeout)


def click_bar(page, key, index):
    """Click a bar of the chart `key`. Plotly's overlay takes the click, so go by the place within it."""
    bar = page.locator(f".st-key-{key} .bars .point").nth(index)
    place = bar.evaluate(
        """bar => {
            const box = bar.getBoundingClientRect();
            const overlay = bar.closest(".cl-chart").querySelector(".nsewdrag").getBoundingClientRect();
            return {x: box.x + box.width / 2 - overlay.x, y: overlay.height / 2};
        }"""
    )
    page.locator(f".st-key-{key} .nsewdrag").click(position=place, delay=60)


def overflows(page):
    """Whether the page scrolls sideways."""
    return page.evaluate(f"{SCROLLER}.scrollWidth > {SCROLLER}.clientWidth")


def screenshot(page, path, whole=True):
    """Streamlit scrolls inside the window, so the window must grow to show a whole page."""
    size = page.viewport_size
    if whole:
        height = page.evaluate(f"{SCROLLER}.scrollHeight")
        page.set_viewport_size({"width": size["width"], "height": height})
    page.wait_for_timeout(500)
    page.screenshot(path=path)
    page.set_viewport_size(size)
