"""Plotly charts that change in place. `st.plotly_chart` remounts on new data, which flickers in a live run."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from importlib.metadata import version
from importlib.resources import files
from typing import Any

import streamlit as st
from plotly.io.json import to_json_plotly
from streamlit.components.v1 import declare_component

from cards.ui.kit import address, assets
from cards.ui.kit.chart_words import figures_in_words

Figure = dict[str, Any]  # Plotly's {"data": [...], "layout": {...}}

# Each stands out on the light theme and on the dark.
GREEN, AMBER, BLUE, RED, GREY = "#37946b", "#d98a1f", "#4c86c6", "#cf5148", "#8b938e"


@dataclass(frozen=True)
class Bars:
    """What a click on a bar does."""

    param: str  # of the address, which gets the bar's id
    show: str  # a CSS selector, for what the bar opens
    resets: tuple[str, ...] = ()


@st.cache_resource(show_spinner=False)
def _plotly_address() -> str:
    """Serve plotly.js from the installed package. Only the older component API can serve a folder that is not ours."""
    folder = declare_component("plotly", path=str(files("plotly") / "package_data"))
    return f"./component/{folder.name}/plotly.min.js?v={version('plotly')}"


def chart(
    key: str, figure: Figure, description: str, height: int = 260, bars: Bars | None = None, figures: str | None = None
) -> None:
    """Draw a figure in the page's theme. With `bars`, those that have `customdata` can be clicked.

    A screen reader is given `figures`, or else the points of each trace.
    """
    data: dict[str, Any] = {"figure": to_json_plotly(figure), "label": description, "height": height}
    data |= {"library": _plotly_address(), "colours": [GREEN, AMBER, BLUE, RED, GREY]}
    data["figures"] = figures or figures_in_words(figure)
    if bars:
        data["bars"] = {**asdict(bars), "chosen": address.text(bars.param)}
    assets.mount("chart", key, data)


def histogram(
    x: Iterable[Any],
    heights: Iterable[float],
    x_title: str,
    y_title: str,
    *,
    mark: float | str | None = None,
    mark_label: str = "your hand",
    bar_ids: Iterable[Any] | None = None,
    width: float | None = None,
    log: bool = False,
    y_format: str = ",",
) -> Figure:
    """Bars centred on `x` (numbers, or names), with a labelled line at `mark`. With `bar_ids` they can be clicked."""
    places = list(x)
    bars = {
        "type": "bar",
        "x": places,
        "y": list(heights),
        "name": y_title,
        "width": width and width * 0.92,
        "customdata": None if bar_ids is None else list(bar_ids),
        "hovertemplate": f"%{{y:{y_format}}}<extra></extra>",
    }
    named = any(isinstance(place, str) for place in places)
    layout: dict[str, Any] = {
        "xaxis": {"title": {"text": x_title}, "type": "category" if named else "linear"},
        "yaxis": {"title": {"text": y_title}, "type": "log" if log else "linear"},
        "showlegend": False,
    }
    if log:
        layout["yaxis"]["exponentformat"] = "power"
    elif y_format.endswith("%"):
        layout["yaxis"]["tickformat"] = ".1~%"
    if mark is not None:
        at = places.index(mark) if named else mark
        line = {"color": AMBER, "width": 2.5, "dash": "dot"}
        layout["shapes"] = [{"type": "line", "x0": at, "x1": at, "yref": "paper", "y0": 0, "y1": 1, "line": line}]
        layout["annotations"] = [
            {"x": at, "yref": "paper", "y": 1, "yanchor": "bottom", "text": f"<b>{mark_label}</b>", "showarrow": False}
        ]
    return {"data": [bars], "layout": layout}
