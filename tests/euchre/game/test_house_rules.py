"""What follows from a house rule's one declaration."""

import inspect
import json

import pytest

from cards import InputError, euchre
from cards.cli import main
from cards.euchre.game.house_rules import HOUSE_RULES, Rules, every_setting

WEAK = "9cTc9hTh9d|Js|PPP"


@pytest.mark.parametrize("rule", HOUSE_RULES, ids=lambda rule: rule.name)
def test_each_rule_is_a_keyword_and_a_flag_and_is_stated(rule, capsys):
    for function in (euchre.evaluate, euchre.choose):
        assert inspect.signature(function).parameters[rule.name].default == rule.default
    changed = next(choice for choice in rule.choices if choice != rule.default)
    assert main(["euchre", WEAK, "--worlds", "1", rule.flag, *([] if rule.is_switch else [str(changed)])]) == 0
    assert rule.words(changed) in capsys.readouterr().out and rule.words(changed) not in str(Rules())


def test_no_two_settings_look_alike_to_a_kernel():
    assert len({rules.flags for rules in every_setting()}) == len(every_setting()) == 2 * 2 * (1 + 2 * 2 * 3)


def test_a_rule_without_what_it_needs_is_refused_or_means_nothing():
    assert Rules(loners=False, loner_lead=True, lone_euchre=4) == Rules(loners=False)
    assert Rules.as_far_as_they_apply({"loners": False, "partner_alone": True}) == Rules(loners=False)
    with pytest.raises(InputError, match="loners are not allowed"):
        Rules(loners=False, partner_alone=True)


@pytest.mark.parametrize(
    "options",
    [{"game_to": 4}, {"game_to": 16}, {"lone_euchre": 1}, {"lone_euchre": "3"}, {"game_to": 7, "score": "7-0"}],
)
def test_a_number_out_of_range_is_refused(options):
    with pytest.raises(InputError):
        euchre.evaluate(WEAK, **options)


@pytest.mark.parametrize("method", ["blind", "open"])
@pytest.mark.parametrize("penalty", [2, 3, 4])
def test_three_points_are_listed_only_where_they_can_occur(method, penalty, capsys):
    main(["euchre", WEAK, "--json", "--worlds", "200", "--method", method, "--lone-euchre", str(penalty)])
    [alone] = (each["points"] for each in json.loads(capsys.readouterr().out)["actions"] if "alone" in each["action"])
    assert alone.keys() == {"-4", "-2", "-1", "0", "1", "2", "4", *(["-3", "3"] if penalty == 3 else [])}
    assert alone[str(-penalty)] > 0.95


def test_only_what_each_team_needs_counts():
    games = [
        euchre.evaluate(WEAK, worlds=250, score=(game_to - 1, game_to - 4), game_to=game_to) for game_to in (5, 10, 15)
    ]
    assert games[0] == games[1] == games[2]
