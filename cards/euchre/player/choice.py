"""The built-in player's action in a position."""

from random import Random

from cards.errors import InputError
from cards.euchre.game.actions import action_name
from cards.euchre.game.deal import BIDDING, DealState, as_records, legal_actions
from cards.euchre.game.game_score import Score
from cards.euchre.game.outcomes import makers_outcomes
from cards.euchre.game.position import Position
from cards.euchre.game.rules import LONER_LEAD, PASS, SEAT_NAMES, call, called_suit
from cards.euchre.player.playouts import action_chances, consult
from cards.euchre.player.policy import AnyPolicy
from cards.euchre.player.stakes import Stakes, stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import ALL_EXPERTS, EXPERT, STYLES, Seating, check_style
from cards.jit import jitable


@jitable
def without_idle_loner(deal: DealState, action: int, need: int) -> int:
    """Needing no more than a march, the policy has learned to keep its partner in all but a few near ties."""
    if deal.phase != BIDDING or action == PASS or deal.house_rules & LONER_LEAD:  # going alone then moves the lead
        return action
    together = call(called_suit(action), 0)
    is_near_game = 0 < need <= makers_outcomes(0, 0)[2]
    return together if is_near_game and legal_actions(deal) >> together & 1 else action


def action_by(policy: AnyPolicy, position: Position, stakes: Stakes, seating: Seating = ALL_EXPERTS) -> str:
    """A seat that strays draws its action by lot. What it sees is the seed, so the same view gives the same action."""
    if position.to_act is None:
        raise InputError("The deal is over, so there is nothing to choose.")
    if not position.hands[position.to_act]:
        raise InputError(f"It is the turn of {SEAT_NAMES[position.to_act]}, whose cards the position does not give.")
    view = position.seen_by(position.to_act)
    question = (as_records(view.deal), policy, stakes, seating)
    if not seating.styles[view.seat].strays:
        action = int(consult(*question).choice[0])
    else:
        chances = action_chances(*question)[0].tolist()
        action = Random(str(view)).choices(range(len(chances)), chances)[0]
    return action_name(view.deal, without_idle_loner(view.deal, action, stakes.needs[view.seat & 1]))


def chosen_action(position: Position, score: Score | None = None, style: str = EXPERT, donate: bool = True) -> str:
    """The action of the seat to act, from that seat's view. `score` is that of the position's own seat."""
    seating = Seating((STYLES[check_style(style)],) * 4, (donate,) * 4)
    return action_by(stored_policy(), position, stored_stakes(position.rules, score, position.seat), seating)
