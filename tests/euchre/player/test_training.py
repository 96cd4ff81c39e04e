"""Self-play, its gradients, and resuming it."""

from dataclasses import replace

import numpy as np
import pytest
from numba import njit

from cards.euchre.advice.sampling import Trials
from cards.euchre.advice.worlds import Worlds, holder_counts
from cards.euchre.game.deal import as_records
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.players import policy_player
from cards.euchre.matches.running import Plan
from cards.euchre.player.network import aligned_zeros
from cards.euchre.player.policy import new_workspace
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.training.curriculum import Lessons
from cards.euchre.player.training.examples import self_play_examples
from cards.euchre.player.training.gradients import BACKWARD, SPARSITY, add_bid_gradients, add_card_gradients
from cards.euchre.player.training.learning import flat, for_play, untrained
from cards.euchre.player.training.passed_hands import pass_up_to
from cards.euchre.player.training.schedule import Schedule, Stage, train
from cards.euchre.player.win_chances import stored_win_chances
from cards.euchre.text.reading import read_position
from cards.stored.building import Workshop
from cards.work.runs import complete

pytestmark = pytest.mark.slow  # for the compiler

SHORT = Schedule(
    Stage(12, 1_600, 2e-3), Stage(4, 640, 2e-4), seed=5, rounds_a_checkpoint=7, rounds_a_pricing=6, pricing_deals=30
)


def fresh():
    return untrained(SHORT.bid_widths, SHORT.card_widths, SHORT.seed)[0]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    return train(SHORT, Workshop(tmp_path_factory.mktemp("training"), lambda done, total: None))


def test_a_short_run_improves_on_an_untrained_policy_and_the_shipped_one_on_that(trained):
    for better, worse in ((trained, for_play(fresh())), (stored_policy(), trained)):
        match = Match(policy_player("better", better), policy_player("worse", worse), STANDARD_RULES)
        lead = complete(Plan(match, 4_000).job).gain
        assert lead.mean > 4 * lead.stderr > 0


def test_a_run_interrupted_in_each_stage_resumes_to_the_same_weights(trained, tmp_path):
    for last in (10, 15):

        def interrupt(done, total, last=last):
            if done == last:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            train(SHORT, Workshop(tmp_path, interrupt))
    for expected_rounds in ([15, 16], []):
        rounds = []
        resumed = train(SHORT, Workshop(tmp_path, lambda done, total, rounds=rounds: rounds.append(done)))
        assert rounds == expected_rounds
        assert [each.tobytes() for each in resumed] == [each.tobytes() for each in trained]


def test_the_single_bids_teach_the_bidding_network_alone(trained, tmp_path):
    before = train(replace(SHORT, single_bids=Stage(0, 0, 0)), Workshop(tmp_path, lambda done, total: None))
    assert before.cards.tobytes() == trained.cards.tobytes()
    assert before.bids.tobytes() != trained.bids.tobytes()


@njit
def walk(deals, turn, policy, workspace, chances):
    np.random.seed(1)
    for index in range(len(deals)):
        for again in range(40):  # far longer than in training, to test where the walk settles
            pass_up_to(deals[index], turn, again == 0, policy, workspace, chances)


@pytest.mark.parametrize(
    ("text", "score"),
    [("KcTsJs9dQd|Th|PPPPP", (8, 8)), ("JcKcAs9dJd|Ks|PPPPPP", (9, 7)), ("9cTcQsAhKd|9s|PPPPPPP", None)],
)
def test_hands_that_pass_up_to_a_turn_hold_each_card_as_often_as_in_the_advices_exact_draw(text, score):
    trials, count = Trials(read_position(text), "blind", score), 1_000
    deals = Worlds(trials.position).draw(count, seed=1)
    even, exact = holder_counts(deals) / count, holder_counts(trials.worlds.draw(20_000, seed=2)) / 20_000
    walk(deals, trials.position.deal.turn, stored_policy(), new_workspace(trials.stakes), np.zeros(4))
    assert (deals[["seat", "turn"]] == as_records(trials.position.deal)[["seat", "turn"]]).all()
    assert (np.bitwise_count(np.bitwise_or.reduce(deals["hands"], axis=1)) == 20).all()
    assert abs(holder_counts(deals) / count - exact).max() < 0.06 < abs(even - exact).max() / 2


def plain_pass(weights, rows):
    """The outputs, and the charge on the hidden units."""
    first = weights["first"][rows].sum(axis=0).clip(0)
    second = (first @ weights["second"] + weights["second_bias"]).clip(0)
    return second @ weights["last"] + weights.get("last_bias", 0), SPARSITY * (first.sum() + second.sum())


def centred_squares(values, worth):
    return np.var(np.array(values) - worth) * len(values) / 2


def bid_loss(weights, example):
    outputs, loss = plain_pass(weights, example.inputs[: example.active])
    values, had = [], []
    for choice in range(example.choices):
        odds = np.exp(outputs[example.start[choice] :][: example.endings[choice]])
        loss -= np.log(odds[example.ending[choice]] / odds.sum())
        values.append(odds @ example.worth[choice, : len(odds)] / odds.sum())
        had.append(example.worth[choice, example.ending[choice]])
    return loss + centred_squares(values, had)


def card_loss(weights, example):
    situation = example.inputs[: example.active]
    values, charges = zip(
        *(plain_pass(weights, [*situation, *card]) for card in example.card_inputs[: example.choices]), strict=True
    )
    return sum(charges) + centred_squares(values, example.worth[: example.choices])


@pytest.mark.parametrize(
    ("which", "add_gradients", "loss"), [(0, add_bid_gradients, bid_loss), (1, add_card_gradients, card_loss)]
)
def test_the_gradients_are_the_slopes_of_a_plainly_written_loss(which, add_gradients, loss):
    networks, rng = fresh(), np.random.default_rng(1)
    lessons = Lessons(np.array([stored_win_chances(Rules(game_to=15))] * 2))
    examples, network = self_play_examples(for_play(networks), lessons, 120, seed=1)[which][:20], networks[which]
    flat(network)[:] += rng.normal(0, 0.02, len(flat(network)))
    gradient = aligned_zeros(1, network.dtype)[0]
    add_gradients(examples, network, gradient, aligned_zeros(1, BACKWARD)[0], new_workspace())
    weights, step = {layer: network[layer].astype(float) for layer in network.dtype.names}, 1e-7
    assert len(examples) == 20
    for layer in weights:
        direction = rng.normal(0, 1, weights[layer].shape)
        ahead, behind = (weights | {layer: weights[layer] + sign * step * direction} for sign in (1, -1))
        slope = sum(loss(ahead, example) - loss(behind, example) for example in examples) / (2 * step)
        assert (gradient[layer] * direction).sum() == pytest.approx(slope, rel=1e-3, abs=1e-3), layer
