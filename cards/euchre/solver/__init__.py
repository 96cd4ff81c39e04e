"""Perfect play with every card visible."""
