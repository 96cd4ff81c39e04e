"""Why the score changes the advice, in a player's words, from the outcomes that were computed."""

from cards.decks import cards_of
from cards.euchre.advice.explanations import TOTAL_POINTS_NOTE
from cards.euchre.advice.results import ActionValue, Evaluation
from cards.euchre.advice.wording import doing, doing_first, usual_choice
from cards.euchre.game.actions import bid_name
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.game_score import Score
from cards.euchre.game.outcomes import makers_outcomes
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, PASS, ROUND_TWO, TRUMPS, is_alone, ranked, suit_of

_EUCHRED, _, _MARCH = makers_outcomes(False, 0)
_LONE_MARCH = makers_outcomes(True, 0)[-1]
_WORTH_A_MENTION = 0.01


def _times(share: float) -> str:
    times = round(100 * share)
    return f"{times} time{'s' * (times != 1)} in 100"


def _share(value: ActionValue, lowest: int, highest: int) -> float:
    return sum(share for points, share in value.points.items() if lowest <= points <= highest)


def _holds_a_stopper(position: Position) -> bool:
    """A trump with a lower one to spare for each higher one that is out."""
    own = cards_of(ranked(position.hand, suit_of(position.up)) & TRUMPS)
    higher_out = (len([above for above in cards_of(TRUMPS) if above > card and above not in own]) for card in own)
    return any(guards >= out for guards, out in enumerate(higher_out))


def _stopper(position: Position, best: ActionValue, needs: Score) -> str | None:
    """Where a club player asks whether to donate: near game, with the dealers a loner from it."""
    is_the_question = needs[0] <= _MARCH < needs[1] <= _LONE_MARCH and position.rules.loners
    may_donate = position.phase == BIDDING and position.deal.turn < ROUND_TWO and not position.is_our_side(DEALER)
    if not (is_the_question and may_donate and best.action == bid_name(PASS, 0) and _holds_a_stopper(position)):
        return None
    return (
        "You hold a stopper, a sure trick against a loner in this suit, so there is no need to donate: "
        f"after a pass they score {_LONE_MARCH} only {_times(best.points[-_LONE_MARCH])}."
    )


def _for_a_bid(position: Position, best: ActionValue, usual: ActionValue, needs: Score) -> str | None:
    chosen, other = (position.own_actions()[value.action] for value in (best, usual))
    euchred, lone_march = _share(best, -_LONE_MARCH, -1), usual.points[-_LONE_MARCH]
    if other == PASS:
        if euchred < 0.5 or lone_march < _WORTH_A_MENTION or needs[1] <= _MARCH or is_alone(chosen):
            return None
        harm = "lose the game" if needs[1] <= _LONE_MARCH else f"cost {_LONE_MARCH}"
        return f"Donate: give up {-_EUCHRED} to block a loner, which would {harm} {_times(lone_march)}."
    if chosen != PASS and is_alone(other) > is_alone(chosen):
        reason = f"you need only {needs[0]}, and" if needs[0] <= _MARCH else "together"
        return (
            f"Take your partner: {reason} you are euchred {_times(euchred)}, "
            f"against {_times(_share(usual, -_LONE_MARCH, -1))} alone."
        )
    if chosen != PASS and is_alone(chosen) > is_alone(other):
        return f"Go alone: you need {needs[0]}, and take all five tricks {_times(best.points[_LONE_MARCH])}."
    return None


def _game_on_this_deal(position: Position, best: ActionValue, usual: ActionValue, needs: Score) -> str | None:
    """How much likelier the game is to be won now, or less likely to be lost, whichever is the greater change."""
    changes = [
        (sign * (ours - usually), verb, ours, usually)
        for sign, verb, span in ((1, "win", (needs[0], _LONE_MARCH)), (-1, "lose", (-_LONE_MARCH, -needs[1])))
        for ours, usually in [(_share(best, *span), _share(usual, *span))]
    ]
    gain, verb, ours, usually = max(changes)
    if gain < _WORTH_A_MENTION:
        return None
    other = doing(position, usual.action)
    return f"You {verb} the game on this deal {_times(ours)}, against {_times(usually)} by {other}."


def _total_points_note(position: Position, evaluation: Evaluation) -> str:
    if evaluation.best_for_points is None:
        return TOTAL_POINTS_NOTE
    return f"For net points, {doing(position, evaluation.best_for_points)} would be better. {TOTAL_POINTS_NOTE}"


def score_note(position: Position, evaluation: Evaluation, score: Score | None) -> str | None:
    """Said when the score changes the advice, or when a player would expect it to."""
    if score is None and position.rules.total_points:
        return _total_points_note(position, evaluation)
    if score is None or not evaluation.actions:
        return None
    best, needs = evaluation.actions[0], (position.rules.game_to - score[0], position.rules.game_to - score[1])
    usual = usual_choice(position, evaluation)
    if usual is None:
        return _stopper(position, best, needs) if evaluation.hands is None else None
    why = _for_a_bid(position, best, usual, needs) if position.phase == BIDDING else None
    if evaluation.best_for_points is None:  # a donation can be so badly needed that it costs no points
        return why
    why = why or _game_on_this_deal(position, best, usual, needs)
    return (
        f"{why + ' ' if why else ''}The score changes the advice. {doing_first(position, usual.action)} would bring "
        f"more points, but {doing(position, best.action)} gives the best chance of winning the game."
    )
