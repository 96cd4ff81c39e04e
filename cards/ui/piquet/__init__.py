"""The piquet pages and their parts."""
