"""The networks' inputs, arithmetic and storage."""

from random import Random

import numpy as np
import pytest

from cards import TableError, euchre
from cards.decks import cards_of
from cards.euchre.game.deal import BIDDING, as_records, is_decided
from cards.euchre.player import bid_inputs, card_inputs, layout
from cards.euchre.player.legacy import first_release
from cards.euchre.player.network import (
    MOST_ACTIVE,
    aligned_zeros,
    card_value,
    forward_pass,
    network_type,
    take_in_situation,
)
from cards.euchre.player.policy import new_workspace
from cards.euchre.player.stakes import stored_stakes
from cards.euchre.player.storage import as_table, from_table
from cards.euchre.player.training.learning import for_play, untrained
from cards.euchre.player.valuing import OUTPUT_LAYOUT
from cards.euchre.player.view import real_choices
from cards.jit import jitable, kernel
from tests.commands import ROOT
from tests.euchre.deals import random_history


@jitable
def look(deal, card, workspace):
    if deal.phase == BIDDING:
        bid_inputs.look_at_bidding(deal, workspace)
    else:
        card_inputs.look_at_situation(deal, card_inputs.unseen_cards(deal), workspace)
        card_inputs.look_at_card(deal, card_inputs.unseen_cards(deal), card, workspace)


@pytest.mark.slow
def test_kernels_switch_on_the_inputs_that_plain_python_does():
    compiled_look = kernel()(look)
    for deal, card, stakes in decisions(10):
        plain, compiled = new_workspace(stakes), new_workspace(stakes)
        look(deal, card, plain)
        compiled_look(as_records(deal)[0], card, compiled)
        assert plain.tobytes() == compiled.tobytes()


def decisions(deals):
    rng = Random(1)
    for _ in range(deals):
        score = rng.choice([None, (rng.randrange(10), rng.randrange(10))])
        for position, _ in random_history(rng):
            if not is_decided(position.deal):
                card = rng.choice(cards_of(real_choices(position.deal)))
                yield position.deal, card, stored_stakes(position.rules, score, 0)


def test_every_input_stays_in_its_block_and_every_block_is_used(monkeypatch):
    rows, true_row = [], layout.row

    def watched_row(block, coordinates):
        assert len(block) == len(coordinates) + 1 and min(coordinates) >= 0
        rows.append((block[0], true_row(block, coordinates)))
        return rows[-1][1]

    for module in (layout, bid_inputs, card_inputs):
        monkeypatch.setattr(module, "row", watched_row)
    used = set()
    for deal, card, stakes in decisions(60):
        rows.clear()
        look(deal, card, workspace := new_workspace(stakes))
        inputs = bid_inputs.BID_LAYOUT if deal.phase == BIDDING else card_inputs.CARD_LAYOUT
        blocks = {block.start: block for block in inputs.rows.values()}
        assert all(row in blocks[start] for start, row in rows) and workspace.active <= MOST_ACTIVE
        used |= {(inputs, start) for start, _ in rows}
    assert len(used) == len(bid_inputs.BID_LAYOUT.rows) + len(card_inputs.CARD_LAYOUT.rows)


@kernel()
def compiled_passes(bids, cards, workspace):
    take_in_situation(cards, workspace)
    value = card_value(cards, workspace)
    forward_pass(bids, workspace)
    return value


def test_the_vector_sums_agree_with_plain_numpy():
    rng = np.random.default_rng(1)
    bids, cards = (aligned_zeros(1, network_type(200, *widths))[0] for widths in ((256, 96, 64), (128, 32, 1)))
    for network in (bids, cards):
        for layer in network.dtype.names:
            network[layer] = rng.normal(0, 50 if layer == "first" else 0.1, network[layer].shape)

    def last_layer(network, rows):
        second = network.first[rows].sum(axis=0).clip(0) @ network.second.astype(float) + network.second_bias
        return second.clip(0) @ network.last

    for active in (0, 1, 17, MOST_ACTIVE):
        workspace, rows = new_workspace(), rng.choice(200, active + 6, replace=False)
        workspace.inputs[:active], workspace.card_inputs, workspace.active = rows[:active], rows[active:], active
        assert compiled_passes(bids, cards, workspace) == pytest.approx(last_layer(cards, rows), rel=1e-3, abs=1e-2)
        assert workspace.outputs == pytest.approx(last_layer(bids, rows[:active]) + bids.last_bias, rel=1e-3, abs=1e-2)


@pytest.mark.parametrize("widths", [(200, 96, 64), (256, 90, 64), (256, 96, 40), (1024, 96, 64)])
def test_widths_that_the_kernels_would_overrun_are_refused(widths):
    with pytest.raises(ValueError, match="overrun"):
        network_type(10, *widths)


@pytest.fixture(scope="module")
def small_policy():
    return for_play(untrained((128, 32), (128, 32), seed=1)[0])


def test_a_stored_policy_brings_its_shapes_and_finds_blocks_that_have_moved(small_policy):
    table = as_table(small_policy)
    backwards = table.iloc[np.argsort(-table["layer"].cat.codes.to_numpy(int), kind="stable")]
    for stored in (table, backwards):
        assert as_table(from_table(stored)).equals(table)
    used = np.s_[..., : OUTPUT_LAYOUT.size]
    assert np.array_equal(from_table(table).bids.last[used], small_policy.bids.last[used])
    assert from_table(table).cards.tobytes() == small_policy.cards.tobytes()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("winner=4,trump_led=2", "trump_led=2,winner=4"),
        ("first.trick(", "first.other("),
        ("call(suit=4,alone=2", "call(alone=2,suit=4"),
        ("pass_for_3", "pass_for_8"),
    ],
)
def test_a_policy_for_other_inputs_is_refused(small_policy, old, new):
    table = as_table(small_policy)
    table["layer"] = table["layer"].cat.rename_categories(lambda name: name.replace(old, new))
    with pytest.raises(TableError, match=r"other inputs.*cardlab precompute euchre-policy"):
        from_table(table)


def test_a_policy_from_before_a_house_rule_ignores_it(small_policy):
    table = as_table(small_policy)
    policy = from_table(table[~table["layer"].str.contains("rule_loner_lead")])
    [rows] = (rows for name, rows in bid_inputs.BID_LAYOUT.rows.items() if "loner_lead" in name)
    assert small_policy.bids.first[rows].any() and not policy.bids.first[rows].any()


@pytest.mark.filterwarnings("ignore::cards.StaleTableWarning")
def test_a_policy_in_format_1_plays_as_it_did(monkeypatch):
    monkeypatch.setenv("CARDLAB_TABLES", str(first_release.FOLDER))
    lines = (ROOT / "tests" / "fixtures" / "format-1-choices.tsv").read_text().splitlines()[1:]
    assert len(lines) == 300
    for text, score, *switches, choice in (line.split("\t") for line in lines):
        rules = dict(zip(("stick", "loners", "partner_alone", "must_hold"), map("1".__eq__, switches), strict=True))
        assert euchre.choose(text, score=score or None, **rules) == choice, text
    assert (
        euchre.choose("JsJcAsKsAh|9s|PPP", game_to=15, loner_lead=True, lone_euchre=3, score="3-12") == "pickup alone"
    )
