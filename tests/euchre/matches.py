"""Duplicate matches: each deal is played twice, the two sides changing seats."""

import numpy as np

from cards.bits import count, lowest
from cards.estimates import Estimate
from cards.euchre.game.deal import BIDDING, DEAL, PLAYING, act, dealer_has_up_card, is_decided, points_for
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STUDY_RULES
from cards.euchre.game.rules import DEALER, RANKED_DECK
from cards.euchre.player.policy import decide, new_workspace
from cards.euchre.player.view import cards_gone, real_choices
from cards.euchre.solver.endgames import ENDGAMES
from cards.euchre.solver.values import NOTES, solve_into
from cards.jit import jitable, kernel
from cards.work.jobs import Job, stream_seed
from cards.work.runs import complete

PIMC_WORLDS = 50
POLICY, PIMC = range(2)
_BATCH = 100


@jitable
def _deal_unseen(world, deal, deck, keeps_up_card):
    """Deal the cards that the seat to act cannot see, evenly. False if that contradicts a void."""
    me, fixed = deal.seat, 0
    if deal.phase == BIDDING:
        unseen = 0x3F3F3F3F & ~(1 << deal.up)
    else:
        unseen = RANKED_DECK & ~cards_gone(deal) & ~(1 << deal.ranked_up)
        if keeps_up_card and dealer_has_up_card(deal) and not deal.played[DEALER] >> deal.ranked_up & 1:
            fixed = 1 << deal.ranked_up
    unseen &= ~deal.hands[me]
    size = count(unseen)
    for place in range(size):
        deck[place] = unseen & -unseen
        unseen &= unseen - 1
    for seat in range(4):
        if seat != me:
            hand = fixed if seat == DEALER and deal.hands[seat] else 0
            while count(hand) < count(deal.hands[seat]):
                place = np.random.randint(0, size)
                size -= 1
                hand, deck[place] = hand | deck[place], deck[size]
            for suit in range(4):
                if deal.voids[seat] >> suit & 1 and hand >> 8 * suit & 0xFF:
                    return False
            world.hands[seat] = hand
    return True


@jitable
def _pimc_action(deal, worlds, deck, actions, notes, endgames, trial, points):
    """The action with the best open-hand total over PIMC_WORLDS worlds; a tie goes by lot."""
    choices = real_choices(deal)
    size = count(choices)
    for place in range(size):
        actions[place] = lowest(choices)
        choices &= choices - 1
    if size == 1:
        return actions[0]
    keeps_up_card = deal.phase == PLAYING and not deal.voids[DEALER] & 1
    for index in range(len(worlds)):
        worlds[index] = deal
        failures = 0
        while not _deal_unseen(worlds[index], deal, deck, keeps_up_card):
            failures += 1
            keeps_up_card = keeps_up_card and failures < 100_000
    solve_into(worlds, actions[:size], deal.seat, notes, endgames, trial, points)
    best, best_total = 0, -np.inf
    for place in range(size):
        total = np.random.random()
        for index in range(len(worlds)):
            total += points[index, place]
        if total > best_total:
            best, best_total = actions[place], total
    return best


@kernel()
def _play(deals, our_team, ours, theirs, opponent, seed, memory, workspace, results):
    np.random.seed(seed)
    for index in range(len(deals)):
        deal = deals[index]
        while not is_decided(deal):
            if deal.seat & 1 == our_team:
                action = decide(deal, ours, memory)
            elif opponent == POLICY:
                action = decide(deal, theirs, memory)
            else:
                action = _pimc_action(deal, *workspace)
            act(deal, action)
        results[index] += points_for(deal, our_team) / 2


def duplicate_match(ours, theirs, opponent, deals, seed=1, rules=STUDY_RULES):
    """Our mean points for each deal played. `theirs` is the opponent's policy, if it plays by one."""

    def work(batch):
        workspace = (
            np.zeros(PIMC_WORLDS, DEAL),
            np.zeros(24, np.int64),
            np.zeros(9, np.int64),
            np.zeros(1, NOTES)[0],
            ENDGAMES,
            np.zeros(1, DEAL),
            np.zeros((PIMC_WORLDS, 9), np.int8),
        )
        dealt = random_deals(_BATCH, rules.flags, np.random.default_rng(stream_seed(seed, "match", batch)))
        results = np.zeros(_BATCH)
        for team in (0, 1):
            luck = stream_seed(seed, "pimc", batch, team) % 2**32
            _play(dealt.copy(), team, ours, theirs, opponent, luck, new_workspace(), workspace, results)
        return np.array([_BATCH, results.sum(), results @ results])

    return complete(Job(deals // _BATCH, work, np.add, lambda sums: Estimate.from_sums(*sums)))
