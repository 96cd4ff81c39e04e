import pytest
from streamlit.testing.v1 import AppTest


def failing_page(overtaken):
    from streamlit.runtime.scriptrunner import get_script_run_ctx

    from cards.ui.kit.messages import last_resort

    with last_resort():
        if overtaken:
            get_script_run_ctx().script_requests.request_stop()  # as the server does when it starts a newer run
        raise KeyError("gone")


@pytest.mark.parametrize("debug", ["", "1"])
@pytest.mark.parametrize("overtaken", [False, True])
def test_a_fault_is_reported_unless_a_newer_run_has_taken_over(overtaken, debug, monkeypatch, caplog):
    monkeypatch.setenv("CARDLAB_DEBUG", debug)
    page = AppTest.from_function(failing_page, args=(overtaken,), default_timeout=60).run()
    assert bool(page.exception) == bool(debug and not overtaken)
    assert ("A page failed: KeyError('gone')" in caplog.text) == (not debug and not overtaken)
