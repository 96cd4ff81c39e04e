"""Plain twins and deal makers for the bridge tests, which share no code with the product."""

import importlib.util
from pathlib import Path

import pytest

from cards.decks import BRIDGE, cards_of, hand_of

RANKS = "AKQJT98765432"
REAL_FILES = Path(__file__).parents[3] / "shared" / "bridge-files"

HAS_ENDPLAY = importlib.util.find_spec("endplay") is not None
needs_endplay = pytest.mark.skipif(not HAS_ENDPLAY, reason="endplay is not installed")


def bits(dotted):
    return hand_of(BRIDGE.card(r + s) for s, ranks in zip("shdc", dotted.split("."), strict=True) for r in ranks)


def naive_top_tricks(dotted):
    """Cash each suit from the top, against one defender who holds all the rest of it."""
    tricks = 0
    for suit in dotted.split("."):
        theirs = [rank for rank in RANKS if rank not in suit]
        for rank in suit:
            if theirs and RANKS.index(theirs[0]) < RANKS.index(rank):
                break
            tricks += 1
            theirs = theirs[:-1]
    return tricks


def random_deal(rng, south=0):
    south = south or BRIDGE.deal(13, rng)
    rest = cards_of(BRIDGE.full ^ south)
    rng.shuffle(rest)
    return hand_of(rest[:13]), hand_of(rest[13:26]), south, hand_of(rest[26:])


def hostile_deal(south):
    """West has all the missing cards of South's longest suit, East those of the next, and North the lowest left."""
    longest, second = sorted(range(4), key=lambda suit: -BRIDGE.holdings(south)[suit].bit_count())[:2]
    missing = sorted(cards_of(BRIDGE.full ^ south), key=lambda card: -(card % 13))
    west = sorted(missing, key=lambda card: card // 13 != longest)[:13]
    rest = sorted((card for card in missing if card not in west), key=lambda card: card // 13 != second)
    return hand_of(rest[13:]), hand_of(rest[:13]), south, hand_of(west)


def swapped(hand, rng, swaps):
    return hand ^ hand_of(rng.sample(cards_of(hand), swaps)) | BRIDGE.deal(swaps, rng, without=hand)
