from cards.catalog import TABLES
from cards.ui.kit.stale_tables import TABLES_USED


def test_every_table_that_can_be_stale_is_noted_on_some_page():
    assert set().union(*TABLES_USED.values()) == {name for name, spec in TABLES.items() if spec.needs}
