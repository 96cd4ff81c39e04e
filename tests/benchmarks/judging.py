"""What one action gains over another. It is chosen on one set of worlds and judged on another, so luck is no gain."""

import numpy as np

from cards.estimates import Estimate
from cards.euchre.advice.evaluation import MOST_WORLDS, Report
from cards.euchre.advice.sampling import Trials
from cards.euchre.player.styles import EXPERTS
from cards.work.jobs import Job, complete_here
from cards.work.runs import complete

FRESH_WORLDS = 4_000
_SETTLED = 4  # standard errors


def mean_of(values):
    values = np.asarray(values, float)
    return Estimate.from_sums(len(values), values.sum(), values @ values)


def on_all_cores(function, items):
    return complete(Job(len(items), lambda index: [function(items[index])], list.__add__, list))


class Judge:
    def __init__(self, position, score=None, company=EXPERTS):
        self._report = Report(Trials(position, "blind", score, company), score, seed=1)
        self._names = [self._report.names[action] for action in self._report.trials.actions]

    def advice(self):
        """As by default, but ended early once the best is beyond doubt."""

        def enough(tally):
            lead = tally.lead(*self._report.ranking(tally)[:2], self._report.worth)
            return lead.mean > _SETTLED * lead.stderr or self._report.is_precise(tally)

        return self._names[self._report.ranking(complete_here(self._report.trials.job(MOST_WORLDS, 1, enough)))[0]]

    def gain(self, action, other):
        if action == other:
            return 0.0
        trials, numbers = self._report.trials, self._report.position.own_actions()
        tally = trials.tally(
            trials.endings(trials.worlds.draw(FRESH_WORLDS, seed=2), [numbers[action], numbers[other]], 2)
        )
        return tally.lead(0, 1, self._report.worth).mean
