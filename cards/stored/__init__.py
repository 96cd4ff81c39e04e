"""Precomputed tables: reading them, what is known of each, and building them."""
