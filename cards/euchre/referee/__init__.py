"""The deal that practice, Play and other people's programs step through, and what each seat sees of it."""
