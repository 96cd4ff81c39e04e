"""Whole games: their records in Euchre Game Notation, their review, and playing one."""
