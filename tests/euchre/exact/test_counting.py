from math import comb
from random import Random

import numpy as np
import pytest

from cards.euchre.advice.sampling import Trials
from cards.euchre.exact import blocks
from cards.euchre.exact.blocks import LANE, Side, blocks_of, lanes
from cards.euchre.exact.counting import Census
from cards.euchre.exact.evaluation import counting_job, has_many_worlds
from cards.euchre.game.deal import BIDDING, as_records
from cards.euchre.game.house_rules import STUDY_RULES, Rules, every_setting
from cards.euchre.game.outcomes import POINTS
from cards.euchre.game.rules import ranked
from cards.euchre.text.reading import read_position
from cards.work.jobs import complete_here
from cards.work.runs import complete
from tests.euchre.deals import random_history
from tests.euchre.exact import one_by_one

WORLDS = 617_512_896
# The points over all worlds of a pass and of a pickup, by the C prototype.
TOTALS = {
    "JcTsAsAhTd": (-739_229_949, 1_190_670_442),
    "9hTh9dTdQd": (-994_142_361, -618_252_692),
    "9cTcQcKcAc": (-798_112_948, -514_181_116),
    "JcQcJhAh9d": (-125_799_119, 555_128_352),
    "9cQcAcJdJh": (150_953_699, -372_710_358),
    "JcJhJdAhAd": (446_405_379, 753_511_808),
}
EACH_SETTING = pytest.mark.parametrize("rules", every_setting(), ids=lambda rules: str(rules.flags))


def census_of(position):
    actions = Trials(position, "open").actions
    return Census(position, actions), actions


def worlds_in(position):
    found = blocks_of(position)
    return sum(rows.weight * columns.weight for rows, columns in found)


def views(rng, rules):
    """Positions of random deals, mostly as the seat to act sees them."""
    while True:
        position, _ = rng.choice(list(random_history(rng, rules)))
        position = position.seen_by(position.seat if rng.random() < 0.7 else rng.randrange(4))
        if has_many_worlds(position):
            yield position


def assert_agrees_with_every_world(position):
    census, actions = census_of(position)
    expected = one_by_one.counts(one_by_one.every_world(position), position, actions)
    assert complete_here(counting_job(census)).tolist() == expected, position


@pytest.mark.parametrize(
    "hand", [pytest.param(hand, marks=[pytest.mark.slow] * (hand != "JcJhJdAhAd")) for hand in TOTALS]
)
def test_the_totals_over_all_worlds(hand):
    counts = complete(counting_job(census_of(read_position(f"{hand}|Js|PPP", STUDY_RULES))[0]))
    assert counts.sum(axis=1).tolist() == [WORLDS] * 3
    assert tuple(counts[:2] @ POINTS) == TOTALS[hand]


@EACH_SETTING
def test_late_positions_agree_with_every_world_solved_by_itself(rules):
    late = (position for position in views(Random(rules.flags), rules) if position.unseen.bit_count() <= 12)
    alone = rules.loner_lead or rules.lone_euchre == 3
    fitting = (position for position in late if (position.sitting_out is not None) == alone)
    assert_agrees_with_every_world(next(position for position in fitting if 100 <= worlds_in(position) <= 20_000))


@pytest.mark.parametrize(
    ("text", "must_hold"),
    [
        ("AsKs9cTh9h|9s|PPPT|?|AsTsQsAd|KsJcAhQd|TcQcKc9c", False),  # the dealer has no trump, so it was the up-card
        ("AcKc9cTh9h|9s|PPPT|?|AcTcQc9s|AdThKdQd|Td9h9dJd", False),  # the up-card is played
        ("AcKc9cTh9h|9s|PPPT|?|AcTcQcAd|KcQdKdTd|9hQhKhAh", False),  # it is still held
        ("AcKc9cTh9h|9s|PPPT|?|AcTcQcAd|KcQdKdTd|9hQhKhAh", True),  # and the dealer's own trump may be the discard
    ],
)
def test_an_unseen_discard(text, must_hold):
    assert_agrees_with_every_world(read_position(f"1:{text}", Rules(must_hold=must_hold)))


def some_of(side, rng):
    """A few halves with the same suit lengths, so that proofs are shared among them."""

    def few(holdings):
        kept = sorted(rng.sample(range(len(holdings.cards)), min(5, len(holdings.cards))))
        return holdings._replace(cards=holdings.cards[kept], weights=holdings.weights[kept])

    return Side(side.colour, [tuple(map(few, rng.choice(side.pairs))) for _ in range(2)])


def dealt_out(position, block):
    rows, columns = (side.listed() for side in block)
    worlds = np.repeat(as_records(position.deal), len(rows.cards) * len(columns.cards))
    for lane, seat in enumerate(each.seat for each in lanes(position)):
        row, column = (((halves.cards >> LANE * lane) & 0xFFFF) << LANE * halves.colour for halves in (rows, columns))
        cards = np.add.outer(row, column).ravel()
        worlds["hands"][:, seat] |= cards if position.phase == BIDDING else ranked(cards, position.trump)
    return worlds, np.outer(rows.weights, columns.weights).ravel()


@EACH_SETTING
def test_bids_and_early_cards_agree_with_the_solver_on_part_of_a_block(rules):
    rng = Random(rules.flags)
    early = (position for position in views(rng, rules) if position.unseen.bit_count() >= 17)
    for bidding in (True, rng.random() < 0.5):
        position = next(position for position in early if (position.phase == BIDDING) == bidding)
        census, actions = census_of(position)
        census.blocks = [tuple(some_of(side, rng) for side in rng.choice(census.blocks))]
        worlds, weights = dealt_out(position, census.blocks[0])
        assert census.count(0).tolist() == one_by_one.counts(worlds, position, actions, weights), position


@pytest.mark.parametrize("text", ["AhTh9cQsKd|Qh|PP", "JcTsAsAhTd|Kc|PPPP"])
def test_holdings_that_are_kept_once_are_alike_under_every_trump_suit(text, monkeypatch):
    position = read_position(text)
    monkeypatch.setattr(blocks, "BLOCK_CELLS", WORLDS)
    merged, _ = census_of(position)
    monkeypatch.setattr(blocks, "_looks", lambda position, suit, owners: np.arange(4 ** len(owners)))
    apart, _ = census_of(position)
    cells = [[rows.size * columns.size for rows, columns in census.blocks] for census in (merged, apart)]
    block = min(range(len(merged.blocks)), key=lambda block: abs(cells[1][block] - 500_000))
    assert 2 * cells[0][block] < cells[1][block]
    assert merged.count(block).tolist() == apart.count(block).tolist()


@pytest.mark.parametrize(
    ("text", "worlds"),
    [
        ("9cTcQcKcAc|9s", WORLDS),
        ("KcTcAh9hQs|Td|PPPP", WORLDS),
        ("JcTsAsAhTd|Js|PPPT", WORLDS),
        ("QdAs9sKhTc|Kd|PPT|?", WORLDS * 5),  # the discard is any of the dealer's five
        ("AhTh9cQsKd|9h|PPPPD|AcKc", comb(16, 4) * comb(12, 4) * comb(8, 5)),
    ],
)
def test_the_blocks_hold_every_world(text, worlds):
    assert worlds_in(read_position(text)) == worlds


def test_neither_the_threads_nor_the_size_of_blocks_change_the_counts(monkeypatch):
    position = read_position("AhTh9cQsKd|9h|PPPPD|AcKc9cTc|AsTs")
    census, _ = census_of(position)
    counts = complete_here(counting_job(census))
    assert counts.sum(axis=1).tolist() == [worlds_in(position)] * len(counts)
    monkeypatch.setattr(blocks, "BLOCK_CELLS", 2_000)
    finer, _ = census_of(position)
    assert len(finer.blocks) > len(census.blocks)
    for threads in (1, 2, 7):
        assert complete(counting_job(finer), threads).tolist() == counts.tolist()
