"""Open-hand values over every world of a position, with nothing sampled."""
