"""All that the styles and scripts know of Streamlit's own markup, which it does not promise to keep.

They write `:--main`, and get the selector below. One that matches nothing loses only what stands beside it here.
"""

import re

SELECTORS = {
    "app": "[data-testid=stApp]",  # the notice of a lost connection, and a theme other than the system's
    "disconnected": "[data-test-connection-state]:not([data-test-connection-state=CONNECTED])",  # that notice
    "running": "[data-test-script-state]:not([data-test-script-state=notRunning])",  # patience with a slow run
    "main": "[data-testid=stMain]",  # the place on the page, after Back or a reload
    "page": "[data-testid=stMainBlockContainer]",  # the margins
    "columns": "[data-testid=stHorizontalBlock]",  # the gaps on a phone
    "column": "[data-testid=stColumn]",
    "element": "[data-testid=stElementContainer]",  # the fading of an earlier question's answer
    "outdated": "[data-stale=true]",
    "progress": "[data-testid=stProgress]",
    "header": "[data-testid=stHeader]",  # these three are hidden
    "dialog": "[data-testid=stDialog]",
    "nudge": "[data-testid*=SkillsNudge]",
}


def with_streamlit_ids(text: str) -> str:
    return re.sub(r":--(\w+)", lambda name: SELECTORS[name[1]], text)
