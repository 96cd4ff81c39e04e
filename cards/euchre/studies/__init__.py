"""The stored euchre tables: how each is built, and what it shows."""
