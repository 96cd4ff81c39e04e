"""The review of a finished deal."""

import streamlit as st

from cards.euchre.advice.decision_costs import Decision, Review, review_job
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.explanations import cost_text
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.wording import action_label, advice
from cards.euchre.game.gaps import Recalled, filled
from cards.euchre.game.position import Position
from cards.ui.euchre.parts.faces import hand_and_up_card
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.euchre.parts.why import why_link
from cards.ui.kit.live import live
from cards.ui.kit.markup import join, table, tag
from cards.ui.kit.messages import note, section, small_print
from cards.work.jobs import complete_here


def result_text(position: Position) -> str:
    return advice(position, complete_here(evaluation_job(position)))


def review(position: Recalled, settings: Settings, method: Method = "blind") -> None:
    score = settings.score

    def row(decision: Decision) -> list[object]:
        before, best = filled(decision.position), decision.evaluation.best
        verdict = "✓ the best" if best == decision.chosen or not decision.cost.mean else "✓ as good as any"
        moment = position.first(len(before.actions))  # with every hand that the user gave
        if best and decision.cost.is_clear:
            better = tag("b", f"Better: {action_label(before, best)}", css="cl-bad")
            cost = tag("div", f"cost {cost_text(decision.cost, bool(score))}", css="cl-small")
            verdict = join([better, " ", why_link(moment, settings, decision.chosen, best, method=method), cost])
        return [position_link(before.place, moment, settings, method), action_label(before, decision.chosen), verdict]

    def draw(found: Review) -> None:
        if found.decisions:
            st.html(table(["When", "You chose", "Verdict"], map(row, found.decisions), css="cl-review"))

    section("Review")
    st.html(hand_and_up_card(position))
    progress = live(
        "euchre-review",
        (position, method, settings),
        lambda: review_job(position, method, score, company=settings.company),
        draw,
        lambda found: f"{len(found.decisions)} decision{'s' * (len(found.decisions) != 1)} judged",
    )
    if progress.state == "finished" and progress.result:
        words = "No choice of yours was clearly worse than the best."
        if progress.result.mistakes:
            words = f"In all, your choices cost {cost_text(progress.result.total_cost, bool(score))}."
        note(tag("span", words, data_announce=""))
        known = "all four hands" if method == "open" and filled(position).is_full_deal else "what you could see then"
        small_print(f"Each is judged on {known}. Forced cards, and costs within the error, are left out.")
