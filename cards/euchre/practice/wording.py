"""What practice says of a choice."""

from cards.euchre.advice.decision_costs import cost_of
from cards.euchre.advice.explanations import cost_text
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.wording import action_label
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.position import Position
from cards.euchre.maxims.wording import trial_words
from cards.euchre.practice.drills import DRILLS
from cards.euchre.practice.exercise import Exercise


def verdict_words(position: Position, evaluation: Evaluation, chosen: str) -> str:
    cost = cost_of(evaluation, chosen)
    yours = f"Your {'bid' if position.phase == BIDDING else 'choice'}, “{action_label(position, chosen)}”,"
    if cost.is_clear and evaluation.best:
        lost = cost_text(cost, evaluation.win is not None)
        return f"{yours} cost {lost}. Better: “{action_label(position, evaluation.best)}”."
    return f"{yours} is {'the best' if evaluation.best == chosen else 'as good as any, within the error'}."


def maxim_words(exercise: Exercise, evaluation: Evaluation) -> str | None:
    """In a maxim's drill, whether it holds at the decision that is judged."""
    maxim = DRILLS[exercise.setup.drill].maxim if exercise.setup.drill else None
    if maxim is None or exercise.judged is None or (trial := maxim.trial(exercise.judged_view, evaluation)) is None:
        return None
    return trial_words(exercise.view.first(exercise.judged), trial, evaluation.win is not None)
