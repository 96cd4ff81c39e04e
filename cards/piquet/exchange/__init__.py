"""What to lay away. `question`, `hopes`, `results` and `wording` are quick to import; the rest bring in numba."""
