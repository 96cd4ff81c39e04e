"""The card, and those who play by it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from cards.euchre.card.count import Count, Ints, bids_by
from cards.euchre.card.donating import Donating
from cards.euchre.card.lines import Line, card_by, situations
from cards.euchre.game.deal import BIDDING, Records
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.rules import NO_ACTION, PASS
from cards.euchre.matches.in_play import rows
from cards.euchre.matches.players import Answers, Player

CARD, WHOLE_CARD = "card", "whole-card"


@dataclass(frozen=True)
class LearningCard:
    count: Count
    donating: Donating
    lines: Mapping[str, Line]  # for each of SITUATIONS

    def bids(self, states: Records, legal: Ints, needs: Ints) -> Ints:
        """`needs` has a row for each deal, as in a `Stakes`."""
        bids = bids_by(self.count, states, legal)
        donates = (bids == PASS) & self.donating.applies(states, legal, needs)
        return np.where(donates, 1 + 2 * (states["up"] >> 3), bids)


def _by_card(card: LearningCard, deals: Records, rules: Rules) -> Answers:
    answers, is_bid = np.full(len(deals), NO_ACTION), deals["state"]["phase"] == BIDDING
    bidding = rows(deals, is_bid)
    answers[is_bid] = card.bids(bidding["state"], bidding["legal"], bidding["needs"])
    named = situations(deals["state"])
    for row in np.flatnonzero(named != ""):
        answers[row] = card_by(card.lines[named[row]], named[row], int(deals["legal"][row]))
    return answers


def card_player(card: LearningCard) -> Player:
    """It bids by the card, and leaves the rest to the built-in player."""
    return Player(CARD, partial(_by_card, card), phases=(BIDDING,))


def whole_card_player(card: LearningCard) -> Player:
    """It also discards and makes the opening lead by the card."""
    return Player(WHOLE_CARD, partial(_by_card, card))


def count_player(count: Count) -> Player:
    """It bids by a count alone, and never donates."""
    return Player("count", lambda deals, rules: bids_by(count, deals["state"], deals["legal"]), phases=(BIDDING,))
