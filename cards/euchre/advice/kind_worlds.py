"""Drawing a hand of a kind together with the other three, each world as often as it reaches the position.

Summing over every split, as `worlds` does, would take as long for each hand of the kind. So the own hand and the most
telling other one are drawn by weight, the last two are dealt evenly, and the world is kept by their weights.
"""

import numpy as np

from cards.decks import cards_of
from cards.errors import InputError
from cards.euchre.advice.beliefs import ActionChances, Guesses, Ints, guesses_at, seats_as_read
from cards.euchre.advice.worlds import give_guesses
from cards.euchre.game.deal import Records, as_records
from cards.euchre.game.kinds import Kind

_TRIES_AT_ONCE, _MOST_ROUNDS = 2_000, 200


def _hands_among(cards: int, size: int) -> Ints:
    """In rising order."""
    by_size = [np.zeros(int(count == 0), np.int64) for count in range(size + 1)]
    for card in cards_of(cards):
        by_size[1:] = [np.concatenate([by_size[n + 1], by_size[n] | 1 << card]) for n in range(size)]
    return by_size[size]


class KindWorlds:
    def __init__(self, kind: Kind, action_chances: ActionChances | None) -> None:
        """Without `action_chances`, all worlds that break no rule are equally likely."""
        public = kind.public
        self._seat, self._base, self._unnamed = public.seat, as_records(public.deal), public.unseen & ~kind.named
        seats = seats_as_read(public, action_chances)
        self._needs = [each.missing for each in seats.values()]

        def guesses(seat: int) -> Guesses:
            dealt = np.array(kind.hands) if seat == public.seat else _hands_among(self._unnamed, self._needs[seat])
            return guesses_at(seats[seat], public, dealt, action_chances)

        self._guesses = list(map(guesses, range(4)))
        weights = [each.weights.sum(axis=1) for each in self._guesses]
        if not all(each.any() for each in weights):
            raise InputError("No hand of that kind could have come to this position without breaking a rule.")
        self._weights = [each / each.max() for each in weights]
        self._running = [np.cumsum(each) for each in weights]
        self._others = sorted(set(range(4)) - {public.seat}, key=lambda seat: self._weights[seat].mean())

    def _by_weight(self, seat: int, rng: np.random.Generator) -> Ints:
        return np.searchsorted(self._running[seat], self._running[seat][-1] * rng.random(_TRIES_AT_ONCE), side="right")

    def _kept_tries(self, rng: np.random.Generator) -> Ints:
        """For each, the row of every seat's guesses."""
        telling, *last_two = self._others
        rows = np.zeros((_TRIES_AT_ONCE, 4), np.int64)
        rows[:, self._seat], rows[:, telling] = self._by_weight(self._seat, rng), self._by_weight(telling, rng)
        own, other = (self._guesses[seat].dealt[rows[:, seat]] for seat in (self._seat, telling))
        rows, taken = rows[own & other == 0], (own | other)[own & other == 0]
        cards = 1 << np.array(cards_of(self._unnamed))
        decks = cards[np.argsort(rng.random((len(rows), len(cards))) + (taken[:, None] & cards != 0))]
        weights = np.ones(len(rows))
        for seat, hands in zip(last_two, np.split(decks, [self._needs[last_two[0]]], axis=1), strict=True):
            rows[:, seat] = np.searchsorted(self._guesses[seat].dealt, hands[:, : self._needs[seat]].sum(axis=1))
            weights *= self._weights[seat][rows[:, seat]]
        return rows[rng.random(len(rows)) < weights]

    def draw(self, count: int, seed: int) -> tuple[Records, Ints]:
        """The worlds, and the place of each one's hand in the kind."""
        rng, found = np.random.default_rng(seed), [np.zeros((0, 4), np.int64)]
        while sum(map(len, found)) < count and len(found) <= _MOST_ROUNDS:
            found.append(self._kept_tries(rng))
        rows = np.concatenate(found)[:count]
        if not len(rows):
            raise InputError("These bids and cards come too seldom to value a kind of hand. Name each card.")
        worlds = np.repeat(self._base, len(rows))
        for seat, guesses in enumerate(self._guesses):
            give_guesses(worlds, seat, guesses, rows[:, seat], rng)
        return worlds, rows[:, self._seat]
