"""The opening page."""

from cards.ui.messages import heading


def show() -> None:
    heading("Card Lab", "Three questions about three card games.")
