"""Choosing the card's lines from all that could be printed, with the policy's values as the judge."""

from itertools import permutations

import numpy as np

from cards.euchre.card.count import Count, Floats, bids_by
from cards.euchre.card.donating import OCCASIONS, Donating, is_occasion
from cards.euchre.card.fit_count import valued_bids
from cards.euchre.card.lines import PICKS, SITUATIONS, Line, picked, situations, with_only_trumps
from cards.euchre.game.deal import DISCARDING, PLAYING, Records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.game.rules import PASS
from cards.euchre.matches.dealing import BLOCK
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.in_play import rows
from cards.euchre.matches.players import Player
from cards.euchre.player.stakes import stakes_at
from cards.euchre.player.win_chances import stored_win_chances, wins_after

DEALS, DONATING_DEALS = 20_000, 10_000
MOST_PICKS = 3
PICK_PRICE = 2e-4  # points a deal that a further pick must save
DONATING_PRICE = 2e-3  # in the chance of winning, which donating must gain at a score to be printed
_LONE_MARCH = max(OUTCOMES)


def _openings(rules: Rules, seed: int) -> Records:
    """The discards and opening leads of self-play."""
    match = Match(Player("", lambda deals, rules: deals["built_in"], (DISCARDING, PLAYING)), rules=rules, seed=seed)
    batches = (match.deals(start, BLOCK).decisions.deals for start in range(0, DEALS, BLOCK))
    return np.concatenate([rows(deals, situations(deals["state"]) != "") for deals in batches])


def _best_line(situation: str, deals: Records) -> Line:
    hands, values = deals["legal"].tolist(), deals["values"]
    regrets = values[np.arange(len(deals)), deals["built_in"], None] - values
    cards = np.array([[picked(name, hand) for name in PICKS] for hand in hands], float)
    otherwise = np.array([with_only_trumps(situation, hand) for hand in hands])
    fits, chosen = ~np.isnan(cards), np.where(np.isnan(cards), otherwise[:, None], cards).astype(int)
    losses = np.take_along_axis(regrets, chosen, axis=1) / (2 * DEALS)
    columns = {name: (fits[:, place].copy(), losses[:, place].copy()) for place, name in enumerate(PICKS)}

    def price(line: Line) -> float:
        lost: Floats = columns[line[-1]][1]
        for name in line[-2::-1]:
            lost = np.where(*columns[name], lost)
        return float(lost.sum()) + PICK_PRICE * len(line)

    last_resorts = [name for name, pick in PICKS.items() if pick.is_last_resort]
    others = [name for name in PICKS if name not in last_resorts]
    starts = (start for length in range(MOST_PICKS) for start in permutations(others, length))
    return min(((*start, last) for start in starts for last in last_resorts), key=price)


def fitted_lines(rules: Rules, seed: int) -> dict[str, Line]:
    deals = _openings(rules, seed)
    named = situations(deals["state"])
    return {situation: _best_line(situation, rows(deals, named == situation)) for situation in SITUATIONS}


def fitted_donating(count: Count, rules: Rules, seed: int) -> Donating:
    """Over the scores at which a loner would win the other team the game, and a euchre would not."""
    states, chances = random_deals(DONATING_DEALS, rules.flags, np.random.default_rng(seed)), stored_win_chances(rules)
    legal, _ = valued_bids(states)
    passes = bids_by(count, states, legal) == PASS
    donates = {name: passes & is_occasion(name, states, legal) for name in OCCASIONS}
    gains: dict[str, dict[tuple[int, int], float]] = {name: {} for name in OCCASIONS}
    for ours in range(1, rules.game_to + 1):
        for theirs in range(_LONE_MARCH - 1, _LONE_MARCH + 1):
            score = rules.game_to - ours, rules.game_to - theirs
            stakes = stakes_at(chances, score, 0)
            values = valued_bids(states, stakes)[1]
            in_wins = np.ptp(wins_after(chances, score, 0)) / np.ptp(stakes.worth[0])
            gained = in_wins * (values[np.arange(len(states)), 1 + 2 * (states["up"] >> 3)] - values[:, PASS])
            for name in OCCASIONS:
                if (gain := (gained * donates[name]).mean()) > DONATING_PRICE:
                    gains[name][ours, theirs] = gain
    best = max(gains, key=lambda name: sum(gains[name].values()))
    return Donating(best, tuple(gains[best]))
