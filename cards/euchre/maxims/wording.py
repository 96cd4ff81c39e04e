"""A verdict on a maxim, in a player's words."""

from cards.decks import EUCHRE
from cards.estimates import Estimate
from cards.euchre.advice.explanations import cost_text
from cards.euchre.advice.wording import capitalised, doing, seat_label
from cards.euchre.game.actions import suit_name
from cards.euchre.game.game_score import Score
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, SEAT_NAMES
from cards.euchre.maxims.maxim import Maxim, Trial
from cards.euchre.maxims.verdict import Verdict, WeakSpot
from cards.euchre.maxims.weak_spots import WRONG_BY

TRUSTED = "Trust it"
# By the least share of the times at which it must be right.
_GRADES = {0.95: TRUSTED, 0.75: "Mostly right", 0.5: "Often wrong", 0.0: "Mostly wrong"}
_WORTH_A_THOUGHT = 0.25  # the share of the times at which it is wrong


def grade(verdict: Verdict) -> str:
    return next(words for least, words in _GRADES.items() if verdict.right.mean >= least)


def _figure(estimate: Estimate, scale: int = 1, places: int = 0) -> str:
    """With more places where the error would otherwise read as none."""
    while estimate.stderr and not round(scale * estimate.stderr, places):
        places += 1
    return f"{scale * estimate.mean:.{places}f} ± {scale * estimate.stderr:.{places}f}".replace("-", "−")


def _share(share: Estimate) -> str:
    return f"{_figure(share, 100)}%" if share.stderr else f"{share.mean:.0%}"


def _cost(maxim: Maxim, cost: Estimate) -> str:
    return f"{_figure(cost, 100, 2)} games in 100" if maxim.scores else f"{_figure(cost, 1, 2)} points"


def frequency_words(maxim: Maxim, verdict: Verdict) -> str:
    deals = "your team's deals at such a score" if maxim.scores else "your team's deals"
    return f"It comes up in {_share(verdict.comes_up)} of {deals}, and is right {_share(verdict.right)} of the time."


def cost_words(maxim: Maxim, verdict: Verdict) -> str:
    cost = verdict.cost
    if not cost.stderr:
        return "Always obeying it costs nothing beside the expert, who obeys it too."
    if not cost.is_clear:
        return f"Always obeying it costs too little to measure: {_cost(maxim, cost)} a deal."
    if cost.mean < 0:
        return f"Always obeying it even gains {_cost(maxim, Estimate(-cost.mean, cost.stderr))} a deal on the expert."
    return f"Always obeying it costs {_cost(maxim, cost)} a deal."


def each_time_words(maxim: Maxim, verdict: Verdict) -> str:
    breaking = f"always breaking it costs {_cost(maxim, verdict.cost_of_breaking)}"
    if verdict.cost_of_keeping.is_clear and verdict.cost_of_keeping.mean > 0:
        return f"Each time it comes up, always obeying costs {_cost(maxim, verdict.cost_of_keeping)}, and {breaking}."
    return f"Each time it comes up, {breaking}."


def _when(spot: WeakSpot) -> str:
    first, *rest = spot.when
    shared = "you hold " if first.startswith("you hold ") else ""
    return " and ".join([f"when {first}", *(clause.removeprefix(shared) for clause in rest)])


def exceptions_words(verdict: Verdict) -> str:
    spots = verdict.weak_spots
    if not spots:
        return "Its few exceptions follow no simple rule." if verdict.right.mean < 1 else "No exception was found."
    first = spots[0]
    if first.is_exception:
        cases = (f"{_when(spot)} (it is then wrong {_share(spot.wrong)} of the time)" for spot in spots)
        return f"{'Break it' if first.wrong.mean > 0.5 else 'On balance, break it'} {', or '.join(cases)}."
    if first.wrong.mean > _WORTH_A_THOUGHT:
        return f"Think twice {_when(first)}: it is then wrong {_share(first.wrong)} of the time."
    return f"It fails most {_when(first)}, and even then only {_share(first.wrong)} of the time."


def trial_words(position: Position, trial: Trial, in_games: bool) -> str:
    gain, kept, broken = trial.gain, doing(position, trial.kept), doing(position, trial.broken)
    if not gain.is_clear:
        return f"Here the maxim is too close to call: {kept} and {broken} are within the error."
    margin = cost_text(Estimate(abs(gain.mean), gain.stderr), in_games)
    if gain.mean > 0:
        return f"Here the maxim holds: {kept} beats {broken} by {margin}."
    return f"Here the maxim fails: {broken} beats {kept} by {margin}."


def scene_words(position: Position, score: Score | None) -> str:
    """What an example's cards do not show."""
    seat = "You are the dealer" if position.seat == DEALER else f"You are in {SEAT_NAMES[position.seat]}"
    parts = ["{}, at {}–{}.".format(seat, *score) if score else f"{seat}."]
    if position.maker is not None and position.trump is not None:
        maker = "You" if position.maker == position.seat else capitalised(seat_label(position.maker, position.seat))
        alone = "" if position.sitting_out is None else " alone"
        parts.append(f"{maker} called {suit_name(position.trump)}{alone}.")
    if position.deal.table:
        cards = ", ".join(EUCHRE.label(card) for _, card in position.tricks[-1].plays)
        parts.append(f"{position.place} so far: {cards}.")
    elif position.tricks:
        parts.append(f"You lead to {position.place.lower()}.")
    return " ".join(parts)


def method_words(deals: int) -> str:
    return (
        f"For each maxim, a team that always obeys it played {deals:,} duplicate deals against the expert, under the "
        "standard rules. In all else it played like the expert. A maxim counts as right where the expert rates no "
        f"other choice more than {WRONG_BY} points higher. The exceptions were chosen on half of those decisions and "
        "measured on the other half, and each example was checked by the full advice. A ± is one standard error."
    )
