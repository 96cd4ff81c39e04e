"""Partition search: the solver's question, answered with a proof that settles many deals at once.

As in `solver.search`, hands are four ranked bit sets from the leader round, and a seat that sits out holds ABSENT.
"""

from cards.bits import count, lowest
from cards.euchre.exact.memo import keep, locate, recall
from cards.euchre.exact.proofs import UNPROVED, YES, after_failing, sure_ranks, top_of_run, trick_ranks
from cards.euchre.game.deal import Record
from cards.euchre.game.rules import TRUMPS, beating, distinct, playable
from cards.euchre.solver.ordering import cheapest, good_leads, next_lead, second_hand_tries, strongest
from cards.euchre.solver.search import CLEAR, from_the_leader
from cards.jit import inlined, jitable, kernel


@inlined
def _without_search(a: int, b: int, c: int, d: int, need: int, left: int) -> int:
    """A proof from sure trumps, or from the last trick; else UNPROVED. `need` is from 0 to `left + 1`."""
    won, lost = sure_ranks(a, c, b | d, need), sure_ranks(b, d, a | c, left + 1 - need)
    if min(won, lost) <= TRUMPS:
        return won | YES if won < lost else lost
    if left == 1:
        best = strongest(b | c | d, lowest(a))
        return trick_ranks(a | b | c | d, best) | (YES * (((a | c) >> best) & 1))
    return UNPROVED


@jitable
def prove(a: int, b: int, c: int, d: int, need: int, table: int, memo: Record) -> int:
    """Whether `a` and `c` can take `need` tricks. The cards in `table`, still in their hands, have been played."""
    left = count(a)
    if need <= 0 or need > left:
        return YES * (need <= 0)
    proof = UNPROVED if table else _without_search(a, b, c, d, need, left)
    return _search(a, b, c, d, need, table, memo) if proof == UNPROVED else proof


@kernel()
def _search(a: int, b: int, c: int, d: int, need: int, table: int, memo: Record) -> int:
    """The solver's four loops. A card that succeeds brings its own proof, and a seat that fails that of every card."""
    live, left = a | b | c | d, count(a) - 1
    a_may = (a & table) or a
    leads, every_lead = distinct(a_may, live), 0
    winning, followed = good_leads(a, b, c, d)
    while leads:
        a_low = next_lead(leads, winning, followed)
        first = top_of_run(a_low, a_may, live)
        b_may, c_may = (b & table) or playable(b, first), (c & table) or playable(c, first)
        d_may = (d & table) or playable(d, first)
        seconds, all_thirds, all_fourths = distinct(b_may, live), distinct(c_may, live), distinct(d_may, live)
        over_first, second_tries = beating(first), second_hand_tries(first, seconds, all_thirds, all_fourths)
        every_second = YES
        while seconds:
            b_low = cheapest(seconds, second_tries)
            b_top, b_wins = top_of_run(b_low, b_may, live), (over_first >> b_low) & 1
            second, best_of_two = (b_top, b_top) if b_wins else (b_low, first)
            threat = strongest(all_fourths, best_of_two)
            thirds, every_third = all_thirds, 0
            while thirds:
                c_low = cheapest(thirds, 0 if threat == first else beating(threat))
                c_top, c_wins = top_of_run(c_low, c_may, live), (beating(best_of_two) >> c_low) & 1
                third, best_of_three = (c_top, c_top) if c_wins else (c_low, best_of_two)
                winners = beating(best_of_three)
                fourths, every_fourth = all_fourths, YES
                while fourths:
                    d_low = cheapest(fourths, 0 if b_wins > c_wins else winners)
                    d_top, d_wins = top_of_run(d_low, d_may, live), (winners >> d_low) & 1
                    fourth, best = (d_top, d_top) if d_wins else (d_low, best_of_three)
                    trick = (1 << first) | (1 << second) | (1 << third) | (1 << fourth)
                    they_lead = d_wins | (b_wins > c_wins)
                    w, x, y, z = from_the_leader(
                        a & ~trick,
                        b & ~(1 << second),
                        c & ~(1 << third),
                        d & ~(1 << fourth),
                        2 * (d_wins | c_wins) + they_lead,
                    )
                    still = left + 1 - need if they_lead else need - 1  # for the side now on lead
                    proof = _without_search(w, x, y, z, still, left)
                    if proof == UNPROVED:
                        bucket, ending = locate(w, x, y, z, still, left)
                        proof = recall(memo, bucket, ending, live ^ trick)
                        if proof == UNPROVED:
                            proof = _search(w, x, y, z, still, CLEAR, memo)
                            keep(memo, bucket, ending, live ^ trick, proof)
                    proof = (proof ^ (YES * they_lead)) | trick_ranks(trick, best)
                    if not proof & YES:
                        every_fourth = proof
                        break
                    fourths, proof = after_failing(fourths, proof, d_low, d_top)
                    every_fourth |= proof
                if every_fourth & YES:
                    every_third = every_fourth
                    break
                thirds, proof = after_failing(thirds, every_fourth, c_low, c_top)
                every_third |= proof
            if not every_third & YES:
                every_second = every_third
                break
            seconds, proof = after_failing(seconds, every_third, b_low, b_top)
            every_second |= proof
        if every_second & YES:
            return every_second
        leads, proof = after_failing(leads, every_second, a_low, first)
        every_lead |= proof
    return every_lead
