"""A point count, and the bids that it makes. The fit, the match and the advice all bid through `verdicts`."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.deal import Records
from cards.euchre.game.rules import (
    DEALER,
    JACK,
    LAST_TURN,
    PASS,
    RANKED_ACES,
    RIGHT_BOWER,
    ROUND_TWO,
    TRUMPS,
    ranked,
    suit_cards,
)

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# Those that the fit chooses from, and that a player's own count may use. A trump counts once; the rest add up.
TERMS = {
    "right_bower": "Right bower",
    "left_bower": "Left bower",
    "trump_ace": "Ace of trumps",
    "trump_king": "King of trumps",
    "trump_queen": "Queen of trumps",
    "trump": "Each other trump",
    "side_ace": "Each side ace",
    "side_king": "Each side king",
    "void": "Each void, with two trumps or more",
    "ace_or_void": "Each side ace or void, with two trumps or more",
    "strong_ace": "Extra for each side ace, with three trumps or more",
    "same_colour": "In round one, each side card of the same colour as trumps",
    "other_jack": "Each jack of the other colour",
    "weak_jack": "Each jack of the other colour, with under three trumps",
}
NAMED_TRUMPS = tuple(TERMS)[: tuple(TERMS).index("trump")]  # from the highest down
# Each round has two kinds of call, and then going alone.
THRESHOLDS = {
    "order": "Order up",
    "order_jack": "Order up a jack",
    "alone_one": "Go alone in round one",
    "next": "Call next",
    "cross": "Cross",
    "alone_two": "Go alone in round two",
}
CALLS = ALONE = 2
_OTHER_JACKS = 1 << 16 + JACK | 1 << 24 + JACK


@dataclass(frozen=True)
class Count:
    terms: tuple[tuple[str, float], ...]  # a trump that is left out counts as any other; anything else, nothing
    thresholds: tuple[tuple[float, ...], ...]  # for each of THRESHOLDS, and each seat; infinity for never

    @classmethod
    def of(cls, terms: dict[str, float], by_turn: Floats) -> "Count":
        rows = by_turn.reshape(2, 4, -1).transpose(0, 2, 1).reshape(-1, 4)
        return cls(tuple((term, terms[term]) for term in TERMS if term in terms), tuple(map(tuple, rows.tolist())))

    def points(self, term: str) -> float:
        terms = dict(self.terms)
        return terms.get(term, terms.get("trump", 0) if term in NAMED_TRUMPS else 0)

    @property
    def weights(self) -> Floats:
        return np.array([self.points(term) for term in TERMS], float)

    @property
    def by_turn(self) -> Floats:
        """For each turn of the bidding, what its two kinds of call and going alone take."""
        return np.array(self.thresholds, float).reshape(2, -1, 4).transpose(0, 2, 1).reshape(LAST_TURN + 1, -1)


def is_forced(threshold: str, seat: int, stick: bool) -> bool:
    """A stuck dealer calls on any count, so those numbers mean nothing."""
    return stick and seat == DEALER and threshold in ("next", "cross")


def _holdings(cards: Any, is_round_one: Flags, will_discard: Flags) -> Ints:
    """How many of each of TERMS (columns) each ranked hand has. A discard voids a suit if that costs no ace."""
    suits = np.array([cards & suit_cards(suit) for suit in (1, 2, 3)])
    can_void = will_discard & ((np.bitwise_count(suits) == 1) & (suits & RANKED_ACES == 0)).any(axis=0)
    voids = (suits == 0).sum(axis=0) + can_void
    trumps, aces, jacks = (np.bitwise_count(cards & these) for these in (TRUMPS, RANKED_ACES, _OTHER_JACKS))
    held = {name: cards >> RIGHT_BOWER - place & 1 for place, name in enumerate(NAMED_TRUMPS)} | {
        "trump": np.bitwise_count(cards & 0b11),
        "side_ace": aces,
        "side_king": np.bitwise_count(cards & RANKED_ACES >> 1),
        "void": voids * (trumps >= 2),
        "ace_or_void": (aces + voids) * (trumps >= 2),
        "strong_ace": aces * (trumps >= 3),
        "same_colour": np.bitwise_count(suits[0]) * is_round_one,
        "other_jack": jacks,
        "weak_jack": jacks * (trumps < 3),
    }
    return np.column_stack([held[term] for term in TERMS])


class Hands(NamedTuple):
    """Hands that are to bid. The second axis is the suit, by its place: the up-card's, next, and the other two."""

    holdings: Ints  # of each of TERMS, were that suit trumps
    may_name: Flags
    suits: Ints
    jack_is_up: Flags

    @classmethod
    def of(cls, states: Records, legal: Ints) -> "Hands":
        index, up, is_round_one = np.arange(len(states)), states["up"], states["turn"] < ROUND_TWO
        picks_up = is_round_one & (states["seat"] == DEALER)
        cards = states["hands"][index, states["seat"]] | picks_up.astype(np.int64) << up
        by_suit = np.stack([_holdings(ranked(cards, trump), is_round_one, picks_up) for trump in range(4)], axis=1)
        suits = (up >> 3)[:, None] ^ np.arange(4)
        suits[:, 2:].sort()
        return cls(by_suit[index[:, None], suits], legal[:, None] >> 1 + 2 * suits & 0b11 != 0, suits, up & 7 == JACK)

    def held(self, term: str) -> Ints:
        """For each hand and suit."""
        return self.holdings[..., list(TERMS).index(term)]

    @property
    def trumps(self) -> Ints:
        return self.holdings[..., : len(NAMED_TRUMPS) + 1].sum(axis=-1)


class Prospects(NamedTuple):
    """The second axis is the round's kind of call."""

    counts: Floats  # minus infinity where that call is not open
    suits: Ints


def prospects(hands: Hands, weights: Floats) -> Prospects:
    up, next_suit, one, other = np.where(hands.may_name, np.round(hands.holdings @ weights, 6), -np.inf).T
    orders, suits = hands.may_name[:, 0], hands.suits.T
    counts = np.where(orders & ~hands.jack_is_up, up, next_suit), np.where(orders & hands.jack_is_up, up, one)
    crossing = np.where(other > one, suits[3], suits[2])
    return Prospects(
        np.column_stack([counts[0], np.maximum(counts[1], other)]),
        np.column_stack([np.where(orders, suits[0], suits[1]), np.where(orders, suits[0], crossing)]),
    )


class Verdicts(NamedTuple):
    kind: Ints  # of the call that is made; for a pass, the first
    calls: Flags
    alone: Flags


def verdicts(counts: Floats, thresholds: Floats, is_stuck: Flags) -> Verdicts:
    """Make the call that counts most of those that reach their number. `thresholds` has rows of `Count.by_turn`."""
    reaching = np.where((counts >= thresholds[..., :CALLS]) | is_stuck[..., None], counts, -np.inf)
    highest = np.maximum(reaching[..., 0], reaching[..., 1])
    return Verdicts((highest > reaching[..., 0]).astype(int), np.isfinite(highest), highest >= thresholds[..., ALONE])


def bids_by(count: Count, states: Records, legal: Ints) -> Ints:
    """Where a house rule forbids or demands going alone, the same suit is named the other way."""
    counts, suits = prospects(Hands.of(states, legal), count.weights)
    kind, calls, alone = verdicts(counts, count.by_turn[states["turn"]], legal >> PASS & 1 == 0)
    together = 1 + 2 * suits[np.arange(len(states)), kind]
    is_legal = legal >> together + alone & 1 == 1
    return np.where(calls, together + (alone == is_legal), PASS)
