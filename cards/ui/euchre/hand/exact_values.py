"""The open-hand values over every world, on request, and sampling closing in on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, starmap

import streamlit as st

from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.wording import EXACT_DECIMALS, action_label
from cards.euchre.exact.closing_in import Estimates, closing_in_job
from cards.euchre.exact.evaluation import Counted, exact_job, has_many_worlds
from cards.euchre.game.game_score import Score
from cards.euchre.game.position import Position
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.charts import Figure, chart
from cards.ui.kit.live import finished_result, live
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import section, small_print
from cards.ui.server import warmup

_RUN, _SAMPLING_RUN = "euchre-exact", "euchre-closing-in"
_STANDING = "From here"
_MARKERS = ("circle", "diamond")


@dataclass(frozen=True)
class ExactValues:
    position: Position
    score: Score | None
    seed: int
    stands_for_a_kind: bool

    @property
    def _is_possible(self) -> bool:
        return has_many_worlds(self.position) and not self.stands_for_a_kind

    @property
    def is_asked(self) -> bool:
        return address.switch("exact") and self._is_possible

    def finished(self) -> Evaluation | None:
        """For the parts of the page that are drawn before `show`."""
        counted = finished_result(_RUN, self) if self.is_asked else None
        return counted.evaluation if counted else None

    def offer(self) -> None:
        if self._is_possible and not self.is_asked:
            button = controls.button("Work it out exactly", {"exact": True}, show=".st-key-cl-exact")
            hint = tag("span", "Every world instead of a sample. It takes some seconds.", css="cl-small")
            board("euchre-exact-offer", controls.row(button, hint))

    def show(self) -> None:
        if not self.is_asked:
            return
        with st.container(key="cl-exact"):
            section("Open hand, over every world")
            if warmup.ready("EXACT_STEPS"):
                self._run()
            board("euchre-exact-leave", controls.row(controls.button("Go back to sampling", {"exact": None})))

    def _run(self) -> None:
        def draw(counted: Counted) -> None:
            if counted.evaluation is None:
                small_print("The values come once every world is counted, as those done so far are no fair sample.")
            else:
                st.html(_shares_table(self.position, counted.evaluation))

        def amount(counted: Counted) -> str:
            return f"{'all' if counted.evaluation else f'{counted.worlds:,} of'} {counted.all_worlds:,} worlds"

        counted = live(_RUN, self, lambda: exact_job(self.position, self.score, self.seed), draw, amount).result
        if counted and counted.evaluation:
            self._close_in(counted.evaluation)

    def _close_in(self, exact: Evaluation) -> None:
        def draw(estimates: Estimates) -> None:
            figure = _errors_figure(self.position, exact, estimates)
            chart("euchre-closing-in", figure, "The sampled value less the exact one, by the number of worlds")

        def amount(estimates: Estimates) -> str:
            return f"{max(next(iter(estimates.values()))):,} sampled worlds"

        section("How sampling closes in on it")
        small_print("Each bar reaches one standard error each way, so about two in three should cross the line at 0.")
        live(_SAMPLING_RUN, (self.position, self.seed), lambda: closing_in_job(self.position, self.seed), draw, amount)


def _share(share: float) -> str:
    """What can happen never reads as none, and what can fail never as all."""
    if share in (0, 1):
        return f"{share:.0%}"
    return "<0.001%" if share < 1e-5 else f"{min(share, 1 - 1e-5):.3%}"


def _shares_table(position: Position, exact: Evaluation) -> Html:
    """Each action's mean, and under it the share of each outcome that occurs, as columns would not fit a phone."""
    rows = [(action_label(position, value.action), value.win, value.mean, value.points) for value in exact.actions]
    rows = rows or [(_STANDING, exact.win, exact.value, exact.points)]

    def ending(points: int, share: float) -> Html:
        outcome = f"{'we' if points > 0 else 'they'} score {abs(points)}" if points else "thrown in"
        return tag("span", f"{outcome}: {_share(share)}", css="cl-ending")

    def two_rows(label: str, win: float | None, mean: float, shares: Mapping[int, float]) -> list[list[object]]:
        figure = tag("b", f"{mean:+.{EXACT_DECIMALS}f}".replace("-", "−"))
        endings = join((ending(points, share) for points, share in sorted(shares.items())[::-1] if share), " ")
        return [[tag("b", label), *([] if win is None else [_share(win)]), figure], [endings]]

    headings = ["Best first", *([] if exact.win is None else ["Win the game"]), "Points"]
    return table(headings, chain.from_iterable(starmap(two_rows, rows)), css="cl-exact-shares")


def _errors_figure(position: Position, exact: Evaluation, estimates: Estimates) -> Figure:
    """For the two leading actions."""
    means = {value.action: value.mean for value in exact.actions if not value.equal_to} or {"": exact.value}
    traces = [
        {
            "name": action_label(position, action) if action else _STANDING,
            "x": list(estimates[action]),
            "y": [estimate.mean - mean for estimate in estimates[action].values()],
            "error_y": {"array": [estimate.stderr for estimate in estimates[action].values()], "thickness": 1},
            "mode": "lines+markers",
            "marker": {"symbol": marker, "size": 8},
            "hovertemplate": "%{y:+.3f} at %{x:,} worlds",
        }
        for (action, mean), marker in zip(means.items(), _MARKERS, strict=False)
    ]
    axes = {
        "xaxis": {"title": {"text": "Worlds sampled"}, "type": "log", "dtick": 1, "tickformat": ","},
        "yaxis": {"title": {"text": "Sampled less exact"}, "zeroline": True, "zerolinewidth": 2},
    }
    return {"data": traces, "layout": {**axes, "showlegend": True}}
