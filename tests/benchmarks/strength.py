"""How well the built-in player plays. Each ± is one standard error."""

import numpy as np

from cards import euchre
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES, STUDY_RULES
from cards.euchre.game.rules import DEALER, NO_ACTION
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.pimc import PIMC, PIMC_WORLDS
from cards.euchre.matches.players import BUILT_IN, policy_player
from cards.euchre.matches.running import Plan
from cards.euchre.player.legacy.first_release import first_release_policy
from cards.euchre.player.playouts import play_out_each
from cards.euchre.player.stakes import FOR_POINTS
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.win_chances import chance_of_game, stored_win_chances
from cards.euchre.studies.quoted_figures import BENJAMIN_OUTCOMES, BENJAMIN_WINS
from cards.work.runs import complete
from tests.benchmarks.judging import mean_of

MATCH_DEALS, SELF_PLAY_DEALS, GAMES = 100_000, 200_000, 100_000


def _first_release():
    return policy_player("the player of release 1.0.0", first_release_policy())


def matches():
    for name, opponent in ((f"PIMC with {PIMC_WORLDS} worlds (target +0.14)", PIMC), (None, _first_release())):
        lead = complete(Plan(Match(BUILT_IN, opponent, STUDY_RULES), MATCH_DEALS).job).gain
        what = f"against {name or opponent.name}, {MATCH_DEALS:,} duplicate deals"
        yield what, f"{lead.mean:+.4f} ± {lead.stderr:.4f} points a deal"


def games():
    won = complete(Plan(Match(BUILT_IN, _first_release()), GAMES // 2, is_of_games=True).job).gain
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


def cards_to_learn():
    for player, target in (("card", " (target 0.025)"), ("whole-card", "")):
        found = euchre.match(player, deals=MATCH_DEALS)
        loss = f"loses {-found.mean:.4f} ± {found.stderr:.4f} points a deal{target}"
        yield f"{player}, {MATCH_DEALS:,} duplicate deals", loss


def measure():
    yield from cards_to_learn()
    yield from matches()
    yield from games()
