from dataclasses import replace
from functools import cache

import pytest

from cards import euchre
from cards.euchre.player.styles import Company
from cards.euchre.records.egn import read_game, write_game
from cards.euchre.records.reading import read_recorded_game
from cards.euchre.records.review import FEWEST_WORLDS, MOST_WORLDS, game_review_job
from cards.euchre.records.wording import retry_words
from cards.euchre.text.reading import read_position
from cards.work.runs import complete
from tests.euchre.records.support import HANDS, TRICKS, deal, egn


@cache
def reviewed(text, worlds=100, **options):
    return euchre.review_game(text, worlds=worlds, **options)


def decisions(record, players=range(4), **options):
    return [decision for _, decision in reviewed(egn(record), **options).decisions(players)]


def test_each_cost_is_the_advice_for_that_players_view_score_and_table():
    text = egn(deal(dealer=0, discard="9d"), score=(8, 5), winning_score=11)
    found = reviewed(text, opponents="bold").deals[0]
    assert (found.points, found.score) == (1, (9, 5))
    assert [(each.player, each.played) for each in found.decisions[:5]] == [
        (1, "pass"), (2, "pass"), (3, "pass"), (0, "pickup"), (0, "9d"),
    ]  # fmt: skip
    assert found.decisions[1].position == "KcAc9s9hAd|Js|P"
    for decision in found.decisions[2:7]:
        score, table = ("5-8", {"partner": "bold"}) if decision.player % 2 else ("8-5", {"opponents": "bold"})
        advice = euchre.evaluate(decision.position, worlds=100, score=score, game_to=11, **table)
        wins = {value.action: value.win for value in advice.actions}
        assert decision.cost == pytest.approx(max(wins.values()) - wins[decision.played])
        assert wins[decision.best] == pytest.approx(max(wins.values()))


def test_cards_that_a_player_could_not_see_change_no_cost():
    seen = deal(tricks=TRICKS[:2], hands=HANDS, discard="9d")
    others = [HANDS[0], "9h 9s Jd Ks Qd", "Th Ts Ac Kc Ad", "Qc As Qh Tc Kd"]
    assert decisions(deal(tricks=TRICKS[:2], hands=others, discard="Kd"), [0]) == decisions(seen, [0])
    assert decisions(deal(tricks=TRICKS[:2], hands=HANDS[:1]), [0]) == decisions(seen, [0])
    assert len(decisions(seen, [0])) == 3


def test_a_dealer_whose_discard_is_unknown_is_judged_on_the_cards_alone():
    bid, discard, *cards = decisions(deal(), [3])
    assert [(each.played, each.cost, each.unvalued) for each in (bid, discard)] == [
        ("pickup", None, "the hand is not known"),
        ("?", None, "the hand is not known"),
    ]
    assert cards
    for card in cards:
        assert card.assumed_discard == "9d"
        assert card.played in [value.action for value in euchre.evaluate(card.position, worlds=1).actions]
    # The assumed card is picked without a look at the others' hands, even when one of them holds it.
    held_by_another = deal(tricks=[*TRICKS[:4], "Tc 9d Ad Kd"])
    assert decisions(held_by_another, [3]) == decisions(deal(), [3])


def test_a_clear_decision_takes_few_worlds_and_a_close_one_more():
    review = reviewed(egn(deal(discard="9d")), None)
    worlds = {decision.worlds for _, decision in review.decisions()}
    assert min(worlds) == FEWEST_WORLDS < max(worlds) <= MOST_WORLDS
    assert review == complete(game_review_job(read_game(egn(deal(discard="9d")))), threads=3)


def test_a_blunder_is_a_mistake_and_a_cost_inside_its_error_is_not():
    review = reviewed(egn(deal("Pass Pass Pass Pass Pass", [], ["Jc Qs Ks As Ts"], start={"upCard": "9s"})))
    _, blunder = review.mistakes()[0]
    assert (blunder.player, blunder.step, blunder.played) == (0, 0, "pass")
    assert blunder.best.startswith("pickup")
    assert review.cost([0]).mean >= blunder.cost > 0.02
    assert review.cost([1, 2, 3]).mean == 0
    assert not replace(blunder, stderr=blunder.cost).mistake


def test_the_cards_and_the_choices_add_up_to_the_result():
    review = reviewed(egn(deal(discard="9d"), deal(dealer=0), score=(9, 8)))
    ours, theirs = review.account(0), review.account(1)
    assert 0.5 < ours.start < 0.9
    assert 0.5 < review.chances[1] < 0.8  # at 9-9 with the deal
    assert (ours.end, theirs.end, theirs.start) == (1, 0, 1 - ours.start)
    assert ours.own_choices.mean == pytest.approx(sum(each.cost for _, each in review.mistakes([0, 2])))
    assert ours.start + ours.cards - ours.own_choices.mean + theirs.own_choices.mean == pytest.approx(1)
    assert theirs.cards == pytest.approx(-ours.cards)


def test_deals_after_the_end_are_not_valued():
    late = reviewed(egn(deal(tricks=TRICKS[:4]), deal(), score=(0, 9))).deals[1]
    assert {each.unvalued for each in late.decisions} == {"the game was already over"}


def test_the_review_fills_deal_by_deal():
    job = game_review_job(read_game(egn(deal(tricks=[]), "AQID", deal("Pass", []))), worlds=1)
    counts, judged = [], ()
    for batch in range(job.batches):
        judged = job.merge(judged, job.work(batch))
        counts.append(len(job.finish(judged).deals))
    assert counts == [0, 0, 0, 2, 3]


@pytest.mark.parametrize("total_points", [False, True])
def test_a_round_is_reviewed_in_points(total_points):
    text = egn(deal("Pass", [], ["Jc Qs Ks As Ts"], start={"upCard": "9s"}), deal(), score=(12, 3), num_deals=2)
    review = complete(game_review_job(read_recorded_game(text, total_points=total_points), worlds=50))
    blunder = review.deals[0].decisions[0]
    advice = euchre.evaluate(blunder.position, worlds=50, total_points=total_points)
    assert blunder.cost == next(value.gap for value in advice.actions if value.action == "pass") > 0.5
    assert (review.chances, review.standings(1)) == ((), [3, 3, 4] if total_points else [-9, -9, -8])


def test_a_half_remembered_deal_is_valued_and_a_bare_result_moves_the_score():
    text = "they 4\nLeft called, march\n4:JcAsQhTc9d|*s|PPPT|9d|Ah??*hQh|Kh9sTsAs|*sQs???? = we 1"
    review = complete(game_review_job(read_recorded_game(text), worlds=50))
    assert [each.score for each in review.deals] == [(0, 4), (0, 6), (1, 6)]
    assert review.chances[0] > review.chances[1] > review.chances[2]
    own = [decision for _, decision in review.decisions([0])]
    assert [each.played for each in own] == ["pickup", "9d", "As", "*s"]
    advice = euchre.evaluate(own[-1].position, worlds=50, score="0-6")
    assert own[-1].cost == next(value.gap for value in advice.actions if value.action == "*s")


def test_styles_in_the_record_are_mentioned_unless_they_are_used():
    game = replace(read_game(egn(deal("Pass", []))), company=Company(opponents="bold"))
    assert "opponents bold" in reviewed(write_game(game)).notes[0]
    assert reviewed(write_game(game), opponents="bold").notes == ()


def test_a_second_try_that_costs_less_is_called_better():
    game, view = read_game(egn(deal())), read_position("JcJsQsKsAs|9s")
    found = euchre.evaluate(str(view), worlds=300, score="0-0")
    tries = [("pickup alone", "pickup"), ("pass", "pickup"), ("pass", "pass"), ("pickup", "pass")]
    assert [retry_words(game, view, found, *each)[:3] for each in tries] == ["Yes", "Bet", "Not", "Not"]
