"""The sayings that players go by, each put to the test."""
