import random
import re
from collections import Counter

import pytest

from cards import InputError, euchre
from cards.euchre.game.house_rules import Rules
from cards.euchre.matches.dealing import dealt_twice, position_of
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.pimc import PIMC
from cards.euchre.matches.players import RANDOM, styled_player
from cards.euchre.matches.python_players import function_player
from cards.euchre.matches.running import Plan
from cards.euchre.records.egn import read_game
from cards.euchre.referee.deal import as_deal
from cards.work.jobs import complete_here
from cards.work.runs import complete
from tests.commands import ROOT
from tests.euchre.matches import bidder


def built_in(view):
    return euchre.choose(view.position, score=view.score, **view.rules)


@pytest.mark.parametrize("options", [{}, {"score": "9-6"}, {"total_points": True}, {"stick": False, "must_hold": True}])
def test_a_player_that_leaves_everything_to_the_built_in_one_scores_exactly_nothing(options):
    for player, deals in ((lambda view: None, 150), (built_in, 6)):
        found = euchre.match(player, deals=deals, **options)
        assert (found.mean, found.stderr, found.deals, found.costs, found.worst) == (0, 0, deals, {}, ())


def test_a_referee_over_the_public_deal_shows_the_same_views_and_finds_the_same_points():
    rules, seen = Rules(stick=False), []

    def lowest(view):
        return view.legal[0] if view.trump else bidder.choose(view)

    played = Match(function_player(lambda view: seen.append(view) or lowest(view)), rules=rules, score=(3, 8)).deals(
        0, 8
    )
    expected = []
    for fresh, settled in zip(dealt_twice(rules, 1, 0, 8), played.deals, strict=True):
        team = int(fresh["team"])
        deal = as_deal(position_of(fresh, rules).for_seat(team), (3, 8))
        for step in range(29):
            if deal.legal:
                view = deal.view()
                is_ours = (view.seat - 1) % 2 == team
                expected += [view] * bool(is_ours and step < settled["steps"])
                deal = deal.after((is_ours and lowest(view)) or built_in(view))
        assert deal.points * (-1 if team else 1) == settled["points"]
    assert Counter(seen) == Counter(expected)


def test_the_costs_add_up_to_the_loss_and_the_worst_are_as_the_advice_has_them():
    found = euchre.match(bidder.choose, deals=1_500, score="7-5")
    assert found.mean < -2 * found.stderr
    assert set(found.costs) == {"round one", "loners"}
    assert sum(cost.mean for cost in found.costs.values()) == pytest.approx(-found.mean)
    worst = found.worst[0]
    advice = euchre.evaluate(worst.position, score=worst.score, worlds=1_000, seed=2)
    played = next(value for value in advice.actions if value.action == worst.played)
    assert worst.cost == pytest.approx(played.gap, abs=4 * played.gap_stderr)
    assert worst.cost > 0.05


def test_random_play_is_even_among_the_legal_actions():
    deals = Match(RANDOM, RANDOM).deals(0, 900).deals
    first_bids = Counter(min(bid, 2 - bid % 2) for bid in deals["actions"][::2, 0].tolist())
    assert all(abs(times - 300) < 60 for times in first_bids.values())
    assert len(first_bids) == 3


def test_pimc_beats_random_play_and_both_are_the_same_on_any_number_of_threads():
    job = Plan(Match(PIMC, RANDOM), 130).job
    assert complete(job, 2).gain == (gain := complete_here(job).gain)
    assert gain.mean > 0.8


def test_a_player_that_draws_lots_gets_the_same_each_time_and_leaves_ours_alone():
    job, before = Plan(Match(function_player(lambda view: random.choice(view.legal))), 30).job, random.getstate()
    assert complete_here(job).gain == complete_here(job).gain
    assert random.getstate() == before


def test_saved_games_are_whole_and_have_the_result(tmp_path):
    plan = Plan(Match(styled_player("cautious"), rules=Rules(game_to=5)), 6, is_of_games=True, folder=tmp_path)
    tally = complete_here(plan.job)
    games = [read_game(path.read_text()) for path in sorted(tmp_path.iterdir())]
    assert all(max(game.scores[-2]) < 5 <= max(game.score) for game in games)
    assert all(deal.position.to_act is None for game in games for deal in game.deals)
    assert tally.gain.mean == pytest.approx(sum(game.score[0] > game.score[1] for game in games) / 12)
    assert tally.deals_played == sum(len(game.deals) for game in games)
    assert games[0].deals[1].position.hands == games[1].deals[1].position.hands


def test_saved_deals_have_the_result_and_are_not_written_over(tmp_path):
    tally = complete_here(Plan(Match(RANDOM), 60, folder=tmp_path).job)
    games = [read_game(path.read_text()) for path in sorted(tmp_path.iterdir())]
    assert [game.num_deals for game in games] == [100, 20]
    assert tally.gain.mean == pytest.approx(sum(deal.points for game in games for deal in game.deals) / 120)
    with pytest.raises(InputError, match="another match"):
        euchre.match("random", save=tmp_path)


def test_no_page_can_reach_a_player_by_name_and_so_run_a_file():
    pages = [path.read_text("utf-8") for path in (ROOT / "app.py", *ROOT.glob("cards/ui/**/*.py"))]
    ways_in = re.compile(r"roster|file_player|runpy|euchre\.match\b|from cards\.euchre import .*match")
    assert len(pages) > 50
    assert not [found for page in pages for found in ways_in.findall(page)]


def test_the_built_in_player_leads_pimc_by_what_the_readme_says():
    found = euchre.match("expert", against="pimc", deals=500, loners=False)
    assert found.mean == pytest.approx(0.150, abs=2.5 * found.stderr)
    assert 2 * found.stderr < found.mean


def test_a_game_in_which_nobody_calls_is_given_up():
    passer = function_player(lambda view: "pass")
    played = Match(passer, passer, Rules(stick=False)).games(0, 1)
    assert (played.gains.tolist(), len(played.deals)) == ([0.5], 200)


@pytest.mark.parametrize(
    ("player", "options", "cause"),
    [
        (lambda view: "Zz", {}, r"illegal choice 'Zz' in the position \w{10}\|\w\w, where the legal actions are pass,"),
        (lambda view: ["pass"], {"score": "9-6"}, r"\['pass'\] in the position .* at 9-6"),
        (lambda view: 1 / 0, {}, r"(?s)legal actions are pass.*test_match.py.*ZeroDivisionError"),
        ("clever", {}, "no player “clever”"),
        ("absent.py:bid", {}, "no file “absent.py”"),
        ("bold", {"deals": 0}, "number of deals"),
        ("bold", {"deals": 2, "games": 2}, "not both"),
        ("bold", {"games": 2, "total_points": True}, "no race"),
    ],
)
def test_what_ends_a_match(player, options, cause):
    with pytest.raises(InputError, match=cause) as raised:
        euchre.match(player, **options)
    assert "python_players" not in str(raised.value)
