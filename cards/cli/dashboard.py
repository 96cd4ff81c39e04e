"""`cardlab [flags]`: the dashboard, from any folder."""

import click
from streamlit.web import cli as streamlit_cli

from cards.errors import InputError
from cards.paths import bundle_folder


def run(arguments: list[str]) -> int:
    # Streamlit reads the .streamlit/ beside the script, so the theme and settings come along.
    try:
        streamlit_cli.main(["run", str(bundle_folder() / "app.py"), *arguments], "cardlab", standalone_mode=False)
    except click.ClickException as error:
        raise InputError(f"{error.format_message()} See cardlab --help.") from None
    except click.Abort:
        raise KeyboardInterrupt from None
    return 0
