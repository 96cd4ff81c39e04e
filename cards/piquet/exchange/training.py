"""Fitting the estimate of the play to the solver, and the exchange policies to each other."""

from functools import partial

import numpy as np
import pandas as pd

from cards.piquet.arrays import Masks, deal, to_masks
from cards.piquet.deal import ELDERS_SHARE, NET_OF_RESULT, SEATS, Seat, most_exchanged
from cards.piquet.exchange import network, policy
from cards.piquet.exchange.play import play_cases
from cards.piquet.exchange.worlds import PLAY_TABLE, Networks, endings, exchanged, random_opponents, shuffled_talons
from cards.piquet.scoring import HAND_SIZE
from cards.piquet.solver import PATTERNS, best_results
from cards.stored.building import Workshop
from cards.work.jobs import stream_seed

SEED = 1
PLAY_PARTS, DEALS_A_PART = 60, 10_000
ROUND_PARTS, HANDS_A_PART = (12, 48, 144), 250  # for each seat
WORLDS, DISCARDS = 32, 32  # for each hand
_PASSES = 6
_TAKEN_HANDS = 60_000
# By turns, the fewest cards that elder tries to take, and the cards left to younger: mostly the usual case.
_FEWEST_TAKEN, _LEFT = (5, 4, 5, 3, 5, 1), (3, 4, 3, 5, 3, 7)
_CURIOSITY = np.geomspace(0.3, 12, DISCARDS)  # in points: how far each try may stray from the favourite


def _rng(*stream: int | str) -> np.random.Generator:
    return np.random.default_rng(stream_seed(SEED, "piquet-training", *stream))


def random_hands(count: int, rng: np.random.Generator) -> Masks:
    return to_masks(deal(count, HAND_SIZE, rng))


def _rough_discards(hands: Masks, size: int, rng: np.random.Generator) -> Masks:
    """Low cards of short suits, more or less: enough to give the play's lessons the look of real hands."""
    held = (hands[:, None] >> np.arange(32) & 1).reshape(-1, 4, 8)
    worth = np.arange(8) + held.sum(axis=2, keepdims=True) + rng.normal(0, 2, held.shape)
    return (1 << np.where(held, worth, np.inf).reshape(-1, 32).argsort(axis=1)[:, :size]).sum(axis=1)


def solved_deals(part: int) -> pd.DataFrame:
    rng = _rng("play", part)
    elders = random_hands(DEALS_A_PART, rng)
    youngers = random_opponents(elders, rng)
    talons = shuffled_talons(elders | youngers, rng)
    elders = exchanged(elders, _rough_discards(elders, 5, rng), talons, 0)
    youngers = exchanged(youngers, _rough_discards(youngers, 3, rng), talons, 5)
    points = NET_OF_RESULT[best_results(elders, youngers, np.zeros_like(elders))]
    return pd.DataFrame({"elder": elders, "younger": youngers, "points": points.astype(np.float32)})


def build_play(workshop: Workshop) -> pd.DataFrame:
    deals, rng = workshop.in_parts(PLAY_PARTS, solved_deals), _rng("play")
    cases = play_cases(np.array(deals["elder"]), np.array(deals["younger"]))
    points = deals[["points"]].to_numpy()
    return network.as_table({"play": network.fit(network.untrained(PATTERNS, rng), cases[:, None], points, 12, rng)})


def tried_discards(networks: Networks, seat: Seat, round_number: int, part: int) -> pd.DataFrame:
    """Some discards from each of some hands, the policy's favourites most of all, and what they came to."""
    rng, turn = _rng(seat, round_number, part), part % len(_LEFT)
    hands, left = random_hands(HANDS_A_PART, rng), _LEFT[turn]
    sizes = range(_FEWEST_TAKEN[turn] if seat == "elder" else 1, most_exchanged(seat, left) + 1)
    legal = [policy.every_discard(hands, size) for size in sizes]
    by_size = [policy.values_of(networks[seat], hands, *each) for each in zip(legal, sizes, strict=True)]
    values = np.hstack([each - each.max(axis=1, keepdims=True) for each in by_size])  # every size gets its tries
    luck, rows, tries = rng.gumbel(size=values.shape).astype(np.float32), np.arange(len(hands)), []
    for curiosity in _CURIOSITY.tolist():
        tries.append((values + curiosity * luck).argmax(axis=1))
        values[rows, tries[-1]] = -np.inf
    discards = np.hstack(legal)[rows, np.array(tries)]
    each_world = hands.repeat(WORLDS)
    opponents = random_opponents(each_world, rng)
    points = endings(networks, seat, left, each_world, discards.repeat(WORLDS, axis=1), opponents, rng)
    means = points.estimated(networks).reshape(DISCARDS, -1, WORLDS).mean(axis=2)
    return pd.DataFrame({"hand": hands.repeat(DISCARDS), "discard": discards.T.ravel(), "points": means.T.ravel()})


def _fit_taken(elder: network.Weights) -> network.Weights:
    """What elder's best discard of each size is worth, from the hand alone, to weigh all hands at once."""
    rng, sizes = _rng("taken"), np.arange(1, ELDERS_SHARE + 1)
    hands = random_hands(_TAKEN_HANDS, rng)
    points = np.column_stack([policy.best_discards(elder, hands, size)[1] for size in sizes.tolist()])
    cases = policy.exchange_cases(hands[:, None], np.zeros(1, np.int64), sizes)
    return network.fit(network.untrained(policy.ROWS, rng), cases, points, 2 * _PASSES, rng)


def build_policy(workshop: Workshop) -> pd.DataFrame:
    networks = network.stored(PLAY_TABLE) | {seat: network.untrained(policy.ROWS, _rng(seat)) for seat in SEATS}
    for round_number, parts in enumerate(ROUND_PARTS):
        for seat in SEATS:
            stage = workshop.stage(f"{seat}-{round_number}")
            tried = stage.in_parts(parts, partial(tried_discards, networks, seat, round_number))
            hands, discards, points = (tried[name].to_numpy().reshape(-1, DISCARDS) for name in tried)
            cases = policy.exchange_cases(hands, discards, np.bitwise_count(discards).astype(np.int64))
            networks[seat] = network.fit(networks[seat], cases, points, _PASSES, _rng(seat, round_number))
    return network.as_table({seat: networks[seat] for seat in SEATS} | {"taken": _fit_taken(networks["elder"])})
