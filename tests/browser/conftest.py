import os
from contextlib import ExitStack

import pytest

from tests.browser import harness


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            launched = stack.enter_context(harness.chromium())
        except harness.NoChromiumError as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(str(error))
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    with harness.serve() as running:
        yield running


@pytest.fixture(scope="session")
def context(browser):
    """One for all tests, so that the browser keeps Streamlit's scripts. Each page is still a session of its own."""
    return harness.new_context(browser)


@pytest.fixture
def page(context, server):
    """A tab. The test fails on a script error, a traceback in the server's log, or a request to another host."""
    logged = len(server.log.read_text())
    tab, faults = context.new_page(), []
    tab.on("pageerror", lambda error: faults.append(str(error)))
    local = ("http://127.0.0.1:", "blob:", "data:")
    tab.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield tab
    tab.close()
    log = server.log.read_text()[logged:]
    assert "Traceback" not in log, log
    assert not faults
