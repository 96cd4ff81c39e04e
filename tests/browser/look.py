"""Pictures of whole pages in any browser: python -m tests.browser.look webkit 390 euchre 'piquet?top=2'"""

import argparse
import re
import time
from contextlib import ExitStack
from pathlib import Path

from tests.browser import axe, harness, other_browsers


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=["chromium", "webkit", "firefox"])
    parser.add_argument("width", type=int)
    parser.add_argument("links", nargs="*", default=harness.PAGES, help="every page, if none is given")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the pictures")
    parser.add_argument("--server", help="the address of a server that is running already")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--axe", action="store_true", help="print what axe-core finds (Chromium only)")
    return parser.parse_intermixed_args()


def _tab(stack, browser, dark):
    if browser != "chromium":
        return stack.enter_context(getattr(other_browsers, browser)(dark))
    context = harness.new_context(stack.enter_context(harness.chromium()), color_scheme="dark" if dark else "light")
    context.set_default_timeout(harness.COMPILE_PATIENCE_MS)
    return context.new_page()


def main():
    asked = _arguments()
    asked.out.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        address = asked.server or stack.enter_context(harness.serve()).address
        tab = _tab(stack, asked.browser, asked.dark)
        for link in asked.links:
            tab.set_viewport_size({"width": asked.width, "height": 844})
            tab.goto(f"{address}/{link}")
            for _ in range(2):  # the end of one run can start another
                tab.wait_for_function(harness.IS_STILL)
                time.sleep(0.5)
            height = tab.evaluate(f"{harness.SCROLLER}.scrollHeight")
            tab.set_viewport_size({"width": asked.width, "height": min(height, 5800)})
            time.sleep(1)
            name = re.sub(r"\W+", "-", link)[:60]
            tab.screenshot(path=(path := asked.out / f"{name}-{asked.browser}-{asked.width}.png"))
            print(path, "scrolls sideways" if harness.overflows(tab) else "", flush=True)
            for finding in axe.findings(tab) if asked.axe else ():
                print("   ", finding)


if __name__ == "__main__":
    main()
