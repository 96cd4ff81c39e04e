"""The built-in player, which sees only its own seat's cards."""
