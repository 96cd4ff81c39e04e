"""The euchre pages and their parts."""
