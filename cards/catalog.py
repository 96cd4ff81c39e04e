"""Every precomputed table, by name."""

from cards.bridge.seven_nt.tables import TABLES as BRIDGE_TABLES
from cards.euchre.card.tables import TABLES as CARD_TABLES
from cards.euchre.maxims.tables import TABLES as MAXIM_TABLES
from cards.euchre.studies.tables import TABLES as EUCHRE_TABLES
from cards.piquet.tables import TABLES as PIQUET_TABLES

TABLES = {spec.name: spec for spec in (*BRIDGE_TABLES, *PIQUET_TABLES, *EUCHRE_TABLES, *CARD_TABLES, *MAXIM_TABLES)}
