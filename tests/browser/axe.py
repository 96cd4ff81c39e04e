"""axe-core's findings on a page in Chromium."""

import sys
from pathlib import Path

SCRIPT = Path(sys.prefix, "node/node_modules/axe-core/axe.min.js")  # `make lint` installs it
_RUN = """async () => {
    const { violations } = await axe.run(document, { resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary.split("\\n")[1]}`));
}"""


def findings(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=SCRIPT)
    return page.evaluate(_RUN)
