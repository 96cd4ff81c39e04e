"""Euchre's kernels on one core against the C baseline, and the time that they take to compile."""

import tempfile
import time
from dataclasses import asdict
from random import Random
from statistics import median

import numpy as np

from cards import euchre
from cards.decks import EUCHRE
from cards.euchre.advice.sampling import Trials
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.features import hands_under
from cards.euchre.game.house_rules import STANDARD_RULES, STUDY_RULES
from cards.euchre.game.rules import DEALER, NO_ACTION
from cards.euchre.player.playouts import play_out_each
from cards.euchre.player.stakes import FOR_POINTS
from cards.euchre.player.storage import stored_policy
from cards.euchre.studies.bower import UP_CARD
from cards.euchre.text.reading import read_position
from cards.work.jobs import complete_here
from tests.benchmarks import baseline
from tests.benchmarks.timing import seconds, spread
from tests.commands import python
from tests.euchre.deals import random_history

ROUNDS = 5
WARM_UP = "from cards.euchre.warmup import STEPS\nfor _, step in STEPS: step()"


def _our_worlds_per_second(hands, worlds):
    """From the text to the tally, drawing the worlds included."""

    def solve_all():
        for hand in hands:
            complete_here(Trials(read_position(f"{hand}|Js|PPP", STUDY_RULES), "open").job(worlds, seed=1))

    return len(hands) * worlds / seconds(solve_all, clock=time.process_time)


def _against_baseline(hands, worlds):
    """The two take turns, so that both meet the same machine."""
    _our_worlds_per_second(hands, 1)
    rates = [(_our_worlds_per_second(hands, worlds), baseline.worlds_per_second(hands, worlds)) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rates, strict=True))
    return theirs, f"{ours:,.0f} worlds a second, {ours / theirs:.2f} times the baseline's {theirs:,.0f} (target 3)"


def _seconds_a_blind_deal():
    deals = random_deals(50_000, STANDARD_RULES.flags, np.random.default_rng(1))
    arguments = (deals, [NO_ACTION], DEALER, stored_policy(), FOR_POINTS)
    return seconds(play_out_each, *arguments, repeats=ROUNDS, clock=time.process_time) / len(deals)


def _advice_after_random_play(count):
    """Bids and cards drawn by lot are histories that the built-in player finds all but impossible."""
    rng, times = Random(1), []
    euchre.evaluate("QdAs9sKhTc|Kd|PPT|?", worlds=1)
    while len(times) < count:
        position, game = rng.choice(list(random_history(rng)))
        if not game.over:
            text, rules = str(position), asdict(position.rules)
            times.append(seconds(lambda text=text, rules=rules: euchre.evaluate(text, **rules)))
    return f"{spread(times)} (target 2 s)"


def measure():
    baseline_rate, figure = _against_baseline(baseline.HANDS, 20_000)
    yield "open-hand solver, the baseline's six hands", figure
    hands = list(map(EUCHRE.listed, Random(1).sample(hands_under(UP_CARD), 60)))
    yield "open-hand solver, 60 random hands", _against_baseline(hands, 2_000)[1]
    deal = _seconds_a_blind_deal()
    yield "a whole blind deal", f"{deal * 1e6:.1f} µs, {deal * baseline_rate:.2f} of C's time for a world (target 1)"
    yield "blind advice after random bids and cards, on all cores", _advice_after_random_play(40)
    with tempfile.TemporaryDirectory() as cache:
        first, *later = (seconds(lambda: python(WARM_UP, CARDLAB_CACHE=cache)) for _ in range(4))
    yield "a first start, compiling every kernel of the pages", f"{first:.1f} s (target 15 s, at most 30 s)"
    yield "a later start", f"{median(later):.1f} s (target 3 s)"
