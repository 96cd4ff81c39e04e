"""One hand's declarations, against every hand that the opponent could hold."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from cards.decks import PIQUET, RANK_NAMES, SUIT_NAMES, Hand, cards_of, hand_of
from cards.piquet import scoring
from cards.piquet.arrays import Hands, as_array
from cards.piquet.classes import RANKS
from cards.piquet.scoring import CATEGORIES, HAND_SIZE

SEQUENCE_NAMES = {3: "tierce", 4: "quart", 5: "quint", 6: "sixième", 7: "septième", 8: "huitième"}
SET_NAMES = {3: "trio", 4: "quatorze"}


@dataclass(frozen=True)
class Declaration:
    held: tuple[str, ...]  # in players' words, the best first
    score: int  # all that the hand scores in this category if it is good
    good: float  # the chance that it beats a random opposing hand
    equal: float  # the chance that neither scores


@dataclass(frozen=True)
class Declarations:
    carte_blanche: int  # its score, or 0
    point: Declaration
    sequence: Declaration
    set: Declaration
    repique: float  # the chance of making one
    repique_against: float  # the chance of suffering one
    net_scores: tuple[tuple[int, int], ...]  # (own score less the opponent's, opposing hands), repiques included

    @property
    def opposing_hands(self) -> int:
        return sum(hands for _, hands in self.net_scores)

    @property
    def mean_net(self) -> float:
        return sum(net * hands for net, hands in self.net_scores) / self.opposing_hands

    @property
    def ahead(self) -> float:
        """The chance of scoring more than the opponent."""
        return sum(hands for net, hands in self.net_scores if net > 0) / self.opposing_hands

    @property
    def by_category(self) -> dict[str, Declaration]:
        return {category: getattr(self, category) for category in CATEGORIES}


def lowest_of(cards: Hand, hand: Hand, count: int) -> Hand:
    """The lowest so many of some `cards` of a hand, and of equal ranks those of its shortest suits."""
    lengths = [holding.bit_count() for holding in PIQUET.holdings(hand)]
    return hand_of(sorted(cards_of(cards), key=lambda card: (card % RANKS, lengths[card // RANKS]))[:count])


def lowest_cards(hand: Hand) -> Hand:
    """The cards past twelve, by default."""
    return lowest_of(hand, hand, hand.bit_count() - HAND_SIZE)


@cache
def _choices(unseen: int) -> NDArray[np.uint32]:
    """Each way to choose 12 of so many cards, as a bit set."""
    subsets = np.arange(2**unseen, dtype=np.uint32)
    return subsets[np.bitwise_count(subsets) == HAND_SIZE]


def opposing_hands(seen: Hand) -> Hands:
    """Every hand that the other cards make."""
    suits, choices = [], _choices(len(PIQUET.cards) - seen.bit_count())
    for unseen in PIQUET.holdings(PIQUET.full & ~seen):
        subsets = np.array([holding for holding in range(2**RANKS) if holding & ~unseen == 0], np.uint8)
        suits.append(subsets.take(choices & (len(subsets) - 1)))
        choices = choices >> np.uint32(unseen.bit_count())
    return np.array(suits).T


def _claims(hand: Hand, aside: Hand) -> scoring.Claims:
    """Carte blanche is judged as dealt. Which twelve of sixteen those were is unknown, so all sixteen must be blank."""
    return scoring.claims(as_array(hand), dealt=as_array(hand | aside))


def opponents_with_net(hand: Hand, net: int, count: int, aside: Hand = 0) -> list[Hand]:
    """Up to `count` of the opposing hands that leave `hand` with this net score, spread over all of them."""
    others = opposing_hands(hand | aside)
    found = others[scoring.net_score(_claims(hand, aside), scoring.claims(others)) == net]
    return [PIQUET.from_holdings(row) for row in found[:: max(len(found) // count, 1)][:count].tolist()]


def rank_name(rank: int) -> str:
    return RANK_NAMES.get(PIQUET.ranks[rank], PIQUET.ranks[rank])


def held_in_words(hand: Hand) -> dict[str, tuple[str, ...]]:
    suits = dict(zip(SUIT_NAMES.values(), PIQUET.holdings(hand), strict=True))
    cards, pips, name = max((holding.bit_count(), scoring.pips(holding), name) for name, holding in suits.items())
    sequences = [(*run, suit) for suit, holding in suits.items() for run in scoring.sequences(holding)]
    sets = [(sum(holding >> rank & 1 for holding in suits.values()), rank) for rank in scoring.SET_RANKS]
    return {
        "point": (f"{cards} {name}, {pips} pips",),
        "sequence": tuple(
            f"{SEQUENCE_NAMES[length]}, {rank_name(rank)} to {rank_name(rank - length + 1)} of {suit}"
            for length, rank, suit in sorted(sequences, reverse=True)
        ),
        "set": tuple(
            f"{SET_NAMES[size]} of {rank_name(rank)}s" for size, rank in sorted(sets)[::-1] if size in SET_NAMES
        ),
    }


def declare(hand: Hand, aside: Hand = 0) -> Declarations:
    """The exact prospects of twelve cards, against an opponent who holds none of those set `aside`."""
    own, others = _claims(hand, aside), scoring.claims(opposing_hands(hand | aside))
    categories = {
        category: Declaration(
            held,
            int(own.scores[category][0]),
            float(np.mean(own.strengths[category] > others.strengths[category])),
            float(np.mean(own.strengths[category] == others.strengths[category])),
        )
        for category, held in held_in_words(hand).items()
    }
    scored, repique = scoring.score_against(own, others)
    conceded, repique_against = scoring.score_against(others, own)
    nets, counts = np.unique(scored - conceded, return_counts=True)
    return Declarations(
        carte_blanche=int(own.carte_blanche[0]),
        repique=float(repique.mean()),
        repique_against=float(repique_against.mean()),
        net_scores=tuple(zip(nets.tolist(), counts.tolist(), strict=True)),
        **categories,
    )
