"""Exact open-hand values of a deal, from any bid, the discard, or any card of any trick.

Nothing is searched for its value. Each question is yes or no ("can this team get that many points?"), which
cuts off across bids as well as cards, and what is learned about a contract serves both teams and every bid.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.bits import count
from cards.euchre.game.deal import BIDDING, DEAL, DISCARDING, DealState, Record, Records, act, is_decided, points_for
from cards.euchre.game.outcomes import OUTCOMES, POINTS, TO_MAKE, makers_points
from cards.euchre.game.rules import (
    DEALER,
    HAND_SIZE,
    LAST_TURN,
    LONERS,
    NO_ACTION,
    NOBODY,
    PASS,
    ROUND_TWO,
    call,
    called_suit,
    distinct,
    is_alone,
    legal_bids,
    opening_leader,
    ranked,
    ranked_card,
    suit_of,
)
from cards.euchre.solver.endgames import ENDGAMES
from cards.euchre.solver.ordering import likeliest_discard, strength
from cards.euchre.solver.search import ABSENT, CLEAR, absent_hand, can_take, from_the_leader
from cards.jit import jitable, kernel

NOTES = np.dtype(
    (
        np.record,
        [
            ("hands", np.int64, (4, 4)),  # ranked for each trump suit, with the up-card where it would be taken
            ("order", np.int64, (4,)),  # the suits, from the best for first seat's team to the worst
            ("asked", np.int64),  # a bit for each contract and each of 1, 3 and 5 tricks for first seat's team
            ("answers", np.int64),
        ],
    )
)
NO_DISCARD = 1 << 40  # a card that nobody holds
_LIKELIEST = OUTCOMES.index(makers_points(TO_MAKE, 0, 0))


@jitable
def _first_team_opens(hands: NDArray[np.int64], sitting_out: int, flags: int, need: int, endgames: Record) -> bool:
    """Whether first seat's team takes `need` tricks from the start, a dealer with six cards discarding well."""
    a = ABSENT if sitting_out == 0 else hands[0]
    b = ABSENT if sitting_out == 1 else hands[1]
    c = ABSENT if sitting_out == 2 else hands[2]
    six = ABSENT if sitting_out == DEALER else hands[DEALER]
    discards = distinct(six, a | b | c | six) if count(six) > HAND_SIZE else NO_DISCARD
    leader = opening_leader(sitting_out, flags)
    while discards:
        card = likeliest_discard(six, discards)
        discards ^= card
        w, x, y, z = from_the_leader(a, b, c, six & ~card, leader)
        if can_take(w, x, y, z, HAND_SIZE + 1 - need if leader & 1 else need, CLEAR, endgames) == (leader & 1 == 1):
            return False
    return True


@jitable
def _first_team_takes(notes: Record, trump: int, sitting_out: int, flags: int, need: int, endgames: Record) -> bool:
    """`_first_team_opens` for a `need` of 1, 3 or 5, searched only if the notes do not already imply the answer."""
    one_trick = 1 << (3 * (5 * trump + sitting_out + 1))  # the first of this contract's three bits
    question = one_trick << (need // 2)
    if not notes.asked & question:
        if _first_team_opens(notes.hands[trump], sitting_out, flags, need, endgames):
            this_and_fewer = 2 * question - one_trick
            notes.answers |= this_and_fewer
            notes.asked |= this_and_fewer
        else:
            this_and_more = 8 * one_trick - question
            notes.asked |= this_and_more
    return notes.answers & question != 0


@jitable
def _call_scores(notes: Record, bid: int, turn: int, flags: int, goal: int, endgames: Record) -> bool:
    """Whether the team that makes this call nets at least `goal`."""
    alone, by_dealers_team = is_alone(bid), turn & 1 == 1
    if goal <= makers_points(0, alone, flags) or goal > makers_points(HAND_SIZE, alone, flags):
        return goal < 0
    tricks = TO_MAKE if goal <= makers_points(TO_MAKE, alone, flags) else HAND_SIZE
    need = HAND_SIZE + 1 - tricks if by_dealers_team else tricks
    sitting_out = (turn & 3) ^ 2 if alone else NOBODY
    return _first_team_takes(notes, called_suit(bid), sitting_out, flags, need, endgames) != by_dealers_team


@jitable
def _dealers_team_nets(deal: DealState, notes: Record, bid: int, goal: int, endgames: Record) -> bool:
    """Whether the dealer's team nets at least `goal`, if the seat to act makes `bid`, or its best for NO_ACTION."""
    for turn in range(deal.turn, LAST_TURN + 1):
        team = turn & 1
        bids = legal_bids(deal.hands[turn & 3], deal.up, turn, deal.house_rules)
        if turn == deal.turn and bid != NO_ACTION:
            bids = 1 << bid
        for place in range(8 if deal.house_rules & LONERS else 4):
            option = call(notes.order[(place & 3) ^ (3 * team)], place >> 2)  # the team's best suit first, loners last
            if bids >> option & 1 and _call_scores(
                notes, option, turn, deal.house_rules, goal if team else 1 - goal, endgames
            ):
                return team == 1
        if not bids >> PASS & 1:
            return team == 0
    return goal <= 0


@jitable
def _start_notes(deal: DealState, notes: Record) -> None:
    notes.asked = notes.answers = 0
    for suit in range(4):
        lead = 0
        for seat in range(4):
            hand = notes.hands[suit, seat] = ranked(deal.hands[seat], suit)
            lead += strength(hand) if seat & 1 else -strength(hand)
        place = suit
        while place and notes.order[place - 1] > 4 * lead:
            notes.order[place] = notes.order[place - 1]
            place -= 1
        notes.order[place] = 4 * lead + suit
    for place in range(4):
        notes.order[place] &= 3
    if deal.turn < ROUND_TWO:
        notes.hands[suit_of(deal.up), DEALER] |= 1 << ranked_card(deal.up, suit_of(deal.up))


@jitable
def _value_of_bid(deal: DealState, notes: Record, bid: int, endgames: Record) -> int:
    """The points for the dealer's team, found by asking outwards from the likeliest."""
    reached, missed, place = 0, len(POINTS), _LIKELIEST  # places in OUTCOMES
    while missed - reached > 1:
        if _dealers_team_nets(deal, notes, bid, POINTS[place], endgames):
            reached, place = place, place + 1
        else:
            missed, place = place, place - 1
    return POINTS[reached]


@jitable
def makers_take(deal: DealState, tricks: int, endgames: Record) -> bool:
    """Whether the makers end with at least `tricks`, once trumps are named."""
    if deal.phase == DISCARDING:
        by_dealers_team = deal.turn & 1 == 1
        need = HAND_SIZE + 1 - tricks if by_dealers_team else tricks
        hands: Any = deal.hands
        return _first_team_opens(hands, deal.sitting_out, deal.house_rules, need, endgames) != by_dealers_team
    leader, left = deal.leader if deal.table else deal.seat, HAND_SIZE - deal.makers_tricks - deal.defenders_tricks
    a = b = c = d = 0
    for place in range(4):
        seat = (leader + place) & 3
        hand = deal.hands[seat] | (deal.played[seat] & deal.table)
        a, b, c, d = b, c, d, (absent_hand(left) if seat == deal.sitting_out else hand)
    need, makers_lead = tricks - deal.makers_tricks, (leader ^ deal.turn) & 1 == 0
    return can_take(a, b, c, d, need if makers_lead else left + 1 - need, deal.table, endgames) == makers_lead


@kernel()
def solve_into(
    worlds: Records,
    actions: NDArray[np.int64],
    seat: int,
    notes: Record,
    endgames: Record,
    trial: Records,
    points: NDArray[np.int8],
) -> None:
    for index in range(len(worlds)):
        deal = worlds[index]
        if deal.phase == BIDDING:
            _start_notes(deal, notes)
        for place in range(len(actions)):
            if deal.phase == BIDDING:
                value = _value_of_bid(deal, notes, actions[place], endgames)
                points[index, place] = value if seat & 1 else -value
                continue
            trial[0] = deal
            ahead = trial[0]
            if actions[place] != NO_ACTION:
                act(ahead, actions[place])
            if not is_decided(ahead):
                tricks = 0
                while tricks < HAND_SIZE and makers_take(ahead, HAND_SIZE if tricks else TO_MAKE, endgames):
                    tricks = HAND_SIZE if tricks else TO_MAKE
                ahead.makers_tricks = tricks
            points[index, place] = points_for(ahead, seat)


def solve(worlds: Records, actions: list[int], seat: int) -> NDArray[np.int8]:
    """The points for `seat`'s team after each action (columns) in each world (rows), all playing perfectly."""
    points = np.empty((len(worlds), len(actions)), np.int8)
    solve_into(worlds, np.array(actions, np.int64), seat, np.zeros(1, NOTES)[0], ENDGAMES, np.zeros(1, DEAL), points)
    return points
