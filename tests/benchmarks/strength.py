"""How well the built-in player plays. Each ± is one standard error."""

from random import Random

import numpy as np

from cards.batches import complete
from cards.estimates import Estimate
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.practice import bidding_decisions
from cards.euchre.advice.sampling import Trials
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import DEALER, NO_ACTION
from cards.euchre.player.choice import chosen_action
from cards.euchre.player.playouts import play_out_each
from cards.euchre.player.stakes import FOR_POINTS, Stakes, stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.studies.quoted_figures import BENJAMIN_OUTCOMES
from tests.euchre.matches import PIMC, PIMC_CARD_PLAY, PIMC_WORLDS, duplicate_match

MATCH_DEALS, DECISIONS, FRESH_WORLDS, SELF_PLAY_DEALS, GAMES = 100_000, 1_000, 10_000, 200_000, 100_000


def _mean(values):
    values = np.asarray(values, float)
    return Estimate.from_sums(len(values), values.sum(), values @ values)


def _dealers_points(count, stakes, rng):
    deals = random_deals(count, STANDARD_RULES.flags, rng)
    return play_out_each(deals, [NO_ACTION], DEALER, stored_policy(), stakes)["points"][:, 0]


def _gain_from_advice(position):
    """The advice is chosen in one set of worlds and judged in another, so that luck cannot count as gain."""
    advised, own = complete(evaluation_job(position, seed=1)).best, chosen_action(position)
    if advised == own:
        return 0.0
    trials, numbers = Trials(position, "blind"), position.own_actions()
    columns = (trials.actions.index(numbers[action]) for action in (advised, own))
    return complete(trials.job(FRESH_WORLDS, seed=2)).lead(*columns).mean


def _best_reply():
    deals = random_deals(DECISIONS, STANDARD_RULES.flags, np.random.default_rng(1))
    met = [position for seat in range(4) for position, _ in bidding_decisions(deals.copy(), seat, STANDARD_RULES)]
    gains = [_gain_from_advice(position) for position in Random(1).sample(met, DECISIONS)]
    gain = _mean(gains)
    return f"{gain.mean:.4f} ± {gain.stderr:.4f} points (target 0.005); it differs on {np.count_nonzero(gains)}"


def _only_one_team_heeds(score, team):
    heeded = stored_stakes(STANDARD_RULES, score, team)
    worth, near_game = list(FOR_POINTS.worth), list(FOR_POINTS.near_game)
    worth[team], near_game[team] = heeded.worth[team], heeded.near_game[team]
    return Stakes(tuple(worth), tuple(near_game))


def _games_won_by_heeding_the_score():
    """Games at one score and dealer are played together. Each side deals first in half of them."""
    rng, scores, we_deal = np.random.default_rng(1), np.zeros((GAMES, 2), int), np.arange(GAMES) % 2
    while (going := scores.max(axis=1) < STANDARD_RULES.game_to).any():
        standings = np.where(going, (scores[:, 0] * STANDARD_RULES.game_to + scores[:, 1]) * 2 + we_deal, -1)
        for standing in np.unique(standings[going]).tolist():
            games, team = np.flatnonzero(standings == standing), standing % 2
            stakes = _only_one_team_heeds(divmod(standing // 2, STANDARD_RULES.game_to), team)
            ours = _dealers_points(len(games), stakes, rng) * (1 if team else -1)
            scores[games] += np.stack([ours, -ours], axis=1).clip(0)
        we_deal = 1 - we_deal
    return _mean(scores[:, 0] >= STANDARD_RULES.game_to)


def measure():
    for opponent, what, target in ((PIMC, "bidding and play", 0.12), (PIMC_CARD_PLAY, "card play alone", 0.03)):
        lead = duplicate_match(stored_policy(), stored_policy(), opponent, MATCH_DEALS)
        yield (
            f"against PIMC with {PIMC_WORLDS} worlds, {what}, {MATCH_DEALS:,} duplicate deals",
            f"{lead.mean:+.3f} ± {lead.stderr:.3f} points a deal (target {target:+})",
        )
    yield f"the advice's gain over the policy, on {DECISIONS:,} bidding decisions", _best_reply()
    points = _dealers_points(SELF_PLAY_DEALS, FOR_POINTS, np.random.default_rng(1))
    for outcome, published in BENJAMIN_OUTCOMES.items():
        share = _mean(points == outcome)
        team = "the dealer's team" if outcome > 0 else "the other team"
        yield f"{team} scores {abs(outcome)}", f"{share.mean:.1%} ± {share.stderr:.1%} (published {published:.0%})"
    won = _games_won_by_heeding_the_score()
    yield f"score-aware against score-blind, {GAMES:,} games to 10", f"wins {won.mean:.2%} ± {won.stderr:.2%}"
