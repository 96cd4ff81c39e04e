"""Teaching the built-in player by self-play. Nothing here is needed to use it."""
