"""A team's standing through a game, with its costly decisions marked."""

from html import escape
from itertools import accumulate
from typing import Any

from cards.euchre.records.game import RecordedDeal
from cards.euchre.records.results import GameDecision, GameReview
from cards.euchre.records.wording import cost_figure, played_label, standing_figure
from cards.ui.kit.charts import AMBER, BLUE, GREEN, GREY, RED, Figure

_LABEL_SPACING = 0.12  # of the graph's width: room for a label on the narrowest phone


def _place(review: GameReview, index: int, decision: GameDecision) -> tuple[float, float]:
    """On the line, as far through its deal as the decision came. Deal 1 is centred on 1."""
    deal = review.game.deals[index]
    assert isinstance(deal, RecordedDeal)
    share = (decision.step + 1) / (len(deal.outline.actions) + 1)
    team = decision.player % 2 if review.game.rules.total_points else 0
    before, after = review.standings(team)[index : index + 2]
    return index + 0.5 + share, before + share * (after - before)


def spread(places: list[float], spacing: float, highest: float) -> list[float]:
    """Each place, moved along until it is `spacing` from its neighbours."""
    order = sorted(range(len(places)), key=places.__getitem__)
    pushed = accumulate((places[index] for index in order), lambda left, place: max(place, left + spacing))
    limits = (highest - spacing * behind for behind in reversed(range(len(places))))
    moved = dict(zip(order, map(min, pushed, limits), strict=True))
    return [moved[index] for index in range(len(places))]


def _line(review: GameReview, team: int) -> dict[str, Any]:
    game, standings = review.game, review.standings(team)
    return {
        "x": [index + 0.5 for index in range(len(standings))],
        "y": standings,
        "mode": "lines+markers",
        "line": {"color": AMBER, "width": 2.5, "dash": "dash"} if team else {"color": BLUE, "width": 2.5},
        "marker": {"size": 5},
        "text": [
            "At {}–{}: {}".format(*score, standing_figure(game, standing))
            for score, standing in zip(game.scores, standings, strict=True)
        ],
        "hovertemplate": "%{text}<extra></extra>",
    }


def _marks(review: GameReview, costly: list[tuple[int, GameDecision]]) -> dict[str, Any]:
    game, places = review.game, [_place(review, *each) for each in costly]
    helps = [decision.player % 2 == 1 for _, decision in costly]
    return {
        "x": [x for x, _ in places],
        "y": [y for _, y in places],
        "mode": "markers",
        "marker": {
            "size": 15,
            "symbol": ["triangle-up" if up else "triangle-down" for up in helps],
            "color": [GREEN if up else RED for up in helps],
        },
        "cliponaxis": False,
        "customdata": [index + 1 for index, _ in costly],
        # Plotly reads tags in its text.
        "hovertext": [
            f"{escape(game.players[each.player], quote=False)}: {played_label(each)}, "
            f"cost {cost_figure(game, each.estimate)}"
            for _, each in costly
        ],
        "hoverinfo": "text",
    }


def _labels(marks: dict[str, Any], deals: int, height: float) -> list[dict[str, Any]]:
    """The marks' numbers stand in a row above the line, where two marks that are close cannot run theirs together."""
    along = spread(marks["x"], _LABEL_SPACING * deals, deals + 0.5)
    leader = {"axref": "x", "ayref": "y", "ay": height, "arrowhead": 0, "arrowwidth": 1, "arrowcolor": GREY}
    return [
        {"x": x, "y": y, "ax": at, "text": f"<b>{rank}</b>", "bordercolor": GREY, "borderpad": 2, **leader}
        for rank, (x, y, at) in enumerate(zip(marks["x"], marks["y"], along, strict=True), 1)
    ]


def game_figure(review: GameReview, costly: list[tuple[int, GameDecision]]) -> Figure:
    """Each of the `costly` is numbered, and points down for team 0 and up for team 1. Its id is its deal's place."""
    game, deals, marks = review.game, len(review.game.deals), _marks(review, costly)
    lines = [_line(review, team) for team in range(2 if game.rules.total_points else 1)]
    if game.in_points:
        heights = [0, 1, *(y for line in lines for y in line["y"])]
        low, high, level = min(heights), max(heights), 0.0
        ticks: dict[str, Any] = {"tick0": 0, "dtick": 1 + (high - low) // 6, "title": {"text": "Points"}}
    else:
        low, high, level = 0, 1, 0.5
        ticks = {"tickformat": ".0%", "tickvals": [0, 0.25, 0.5, 0.75, 1]}
    margin = 0.09 * (high - low)
    even = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": level, "y1": level, "layer": "below"}
    layout = {
        "xaxis": {"title": {"text": "Deal"}, "range": [0.2, deals + 0.8], "tick0": 1, "dtick": 1 + deals // 16},
        "yaxis": {"range": [low - margin, high + 2.6 * margin], **ticks},
        "shapes": [even | {"line": {"color": GREY, "width": 1, "dash": "dot"}}],
        "annotations": _labels(marks, deals, high + 1.8 * margin),
        "hovermode": "closest",
        "showlegend": False,
    }
    return {"data": [*lines, marks], "layout": layout}
