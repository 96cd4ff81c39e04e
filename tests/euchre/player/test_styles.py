"""Styles: their arithmetic, their hold on the reading and the play-outs, and their rates."""

from random import Random

import numpy as np
import pytest

from cards import InputError, euchre
from cards.estimates import Estimate
from cards.euchre.advice.other_tables import OtherTable, other_tables_job, verdicts
from cards.euchre.game.deal import BIDDING, as_records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import NO_ACTION, PASS
from cards.euchre.player.playouts import action_chances, consult, play_out_each
from cards.euchre.player.stakes import FOR_POINTS, stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import STYLES, Company, Seating
from cards.euchre.studies.style_rates import self_play_rates
from cards.euchre.text.reading import read_position
from cards.work.runs import complete
from tests.euchre.deals import random_history

README_HAND = "JcQcJhAh9d|Js|PPP"


@pytest.mark.parametrize("score", [None, "9-6"])
def test_experts_give_the_numbers_that_no_style_gives(score):
    plain = euchre.evaluate(README_HAND, worlds=500, score=score)
    assert euchre.evaluate(README_HAND, worlds=500, score=score, partner="expert", opponents="expert") == plain
    assert euchre.evaluate(README_HAND, worlds=500, score=score, opponents="bold") != plain


def plain_chances(values, deal, style):
    bidding, legal = deal.phase == BIDDING, np.isfinite(values)
    values = values.astype(float)
    if bidding:
        values[PASS] = (
            style.pass_weight * values[PASS] + (style.first_pass_bias, style.second_pass_bias)[deal.turn // 4]
        )
        values[2::2] -= style.lone_penalty
    odds = np.exp((values - values.max()) / (style.bid_temperature if bidding else style.card_temperature))
    blunders = style.bid_blunders if bidding else style.card_blunders
    return (1 - blunders) * odds / odds.sum() + blunders * legal / legal.sum()


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_the_chances_are_those_of_the_plain_formula(style):
    rng = Random(1)
    deals = [position.deal for _ in range(6) for position, game in random_history(rng) if not game.over]
    values = consult(as_records(*deals), stored_policy(), FOR_POINTS).values
    chances = action_chances(as_records(*deals), stored_policy(), FOR_POINTS, Seating((style,) * 4))
    for deal, own_values, own_chances in zip(deals, values, chances, strict=True):
        assert own_chances == pytest.approx(plain_chances(own_values, deal, style), abs=1e-4)


def test_a_seat_acts_in_play_outs_as_often_as_its_actions_are_read():
    deals, seating = (
        random_deals(4_000, STANDARD_RULES.flags, np.random.default_rng(1)),
        Company(opponents="bold").around(3),
    )
    calling = 1 - action_chances(deals, stored_policy(), FOR_POINTS, seating)[:, PASS]
    called = play_out_each(deals, [NO_ACTION], 3, stored_policy(), FOR_POINTS, seating, seed=1)["turn"][:, 0] == 0
    for group in (calling < 0.3, calling >= 0.3):
        assert abs((called - calling)[group].sum()) < 4 * np.sqrt((calling * (1 - calling))[group].sum())


def test_a_timid_partner_makes_a_pass_worth_less():
    def passing(**company):
        return next(value.mean for value in euchre.evaluate(README_HAND, **company).actions if value.action == "pass")

    assert passing(partner="cautious") < passing() - 0.1


def test_without_donations_first_seat_orders_up_as_seldom_at_9_6_as_usual():
    deals = random_deals(2_000, STANDARD_RULES.flags, np.random.default_rng(1))

    def share_ordered(score, company):
        stakes = stored_stakes(STANDARD_RULES, score, 0)
        return (consult(deals, stored_policy(), stakes, company.around(3)).choice != PASS).mean()

    assert share_ordered((9, 6), Company()) > 0.4 > 0.2 > share_ordered((9, 6), Company(donate=False))
    assert share_ordered(None, Company()) == share_ordered(None, Company(donate=False))


def test_choose_in_a_style_is_repeatable_and_in_character():
    rng = Random(2)
    texts = [str(next(random_history(rng, STANDARD_RULES))[0].seen_by(0)) + "|PPPP" for _ in range(150)]
    passes = {style: [euchre.choose(text, style=style) == "pass" for text in texts] for style in STYLES}
    assert sum(passes["cautious"]) > sum(passes["expert"]) > sum(passes["bold"])
    assert [euchre.choose(text, style="bold") == "pass" for text in texts] == passes["bold"]


@pytest.mark.parametrize("options", [{"partner": "timid"}, {"opponents": None}, {"partner": ["bold"]}])
def test_an_unknown_style_is_refused_with_the_known_ones(options):
    with pytest.raises(InputError, match="expert, tournament, cautious or bold"):
        euchre.evaluate(README_HAND, **options)


def test_the_cautious_style_has_the_rates_of_the_app():
    shares = [rate.times / rate.chances for rate in self_play_rates(STYLES["cautious"], 15_000).values()]
    assert shares == pytest.approx([0.55, 0.08, 0.07], abs=0.035)


def test_a_sure_thing_holds_at_every_table():
    position = read_position("JsJcAsKsQs|9s|PPP")
    tables = complete(other_tables_job(position, "pickup alone", None, Company()))
    assert verdicts(position, "pickup alone", tables) == [
        "Pick it up alone with any partner.",
        "Pick it up alone against any opponents.",
    ]


def test_a_change_of_advice_names_the_table():
    clear, unclear = Estimate(0.2, 0.03), Estimate(0.01, 0.03)
    tables = [
        OtherTable("partner", *each)
        for each in (("tournament", "pickup", unclear), ("cautious", "pickup", clear), ("bold", "pass", unclear))
    ]
    assert verdicts(read_position(README_HAND), "pass", tables) == [
        "Too close to call if your partner is of tournament standard.",
        "Pick it up if your partner is cautious.",
    ]
