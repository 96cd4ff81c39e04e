"""Computing the chance of winning a game from each score, by playing deals with all four heeding it."""

from dataclasses import asdict
from itertools import product

import numpy as np
import pandas as pd

from cards.batches import stream_seed
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES, Rules, every_setting
from cards.euchre.game.rules import DEALER, NO_ACTION
from cards.euchre.game.scoring import GAME_POINTS, OUTCOMES
from cards.euchre.player.chances import Chances, wins_after
from cards.euchre.player.network import stored_networks
from cards.euchre.player.playouts import play_out_each
from cards.euchre.player.stakes import stakes_at

ALL_RULES = every_setting()
STANDARD_DEALS, OTHER_DEALS = 100_000, 20_000
_DEALS_AT_ONCE = 10_000
_THROWN_IN = OUTCOMES.index(0)


def _outcome_shares(rules: Rules, chances: Chances, score: tuple[int, int], deals: int, seed: int) -> Chances:
    stakes, counts = stakes_at(chances, score, DEALER), np.zeros(len(OUTCOMES))
    rng = np.random.default_rng(stream_seed(seed, rules.flags, *score))
    for start in range(0, deals, _DEALS_AT_ONCE):
        dealt = random_deals(min(_DEALS_AT_ONCE, deals - start), rules.flags, rng)
        counts += Tally.of(play_out_each(dealt, [NO_ACTION], DEALER, stored_networks(), stakes)["points"]).counts(0)
    return counts / deals


def winning_chances(rules: Rules, seed: int, lowest_score: int = 0) -> pd.DataFrame:
    """Worked backwards from 9-9, as a score rests only on higher ones, and on its mirror when a deal is thrown in."""
    deals = STANDARD_DEALS if rules == STANDARD_RULES else OTHER_DEALS
    chances = np.full((GAME_POINTS, GAME_POINTS), 0.5)
    # How much each score's chance moves with each score's own sampling error.
    errors = np.zeros((GAME_POINTS + 4, GAME_POINTS + 4, GAME_POINTS, GAME_POINTS))
    scores = range(GAME_POINTS - 1, lowest_score - 1, -1)
    for high, low in ((high, low) for high in scores for low in scores if low <= high):
        pair = {(high, low), (low, high)}
        for score in pair:  # a first guess, which only prices a thrown-in deal
            chances[score] = wins_after(chances, score, DEALER)[[_THROWN_IN - 1, _THROWN_IN + 1]].mean()
        shares = {score: _outcome_shares(rules, chances, score, deals, seed) for score in pair}
        for us, them in sorted(pair) * 8:  # converges at the rate of thrown-in deals
            wins = wins_after(chances, (us, them), DEALER)
            chances[us, them] = shares[us, them] @ wins
            later = [errors[them + max(-points, 0), us + max(points, 0)] for points in OUTCOMES]
            errors[us, them] = -np.tensordot(shares[us, them], later, 1)
            errors[us, them, us, them] += np.sqrt(shares[us, them] @ (wins - chances[us, them]) ** 2 / deals)
    return pd.DataFrame(
        {**asdict(rules), "dealers_score": us, "others_score": them, "dealers_win": chances[us, them]}
        | {"stderr": np.linalg.norm(errors[us, them]), "deals": deals}
        for us, them in product(scores[::-1], repeat=2)
    ).round(5)
