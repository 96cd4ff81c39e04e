"""What the two networks make of each choice. They read a deal only through `bid_inputs` and `card_inputs`."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from cards.bits import lowest
from cards.euchre.game.deal import BIDDING, DealState, Record
from cards.euchre.game.outcomes import OUTCOMES, makers_outcomes, outcome_index
from cards.euchre.game.rules import PASS, ROUND_TWO, called_suit, is_alone
from cards.euchre.player.bid_inputs import look_at_bidding, suit_place
from cards.euchre.player.card_inputs import look_at_card, look_at_situation, unseen_cards
from cards.euchre.player.layout import Layout
from cards.euchre.player.network import card_value, forward_pass, take_in_situation
from cards.euchre.player.simd import FLOAT_LANES
from cards.jit import jitable

PASS_ENDINGS, CALL_ENDINGS = len(OUTCOMES), 3
PASS_PREFIX = "pass_for_"


def output_layout(outcomes: Iterable[int]) -> Layout:
    """The bidding network gives the log-odds of each *ending* of each bid: any outcome of a pass, three of a call."""
    layout = Layout()
    for points in outcomes:
        layout.block(f"{PASS_PREFIX}{points}")
    layout.block("call", suit=4, alone=2, ending=CALL_ENDINGS)
    return layout


OUTPUT_LAYOUT = output_layout(OUTCOMES)
BID_OUTPUTS = FLOAT_LANES * math.ceil(OUTPUT_LAYOUT.size / FLOAT_LANES)
_THEIR_MARCH = OUTCOMES.index(-makers_outcomes(0, 0)[-1])
# Where going alone is worth the same to within the network's noise, the player keeps its partner.
_LONER_MARGIN = 0.02
# The card network learns what is at stake when the choice matters. This brings that to about the scale of points.
_SHARE_THAT_MATTERS = 0.35


class Policy(NamedTuple):
    bids: Record
    cards: Record


@jitable
def bid_outputs(bid: int, up: int, swap: int) -> tuple[int, int]:
    """The first of a bid's outputs, and their number."""
    if bid == PASS:
        return 0, PASS_ENDINGS
    return PASS_ENDINGS + CALL_ENDINGS * (2 * suit_place(called_suit(bid), up, swap) + is_alone(bid)), CALL_ENDINGS


@jitable
def outcome_of(bid: int, ending: int, flags: int) -> int:
    """The place in OUTCOMES of a bid's ending, for the bidder's team."""
    return ending if bid == PASS else outcome_index(makers_outcomes(is_alone(bid), flags)[ending])


@jitable
def outcome_worth(deal: DealState, bid: int, outcome: int, workspace: Record) -> float:
    """To the seat to act. One who never donates fears their loner no more than their march."""
    if bid == PASS and deal.turn < ROUND_TWO and workspace.needs[0] and not workspace.donates[deal.seat]:
        outcome = max(outcome, _THEIR_MARCH)
    return workspace.worth[deal.seat & 1, outcome]


@jitable
def _bid_value(deal: DealState, bid: int, workspace: Record) -> float:
    start, endings = bid_outputs(bid, deal.up, workspace.swap)
    total = value = 0.0
    for ending in range(endings):
        odds = math.exp(workspace.outputs[start + ending])
        total += odds
        value += odds * outcome_worth(deal, bid, outcome_of(bid, ending, deal.house_rules), workspace)
    return value / total - (_LONER_MARGIN if bid != PASS and is_alone(bid) else 0.0)


def value_choices(deal: DealState, choices: int, policy: Policy, workspace: Record) -> int:
    """Put the value of each of `choices` in `workspace.values`, and return the one to make."""
    bidding, unseen = deal.phase == BIDDING, 0
    if bidding:
        look_at_bidding(deal, workspace)
        forward_pass(policy.bids, workspace)
    else:
        unseen = unseen_cards(deal)
        look_at_situation(deal, unseen, workspace)
        take_in_situation(policy.cards, workspace)
    best, best_value = lowest(choices), -math.inf
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        if bidding:
            value = _bid_value(deal, action, workspace)
        else:
            look_at_card(deal, unseen, action, workspace)
            value = _SHARE_THAT_MATTERS * card_value(policy.cards, workspace)
        workspace.values[action] = value
        if value > best_value:
            best, best_value = action, value
    return best
