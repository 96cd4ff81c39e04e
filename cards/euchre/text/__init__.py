"""Reading typed positions, and positions that are still being entered."""
