"""What the built-in player's own actions lose to the advice, and what advice for a style gains."""

from random import Random

import numpy as np

from cards.decks import EUCHRE, hand_of
from cards.euchre.game.deal import PLAYING, is_decided
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position, position_at_turn
from cards.euchre.player.choice import chosen_action
from cards.euchre.player.styles import EXPERT, EXPERTS, STYLES, Company
from cards.euchre.player.view import real_choices
from cards.euchre.practice.finding import bids_met
from cards.euchre.practice.setup import Setup
from tests.benchmarks.judging import Judge, mean_of, on_all_cores

BIDS, SCORED_BIDS, CARD_DEALS = 1_000, 3_000, 250
NEAR_GAME = ((9, 6), (6, 9), (9, 7), (7, 9), (8, 8))


def _regret(position, score=None):
    judge = Judge(position, score)
    return judge.gain(judge.advice(), chosen_action(position, score))


def _bids_met(company):
    deals = random_deals(BIDS, STANDARD_RULES.flags, np.random.default_rng(1))
    met = (bids_met(deals.copy(), seat, Setup(company=company)) for seat in range(4))
    return Random(1).sample([position for each in met for position, _ in each], BIDS)


def near_game():
    def regret(number):
        rng = Random(number)
        up, *cards = rng.sample(EUCHRE.cards, 6)
        return 100 * _regret(position_at_turn(hand_of(cards), up, rng.randrange(8)), NEAR_GAME[number % len(NEAR_GAME)])

    lost = mean_of(on_all_cores(regret, range(SCORED_BIDS)))
    what = f"lost to the advice near game, on {SCORED_BIDS:,} random hands and turns"
    yield what, f"{lost.mean:.3f} ± {lost.stderr:.3f} games in 100 a bid (target 0.1)"


def cards():
    def for_a_team(deal):
        position, regrets = Position(0, tuple(deal["hands"].tolist()), int(deal["up"])), []
        while not is_decided(position.deal):
            position = position.for_seat(position.deal.seat)
            if position.phase == PLAYING and real_choices(position.deal).bit_count() > 1:
                regrets.append(_regret(position))
            position = after(position, chosen_action(position))
        return sum(regrets) / 2, len(regrets), sum(regret > 0.1 for regret in regrets)

    deals = random_deals(CARD_DEALS, STANDARD_RULES.flags, np.random.default_rng(1))
    regrets, decisions, large = zip(*on_all_cores(for_a_team, deals), strict=True)
    lost = mean_of(regrets)
    yield (
        f"lost to the advice by one team's cards, in {CARD_DEALS} deals",
        f"{lost.mean:.3f} ± {lost.stderr:.3f} points a deal (target 0.05); "
        f"{sum(large)} of {sum(decisions):,} cards lose over 0.1",
    )


def bids():
    lost = mean_of(on_all_cores(_regret, _bids_met(EXPERTS)))
    yield f"lost to the advice on {BIDS:,} bids met in self-play", f"{lost.mean:.4f} ± {lost.stderr:.4f} points a bid"


def styles():
    for style in (style for style in STYLES if style != EXPERT):
        company = Company(style, style)

        def gain(position, company=company):
            judge = Judge(position, company=company)
            return judge.gain(judge.advice(), Judge(position).advice())

        gains = on_all_cores(gain, _bids_met(company))
        gained = mean_of(gains)
        yield (
            f"at a {style} table, advice for it against advice for experts, on {BIDS:,} bids",
            f"{gained.mean:+.4f} ± {gained.stderr:.4f} points a bid; it differs on {np.count_nonzero(gains)}",
        )


def measure():
    for part in (near_game, cards, bids, styles):
        yield from part()
