"""axe-core's findings on a page in Chromium."""

import sys
from pathlib import Path

from tests.browser.harness import NotInstalledError

_SCRIPT = Path(sys.prefix, "node/node_modules/axe-core/axe.min.js")
_RUN = """async (only) => {
    const chosen = only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run(document, { resultTypes: ["violations"], ...chosen });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary.split("\\n")[1]}`));
}"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def findings(page, only=None):
    if not _SCRIPT.exists():
        raise NotInstalledError("axe-core is not installed. `make lint` installs it, with npm.")
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=_SCRIPT)
    return page.evaluate(_RUN, only)
