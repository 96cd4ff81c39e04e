"""Counting the worlds by the outcome of each action. This is `solver.values`, asked of sets of worlds."""

import numpy as np

from cards.decks import EUCHRE, cards_of
from cards.euchre.exact.blocks import Ints, blocks_of, lanes
from cards.euchre.exact.world_sets import Play, WorldSets
from cards.euchre.game.deal import BIDDING, DealState, act
from cards.euchre.game.outcomes import OUTCOMES, outcome_index, possible_outcomes
from cards.euchre.game.position import Position
from cards.euchre.game.rules import CALLS, DEALER, LAST_TURN, NO_ACTION, PASS, called_suit, is_alone, legal_bids, ranked
from cards.euchre.solver.ordering import strength


class Census:
    """The worlds of a position with one hand known, counted a block at a time. Outcomes are for that hand's team."""

    def __init__(self, position: Position, actions: list[int]) -> None:
        seats = lanes(position)
        self._position, self._actions, self._unseen = position, actions or [NO_ACTION], [each.seat for each in seats]
        self._outcomes = possible_outcomes(position.rules)
        self.blocks = blocks_of(position)
        deal = position.deal.copy()
        if any(each.hides_discard and not each.kept for each in seats):  # the up-card was the discard
            deal.hands[DEALER] = 0
        self._plays = {
            action: Play(deal, action, self._unseen)
            for action in self._actions
            if deal.phase != BIDDING or action not in (PASS, NO_ACTION)
        }
        self._calls: dict[int, dict[int, Play]] = {}  # by turn and bid
        while deal.phase == BIDDING:
            self._calls[deal.turn] = self._calls_in(deal)
            act(deal, PASS)

    def _calls_in(self, deal: DealState) -> dict[int, Play]:
        """Those that the seat to act could make with some hand: loners last, and its team's likeliest suit first."""
        position = self._position
        calls = CALLS & legal_bids(position.hands[deal.seat] or EUCHRE.full, deal.up, deal.turn, deal.house_rules)
        sign = -1 if position.is_our_side(deal.seat) else 1

        def order(bid: int) -> tuple[int, int]:
            return is_alone(bid), sign * strength(ranked(position.hand, called_suit(bid)))

        return {bid: Play(deal, bid, self._unseen) for bid in sorted(cards_of(calls), key=order)}

    def _by_bidding(self, sets: WorldSets, start: int, goal: int, among: Ints) -> Ints:
        """Where our team nets `goal`, from the turn `start` on. The first seat that can get its way by a call does."""
        position, reached, tried = self._position, sets.none, set()
        for turn in range(start, LAST_TURN + 1):
            seat, before, may_call = turn & 3, among, sets.none
            is_ours = position.is_our_side(seat)
            their_goal = goal if is_ours else 1 - goal
            with_any_hand = legal_bids(position.hands[seat], position.up, turn, position.rules.flags)
            for bid, play in self._calls[turn].items():
                if (with_any_hand >> bid) & 1:
                    may_call = sets.all
                    if (play.contract, is_ours) not in tried:  # by partner, for whom it was the same call
                        tried.add((play.contract, is_ours))
                        among = sets.makers_miss(play, their_goal, among)
                else:
                    holders = sets.holding(self._unseen.index(seat), called_suit(bid))
                    may_call = may_call | holders
                    among = sets.makers_miss(play, their_goal, among & holders) | (among & ~holders)
            if is_ours:
                reached = reached | (before ^ among)
            if turn == LAST_TURN and position.rules.stick:  # a dealer who may call must, and fails
                reached, among = reached if is_ours else reached | (among & may_call), among & ~may_call
        return reached | among if goal <= 0 else reached  # the rest are thrown in

    def _nets(self, sets: WorldSets, action: int, goal: int, among: Ints) -> Ints:
        """Where our team nets at least `goal` after `action`."""
        play = self._plays.get(action)
        if play is None:
            return self._by_bidding(sets, self._position.deal.turn + (action == PASS), goal, among)
        if self._position.is_our_side(play.makers):
            return among ^ sets.makers_miss(play, goal, among)
        return sets.makers_miss(play, 1 - goal, among)

    def _at_least(self, sets: WorldSets, action: int) -> list[Ints]:
        """For each outcome, where the action gets that or more. Each answer narrows the next question."""
        one_point = self._outcomes.index(1)
        found = [self._nets(sets, action, 1, sets.all)]
        for goal in self._outcomes[one_point + 1 :]:
            found.append(self._nets(sets, action, goal, found[-1]))
        for goal in reversed(self._outcomes[1:one_point]):
            found.insert(0, found[0] | self._nets(sets, action, goal, sets.all ^ found[0]))
        return [sets.all, *found]

    def count(self, block: int) -> Ints:
        """A row of OUTCOMES for each action, and a last one for each world's best action."""
        sets = WorldSets(self.blocks[block])
        best, at_least = [sets.none] * len(self._outcomes), []
        for action in self._actions:
            found = self._at_least(sets, action)
            best = list(map(np.bitwise_or, best, found))
            at_least.append(list(map(sets.count, found)))
        at_least.append(list(map(sets.count, best)))
        counts = np.zeros((len(at_least), len(OUTCOMES)), np.int64)
        counts[:, list(map(outcome_index, self._outcomes))] = -np.diff(at_least, append=0)
        return counts
