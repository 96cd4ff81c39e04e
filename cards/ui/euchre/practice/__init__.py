"""The page for practising on dealt hands."""
