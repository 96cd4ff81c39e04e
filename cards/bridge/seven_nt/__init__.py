"""Whether a hand makes 7NT whatever the others hold, and how rare that is."""
