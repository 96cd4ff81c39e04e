"""Buttons and fields, for a `board`. Each sets parameters of the address, and does nothing else.

Streamlit's own widgets keep their values in the server's session, so no page uses them.
"""

import json
from collections.abc import Collection, Mapping
from typing import Any

from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.storage import Store

Changes = Mapping[str, object]  # parameters of the address; None takes one out
Options = Mapping[Any, object]  # from a value, as the address has it, to its label


def spelled(changes: Changes) -> dict[str, str | None]:
    return {
        name: None if value is None else str(int(value) if isinstance(value, bool) else value)
        for name, value in changes.items()
    }


def named(content: object, words: object) -> Html:
    """The inside of a control that shows a picture or a sign, and is known to a screen reader by `words`."""
    return join([tag("span", content, css="cl-pictured", aria_hidden="true"), tag("span", words, css="cl-unseen")])


def _button(content: object, aria_label: object = None, **attributes: Any) -> Html:
    return tag("button", content if aria_label is None else named(content, aria_label), type="button", **attributes)


def button(
    content: object,
    changes: Changes,
    *,
    in_place: bool = False,
    move: bool = False,
    show: str | None = None,
    keep: str | None = None,
    adds: Mapping[str, str] | None = None,
    css: str | None = None,
    **attributes: object,
) -> Html:
    """Back undoes it, unless it works `in_place`. `show` is a CSS selector to bring into view, and `keep` comes from
    `Store.on_tap`. A `move` follows from what is on show: it rests while that is stale, and takes a double tap once.
    Each tap also `adds` a text to the end of those parameters, so that quick taps on one button all count.
    """
    how = json.dumps({"inPlace": in_place, "show": show}) if in_place or show else None
    does = {"data_set": json.dumps(spelled(changes)), "data_how": how, "data_move": move and "", "data_keep": keep}
    does["data_adds"] = json.dumps(dict(adds)) if adds else None
    return _button(content, css=css, **does, **attributes)


def toggle(
    content: object, name: str, value: object, is_on: bool, css: str | None = None, **attributes: object
) -> Html:
    """One of several buttons that stay pressed. Read them with `address.several`."""
    state = {"name": name, "value": value, "aria_pressed": str(is_on).lower()}
    return _button(content, css=css, data_toggle="", **state, **attributes)


def toggles(label: str, name: str, options: Options, chosen: Collection[object]) -> Html:
    return _group(label, *(toggle(words, name, value, value in chosen) for value, words in options.items()))


def _group(label: str, *controls: Html) -> Html:
    return tag("div", tag("span", label), tag("div", *controls), css="cl-field", role="group", aria_label=label)


def _field(element: str, name: str, *children: object, store: Store | None = None, **attributes: Any) -> Html:
    """With a `store`, the user's choice is also kept there under `name`, as text."""
    return tag(element, *children, name=name, data_field="", data_store=store, **attributes)


def _labelled(label: str, field: Html, css: str = "") -> Html:
    return tag("label", tag("span", label), field, css=f"cl-field {css}")


def switch(label: str, name: str, is_on: bool, **attributes: Any) -> Html:
    field = _field("input", name, type="checkbox", checked=is_on, **attributes)
    return tag("label", field, tag("span", label), css="cl-switch")


def radio(label: str, name: str, options: Options, chosen: object, **attributes: Any) -> Html:
    fields = (
        tag("label", _field("input", name, type="radio", value=value, checked=value == chosen, **attributes), words)
        for value, words in options.items()
    )
    return _group(label, *fields)


def select(label: str, name: str, options: Options, chosen: object, **attributes: Any) -> Html:
    """An option of None leaves the parameter empty."""
    listed = (
        tag("option", words, value="" if value is None else value, selected=value == chosen)
        for value, words in options.items()
    )
    return _labelled(label, _field("select", name, *listed, aria_label=label, **attributes))


def number(label: str, name: str, value: int | None, lowest: int, highest: int, **attributes: Any) -> Html:
    return _labelled(label, _field("input", name, type="number", value=value, min=lowest, max=highest, **attributes))


def slider(label: str, name: str, value: int, lowest: int, highest: int) -> Html:
    field = _field("input", name, type="range", value=value, min=lowest, max=highest, aria_label=label)
    return _labelled(label, tag("span", field, tag("b", value)), "cl-wide")


def search(label: str, name: str, text: str, hint: str) -> Html:
    return _labelled(label, _field("input", name, type="search", value=text, placeholder=hint), "cl-wide")


def row(*controls: object) -> Html:
    return tag("div", *controls, css="cl-controls cl-tools")


def fold(title: str, *content: object, is_open: bool = False) -> Html:
    """Controls that most users never need. `is_open` opens it, and only the user closes it."""
    return tag("details", tag("summary", title), tag("div", *content), css="cl-fold", open=is_open, data_asked=is_open)
