import random
from functools import cache

import numpy as np

from cards.decks import PIQUET, hand_of
from cards.piquet.solver import shared_memory, solve
from tests.piquet import twin


def fresh_memory():
    return np.zeros_like(shared_memory())


def small_deal(rng, size):
    """From two to four suits, so that there are long ones."""
    cards = rng.sample(range(8 * rng.randint(2, 4)), 2 * size)
    return hand_of(cards[:size]), hand_of(cards[size:])


def test_endings_agree_with_trying_every_card():
    rng, memory, found = random.Random(1), fresh_memory(), set()
    for size in [1, 2, 3] * 30 + [4] * 80 + [5] * 10:
        hands, streak = small_deal(rng, size), rng.choice([0, 0, 1, 2][: size + 1])

        def result(winners, streak=streak):
            return -1 if any(winners[:streak]) else 2 * winners.count(0) + (winners[-1] == 0)

        found.add(expected := twin.minimax(list(map(twin.plain, hands)), result))
        assert solve(*hands, streak, memory) == expected, list(map(PIQUET.dotted, hands))
    assert found >= {-1, 0, *range(2, 8)}


@cache
def plain_result(suits):
    """Minimax with no bounds or pruning. Each suit lists its cards from the lowest, True for the leader's."""
    tricks = sum(map(sum, suits))
    if not tricks:
        return 1
    cards = [(suit, rank) for suit, owners in enumerate(suits) for rank in range(len(owners))]
    others = [(suit, rank) for suit, rank in cards if not suits[suit][rank]]

    def after(lead, reply):
        lost = reply[0] == lead[0] and reply > lead
        rest = (
            tuple(owner != lost for rank, owner in enumerate(owners) if (suit, rank) not in (lead, reply))
            for suit, owners in enumerate(suits)
        )
        later = plain_result(tuple(sorted(rest)))
        return 2 * tricks - 1 - later if lost else 2 + later

    return max(
        min(after(lead, reply) for reply in [card for card in others if card[0] == lead[0]] or others)
        for lead in cards
        if lead not in others
    )


def test_whole_hands_agree_with_plain_minimax():
    rng, memory = random.Random(2), fresh_memory()
    for size in [7] * 30 + [12]:
        leader = PIQUET.deal(size, rng)
        follower = PIQUET.deal(size, rng, without=leader)
        suits = tuple(
            tuple(bool(leader >> card & 1) for card in range(8 * suit, 8 * suit + 8) if (leader | follower) >> card & 1)
            for suit in range(4)
        )
        assert solve(leader, follower, 0, memory) == plain_result(suits)
    plain_result.cache_clear()
