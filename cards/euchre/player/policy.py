"""The built-in player: one policy for every bid, discard and card, from the acting seat's view alone."""

import math
from dataclasses import dataclass

from cards.bits import lowest
from cards.euchre.game.deal import BIDDING, Deal, Record, Records, act, is_decided
from cards.euchre.game.rules import LONE_CALLS, PASS, call, called_suit, is_alone
from cards.euchre.game.scoring import OUTCOMES
from cards.euchre.player.network import BID_NETWORK, MIND, PLAY_NETWORK, aligned_zeros, think
from cards.euchre.player.view import look_at_bidding, look_at_play, output_card, output_suit, real_choices
from cards.jit import jitable

OUTCOME_COUNT = len(OUTCOMES)


@dataclass(frozen=True)
class Stakes:
    """What each outcome is worth to each team, on the scale of points. The dealer's team is the second."""

    worth: tuple[tuple[float, ...], tuple[float, ...]] = (OUTCOMES, OUTCOMES)
    near_game: tuple[bool, bool] = (False, False)


FOR_POINTS = Stakes()


def new_mind(stakes: Stakes = FOR_POINTS) -> Record:
    mind = aligned_zeros(1, MIND)[0]
    mind.worth, mind.near_game = stakes.worth, stakes.near_game
    return mind


@jitable
def bid_outputs(bid: int, up: int, swap: int) -> int:
    """Where the bidding network's log-chances of this bid's outcomes start."""
    if bid == PASS:
        return 0
    return OUTCOME_COUNT * call(output_suit(called_suit(bid) ^ up >> 3, swap), is_alone(bid))


@jitable
def weigh(deal: Deal, choices: int, networks: Records, mind: Record) -> int:
    """Put the value of each of `choices` in `mind.values`, and return the one to make."""
    bidding, team = deal.phase == BIDDING, deal.seat & 1
    if bidding:
        look_at_bidding(deal, mind)
    else:
        look_at_play(deal, mind)
    think(networks[BID_NETWORK if bidding else PLAY_NETWORK], mind)
    # With game in reach of an ordinary march, going alone can gain nothing.
    shunned = LONE_CALLS if bidding and mind.near_game[team] and choices & ~LONE_CALLS & ~(1 << PASS) else 0
    best, best_value = lowest(choices), -math.inf
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        if bidding:
            start, total, value = bid_outputs(action, deal.up, mind.swap), 0.0, 0.0
            for outcome in range(OUTCOME_COUNT):
                odds = math.exp(mind.outputs[start + outcome])
                total += odds
                value += odds * mind.worth[team, outcome]
            value /= total
        else:
            value = mind.outputs[output_card(action, mind.swap)]
        mind.values[action] = value
        if value > best_value and not shunned >> action & 1:
            best, best_value = action, value
    return best


@jitable
def decide(deal: Deal, networks: Records, mind: Record) -> int:
    choices = real_choices(deal)
    return weigh(deal, choices, networks, mind) if choices & (choices - 1) else lowest(choices)


@jitable
def play_out(deal: Deal, networks: Records, mind: Record) -> None:
    """Let the policy act for all four seats until the score is fixed."""
    while not is_decided(deal):
        act(deal, decide(deal, networks, mind))
