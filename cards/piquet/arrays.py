"""Many hands at once. An array of hands has a row a hand, and a byte for each suit's holding."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from cards.decks import PIQUET, Hand
from cards.piquet.classes import Classes

Hands = NDArray[np.uint8]
Masks = NDArray[np.int64]  # hands as bit sets, as kernels take them


def as_array(*hands: Hand) -> Hands:
    return np.array([PIQUET.holdings(hand) for hand in hands], np.uint8)


def from_masks(masks: Masks) -> Hands:
    return masks.astype("<u4")[..., None].view(np.uint8)


def to_masks(hands: Hands) -> Masks:
    return np.ascontiguousarray(hands).view("<u4")[..., 0].astype(np.int64)


def class_keys(hands: Hands, classes: Classes) -> NDArray[np.uint32]:
    """A number for each hand that is equal just for hands of one class."""
    return np.sort(hands & as_array(classes.top_cards), axis=1).view(np.uint32)[:, 0]


def deal_from(stocks: Hands, sizes: int | NDArray[np.integer], rng: np.random.Generator) -> Hands:
    """From each row of `stocks`, `sizes` of its cards at random."""
    available = np.unpackbits(stocks, axis=1).T
    left = available.sum(axis=0, dtype=np.uint8)
    wanted = np.broadcast_to(sizes, len(stocks)).astype(np.uint8)
    taken = np.empty_like(available)
    for card, there in enumerate(available):  # take each card with chance wanted / left
        taken[card] = there & (rng.random(len(stocks)) * left < wanted)
        wanted -= taken[card]
        left -= there
    return np.ascontiguousarray(np.packbits(taken.T, axis=1))


def deal(count: int, size: int, rng: np.random.Generator) -> Hands:
    return deal_from(np.repeat(as_array(PIQUET.full), count, axis=0), size, rng)


def every_class(classes: Classes) -> Hands:
    """Each reachable class's top cards, in the order of the class numbers."""
    blocks = []
    for shape in classes.shapes:
        block = np.empty((1, 0), np.uint8)
        for holdings, suits in classes.groups(shape):
            choices = np.array(list(combinations_with_replacement(holdings[::-1], suits))[::-1], np.uint8)
            block = np.hstack([np.repeat(block, len(choices), axis=0), np.tile(choices, (len(block), 1))])
        blocks.append(block)
    return np.concatenate(blocks)


def namings(class_rows: Hands) -> NDArray[np.int8]:
    """In how many different ways the suits of each row of `every_class` can be named."""
    alike = np.ones(len(class_rows), np.int8)
    ways = np.full(len(class_rows), 24, np.int8)
    for suit in range(1, 4):
        alike = alike * (class_rows[:, suit] == class_rows[:, suit - 1]) + np.int8(1)
        ways //= alike
    return ways
