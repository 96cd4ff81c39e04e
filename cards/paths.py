"""Where the files beside the package are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundle_folder() -> Path:
    """The folder with app.py, precomputed/ and .streamlit/."""
    return _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parent


def tables_folder() -> Path:
    return Path(os.environ.get("CARDLAB_TABLES") or bundle_folder() / "precomputed")
