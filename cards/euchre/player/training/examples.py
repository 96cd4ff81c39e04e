"""Self-play: at each decision, every choice is played out in the true deal, and the results are an example."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.bits import count, lowest
from cards.euchre.game.deal import BIDDING, DEAL, Deal, Record, Records, act, is_decided, legal_actions, points_for
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.rules import BIDS, LONERS, MUST_HOLD, PARTNER_ALONE, STICK
from cards.euchre.player.network import BID_NETWORK, PLAY_NETWORK
from cards.euchre.player.policy import bid_outputs, new_mind, play_out, weigh
from cards.euchre.player.view import MOST_ACTIVE, output_card, real_choices
from cards.jit import jitable, kernel

EXAMPLE = np.dtype(
    (
        np.record,
        [
            ("inputs", np.int16, (MOST_ACTIVE,)),
            ("outputs", np.int8, (BIDS,)),  # each choice's place among the network's outputs
            ("points", np.int8, (BIDS,)),  # and what it scored
            ("active", np.int8),
            ("choices", np.int8),
            ("network", np.int16),
        ],
    )
)
_MOST_DECISIONS = 8 + 1 + 16
_RULE_SHARES = {STICK: 0.7, LONERS: 0.6, PARTNER_ALONE: 0.12, MUST_HOLD: 0.1}

# Players stray, so that the policy also learns what to do after bids and cards that it would not choose itself.
_BLUNDER_SHARE = 0.015
_BID_WAVER, _CARD_WAVER = 0.02, 0.005  # in points
_HIGHER_EQUAL_SHARE = 0.15


@jitable
def _stray(deal: Deal, choices: int, mind: Record, luck: NDArray[np.float64]) -> int:
    """The best choice once noise is added to the values, and now and then any choice."""
    waver = 1e3 if luck[0] < _BLUNDER_SHARE else _BID_WAVER if deal.phase == BIDDING else _CARD_WAVER
    best, best_value = 0, -math.inf
    while choices:
        action = lowest(choices)
        value = mind.values[action] - waver * math.log(-math.log(luck[1 + count(choices)]))
        if value > best_value:
            best, best_value = action, value
        choices &= choices - 1
    return best


@jitable
def _next_equal(deal: Deal, choices: int, card: int) -> int:
    """The next higher card if it is equal to this one."""
    higher = legal_actions(deal) & -2 << card
    return lowest(higher) if higher and not choices >> lowest(higher) & 1 else card


@kernel()
def _record_decisions(
    deals: Records, luck: NDArray[np.float64], networks: Records, mind: Record, trial: Records, examples: Records
) -> int:
    recorded = 0
    for index in range(len(deals)):
        deal, is_known, known = deals[index], False, 0
        while not is_decided(deal):
            choices = real_choices(deal)
            if count(choices) == 1:
                act(deal, lowest(choices))
                continue
            example, dice = examples[recorded], luck[recorded]
            recorded += 1
            usual = weigh(deal, choices, networks, mind)
            taken, swap, bidding = _stray(deal, choices, mind, dice), mind.swap, deal.phase == BIDDING
            for place in range(mind.active):
                example.inputs[place] = mind.inputs[place]
            example.active, example.choices = mind.active, count(choices)
            example.network = BID_NETWORK if bidding else PLAY_NETWORK
            waiting, result_of_taken = choices, 0
            for place in range(count(choices)):
                action = lowest(waiting)
                waiting &= waiting - 1
                result = known  # the last decision's play-out went this way already
                if action != usual or not is_known:
                    trial[0] = deal
                    act(trial[0], action)
                    play_out(trial[0], networks, mind)
                    result = points_for(trial[0], 0)
                example.outputs[place] = bid_outputs(action, deal.up, swap) if bidding else output_card(action, swap)
                example.points[place] = -result if deal.seat & 1 else result
                if action == taken:
                    result_of_taken = result
            made = _next_equal(deal, choices, taken) if dice[1] < _HIGHER_EQUAL_SHARE else taken
            is_known, known = made == taken, result_of_taken
            act(deal, made)
    return recorded


def self_play_examples(networks: Records, deals: int, seed: int) -> NDArray[Any]:
    rng = np.random.default_rng(seed)
    flags = np.sum([flag * (rng.random(deals) < share) for flag, share in _RULE_SHARES.items()], axis=0)
    flags = np.where(flags & LONERS, flags, flags & ~PARTNER_ALONE)
    examples = np.zeros(deals * _MOST_DECISIONS, EXAMPLE)
    luck = rng.random((len(examples), BIDS))
    trial = np.zeros(1, DEAL)
    return examples[: _record_decisions(random_deals(deals, flags, rng), luck, networks, new_mind(), trial, examples)]
