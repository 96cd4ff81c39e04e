"""The page for one position."""
