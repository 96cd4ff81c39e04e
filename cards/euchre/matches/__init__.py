"""Duplicate matches: any player against any other, with what its choices cost."""
