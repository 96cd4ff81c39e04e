"""The built-in player in the three seats around a person's. Seats here are 0 to 3."""

from cards.euchre.player.choice import action_by
from cards.euchre.player.policy import AnyPolicy
from cards.euchre.player.stakes import Stakes, stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import EXPERTS, Company, Seating
from cards.euchre.referee.deal import Deal, as_position


def carried_on(deal: Deal, seat: int, policy: AnyPolicy, stakes: Stakes, seating: Seating) -> Deal:
    """Until `seat` is to act or the deal is over."""
    while deal.seat not in (None, seat + 1):
        deal = deal.after(action_by(policy, as_position(deal, seat), stakes, seating))
    return deal


def others_reply(deal: Deal, seat: int, company: Company = EXPERTS) -> Deal:
    """Carried on by the stored policy, which plays at the deal's score."""
    stakes = stored_stakes(as_position(deal, seat).rules, deal.view(seat + 1).score, seat)
    return carried_on(deal, seat, stored_policy(), stakes, company.around(seat))
