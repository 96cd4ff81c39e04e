"""Tricks, par and the chance of a contract, with every card visible."""
