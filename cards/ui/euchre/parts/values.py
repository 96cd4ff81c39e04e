"""An evaluation as tables and a chart."""

from cards.euchre.advice.explanations import outcome_shares, outcome_words
from cards.euchre.advice.results import ActionValue, Evaluation
from cards.euchre.advice.wording import action_label, card_label, decimals, seat_role
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER
from cards.ui.euchre.parts.table import SEAT_TITLES
from cards.ui.kit.charts import Figure
from cards.ui.kit.markup import Html, join, table, tag

_PATTERNS = ("", "/", ".")


def _with_error(figure: str, error: str | None) -> Html:
    return tag("span", tag("b", figure.replace("-", "−")), tag("small", f" ±{error}") if error else "", css="cl-figure")


def _points(value: ActionValue, evaluation: Evaluation) -> Html:
    known = "?" if evaluation.worlds == 1 else f"{value.stderr:.2f}"
    return _with_error(f"{value.mean:+.{decimals(evaluation)}f}", None if evaluation.exact else known)


def values_table(
    position: Position, evaluation: Evaluation, open_hand: Evaluation | None = None, chosen: str | None = None
) -> Html:
    """Every legal action, best first. `open_hand` adds a column, and `chosen` marks the user's choice."""
    beside = {value.action: _points(value, open_hand) for value in open_hand.actions} if open_hand else {}
    counted = ["Own points", "Net"] if evaluation.actions[0].own_points is not None else ["Points"]
    headings = ["Best first", *["Win the game"] * (evaluation.win is not None), *counted, *["Open hand"] * bool(beside)]
    groups = []
    for value in evaluation.actions:
        name = join(
            [action_label(position, value.action), tag("em", "your choice") if value.action == chosen else ""], " "
        )
        cells = [_points(value, evaluation), *([beside[value.action]] if beside else [])]
        if value.win is not None:
            error = None if evaluation.exact else f"{100 * (value.win_stderr or 0):.2f}"
            cells.insert(0, _with_error(f"{value.win:.1%}", error))
        elif value.own_points is not None:
            error = None if evaluation.exact else f"{value.own_points_stderr:.2f}"
            cells.insert(0, _with_error(f"{value.own_points:.{decimals(evaluation)}f}", error))
        figures = tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))
        discard = f"discard {card_label(value.discard)} · " if value.discard else ""
        share = "" if value.best_for is None else f"best for {value.best_for:.0%} of the hands · "
        why = tag(
            "tr", tag("td", share, discard, outcome_words(position, value), colspan=len(headings), css="cl-small")
        )
        groups.append(tag("tbody", figures, why))
    head = tag("thead", tag("tr", *(tag("th", heading, scope="col") for heading in headings)))
    return tag("div", tag("table", head, *groups), css="cl-table cl-values")


def outcome_figure(position: Position, evaluation: Evaluation) -> Figure:
    bars = [
        {
            "type": "bar",
            "name": name,
            "x": [f"{'we' if points > 0 else 'they'} {abs(points)}" if points else "none" for points in shares],
            "y": list(shares.values()),
            "marker": {"pattern": {"shape": pattern, "fillmode": "overlay", "size": 5}},
            "hovertemplate": "%{y:.1%}",
        }
        for (name, shares), pattern in zip(outcome_shares(position, evaluation).items(), _PATTERNS, strict=False)
    ]
    axes = {"xaxis": {"title": {"text": "Who scores, and how much"}}, "yaxis": {"tickformat": ".0%"}}
    return {"data": bars, "layout": {**axes, "showlegend": True, "bargap": 0.2}}


def short_name(seat: int, position: Position) -> str:
    return seat_role(seat, position.seat) or SEAT_TITLES[seat] + " seat" * (seat != DEALER)


def later_calls(position: Position, evaluation: Evaluation) -> Html:
    """Who names what after a pass. Calls that come once in a hundred deals or less are summed."""
    common = [call for call in evaluation.after_pass if call.share > 0.01]
    rows = [
        [short_name(call.seat - 1, position), call.suit, *(f"{share:.0%}" for share in shares)]
        for call in common
        for shares in [(call.share, call.made, call.alone)]
    ]
    rest = 1 - sum(call.share for call in common)
    if rest >= 0.005:
        rows.append(["Any other ending", "", f"{rest:.0%}", "", ""])
    return table(["Who calls", "Trumps", "How often", "Makes it", "Alone"], rows)
