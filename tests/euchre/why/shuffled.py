"""Whether a reason is found where none can be."""

import numpy as np

from cards.euchre.advice.sampling import Trials
from cards.euchre.why.sample import sample_of
from cards.euchre.why.splits import candidates, telling_splits


def false_reasons(position, worlds, shuffles):
    """In how many shuffles of the worlds' results the first two choices are given a reason."""
    trials, rng = Trials(position, "blind"), np.random.default_rng(1)
    sample = sample_of(trials, trials.actions[:2], worlds, seed=1)
    gaps, facts = np.diff(sample.points)[:, 0].astype(float), list(candidates(position, position.hidden))
    return sum(bool(telling_splits(position, facts, sample, rng.permutation(gaps))) for _ in range(shuffles))
