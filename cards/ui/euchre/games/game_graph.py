"""The chance of winning through a game, with its costly decisions marked."""

from html import escape

from cards.euchre.records.game import RecordedDeal
from cards.euchre.records.results import GameDecision, GameReview
from cards.euchre.records.wording import in_100, played_label
from cards.ui.kit.charts import BLUE, GREEN, GREY, RED, Figure


def _place(review: GameReview, index: int, decision: GameDecision) -> tuple[float, float]:
    """On the line, as far through its deal as the decision came. Deal 1 is centred on 1."""
    deal = review.game.deals[index]
    assert isinstance(deal, RecordedDeal)
    share = (decision.step + 1) / (len(deal.position.actions) + 1)
    before, after = review.chances[index : index + 2]
    return index + 0.5 + share, before + share * (after - before)


def chance_figure(review: GameReview, costly: list[tuple[int, GameDecision]]) -> Figure:
    """Each of the `costly` is numbered, and points the way that it moved the chance. Its id is its deal's place."""
    game, deals = review.game, len(review.game.deals)
    line = {
        "x": [index + 0.5 for index in range(deals + 1)],
        "y": review.chances,
        "mode": "lines+markers",
        "line": {"color": BLUE, "width": 2.5},
        "marker": {"size": 5},
        "text": ["{}–{}".format(*score) for score in game.scores],
        "hovertemplate": "At %{text}: %{y:.0%}<extra></extra>",
    }
    places = [_place(review, *each) for each in costly]
    helps = [decision.player % 2 == 1 for _, decision in costly]
    marks = {
        "x": [x for x, _ in places],
        "y": [y for _, y in places],
        "mode": "markers+text",
        "text": [f"<b>{rank}</b>" for rank in range(1, len(costly) + 1)],
        "textposition": ["top center" if up else "bottom center" for up in helps],
        "marker": {
            "size": 15,
            "symbol": ["triangle-up" if up else "triangle-down" for up in helps],
            "color": [GREEN if up else RED for up in helps],
        },
        "cliponaxis": False,
        "customdata": [index + 1 for index, _ in costly],
        # Plotly reads tags in its text.
        "hovertext": [
            f"{escape(game.players[each.player], quote=False)}: {played_label(each)}, cost {in_100(each.estimate)}"
            for _, each in costly
        ],
        "hoverinfo": "text",
    }
    even = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": 0.5, "y1": 0.5, "layer": "below"}
    layout = {
        "xaxis": {"title": {"text": "Deal"}, "range": [0.35, deals + 0.65], "tick0": 1, "dtick": 1 + deals // 16},
        "yaxis": {"range": [-0.09, 1.09], "tickformat": ".0%", "tick0": 0, "dtick": 0.25},
        "shapes": [even | {"line": {"color": GREY, "width": 1, "dash": "dot"}}],
        "hovermode": "closest",
        "showlegend": False,
    }
    return {"data": [line, marks], "layout": layout}
