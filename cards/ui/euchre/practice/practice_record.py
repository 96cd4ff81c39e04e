"""The user's practice bids and what they cost, kept in the browser.

A tap on a bid writes its entry, under the name of the position. So only the user's own bids count, and each counts
once, however often it is sent, reloaded or replayed. The page adds the cost when it has judged the bid.
"""

from contextlib import suppress
from dataclasses import dataclass

from cards.errors import InputError
from cards.estimates import Estimate
from cards.euchre.advice.decision_costs import cost_of, total_cost
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.explanations import cost_text, worlds_done
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.game.position import Position
from cards.euchre.text.reading import read_position
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit.board import board
from cards.ui.kit.controls import button
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.storage import Store
from cards.work.jobs import Job

MOST_BIDS = 500
# By position: {"bid": its name, "settings": as in a link, and once judged "cost": [mean, standard error]}.
_BIDS = Store("euchre-practice", "bids", version=1)
# "after": the last bid that the running cost leaves out.
_COUNT = Store("euchre-practice", "count", version=1)


@dataclass(frozen=True)
class Bid:
    position: Position  # as its bidder saw it
    chosen: str
    settings: Settings

    def job(self) -> Job[Tally, Evaluation]:
        return evaluation_job(self.position, score=self.settings.score, company=self.settings.company)


def entry_on_tap(bid: Bid) -> str | None:
    """For the bid's button. A position that has been bid before keeps its first bid."""
    name = str(bid.position)
    return None if name in _BIDS.entries() else _BIDS.on_tap(name, {"bid": bid.chosen, "settings": bid.settings.params})


def _first_unjudged() -> tuple[str, Bid] | None:
    for name, entry in _BIDS.entries().items():
        if _cost(entry) is None:
            with suppress(InputError, AttributeError, KeyError, TypeError):
                settings = Settings.of(entry["settings"])
                bid = Bid(read_position(name, settings.rules), entry["bid"], settings)
                if bid.chosen in bid.position.own_actions():
                    return name, bid
            _BIDS.put(name, None)
    return None


def _cost(entry: object) -> tuple[bool, Estimate] | None:
    """Whether it is in games, and not in points, and how much."""
    match entry:
        case {"settings": dict(settings), "cost": [int(mean) | float(mean), int(stderr) | float(stderr)]}:
            return "score" in settings, Estimate(mean, stderr)
    return None


def judge_waiting_bids(on_show: Bid | None, its_result: Evaluation | None) -> None:
    """One waits its turn, however fast the next is made. The bid `on_show` has a run of its own."""
    if (waiting := _first_unjudged()) is None:
        return
    (name, bid), result = waiting, its_result
    if bid != on_show:
        progress = live(
            "practice-earlier", bid, bid.job, lambda _: None, lambda so_far: f"an earlier bid, {worlds_done(so_far)}"
        )
        result = progress.result if progress.state == "finished" else None
    if result:
        cost = cost_of(result, bid.chosen)
        _BIDS.put(name, {**_BIDS.entries()[name], "cost": [round(cost.mean, 6), round(cost.stderr, 6)]})
        for oldest in list(_BIDS.entries())[:-MOST_BIDS]:
            _BIDS.put(oldest, None)


def _total(costs: list[Estimate], in_games: bool) -> Html:
    good = sum(not cost.is_clear for cost in costs)
    lost = f"Running cost: {cost_text(total_cost(costs), in_games)}." if good < len(costs) else "No cost yet."
    return tag("div", tag("b", f"Good bids so far: {good} of {len(costs)}. "), lost, css="cl-note cl-running-cost")


def running_cost() -> None:
    entries = _BIDS.entries()
    names, after = list(entries), _COUNT.entries().get("after")
    counted = names[names.index(after) + 1 :] if after in names else names
    costs: dict[bool, list[Estimate]] = {}
    for in_games, cost in filter(None, (_cost(entries[name]) for name in counted)):
        costs.setdefault(in_games, []).append(cost)
    tools = [button("Start a new count", {}, keep=_COUNT.on_tap("after", names[-1]))] if costs else []
    if after in names:
        tools.append(button(f"Count all {len(names):,} again", {}, keep=_COUNT.on_tap("after", None)))
    if tools:
        totals = join(_total(each, in_games) for in_games, each in costs.items())
        board("practice-record", tag("div", totals, tag("div", *tools, css="cl-tools"), css="cl-stack"))
