"""Card Lab: true answers about bridge, piquet and euchre hands.

The public interface is `__all__` here and in `cards.bridge`, `cards.piquet` and `cards.euchre`.
Every other module is internal.
"""

from cards.errors import (
    AmbiguousInputError,
    CardLabError,
    IllegalPlayError,
    InputError,
    StaleTableWarning,
    TableError,
    UnusedWordsWarning,
)

__version__ = "1.2.0"
__all__ = [
    "AmbiguousInputError",
    "CardLabError",
    "IllegalPlayError",
    "InputError",
    "StaleTableWarning",
    "TableError",
    "UnusedWordsWarning",
]
