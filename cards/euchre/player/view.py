"""What the seat to act knows of the cards, and so which of its choices really differ."""

from cards.euchre.game.deal import BIDDING, DealState, dealer_has_up_card, legal_actions
from cards.euchre.game.rules import DEALER, RANKED_DECK, distinct
from cards.jit import jitable


@jitable
def cards_gone(deal: DealState) -> int:
    """The ranked cards that the seat to act knows to be in nobody's hand."""
    gone = deal.played[0] | deal.played[1] | deal.played[2] | deal.played[3]
    if not dealer_has_up_card(deal):
        gone |= 1 << deal.ranked_up
    elif deal.seat == DEALER and deal.discard >= 0:
        gone |= 1 << deal.discard
    return gone


@jitable
def real_choices(deal: DealState) -> int:
    """The legal actions, with one card, the lowest, for each run that the seat can see to be equal."""
    legal = legal_actions(deal)
    if deal.phase == BIDDING:
        return legal
    live = RANKED_DECK & ~cards_gone(deal)
    return distinct(legal, live | 1 << deal.best if deal.table else live)
