"""The errors that Card Lab raises on purpose. Each message is written for a card player."""


class CardLabError(Exception):
    """Anything that can be explained to the user without a traceback."""


class InputError(CardLabError, ValueError):
    """Text, a file or an option that cannot be accepted."""


class AmbiguousInputError(InputError):
    """Text that can be read in more than one way."""


class IllegalPlayError(InputError):
    """A well-formed position that breaks a rule of the game."""


class TableError(CardLabError):
    """A precomputed table that is missing, damaged or cannot be written."""


class StaleTableWarning(UserWarning):
    """A table that was computed from another table than the one now in use. It is read all the same."""


class UnusedWordsWarning(UserWarning):
    """Words of a typed text that had no part in its answer."""
