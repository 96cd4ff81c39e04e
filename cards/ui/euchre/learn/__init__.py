"""The Learn page: the card, a count of one's own, and the maxims."""
