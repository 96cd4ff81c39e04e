"""Drawing worlds: deals of the unseen cards that agree with a position.

A world's chance is the product of one weight for each unseen hand (see `beliefs`). Summing those products
over every way to split the cards takes a few hundredths of a second, and worlds are then drawn exactly:
none is rejected and all count alike, however strange the history.

Here a *subset* is a bit set over the position's unseen cards, of which there are 18 at most.
"""

from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from cards.decks import cards_of
from cards.euchre.advice.beliefs import ActionChances, Floats, Guesses, Ints, guesses_at, seats_as_read
from cards.euchre.game.deal import Records, as_records
from cards.euchre.game.position import Position
from cards.euchre.game.rules import NO_CARD
from cards.euchre.game.unseen import is_plain_shuffle, kept_from_kitty
from cards.jit import kernel


@cache
def _subsets(cards: int, size: int) -> Ints:
    return np.flatnonzero(np.bitwise_count(np.arange(1 << cards)) == size)


@kernel()
def _scan_splits(
    wholes: Ints, patterns: Ints, part_weights: Floats, rest_weights: Floats, spread: Ints, limits: Floats, parts: Ints
) -> None:
    """Add up the weights of each whole's splits until they pass its limit. Leave the sum there, and the last part."""
    for index in range(len(wholes)):
        whole = waiting = wholes[index]
        for half in range(0, 64, 32):  # what each five bits of a pattern stand for
            for size in range(5):
                card = waiting & -waiting
                waiting ^= card
                for low in range(1 << size):
                    spread[half + (1 << size) + low] = spread[half + low] | card
        total, limit, part = 0.0, limits[index], 0
        for place in range(len(patterns)):
            part = spread[patterns[place] & 31] | spread[32 + (patterns[place] >> 5 & 31)]
            total += part_weights[np.uint64(part)] * rest_weights[np.uint64(whole ^ part)]
            if total > limit:
                break
        limits[index], parts[index] = total, part


class _Split:
    """The ways to cut subsets of one size in two, each weighted by the product of its two sides' weights."""

    def __init__(self, wholes: Ints, part_size: int, part_weights: Floats, rest_weights: Floats) -> None:
        self._wholes = wholes
        self._terms = (_subsets(int(wholes[0]).bit_count(), part_size), part_weights, rest_weights)
        self.totals = np.full(len(wholes), np.inf)
        self._scan(wholes, self.totals)

    def _scan(self, wholes: Ints, limits: Floats) -> Ints:
        parts = np.empty_like(wholes)
        _scan_splits(wholes, *self._terms, np.zeros(64, np.int64), limits, parts)
        return parts

    def draw(self, rows: Ints, rng: np.random.Generator) -> tuple[Ints, Ints]:
        """A part, and the rest, of each of these wholes."""
        parts = self._scan(self._wholes[rows], self.totals[rows] * rng.random(len(rows)))
        return parts, self._wholes[rows] ^ parts


class Worlds:
    """The worlds of one position. Without `action_chances` they are equally likely, as open hands have them."""

    def __init__(self, position: Position, action_chances: ActionChances | None = None) -> None:
        self._position = position
        self._base = as_records(position.deal)
        self._seats = seats_as_read(position, action_chances)
        self._needs = {seat: each.missing for seat, each in self._seats.items()}
        self._cards = 1 << np.array(cards_of(position.unseen), np.int64)
        self._guesses: dict[int, Guesses] = {}
        if self._needs and (not is_plain_shuffle(position) or (action_chances and position.actions)):
            self._prepare(action_chances)

    def _prepare(self, action_chances: ActionChances | None) -> None:
        unseen = len(self._cards)
        hand_of_subset = np.zeros(1, np.int64)
        for card in self._cards:
            hand_of_subset = np.concatenate([hand_of_subset, hand_of_subset | card])
        weights = np.zeros((3, 1 << unseen))
        for row, (seat, each) in enumerate(self._seats.items()):
            subsets = _subsets(unseen, each.missing)
            self._guesses[seat] = guesses_at(each, self._position, hand_of_subset[subsets], action_chances)
            weights[row, subsets] = self._guesses[seat].weights.sum(axis=1)
        kitties = (hand_of_subset & kept_from_kitty(self._position) == 0).astype(float)
        first, second, third = self._needs.values()
        unions = _subsets(unseen, first + second)
        self._two_hands = _Split(unions, first, weights[0], weights[1])
        self._hand_and_kitty = _Split(unions ^ (1 << unseen) - 1, third, weights[2], kitties)
        self._cumulative = np.cumsum(self._two_hands.totals * self._hand_and_kitty.totals)

    @property
    def mean_weight(self) -> float:
        """Over all deals of the unseen cards: the chance that the others would have acted as they did."""
        if not self._guesses:
            return 1.0
        unseen, deals = len(self._cards), 1
        for need in self._needs.values():
            unseen, deals = unseen - need, deals * comb(unseen, need)
        return float(self._cumulative[-1] / deals)

    def draw(self, count: int, seed: int) -> Records:
        """Deals as they stand now, with every hand filled in."""
        worlds, rng = np.repeat(self._base, count), np.random.default_rng(seed)
        if self._guesses:
            self._deal_by_weight(worlds, rng)
        elif self._needs:
            self._deal_evenly(worlds, rng)
        return worlds

    def _deal_evenly(self, worlds: Records, rng: np.random.Generator) -> None:
        """The same draw where all the weights are equal: a shuffle."""
        cards = self._position.in_play(self._cards)
        decks = rng.permuted(np.broadcast_to(cards, (len(worlds), len(self._cards))), axis=1)
        start = 0
        for seat, need in self._needs.items():
            worlds["hands"][:, seat] |= np.einsum("ij->i", decks[:, start : start + need])
            start += need

    def _deal_by_weight(self, worlds: Records, rng: np.random.Generator) -> None:
        unions = np.searchsorted(self._cumulative, self._cumulative[-1] * rng.random(len(worlds)), side="right")
        subsets = (*self._two_hands.draw(unions, rng), self._hand_and_kitty.draw(unions, rng)[0])
        for (seat, need), drawn in zip(self._needs.items(), subsets, strict=True):
            give_guesses(
                worlds, seat, self._guesses[seat], np.searchsorted(_subsets(len(self._cards), need), drawn), rng
            )


def give_guesses(worlds: Records, seat: int, guesses: Guesses, rows: Ints, rng: np.random.Generator) -> None:
    """Put one row of `guesses` in each world's hand, with a discard drawn by weight if it was unseen."""
    worlds["hands"][:, seat] |= guesses.held[rows]
    if guesses.discards[0, 0] != NO_CARD:
        running = np.cumsum(guesses.weights[rows], axis=1)
        columns = np.argmax(running > running[:, -1:] * rng.random((len(worlds), 1)), axis=1)
        worlds["discard"] = guesses.discards[rows, columns]
        worlds["hands"][:, seat] &= ~(1 << worlds["discard"])


def holder_counts(worlds: Records) -> NDArray[np.int64]:
    """For each seat (rows) and card number, the worlds in which the seat holds the card."""
    return (worlds["hands"][:, :, None] >> np.arange(32) & 1).sum(axis=0)
