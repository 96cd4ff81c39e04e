"""What several euchre pages show."""
