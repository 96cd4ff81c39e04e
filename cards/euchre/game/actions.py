"""Actions by name (`pass`, `pickup alone`, `hearts`, `Td`) and by the numbers that kernels use."""

from cards.decks import EUCHRE, SUIT_NAMES, cards_of
from cards.euchre.game.deal import BIDDING, DealState
from cards.euchre.game.rules import PASS, ROUND_TWO, called_suit, is_alone, unranked_card


def suit_name(suit: int) -> str:
    return SUIT_NAMES[EUCHRE.suits[suit]]


def bid_name(bid: int, turn: int) -> str:
    if bid == PASS:
        return "pass"
    return ("pickup" if turn < ROUND_TWO else suit_name(called_suit(bid))) + " alone" * is_alone(bid)


def bid_letters(bid: int, turn: int) -> str:
    """As a position spells it."""
    if bid == PASS:
        return "P"
    return ("T" if turn < ROUND_TWO else EUCHRE.suits[called_suit(bid)].upper()) + "L" * is_alone(bid)


def action_name(deal: DealState, action: int) -> str:
    return bid_name(action, deal.turn) if deal.phase == BIDDING else EUCHRE.code(unranked_card(action, deal.trump))


def named_actions(deal: DealState, actions: int) -> dict[str, int]:
    """Each action of a bit set, by name."""
    return {action_name(deal, action): action for action in cards_of(actions)}
