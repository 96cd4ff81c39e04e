"""The dashboard: a module a page, and the pieces that the pages share."""
