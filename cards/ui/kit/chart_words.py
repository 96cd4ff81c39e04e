"""A chart's figures in words, for those who cannot see it."""

from numbers import Real
from typing import Any

_MOST_POINTS = 24


def _number(value: Any, is_share: bool = False) -> str:
    if not isinstance(value, Real):
        return str(value)
    number = float(value)
    if is_share:
        return f"{100 * number:.3g}%"
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"


def _title(axis: dict[str, Any]) -> str:
    return axis.get("title", {}).get("text") or ""


def _trace_in_words(trace: dict[str, Any], layout: dict[str, Any]) -> str:
    along, across = "yx" if trace.get("orientation") == "h" else "xy"
    places, heights = (layout.get(f"{axis}axis", {}) for axis in (along, across))
    pairs = zip(trace.get(along, ()), trace.get(across, ()), strict=False)
    points = [(place, height) for place, height in pairs if height is not None]
    if not points:
        return ""

    def point(place: Any, height: Any) -> str:
        at = _number(place, places.get("tickformat", "").endswith("%"))
        return f"{_number(height, heights.get('tickformat', '').endswith('%'))} at {at}"

    subject = trace.get("name") or _title(heights) or "The values"
    if _title(places):
        subject += f", by “{_title(places)}”"
    if len(points) <= _MOST_POINTS:
        return f"{subject}: {'; '.join(point(*each) for each in points)}."
    lowest, highest = (point(*extreme(points, key=lambda each: each[1])) for extreme in (min, max))
    ends = f"from {point(*points[0])} to {point(*points[-1])}"
    return f"{subject}: {len(points)} points, {ends}. The highest is {highest}, and the lowest {lowest}."


def figures_in_words(figure: dict[str, Any]) -> str:
    """Every point of a short trace, and the ends and extremes of a long one."""
    return " ".join(filter(None, (_trace_in_words(trace, figure.get("layout", {})) for trace in figure["data"])))
