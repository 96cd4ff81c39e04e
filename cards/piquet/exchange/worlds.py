"""Worlds for a player about to exchange, and what each discard comes to in them.

A world is the opponent's hand and the order of the talon. The opponent chooses from their own cards and the number
left to them, and each of our discards meets every world, so that no choice sees a hidden card.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cards.decks import PIQUET, Hand
from cards.piquet.arrays import Masks, deal_from, from_masks, to_masks
from cards.piquet.deal import ELDERS_SHARE, NET_OF_RESULT, PIQUE_BONUS, SEATS, TALON, Declared, Seat, declare_both
from cards.piquet.declarations import opposing_hands
from cards.piquet.exchange import policy
from cards.piquet.exchange.network import Values, Weights, stored
from cards.piquet.exchange.play import estimated_play, solved_play
from cards.piquet.scoring import CATEGORIES, HAND_SIZE, claims

PLAY_TABLE, POLICY_TABLE = "piquet-play", "piquet-policy"
# Elder is e times less likely to take a number of cards for each so many points that it costs.
ELDERS_LATITUDE = 1.5

Networks = dict[str, Weights]  # "play", each seat's policy, and "taken": what each number of cards is worth to elder


def stored_networks() -> Networks:
    return stored(PLAY_TABLE) | stored(POLICY_TABLE)


def random_opponents(hands: Masks, rng: np.random.Generator) -> Masks:
    return to_masks(deal_from(~from_masks(hands), HAND_SIZE, rng))


def unannounced_opponents(hand: Hand) -> Masks:
    """Every opposing hand without carte blanche, which is announced at once. Against all twelve courts, each has it."""
    others = opposing_hands(hand)
    has_a_court = claims(others).carte_blanche == 0
    return to_masks(others[has_a_court] if has_a_court.any() else others)


def likely_elders(networks: Networks, hand: Hand, left: int) -> tuple[Masks, NDArray[np.float64]]:
    """Every hand that elder could have been dealt, and its chance, given that `left` cards were left."""
    elders = unannounced_opponents(hand)
    nothing = np.zeros((len(elders), 1), np.int64)
    worth = [policy.values_of(networks["taken"], elders, nothing, taken) for taken in range(1, ELDERS_SHARE + 1)]
    liking = np.exp((worth - np.max(worth, axis=0))[..., 0] / ELDERS_LATITUDE, dtype=np.float64)
    chances = liking[TALON - left - 1] / liking.sum(axis=0)
    return elders, chances / chances.sum()


def shuffled_talons(dealt: Masks, rng: np.random.Generator) -> Masks:
    """Row n has the top n cards of each talon, which holds the cards not `dealt`."""
    cards, rest = np.zeros((TALON + 1, len(dealt)), np.int64), PIQUET.full & ~dealt
    for row in cards[1:]:
        row[:] = rest & -rest
        rest = rest ^ row
    cards[1:] = rng.permuted(cards[1:], axis=0)
    return cards.cumsum(axis=0)


def exchanged(hands: Masks, discards: Masks, talons: Masks, gone: int | Masks) -> Masks:
    """The hands after their exchange, from talons of which so many cards are `gone` already."""
    worlds = np.arange(talons.shape[1])
    return (hands ^ discards) | (talons[gone + np.bitwise_count(discards), worlds] ^ talons[gone, worlds])


@dataclass(frozen=True)
class Endings:
    """The hands after the exchange, elder's first, with a row for each of our discards and a column for each world."""

    seat: Seat
    held: tuple[Masks, Masks]
    declared: Declared

    @property
    def _sign(self) -> int:
        return 1 if self.seat == "elder" else -1

    @property
    def ours_and_theirs(self) -> tuple[Masks, Masks]:
        return self.held if self.seat == "elder" else (self.held[1], self.held[0])

    def estimated(self, networks: Networks) -> Values:
        """Our net points, with the play estimated."""
        play = estimated_play(networks["play"], *self.held, self.declared.pique_streak)
        return self._sign * (self.declared.net + play)

    def solved(self) -> tuple[Masks, dict[str, NDArray[np.bool_]]]:
        """Our net points with the play solved, and where we score each thing that there is to score."""
        results, piques = solved_play(*self.held, self.declared.pique_streak)
        us = SEATS.index(self.seat)
        ours, theirs = self.declared.claims[us], self.declared.claims[1 - us]
        tricks = HAND_SIZE - results // 2 if us else results // 2
        scored = {category: ours.strengths[category] > theirs.strengths[category] for category in CATEGORIES} | {
            "cards": 2 * tricks > HAND_SIZE,
            "capot": tricks == HAND_SIZE,
            "pique": piques & (self.seat == "elder"),
            "repique": self.declared.repiques[us],
            "repique_against": self.declared.repiques[1 - us],
        }
        return self._sign * (self.declared.net + NET_OF_RESULT[results] + PIQUE_BONUS * piques), scored


def endings(
    networks: Networks, seat: Seat, left: int, hands: Masks, discards: Masks, opponents: Masks, rng: np.random.Generator
) -> Endings:
    """Shuffle a talon for each of `opponents`, and let both players exchange.

    `discards` has a row for each choice. It and `hands` are either the same in all worlds, or have a column for each.
    """
    talons = shuffled_talons(hands | opponents, rng)
    if seat == "elder":
        taken = np.bitwise_count(discards).astype(np.int64)
        choices = policy.choices_up_to(networks["younger"], opponents, TALON - int(taken.min()))
        replies = choices[TALON - taken, np.arange(len(opponents))]
        dealt = hands, opponents
        held = exchanged(hands, discards, talons, 0), exchanged(opponents, replies, talons, taken)
    else:
        elders = exchanged(opponents, policy.best_discards(networks["elder"], opponents, TALON - left)[0], talons, 0)
        youngers = exchanged(hands, discards, talons, TALON - left)
        dealt = opponents, hands
        held = np.tile(elders, (len(youngers), 1)), youngers
    return Endings(seat, held, declare_both(dealt, held))
