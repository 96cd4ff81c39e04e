"""HTML in which text stays text: only what `tag` and `join` made passes unescaped."""

from collections.abc import Iterable, Sequence
from html import escape


class Html(str):
    """Markup that is safe to draw."""


def join(parts: Iterable[object], between: str = "") -> Html:
    return Html(escape(between).join(part if isinstance(part, Html) else escape(str(part)) for part in parts))


def tag(name: str, /, *children: object, css: str | None = None, **attributes: object) -> Html:
    """An element. `aria_label` is written `aria-label`, and an attribute of None or False is left out.

    >>> tag("b", "1 < 2", css="big")
    '<b class="big">1 &lt; 2</b>'
    """
    written = "".join(
        f' {attribute.replace("_", "-")}="{escape(str(value))}"'
        for attribute, value in {"class": css, **attributes}.items()
        if value is not None and value is not False
    )
    return Html(f"<{name}{written}>" if name == "input" else f"<{name}{written}>{join(children)}</{name}>")


def table(headings: Sequence[object], rows: Iterable[Sequence[object]], css: str = "") -> Html:
    """A table that scrolls sideways where it must. The last cell of a short row spans the rest."""

    def cells(row: Sequence[object]) -> Html:
        span = len(headings) - len(row) + 1
        return join([*(tag("td", cell) for cell in row[:-1]), tag("td", row[-1], colspan=span > 1 and span)])

    head = tag("thead", tag("tr", *(tag("th", heading, scope="col") for heading in headings)))
    body = tag("tbody", *(tag("tr", cells(row)) for row in rows))
    return tag("div", tag("table", head, body), css=f"cl-table {css}")
