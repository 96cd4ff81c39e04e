"""Long work as seeded batches on a shared pool: the one path for pages, commands and table builds."""
