"""The buttons of a score pad. They stay the same from deal to deal, so whole deals can be tapped in offline."""

from collections.abc import Mapping
from typing import Any

from cards.euchre.records.pad import Line, endings
from cards.ui.euchre.games.pads import KeptPad
from cards.ui.kit.controls import button
from cards.ui.kit.markup import Html, join, tag


def _ending_label(ending: str, points: int) -> Html:
    worth = f"{points} to the makers" if points > 0 else f"{-points} to defenders" if points else "no score"
    return join([tag("b", ending.capitalize()), " ", tag("small", worth)])


def keypad(kept: KeptPad, number: int, line: Line) -> Html:
    """For the line of that `number`, which now stands as `line`."""

    def keys(question: str, name: str, labels: Mapping[Any, object]) -> Html:
        buttons = (
            button(
                label, {}, keep=kept.tap(number, name, value), aria_pressed=str(getattr(line, name) == value).lower()
            )
            for value, label in labels.items()
        )
        return tag("div", tag("span", question), *buttons, css=f"cl-keys cl-{name}s", role="group", aria_label=question)

    players = dict(enumerate(kept.setup.names))
    results = {ending: _ending_label(ending, points) for ending, points in endings(kept.blank.rules).items()}
    rows = keys("Who dealt?", "dealer", players), keys("Who called?", "caller", players)
    return tag("div", *rows, keys("How did it end?", "ending", results), css="cl-keypad")
