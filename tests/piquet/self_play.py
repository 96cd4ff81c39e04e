"""Whole deals from the shuffle to the last card, and the discards of the book, for tests and benchmarks."""

import csv

import numpy as np

from cards.decks import PIQUET, cards_of
from cards.piquet.classes import RANKS
from cards.piquet.deal import ELDERS_SHARE, MOST_LEFT, TALON, declare_both
from cards.piquet.declarations import lowest_of
from cards.piquet.exchange.policy import choices_up_to
from cards.piquet.exchange.training import random_hands
from cards.piquet.exchange.worlds import Endings, exchanged, random_opponents, shuffled_talons, stored_networks
from cards.piquet.scoring import pips
from cards.piquet.solver import shared_memory, solve
from tests.commands import ROOT


def cavendish():
    lines = (ROOT / "tests" / "fixtures" / "piquet-discards.tsv").read_text("utf-8").splitlines()
    return list(csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t"))


def by_policy(seat, hands, most):
    weights, discards = stored_networks()[seat], np.zeros_like(hands)
    for size in range(1, MOST_LEFT + 1):
        if (these := most == size).any():
            discards[these] = choices_up_to(weights, hands[these], size)[size]
    return discards


def by_rule(seat, hands, most):
    """Lay away the lowest cards outside the longest suit, as many as are allowed."""

    def discard(hand, count):
        suits = PIQUET.holdings(hand)
        longest = max(range(4), key=lambda suit: (suits[suit].bit_count(), pips(suits[suit])))
        return lowest_of(hand & ~(0xFF << RANKS * longest), hand, count)

    return np.array(list(map(discard, hands.tolist(), most.tolist())))


def deals(count, seed, elder=by_policy, younger=by_policy):
    """The hands as dealt, and after both exchanges. One seed gives the same cards, whoever plays them."""
    rng = np.random.default_rng(seed)
    elders = random_hands(count, rng)
    youngers = random_opponents(elders, rng)
    talons = shuffled_talons(elders | youngers, rng)
    first = elder("elder", elders, np.full(count, ELDERS_SHARE))
    taken = np.bitwise_count(first).astype(np.int64)
    second = younger("younger", youngers, TALON - taken)
    held = exchanged(elders, first, talons, 0), exchanged(youngers, second, talons, taken)
    return (elders, youngers), Endings("elder", held, declare_both((elders, youngers), held))


def best_line(leader, follower, streak=0):
    """Whether the leader wins each trick in one perfect line, in which the first `streak` must be won."""
    if not leader:
        return []

    def value(leader, follower, streak):
        return solve(leader, follower, streak, shared_memory()) if leader else 1

    def trick(lead, reply):
        rest = leader ^ 1 << lead, follower ^ 1 << reply
        if reply // RANKS == lead // RANKS and reply > lead:
            return (-1 if streak else 2 * leader.bit_count() - 1 - value(*rest[::-1], 0)), False, rest
        later = value(*rest, max(streak - 1, 0))
        return (-1 if later < 0 else 2 + later), True, rest

    def defence(lead):
        return min(trick(lead, reply) for reply in cards_of(follower & 0xFF << lead // RANKS * RANKS or follower))

    best = value(leader, follower, streak)
    _, won, rest = next(line for line in map(defence, cards_of(leader)[::-1]) if line[0] == best)
    return [True, *best_line(*rest, max(streak - 1, 0))] if won else [False, *(not w for w in best_line(*rest[::-1]))]
