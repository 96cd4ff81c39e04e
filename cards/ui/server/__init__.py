"""Care of the server's process."""
