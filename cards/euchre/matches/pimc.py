"""The usual opponent in studies: it solves sampled deals with every card visible, and reads nothing into bids."""

import numpy as np
from numpy.typing import NDArray

from cards.bits import count, lowest
from cards.decks import EUCHRE
from cards.euchre.game.deal import BIDDING, DEAL, PLAYING, Record, Records, dealer_has_up_card
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.rules import BIDS, DEALER, RANKED_DECK, suit_cards
from cards.euchre.matches.players import SLOW_BATCH, Answers, Player, luck_of
from cards.euchre.player.view import cards_gone, real_choices
from cards.euchre.solver.endgames import ENDGAMES
from cards.euchre.solver.values import NOTES, solve_into
from cards.jit import jitable, kernel

PIMC_WORLDS = 50
_DECK = EUCHRE.full
_MOST_FAILURES = 100_000  # after which the voids are taken to show that the up-card was discarded


@jitable
def _deal_unseen(world: Record, state: Record, deck: NDArray[np.int64], keeps_up_card: bool) -> bool:
    """Deal the cards that the seat to act cannot see, evenly. False if that contradicts a void."""
    kept = 0
    if state.phase == BIDDING:
        unseen = _DECK & ~(1 << state.up)
    else:
        unseen = RANKED_DECK & ~cards_gone(state) & ~(1 << state.ranked_up)
        if keeps_up_card and dealer_has_up_card(state) and not state.played[DEALER] >> state.ranked_up & 1:
            kept = 1 << state.ranked_up
    unseen &= ~state.hands[state.seat]
    size = count(unseen)
    for place in range(size):
        deck[place] = unseen & -unseen
        unseen &= unseen - 1
    for seat in range(4):
        if seat != state.seat:
            hand = kept if seat == DEALER and state.hands[seat] else 0
            while count(hand) < count(state.hands[seat]):
                place = np.random.randint(0, size)
                size -= 1
                hand, deck[place] = hand | deck[place], deck[size]
            for suit in range(4):
                if state.voids[seat] >> suit & 1 and hand & suit_cards(suit):
                    return False
            world.hands[seat] = hand
    return True


@jitable
def _draw_worlds(state: Record, worlds: Records, deck: NDArray[np.int64]) -> None:
    keeps_up_card = state.phase == PLAYING and not state.voids[DEALER] & 1
    for index in range(len(worlds)):
        worlds[index] = state
        failures = 0
        while not _deal_unseen(worlds[index], state, deck, keeps_up_card):
            failures += 1
            keeps_up_card = keeps_up_card and failures < _MOST_FAILURES


@kernel()
def _choose_each(
    states: Records,
    seeds: NDArray[np.uint32],
    worlds: Records,
    deck: NDArray[np.int64],
    actions: NDArray[np.int64],
    notes: Record,
    endgames: Record,
    trial: Records,
    points: NDArray[np.int8],
    answers: Answers,
) -> None:
    """The action with the best open-hand total over the worlds. A tie goes by lot."""
    for index in range(len(states)):
        state = states[index]
        choices = real_choices(state)
        answers[index], size = lowest(choices), count(choices)
        if size == 1:
            continue
        for place in range(size):
            actions[place] = lowest(choices)
            choices &= choices - 1
        np.random.seed(seeds[index])
        _draw_worlds(state, worlds, deck)
        solve_into(worlds, actions[:size], state.seat, notes, endgames, trial, points)
        best_total = -np.inf
        for place in range(size):
            total = np.random.random()
            for world in range(len(worlds)):
                total += points[world, place]
            if total > best_total:
                answers[index], best_total = actions[place], total


def _by_open_hands(deals: Records, rules: Rules) -> Answers:
    answers, seeds = np.empty(len(deals), np.int64), (luck_of(deals) * 2**32).astype(np.uint32)
    worlds, deck, actions = np.zeros(PIMC_WORLDS, DEAL), np.zeros(len(EUCHRE.cards), np.int64), np.zeros(BIDS, np.int64)
    solving = np.zeros(1, NOTES)[0], ENDGAMES, np.zeros(1, DEAL), np.zeros((PIMC_WORLDS, BIDS), np.int8)
    _choose_each(deals["state"].copy(), seeds, worlds, deck, actions, *solving, answers)
    return answers


PIMC = Player("pimc", _by_open_hands, batch=SLOW_BATCH)
