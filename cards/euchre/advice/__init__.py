"""What each choice in a position is worth, found over many worlds."""
