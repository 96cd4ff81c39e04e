"""Who is at the table: the choice of styles, and whether the advice holds for the others."""

import streamlit as st

from cards.errors import TableError
from cards.euchre.advice.other_tables import OtherTable, other_tables_job, verdicts
from cards.euchre.game.position import Position
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.studies.style_rates import descriptions
from cards.ui.euchre.parts.settings import Settings, company_controls
from cards.ui.kit import controls
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import section


def company_fold(company: Company) -> Html:
    try:
        lines = [tag("li", tag("b", name.capitalize()), f" {words}.") for name, words in descriptions().items()]
    except TableError as error:
        lines = [tag("li", str(error))]
    title = "Who is at your table" + (
        "" if company == EXPERTS else f": {company.partner} partner, {company.opponents} opponents"
    )
    return controls.fold(title, company_controls(company), tag("ul", *lines, css="cl-small"))


def at_other_tables(position: Position, advised: str, settings: Settings) -> None:
    def draw(tables: list[OtherTable]) -> None:
        st.html(
            tag(
                "div",
                *(tag("div", sentence) for sentence in verdicts(position, advised, tables)),
                css="cl-note cl-tables",
            )
        )

    section("At other tables")
    live(
        "euchre-tables",
        (position, advised, settings),
        lambda: other_tables_job(position, advised, settings.score, settings.company),
        draw,
        lambda tables: f"{len(tables)} tables tried",
    )
