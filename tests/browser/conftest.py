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
    with harness.watched_tab(context, server) as tab:
        yield tab
