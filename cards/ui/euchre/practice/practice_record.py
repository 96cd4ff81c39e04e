"""The user's practice bids and answers to drills, and what they cost, kept in the browser.

A tap on a choice writes its entry, under the name of the position. So only the user's own choices count, and each
counts once, however often it is sent, reloaded or replayed. The page adds the cost when it has judged the choice.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cards.errors import InputError
from cards.estimates import Estimate
from cards.euchre.advice.decision_costs import cost_of, total_cost
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.explanations import cost_text, worlds_done
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.wording import action_label
from cards.euchre.game.position import Position
from cards.euchre.text.reading import read_position
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit.board import board
from cards.ui.kit.controls import button
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.storage import Store
from cards.work.jobs import Job

# Both by position, which is never a number: {"bid": the choice's name, "settings": as in a link, "hinted": true if it
# was, and once judged "cost": [mean, standard error]}. An answer to a drill also has "drill".
_BIDS = Store("euchre-practice", "bids", version=1)
_ANSWERS = Store("euchre-practice", "drills", version=1)
_MOST_KEPT = {_BIDS: 500, _ANSWERS: 300}
# "after", and "after/" with a drill's name: the last choice that the running cost leaves out.
_COUNT = Store("euchre-practice", "count", version=1)


@dataclass(frozen=True)
class Choice:
    position: Position  # as its maker saw it
    chosen: str
    settings: Settings

    def job(self) -> Job[Tally, Evaluation]:
        return evaluation_job(self.position, score=self.settings.score, company=self.settings.company)


def played_positions() -> dict[str, Any]:
    """The entry of each that the user has answered."""
    return _ANSWERS.entries() | _BIDS.entries()


def entry_on_tap(choice: Choice, drill: str | None, is_hinted: bool) -> str | None:
    """For the choice's button. A position that has been answered before keeps its first answer."""
    if (name := str(choice.position)) in played_positions():
        return None
    marks = {key: value for key, value in (("drill", drill), ("hinted", is_hinted)) if value}
    entry = {"bid": choice.chosen, "settings": choice.settings.params, **marks}
    return (_ANSWERS if drill else _BIDS).on_tap(name, entry)


def uncounted_words(position: Position, chosen: str | None) -> str | None:
    """Why a choice here is left out of the running cost, if it is. None is one that is still to be made."""
    match played_positions().get(str(position)):
        case {"hinted": True}:
            return "You had a hint for this choice, so it is left out of your count."
        case {"bid": str(first)} if first != chosen and first in position.own_actions():
            if chosen is None:
                return "You have answered this before. Your first answer stays in your count, and another is not added."
            return f"Your first answer here, “{action_label(position, first)}”, is the one in your count."
    return None


def _is_hinted(entry: object) -> bool:
    return isinstance(entry, dict) and entry.get("hinted") is True


def _cost(entry: object) -> tuple[bool, Estimate] | None:
    """Whether it is in games, and not in points, and how much."""
    match entry:
        case {"settings": dict(settings), "cost": [int(mean) | float(mean), int(stderr) | float(stderr)]}:
            return "score" in settings, Estimate(mean, stderr)
    return None


def _first_unjudged() -> tuple[Store, str, Choice] | None:
    for store in _MOST_KEPT:
        for name, entry in store.entries().items():
            if _cost(entry) is None and not _is_hinted(entry):
                with suppress(InputError, AttributeError, KeyError, TypeError):
                    settings = Settings.of(entry["settings"])
                    choice = Choice(read_position(name, settings.rules), entry["bid"], settings)
                    if choice.chosen in choice.position.own_actions():
                        return store, name, choice
                store.put(name, None)
    return None


def judge_waiting_choices(on_show: Choice | None, its_result: Evaluation | None) -> None:
    """One waits its turn, however fast the next is made. The choice `on_show` has a run of its own."""
    for store, most in _MOST_KEPT.items():
        for oldest in list(store.entries())[:-most]:
            store.put(oldest, None)
    if (waiting := _first_unjudged()) is None:
        return
    (store, name, choice), result = waiting, its_result
    if choice != on_show:
        progress = live(
            "practice-earlier",
            choice,
            choice.job,
            lambda _: None,
            lambda so_far: f"an earlier choice, {worlds_done(so_far)}",
        )
        result = progress.result if progress.state == "finished" else None
    if result:
        cost = cost_of(result, choice.chosen)
        store.put(name, {**store.entries()[name], "cost": [round(cost.mean, 6), round(cost.stderr, 6)]})


def _total(costs: list[Estimate], in_games: bool, drill: str | None) -> Html:
    good = sum(not cost.is_clear for cost in costs)
    count = f"{'Good answers in this drill' if drill else 'Good bids so far'}: {good} of {len(costs)}. "
    lost = f"Running cost: {cost_text(total_cost(costs), in_games)}." if good < len(costs) else "No cost yet."
    return tag("div", tag("b", count), lost, css="cl-note cl-running-cost")


def running_cost(drill: str | None) -> None:
    """Each drill has a count of its own."""
    entries = {
        name: entry
        for name, entry in (_ANSWERS if drill else _BIDS).entries().items()
        if isinstance(entry, dict) and entry.get("drill") == drill and not _is_hinted(entry)
    }
    start = f"after/{drill}" if drill else "after"
    names, after = list(entries), _COUNT.entries().get(start)
    counted = names[names.index(after) + 1 :] if after in names else names
    costs: dict[bool, list[Estimate]] = {}
    for in_games, cost in filter(None, (_cost(entries[name]) for name in counted)):
        costs.setdefault(in_games, []).append(cost)
    tools = [button("Start a new count", {}, keep=_COUNT.on_tap(start, names[-1]))] if costs else []
    if after in names:
        tools.append(button(f"Count all {len(names):,} again", {}, keep=_COUNT.on_tap(start, None)))
    if tools:
        totals = join(_total(each, in_games, drill) for in_games, each in costs.items())
        board("practice-record", tag("div", totals, tag("div", *tools, css="cl-tools"), css="cl-stack"))
