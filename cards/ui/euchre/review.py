"""The review of a finished deal."""

import streamlit as st

from cards.batches import complete_here
from cards.estimates import Estimate
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.review import Decision, Review, review_job
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.wording import action_label, advice
from cards.euchre.game.position import Position
from cards.ui.euchre import settings
from cards.ui.kit import links
from cards.ui.kit.live import live
from cards.ui.kit.markup import join, table, tag
from cards.ui.kit.messages import note, section, small_print


def cost_text(cost: Estimate, in_games: bool) -> str:
    if in_games:
        return f"{100 * cost.mean:.2f} ± {100 * cost.stderr:.2f} games in 100"
    return f"{cost.mean:.2f} ± {cost.stderr:.2f} points"


def position_link(content: object, position: Position, method: Method = "blind") -> str:
    params = {"method": None if method == "blind" else method, **settings.link_params()}
    return links.link(content, links.href("euchre", position=position, **params))


def result_text(position: Position) -> str:
    return advice(position, complete_here(evaluation_job(position)))


def review(position: Position, method: Method) -> None:
    score = settings.score()

    def row(decision: Decision) -> list[object]:
        before, best = decision.position, decision.evaluation.best
        verdict = "✓ the best" if best == decision.chosen or not decision.cost.mean else "✓ as good as any"
        if best and decision.cost.is_clear:
            better = tag("b", f"Better: {action_label(before, best)}", css="cl-bad")
            verdict = join([better, tag("div", f"cost {cost_text(decision.cost, bool(score))}", css="cl-small")])
        return [position_link(before.place, before, method), action_label(before, decision.chosen), verdict]

    def draw(found: Review) -> None:
        if found.decisions:
            st.html(table(["When", "You chose", "Verdict"], map(row, found.decisions), css="cl-review"))

    section("Review")
    progress = live(
        "euchre-review",
        (position, method, score),
        lambda: review_job(position, method, score),
        draw,
        lambda found: f"{len(found.decisions)} decision{'s' * (len(found.decisions) != 1)} judged",
    )
    if progress.state == "finished" and progress.result:
        if progress.result.mistakes:
            note(f"In all, your choices cost {cost_text(progress.result.total_cost, bool(score))}.")
        else:
            note("No choice of yours was clearly worse than the best.")
        small_print(
            "Each is judged on what you could see then. Forced cards, and costs within the error, are left out."
        )
