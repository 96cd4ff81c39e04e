"""WebKit, which every iPhone has, and Firefox. Playwright cannot drive Debian's builds of them, and Selenium can."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from glob import glob
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import COMPILE_PATIENCE_MS, NotInstalledError, free_port, wait_until_listening

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
_COMMAND_SECONDS = 60
_NARROW_TOOLBAR = "toolbar *, entry, button {min-width: 0; padding: 0; margin: 0}"  # or the window cannot be a phone's
_FIREFOX_STAYS_HOME = (
    "app.update.auto",
    "app.normandy.enabled",
    "browser.region.update.enabled",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "toolkit.telemetry.enabled",
)


class Tab:
    """The few things that are asked of these browsers, named as Playwright names them."""

    def __init__(self, driver, resize):
        self.driver, self.set_viewport_size = driver, resize
        self.goto, self.reload, self.go_back = driver.get, driver.refresh, driver.back

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def _until(self, condition, what):
        # An element may be redrawn between finding and using it.
        wait = WebDriverWait(self.driver, COMPILE_PATIENCE_MS / 1000, 0.1, ignored_exceptions=[WebDriverException])
        wait.until(lambda _: self._has_no_broken_part() and condition(), what)

    def _has_no_broken_part(self):
        """A component that fails raises no error in the window, and writes nothing to WebKit's console."""
        text = self.evaluate("document.body.innerText")
        assert "BidiComponent Error" not in text and "went wrong in Card Lab" not in text, text
        return True

    def wait_for_function(self, expression):
        self._until(lambda: self.evaluate(f"Boolean({expression})"), expression)

    def wait_for_text(self, css, text):
        self._until(lambda: text in self.driver.find_element(By.CSS_SELECTOR, css).text, f"{text!r} in {css}")

    def wait_for(self, css):
        self._until(lambda: self.driver.find_element(By.CSS_SELECTOR, css), css)

    def click(self, css):
        self._until(lambda: self.driver.find_element(By.CSS_SELECTOR, css).click() or True, f"a click on {css}")

    def screenshot(self, path):
        self.driver.save_screenshot(path)


def _program(*names):
    """On the PATH or beside this Python, where .ci/run puts geckodriver."""
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    if found := next(filter(None, (shutil.which(name, path=path) for name in names)), None):
        return found
    raise NotInstalledError(f"{names[0]} is not installed. See .ci/run for how it is.")


@contextmanager
def _session(command, options, home):
    """Start a driver, and end it with all that it started."""
    port, log = free_port(), Path(home, "driver.log")
    homes = {"HOME": home, "XDG_CONFIG_HOME": home, "TMPDIR": home}
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, "--host=127.0.0.1", f"--port={port}"],
            env=os.environ | homes,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        wait_until_listening(port, process, log)
        client = ClientConfig(f"http://127.0.0.1:{port}", timeout=_COMMAND_SECONDS)
        yield webdriver.Remote(client.remote_server_addr, options=options, client_config=client)
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def webkit(dark=False):
    command = [_program("xvfb-run"), "-a", "-s", "-screen 0 1400x6000x24", _program("dbus-run-session")]
    command.append(_program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program("MiniBrowser", *glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser"))
    options.add_argument("--automation")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        (gtk := Path(home, "gtk-3.0")).mkdir()
        (gtk / "gtk.css").write_text(_NARROW_TOOLBAR)
        (gtk / "settings.ini").write_text(f"[Settings]\ngtk-application-prefer-dark-theme={int(dark)}\n")
        with _session(command, options, home) as driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            yield Tab(driver, lambda size: driver.set_window_size(size["width"], size["height"] + toolbar))


@contextmanager
def firefox(dark=False):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("layout.css.prefers-color-scheme.content-override", int(not dark))
    for preference in _FIREFOX_STAYS_HOME:
        options.set_preference(preference, False)
    command = [_program("geckodriver"), f"--websocket-port={free_port()}"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, _session(command, options, home) as driver:
        window = driver.current_window_handle
        yield Tab(driver, lambda size: driver.browsing_context.set_viewport(context=window, viewport=size))
