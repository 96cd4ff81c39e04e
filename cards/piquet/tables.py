"""The precomputed tables of piquet."""

from functools import partial
from itertools import product

import numpy as np
import pandas as pd

from cards.decks import PIQUET
from cards.piquet import repeats, variance
from cards.piquet.arrays import every_class
from cards.piquet.browsing import LISTED_DEPTHS
from cards.piquet.classes import DEPTHS, RANKS, Classes, classes_of, spelling
from cards.piquet.exchange import study, training
from cards.piquet.exchange.worlds import PLAY_TABLE, POLICY_TABLE, stored_networks
from cards.piquet.scoring import HAND_SIZE
from cards.stored.building import TableSpec, Workshop

NET_SEED, NET_PARTS, NET_DEALS_A_PART = 1, 80, 100_000
_CLASS_RULES = "the same cards among the top K ranks of each suit, up to renaming the suits"
_DEAL_RULES = "net points for the whole deal, with everything declared and the play open"


def _counts(classes: Classes) -> pd.DataFrame:
    row = {
        "size": classes.size,
        "top": classes.top,
        "patterns": classes.patterns,
        "all_classes": classes.conceivable,
        "reachable": classes.reachable,
        "effective": round(repeats.effective_classes(classes), 3),
        "median_first_repeat": repeats.deals_until_repeat(classes),
        "different_in_1000": round(repeats.expected_different(classes, repeats.SERIES_DEALS), 3),
    }
    return pd.DataFrame([row])


def _listing(classes: Classes) -> pd.DataFrame:
    listed = [tuple(row) for row in every_class(classes).tolist()]
    hands = np.array([classes.hands_in(hand_class) for hand_class in listed])
    columns = {
        "size": classes.size,
        "top": classes.top,
        "class_id": range(len(listed)),
        "class": [spelling(hand_class) for hand_class in listed],
        "hands": hands,
        "probability": hands / classes.all_hands,
    }
    return pd.DataFrame(columns)


def _build_counts(workshop: Workshop) -> pd.DataFrame:
    cases = list(product(PIQUET.hand_sizes, DEPTHS))
    return workshop.in_parts(len(cases), lambda part: _counts(classes_of(*cases[part])))


def _build_classes(workshop: Workshop) -> pd.DataFrame:
    cases = list(product(PIQUET.hand_sizes, LISTED_DEPTHS))
    return workshop.in_parts(len(cases), lambda part: _listing(classes_of(*cases[part])))


def _build_variance(workshop: Workshop) -> pd.DataFrame:
    hands = every_class(classes_of(HAND_SIZE, RANKS))
    aces = sum(suit >> (RANKS - 1) for suit in hands.T)
    moments = workshop.in_parts(5, lambda held: variance.score_moments(hands[aces == held]))
    return variance.explained_shares(moments).round(9)


def _build_net_parts(workshop: Workshop) -> pd.DataFrame:
    return workshop.in_parts(NET_PARTS, lambda part: variance.net_covariances(NET_SEED, part, NET_DEALS_A_PART))


def _build_discards(workshop: Workshop) -> pd.DataFrame:
    return workshop.in_parts(2 * study.HANDS_A_SEAT, partial(study.losses, stored_networks()))


TABLES = (
    TableSpec("piquet-counts", "each hand size and depth K: its numbers of classes", _CLASS_RULES, _build_counts),
    TableSpec("piquet-classes", "each class of 12 or 16 cards, to K = 5", _CLASS_RULES, _build_classes),
    TableSpec(
        "piquet-variance",
        "each depth K: the exact share of the variance in score that the class explains",
        "12 cards before the exchange; what the hand scores if every declaration is good, without repique",
        _build_variance,
    ),
    TableSpec(
        "piquet-net-samples",
        "each depth K and batch of deals: the variance in net score that the class explains",
        "12 cards before the exchange; declarations less a random opponent's, with repique",
        _build_net_parts,
        seed=NET_SEED,
        worlds=f"{NET_DEALS_A_PART:,} pairs of hands a row",
    ),
    TableSpec(
        PLAY_TABLE,
        "each weight of the fast estimate of the play",
        "elder's net points for the tricks, the cards and capot, with both hands open",
        training.build_play,
        seed=training.SEED,
        worlds=f"{training.PLAY_PARTS * training.DEALS_A_PART:,} solved deals",
    ),
    TableSpec(
        POLICY_TABLE,
        "each weight of the opponent's exchange",
        _DEAL_RULES,
        training.build_policy,
        seed=training.SEED,
        worlds=f"{sum(training.ROUND_PARTS) * training.HANDS_A_PART:,} hands a seat, in {training.WORLDS} worlds each",
        needs=(PLAY_TABLE,),
    ),
    TableSpec(
        "piquet-discards",
        "each sampled hand and depth K: the points lost by discarding as for another hand of its class",
        _DEAL_RULES,
        _build_discards,
        seed=study.SEED,
        worlds=f"{study.CHOOSING_WORLDS:,} to choose each discard, and {study.JUDGING_WORLDS:,} to judge it",
        needs=(PLAY_TABLE, POLICY_TABLE),
    ),
)
