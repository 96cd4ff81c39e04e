"""Do low cards matter? The share of the variance in a 12-card hand's score that its class explains."""

import numpy as np
import pandas as pd

from cards.piquet.arrays import Hands, as_array, class_keys, deal, deal_from, namings
from cards.piquet.classes import DEPTHS, RANKS, classes_of
from cards.piquet.scoring import CATEGORIES, HAND_SIZE, claims, net_score
from cards.work.jobs import stream_seed

SCORES = (*CATEGORIES, "total")


def score_moments(hands: Hands) -> pd.DataFrame:
    """Sums over the hands behind some rows of `every_class` at full depth, which make up whole classes at depth 1.

    A row for each depth has the sum, over those hands, of their class's mean score and of its square.
    """
    held = claims(hands)
    scores = [held.scores[category] for category in CATEGORIES]
    counts = namings(hands).astype(float)
    totals = [counts * score for score in (*scores, sum(scores, held.carte_blanche))]
    rows = []
    for top in reversed(DEPTHS):
        if top < RANKS:  # each class is a union of classes one deeper
            merged, keys = pd.factorize(class_keys(hands, classes_of(HAND_SIZE, top)))
            hands = keys.view(np.uint8).reshape(-1, 4)
            counts, *totals = (np.bincount(merged, weights) for weights in (counts, *totals))
        for name, total in zip(SCORES, totals, strict=True):
            rows.append((top, name, counts.sum(), total.sum(), (total**2 / counts).sum()))
    return pd.DataFrame(rows, columns=["top", "score", "hands", "sum", "squares"])


def explained_shares(moments: pd.DataFrame) -> pd.DataFrame:
    """From `score_moments` of all hands: for each depth, the exact share explained of each of `SCORES`."""
    sums = moments.groupby(["top", "score"]).sum()
    variances = (sums["squares"] / sums["hands"] - (sums["sum"] / sums["hands"]) ** 2).unstack()
    return (variances / variances.loc[RANKS])[list(SCORES)].rename_axis(columns=None).reset_index()


def net_covariances(seed: int, part: int, deals: int) -> pd.DataFrame:
    """One estimate, for each depth, of the variance of a class's mean net score against a random opponent.

    That variance is the covariance of the net scores of two hands drawn from one class, each with its own
    opponent. Net scores average zero, so it is their mean product.
    """
    rng = np.random.default_rng(stream_seed(seed, "piquet-net", part))

    def net(hands: Hands) -> np.ndarray:
        return net_score(claims(hands), claims(deal_from(~hands, HAND_SIZE, rng))).astype(np.int64)

    hands = deal(deals, HAND_SIZE, rng)
    first = net(hands)
    rows = []
    for top in DEPTHS:
        top_cards = np.repeat(as_array(classes_of(HAND_SIZE, top).top_cards), deals, axis=0)
        low_cards = deal_from(~top_cards, np.bitwise_count(hands & ~top_cards).sum(axis=1), rng)
        rows.append((part, top, np.mean(first * net(hands & top_cards | low_cards))))
    return pd.DataFrame(rows, columns=["part", "top", "covariance"])


def net_shares(covariances: pd.DataFrame) -> pd.DataFrame:
    """From many `net_covariances`: each depth's share of the variance at full depth, with its standard error."""
    parts = covariances.pivot(index="part", columns="top", values="covariance")
    whole = parts[RANKS]
    shares = parts.mean() / whole.mean()
    errors = (parts - np.outer(whole, shares)).sem() / whole.mean()  # of a ratio, to first order
    return pd.DataFrame({"share": shares, "stderr": errors}).reset_index()


def mean_losses(losses: pd.DataFrame) -> pd.DataFrame:
    """From the table `piquet-discards`: a row for each depth, with each seat's mean loss and its standard error."""
    means = losses.pivot_table("loss", "top", "seat", ["mean", "sem"])
    return means.set_axis(["_".join(reversed(names)) for names in means.columns], axis=1).reset_index()
