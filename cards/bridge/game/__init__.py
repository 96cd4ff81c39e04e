"""Hands, deals, boards and contracts."""
