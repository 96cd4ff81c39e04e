"""What the first release stored, and the deals that its links name."""
