"""Pickup and pass for every dealer's hand under the jack of spades at once, so that the hands share their proofs."""
