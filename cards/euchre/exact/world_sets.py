"""Sets of one block's worlds, and the one question asked of them: where do the makers miss a goal?"""

import numpy as np

from cards.euchre.exact.blocks import LANE, Block, Ints
from cards.euchre.exact.matching import as_bits
from cards.euchre.exact.memo import shared_memo
from cards.euchre.exact.settling import NO_LANE, Answers, Contract, Index, count_worlds, index_of, settle
from cards.euchre.game.deal import DISCARDING, DealState, act
from cards.euchre.game.outcomes import TO_MAKE, makers_outcomes
from cards.euchre.game.rules import HAND_SIZE, NO_ACTION, NOBODY, opening_leader, suit_cards
from cards.euchre.solver.search import absent_hand

_TO_MARCH = HAND_SIZE - TO_MAKE  # the two numbers of tricks that are asked about lie this far apart


class Play:
    """A deal after an action that leaves trumps named. The cards of the `unseen` seats are still to be filled in."""

    def __init__(self, before: DealState, action: int, unseen: list[int]) -> None:
        deal = before.copy()
        if action != NO_ACTION:
            act(deal, action)
        self.outcomes = makers_outcomes(deal.sitting_out != NOBODY, deal.house_rules)
        self.makers, self.won = deal.turn & 1, deal.makers_tricks
        self.left = HAND_SIZE - deal.makers_tricks - deal.defenders_tricks
        hands = [hand | (played & deal.table) for hand, played in zip(deal.hands, deal.played, strict=True)]
        lanes = [LANE * unseen.index(seat) if seat in unseen else NO_LANE for seat in range(4)]
        if deal.sitting_out != NOBODY:
            hands[deal.sitting_out], lanes[deal.sitting_out] = absent_hand(self.left), NO_LANE
        leader = deal.leader if deal.table else deal.seat
        if deal.phase == DISCARDING:
            leader = opening_leader(deal.sitting_out, deal.house_rules)
        self.contract = Contract(tuple(hands), tuple(lanes), deal.trump, leader, deal.table)


class WorldSets:
    """One block, and what has been settled in it. A set is a matrix of bits as in `settling`, and is never changed."""

    def __init__(self, block: Block) -> None:
        self._rows, self._columns = (side.listed() for side in block)
        weights = self._columns.weights
        self._weight_bits = as_bits((weights >> np.arange(int(weights.max()).bit_length())[:, None]) & 1)
        self.all = np.tile(as_bits(weights), (len(self._rows.cards), 1))
        self.none = np.zeros_like(self.all)
        self._scratch = np.empty((2, 2 * max(self.all.shape) + 2), np.int64)
        self._indexes: dict[Contract, tuple[Index, Index]] = {}
        self._yes: dict[tuple[Contract, int], Ints] = {}
        self._no: dict[tuple[Contract, int], Ints] = {}

    def count(self, worlds: Ints) -> int:
        return count_worlds(worlds, self._rows.weights, self._weight_bits)

    def holding(self, lane: int, suit: int) -> Ints:
        """Where an unseen seat was dealt a card of the suit."""
        cards = suit_cards(suit & 1) << (LANE * lane)
        if suit >> 1 == self._rows.colour:
            return self.all * (self._rows.cards & cards != 0)[:, None]
        return self.all & as_bits(self._columns.cards & cards)

    def _first_team(self, contract: Contract, need: int, takes: bool, among: Ints) -> Ints:
        """Where first seat's team `takes` so many more tricks, or does not."""
        if contract not in self._indexes:
            self._indexes[contract] = index_of(self._rows, contract), index_of(self._columns, contract)
        if (contract, need) not in self._yes:
            self._yes[contract, need], self._no[contract, need] = np.zeros((2, *among.shape), np.int64)
        yes_to_more = self._yes.get((contract, need + _TO_MARCH), self.none)
        no_to_fewer = self._no.get((contract, need - _TO_MARCH), self.none)
        answers = Answers(self._yes[contract, need], self._no[contract, need], yes_to_more, no_to_fewer)
        found = np.empty_like(among)
        settle(contract, need, *self._indexes[contract], answers, among, takes, found, shared_memo(), self._scratch)
        return found

    def makers_miss(self, play: Play, goal: int, among: Ints) -> Ints:
        """Those worlds in which the makers net less than `goal`."""
        euchred, made, march = play.outcomes
        tricks = (TO_MAKE if goal <= made else HAND_SIZE) - play.won
        if goal > march or (goal > euchred and tricks > play.left):
            return among
        if goal <= euchred or tricks <= 0:
            return self.none
        need = play.left + 1 - tricks if play.makers else tricks
        return self._first_team(play.contract, need, play.makers == 1, among)
