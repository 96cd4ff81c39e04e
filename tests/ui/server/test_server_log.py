import logging

from starlette.websockets import WebSocketDisconnected
from streamlit.testing.v1 import AppTest


def app():
    from unittest.mock import patch

    from cards.ui.navigation import navigate

    with (
        patch("cards.ui.server.warmup.start"),
        patch("cards.ui.kit.assets.mount", return_value=None),
        patch("cards.ui.navigation.import_module"),
    ):
        navigate({})


def test_a_closed_tab_is_not_logged_and_any_other_fault_is(caplog, monkeypatch):
    logger = logging.getLogger("uvicorn.error")
    monkeypatch.setattr(logger, "filters", [])
    monkeypatch.setattr(logger, "handlers", [caplog.handler])
    monkeypatch.setattr(logger, "propagate", False)
    assert not AppTest.from_function(app, default_timeout=60).run().exception
    logger.error("closed tab", exc_info=WebSocketDisconnected())
    logger.error("other fault", exc_info=RuntimeError())
    logger.error("plain message")
    assert [record.message for record in caplog.records if record.name == logger.name] == [
        "other fault",
        "plain message",
    ]
