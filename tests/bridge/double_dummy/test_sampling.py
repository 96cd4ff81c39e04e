from statistics import mean, stdev

import pytest

from cards.bridge import Chance, analyse
from cards.bridge.double_dummy.partners import Partners
from cards.bridge.double_dummy.sampling import Layouts, chances_job, plays_of, tricks_job
from cards.bridge.game.contracts import read_contract
from cards.bridge.game.deals import deal_text
from cards.bridge.text.descriptions import read_description
from cards.work.jobs import complete_here
from cards.work.runs import complete
from tests.bridge.support import bits, needs_endplay


def test_no_successes_are_an_upper_bound():
    assert str(Chance(0, 100)) == "7NT made on none of 100 deals, so its chance is probably under 3.7%."
    assert "over 96.3%" in str(Chance(100, 100))
    assert (Chance(50, 100).stderr, str(Chance(50, 100))[-16:]) == (0.05, "40.4% to 59.6%).")


@needs_endplay
def test_a_finesse_makes_half_the_time():
    # Twelve top tricks, and the king of spades must lie under the ace and queen. Dummy has no other threat.
    chance = analyse("AQ.AKQJ.AKQJ.KQ2", partner="32.5432.5432.A43", deals=400).chance
    assert abs(chance.mean - 0.5) < 3 * chance.stderr


@needs_endplay
@pytest.mark.parametrize("south", ["AKQ2.AKQ.AKQ.KQJ", "AKQJT987654.A.A."])
def test_both_jobs_see_the_same_deals_on_any_threads(south):
    slam, layouts = read_contract("7NT"), Layouts(bits(south), None, 45, seed=7)
    counts, job = complete(tricks_job(layouts, (slam.play,))), chances_job(layouts, [slam])
    assert {slam: counts.chance(slam)} == complete(job) == complete_here(job)
    assert 0 < counts.chance(slam).made < 45 == counts.chance(slam).deals
    assert layouts.batch(0, 45) != Layouts(bits(south), None, 45, seed=8).batch(0, 45)


@needs_endplay
def test_an_ace_that_west_cannot_reach_does_not_beat_7nt():
    south, north = bits(".AKQJT9876.AK.AK"), bits("KQJT98765432.2..")  # whoever lacks the ace has no spade
    layouts, slam = Layouts(south, Partners(south, read_description("KQJT98765432.2..")), 20, 0), read_contract("7NT")
    east_has_it = sum(bool(deal[1] & bits("A...")) for deal in layouts.batch(0, 20) if deal[0] == north)
    assert 0 < complete(chances_job(layouts, [slam]))[slam].made == east_has_it < 20


@needs_endplay
def test_two_contracts_on_the_same_deals_are_as_endplay_plays_and_scores_them():
    from endplay.dds import solve_board
    from endplay.dds.solve import SolveMode
    from endplay.types import Contract, Deal, Vul

    south, contracts = bits("KQ9542.83.K72.64"), [read_contract("4S"), read_contract("3NT by North")]
    layouts = Layouts(south, Partners(south, read_description("15-17 balanced")), 12, seed=2)
    made, scores = [], []
    for name in ("4SS", "3NTN"):
        results = []
        for deal in layouts.batch(0, 12):
            theirs, position = Contract(name), Deal(deal_text(deal))
            position.first, position.trump = theirs.declarer.lho, theirs.denom
            (_, defence), *_ = solve_board(position, SolveMode.OptimalOne)
            theirs.result = 7 - defence - theirs.level
            results.append(theirs.score(Vul.both))
        scores.append(results)
        made.append(sum(score > 0 for score in results))
    gaps = [one - other for one, other in zip(*scores, strict=True)]
    comparison = complete(tricks_job(layouts, plays_of(contracts))).compare(*contracts, vulnerable=True)
    assert [chance.made for chance in comparison.chances] == made and 0 < min(made) < 12
    assert tuple(complete(chances_job(layouts, contracts)).values()) == comparison.chances
    assert [score.mean for score in comparison.scores] == pytest.approx(list(map(mean, scores)))
    assert (comparison.gap.mean, comparison.gap.stderr) == pytest.approx((mean(gaps), stdev(gaps) / 12**0.5))


@needs_endplay
def test_an_x_is_never_the_other_hands_card():
    verdict = analyse("AKQx.AKQ.AKQ.Axx", partner="J2.xxx.xxxx.KQxx", deals=1)
    assert (verdict.hand, verdict.partner) == ("AKQ3.AKQ.AKQ.A32", "Partner has ♠J 2, ♥4 3 2, ♦5 4 3 2, ♣K Q 5 4.")
