"""The maxims, their test, and the stored verdicts."""

import numpy as np
import pytest

from cards import euchre
from cards.estimates import Estimate
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.maxims import wording
from cards.euchre.maxims.maxim import Maxim
from cards.euchre.maxims.sayings import MAXIMS
from cards.euchre.maxims.tables import row_of, stored_verdicts, verdict_of
from cards.euchre.maxims.testing import SEED, verdict_on
from cards.euchre.maxims.traits import traits_of
from cards.euchre.maxims.weak_spots import weak_spots
from cards.euchre.practice.finding import bids_met
from cards.euchre.practice.setup import Setup
from cards.euchre.referee.deal import as_deal
from cards.euchre.text.reading import read_position

# First seat to dealer, with the queen of hearts up.
DEAL = "9hJdAsTcKd|9sKsAc9cTd|JhAh9dQdQc|ThKhTsQsKc|Qh"
JACK_UP = DEAL.replace("Jh", "XX").replace("|Qh", "|Jh").replace("XX", "Qh")
TWO_ACES = DEAL.replace("Kd", "Ad")


def view_of(deal, moves):
    deal = euchre.Deal(deal)
    for move in filter(None, moves.split(",")):
        deal = deal.after(move)
    return deal.view()


@pytest.mark.parametrize(
    ("name", "deal", "moves", "allowed"),
    [
        ("bower-up", JACK_UP, "pass,pass,pass", "pickup,pickup alone"),
        ("bower-up", DEAL, "pass,pass,pass", ""),
        ("their-bower", JACK_UP, "pass,pass", "pass"),
        ("their-bower", JACK_UP, "pass", ""),
        ("next", DEAL, "pass,pass,pass,pass", "diamonds,diamonds alone"),
        ("next", DEAL, "pass,pass,pass,pass,pass", ""),
        ("donate", DEAL, "", "pickup,pickup alone"),
        ("donate", DEAL, "pass,pass", ""),
        ("alone-at-eight", DEAL, "pass,pass,pass", "pass,pickup"),
        ("alone-at-eight", DEAL, "pass", ""),
        ("short-suit", DEAL, "pickup", "Kc"),
        ("partners-call", DEAL, "pass,pass,pickup,Kc", "9h,Jd"),
        ("partners-call", DEAL, "pickup,Kc", ""),
        ("trumps-in-defence", DEAL, "pass,pickup,Kc", "As,Tc,Kd"),
        ("trumps-in-defence", DEAL, "pickup,Kc", ""),
        ("partners-ace", DEAL, "pickup,Kc,As,9s", "9d,Qd,Qc"),
        ("partners-ace", DEAL, "pickup,Kc,Tc,Ac,Qc", "Ts,Qs"),
        ("partners-ace", DEAL, "pickup,Kc,Tc,9c,Qc", ""),
        ("second-hand", DEAL, "pickup,Kc,Tc", "9c"),
        ("second-hand", DEAL, "pickup,Kc,9h", ""),
        ("two-aces", DEAL, "pass,pass,pass,pickup alone,Kc", "9h,Jd,Tc,Kd"),
        ("two-aces", TWO_ACES, "pass,pass,pass,pickup alone,Kc", "As,Ad"),
        ("two-aces", TWO_ACES, "pass,pass,pass,pickup,Kc", ""),
    ],
)
def test_what_a_maxim_allows(name, deal, moves, allowed):
    assert set(MAXIMS[name].allows(view_of(deal, moves))) == set(filter(None, allowed.split(",")))


def test_traits_count_the_left_bower_as_a_trump():
    lead = traits_of(view_of(DEAL, "pass,pass,pickup,Kc"))
    assert lead >= {"you hold two or more trumps", "you hold a bower", "partner called", "you hold a side ace"}
    assert "you lack the highest trump left" in lead
    assert "you hold the highest trump left" in traits_of(view_of(DEAL, "pickup,Kc,9h,Td,Jh,Th,Qc,Ts"))
    second = traits_of(view_of(DEAL, "pickup,Kc,Tc"))
    assert second >= {"you hold the highest card left in the suit", "the player on your right called"}
    assert "you hold two or more cards of next" in traits_of(view_of(DEAL, "pass,pass,pass,pass"))


def test_a_new_maxim_is_judged_as_the_public_match_judges_the_same_player():
    def passes(view):
        return "pass" if len(view.bids) == 1 and "pass" in view.legal else None

    maxim = Maxim("Never assist", "", BIDDING, lambda view: filter(None, [passes(view)]))
    verdict = verdict_on(maxim, 1_000)
    assert verdict.cost.mean == pytest.approx(-euchre.match(passes, deals=1_000, seed=SEED).mean)
    assert verdict.cost.is_clear and verdict.cost.mean > 0
    assert verdict.comes_up.mean == verdict.times / 2_000
    assert verdict.weak_spots[0].is_exception and any("trumps" in clause for clause in verdict.weak_spots[0].when)
    assert verdict_of(row_of("never", verdict)) == verdict


def test_a_planted_exception_is_found_and_none_in_noise():
    rng = np.random.default_rng(1)
    traits = [{name for name in "abcdef" if rng.random() < 0.5} for _ in range(4_000)]
    noise = rng.normal(0.2, 0.2, len(traits))
    (spot,) = weak_spots(traits, noise - np.array([each >= {"b", "e"} for each in traits]))
    assert (spot.when, spot.is_exception) == (("b", "e"), True)
    assert (spot.share, spot.wrong.mean) == pytest.approx((0.25, 1), abs=0.03)
    assert weak_spots(traits, noise) == ()


def test_the_stored_figures_on_next_agree_with_the_advice_on_hands_that_get_there():
    """Each is judged here by play-outs, and not by the policy."""
    deals = random_deals(110, STANDARD_RULES.flags, np.random.default_rng(1))
    views = [as_deal(position).view() for position, _ in bids_met(deals, 0, Setup()) if position.is_turned_down]
    gains = [MAXIMS["next"].trial(view, euchre.evaluate(view.position, worlds=100)).gain.mean for view in views]
    stored, losses = stored_verdicts()["next"], -np.clip(gains, None, 0)
    assert np.mean(losses < 0.02) == pytest.approx(stored.right.mean, abs=0.2)
    assert losses.mean() == pytest.approx(stored.cost_of_keeping.mean, abs=3 * losses.std() / len(losses) ** 0.5)


@pytest.mark.parametrize("name", MAXIMS)
def test_each_maxim_has_a_verdict_whose_examples_hold_with_another_seed(name):
    verdict = stored_verdicts()[name]
    holds = {example.trial.gain.mean > 0 for example in verdict.examples}
    assert True in holds and (False in holds or verdict.right.mean > 0.99)
    for example in verdict.examples:
        trial = example.trial
        found = euchre.evaluate(example.position, score=example.score, worlds=500, seed=2)
        gaps = {value.action: Estimate(value.gap, value.gap_stderr) for value in found.actions}
        error = gaps[trial.broken].stderr + gaps[trial.kept].stderr + trial.gain.stderr
        assert gaps[trial.broken].mean - gaps[trial.kept].mean == pytest.approx(trial.gain.mean, abs=3 * error)


def test_the_words_of_a_verdict():
    verdicts = stored_verdicts()
    assert wording.exceptions_words(verdicts["second-hand"]).startswith("Break it when you hold the highest card")
    assert "games in 100 a deal" in wording.cost_words(MAXIMS["donate"], verdicts["donate"])
    assert (wording.grade(verdicts["their-bower"]), wording.grade(verdicts["next"])) == ("Trust it", "Often wrong")
    scene = wording.scene_words(read_position("9cAcThAhTd|9d|PPPT|?|Kh"), (9, 6))
    assert scene == "You are in second seat, at 9–6. The dealer (your partner) called diamonds. Trick 1 so far: K♥."
