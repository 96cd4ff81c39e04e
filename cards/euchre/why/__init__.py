"""Why one choice beats another: the same worlds, split by a fact."""
