"""The bridge pages and their parts."""
