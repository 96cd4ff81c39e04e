"""Does a class fix the right discard? The points lost by discarding as for another hand of the same class."""

from random import Random

import numpy as np
import pandas as pd

from cards.decks import PIQUET, Hand, cards_of, hand_of
from cards.piquet.classes import DEPTHS, RANKS, Classes, classes_of
from cards.piquet.deal import SEATS, USUALLY_LEFT, Seat, most_exchanged
from cards.piquet.declarations import lowest_of
from cards.piquet.exchange import policy
from cards.piquet.exchange.worlds import Endings, Networks, endings, random_opponents
from cards.piquet.scoring import HAND_SIZE
from cards.work.jobs import stream_seed

SEED, HANDS_A_SEAT = 1, 300
SHORTLIST, CHOOSING_WORLDS, JUDGING_WORLDS = 16, 1_000, 500


def as_for(other: Hand, discard: Hand, hand: Hand, classes: Classes) -> Hand:
    """`other`'s discard, made from `hand` of the same class.

    The suits are matched by their top cards, and then by length. The same top cards go, and as many low cards from
    each suit, from the bottom. Where a suit has too few, the lowest of the hand's other low cards make up the number.
    """

    def matching_order(cards: Hand) -> list[int]:
        tops, whole = PIQUET.holdings(cards & classes.top_cards), PIQUET.holdings(cards)
        return sorted(range(4), key=lambda suit: (tops[suit], whole[suit].bit_count(), whole[suit]))

    theirs = dict(zip(matching_order(hand), matching_order(other), strict=True))
    renamed = PIQUET.from_holdings(PIQUET.holdings(discard)[theirs[suit]] for suit in range(4))
    made, low = renamed & classes.top_cards, hand & ~classes.top_cards
    for suit, wanted in enumerate(PIQUET.holdings(renamed & ~classes.top_cards)):
        made |= hand_of([card for card in cards_of(low) if card // RANKS == suit][: wanted.bit_count()])
    return made | lowest_of(low & ~made, hand, discard.bit_count() - made.bit_count())


def _endings(networks: Networks, seat: Seat, hand: Hand, field: list[Hand], worlds: int, seed: int) -> Endings:
    rng, hands = np.random.default_rng(seed), np.array([hand])
    opponents = random_opponents(hands.repeat(worlds), rng)
    return endings(networks, seat, USUALLY_LEFT, hands, np.array(field)[:, None], opponents, rng)


def _good_discard(networks: Networks, seat: Seat, hand: Hand, seed: int) -> Hand:
    """A single heat among the policy's favourites: nearly the adviser's choice, at a hundredth of the cost."""
    hands, values = np.array([hand]), dict[Hand, float]()
    for size in range(1, most_exchanged(seat, USUALLY_LEFT) + 1):
        discards = policy.every_discard(hands, size)
        worth = policy.values_of(networks[seat], hands, discards, size)
        values |= zip(discards[0].tolist(), worth[0].tolist(), strict=True)
    field = sorted(values, key=values.__getitem__)[-SHORTLIST:]
    return field[_endings(networks, seat, hand, field, CHOOSING_WORLDS, seed).estimated(networks).mean(axis=1).argmax()]


def losses(networks: Networks, part: int) -> pd.DataFrame:
    """For one random hand, the seats by turns: what it loses at each depth, judged in fresh worlds with solved play."""
    rng, seat = Random(stream_seed(SEED, "piquet-discards", part)), SEATS[part % 2]
    hand = PIQUET.deal(HAND_SIZE, rng)
    field = []
    for classes in (classes_of(HAND_SIZE, top) for top in DEPTHS[:-1]):
        other = classes.draw(classes.class_of(hand), rng)
        field.append(as_for(other, _good_discard(networks, seat, other, rng.getrandbits(63)), hand, classes))
    field.append(_good_discard(networks, seat, hand, rng.getrandbits(63)))  # at full depth the class is the hand
    different = sorted(set(field))
    points = _endings(networks, seat, hand, different, JUDGING_WORLDS, rng.getrandbits(63)).solved()[0].mean(axis=1)
    means = points[np.searchsorted(different, field)]
    columns = {"seat": seat, "hand": PIQUET.dotted(hand), "top": DEPTHS, "loss": (means[-1] - means).round(3)}
    return pd.DataFrame(columns)
