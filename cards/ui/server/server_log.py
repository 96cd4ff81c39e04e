"""Keep a visitor's leaving out of the server's log."""

import logging


def _is_worth_telling(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    # By name, as not every Starlette that Streamlit accepts has this class.
    return type(error).__name__ != "WebSocketDisconnected"


def ignore_closed_tabs() -> None:
    """When a tab closes while Streamlit is sending to it, Streamlit closes the socket twice and logs a traceback."""
    logging.getLogger("uvicorn.error").addFilter(_is_worth_telling)
