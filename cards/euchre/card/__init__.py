"""One card to learn by heart: a point count for the bidding, and a line each on donating, the discard and the lead."""
