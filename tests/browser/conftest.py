import pytest

from tests.browser import harness


@pytest.fixture(scope="session")
def browser():
    with harness.or_skip(), harness.chromium("--process-per-site") as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    with harness.serve() as running:
        yield running


@pytest.fixture(scope="session")
def context(browser, server):
    """One for all tests. Each tab is still a session of its own."""
    shared = harness.new_context(browser)
    # This tab keeps the site's one process alive, and with it Streamlit's and Plotly's compiled scripts.
    shared.new_page().goto(server.url("_stcore/health"))
    return shared


@pytest.fixture
def page(context, server):
    with harness.watched_tab(context, server) as tab:
        yield tab


@pytest.fixture(scope="session")
def stranger(browser):
    """A tab that shares nothing with the others."""
    return harness.new_context(browser).new_page()
