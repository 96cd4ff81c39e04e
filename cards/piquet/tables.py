"""The piquet tables."""

from cards.building import TableSpec

TABLES: tuple[TableSpec, ...] = ()
