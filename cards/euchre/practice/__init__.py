"""Deals to practise on, and drills of one kind of decision, with the built-in player in the other three seats."""
