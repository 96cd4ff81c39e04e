"""How well the built-in player plays. Each ± is one standard error."""

import numpy as np

from cards.euchre.game.deal import act, is_decided, points_for
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import DEALER, NO_ACTION
from cards.euchre.player.legacy.first_release import first_release_player, first_release_policy
from cards.euchre.player.playouts import play_out_each
from cards.euchre.player.policy import decide, new_workspace
from cards.euchre.player.stakes import FOR_POINTS, stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.win_chances import chance_of_game, stored_win_chances
from cards.euchre.studies.quoted_figures import BENJAMIN_OUTCOMES, BENJAMIN_WINS
from cards.jit import kernel
from tests.benchmarks.judging import mean_of
from tests.euchre.matches import PIMC, PIMC_WORLDS, POLICY, duplicate_match

MATCH_DEALS, SELF_PLAY_DEALS, GAMES = 100_000, 200_000, 100_000
GAME = STANDARD_RULES.game_to


@kernel()
def _play_against(deals, team, ours, our_workspace, theirs, their_workspace, points):
    for index in range(len(deals)):
        deal = deals[index]
        while not is_decided(deal):
            if deal.seat & 1 == team:
                act(deal, decide(deal, ours, our_workspace))
            else:
                act(deal, decide(deal, theirs, their_workspace))
        points[index] = points_for(deal, team)


def _games_won_against_the_first_release():
    """Games at one score and dealer are played together. Each side deals first in half of them."""
    rng, scores, we_deal = np.random.default_rng(1), np.zeros((GAMES, 2), int), np.arange(GAMES) % 2
    while (going := scores.max(axis=1) < GAME).any():
        standings = np.where(going, (scores[:, 0] * GAME + scores[:, 1]) * 2 + we_deal, -1)
        for standing in np.unique(standings[going]).tolist():
            games, team, score = np.flatnonzero(standings == standing), standing % 2, divmod(standing // 2, GAME)
            ours = new_workspace(stored_stakes(STANDARD_RULES, score, team))
            old_policy, old_stakes = first_release_player(STANDARD_RULES, score, team)
            deals, points = random_deals(len(games), STANDARD_RULES.flags, rng), np.zeros(len(games), int)
            _play_against(deals, team, stored_policy(), ours, old_policy, new_workspace(old_stakes), points)
            scores[games] += np.stack([points, -points], axis=1).clip(0)
        we_deal = 1 - we_deal
    return mean_of(scores[:, 0] >= GAME)


def matches():
    for name, theirs, opponent in (
        (f"PIMC with {PIMC_WORLDS} worlds (target +0.14)", stored_policy(), PIMC),
        ("the player of release 1.0.0", first_release_policy(), POLICY),
    ):
        lead = duplicate_match(stored_policy(), theirs, opponent, MATCH_DEALS)
        yield f"against {name}, {MATCH_DEALS:,} duplicate deals", f"{lead.mean:+.4f} ± {lead.stderr:.4f} points a deal"


def games():
    won = _games_won_against_the_first_release()
    yield f"against the player of release 1.0.0, {GAMES:,} games to 10", f"wins {won.mean:.2%} ± {won.stderr:.2%}"
    deals = random_deals(SELF_PLAY_DEALS, STANDARD_RULES.flags, np.random.default_rng(1))
    points = play_out_each(deals, [NO_ACTION], DEALER, stored_policy(), FOR_POINTS)["points"][:, 0]
    for outcome, published in BENJAMIN_OUTCOMES.items():
        share, team = mean_of(points == outcome), "the dealer's team" if outcome > 0 else "the other team"
        yield f"{team} scores {abs(outcome)}", f"{share.mean:.1%} ± {share.stderr:.1%} (published {published:.0%})"
    for (us, them, we_deal), published in BENJAMIN_WINS.items():
        chance = chance_of_game(stored_win_chances(STANDARD_RULES), (us, them), we_deal)
        yield (
            f"winning from {us}-{them}, {'' if we_deal else 'not '}dealing",
            f"{chance:.1%} (published {published:.0%})",
        )


def measure():
    yield from matches()
    yield from games()
