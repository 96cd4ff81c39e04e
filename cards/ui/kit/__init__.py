"""The pieces that every page is made of. None knows a game."""
