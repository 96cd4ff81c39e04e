import csv
import os
import subprocess
import sys
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from cards import euchre
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import after
from cards.euchre.solver.best_line import best_line
from tests.euchre import plain
from tests.euchre.deals import random_history

CASES = Path(__file__).parents[2] / "fixtures" / "euchre-open-deals.tsv"
# hand: pickup, pass, and pass when the dealer is not stuck, each within 0.01
SIX_HANDS = {
    "JcTsAsAhTd": (1.927, -1.198, -1.116),
    "9hTh9dTdQd": (-0.996, -1.612, -1.525),
    "9cTcQcKcAc": (-0.821, -1.292, -1.292),
    "JcQcJhAh9d": (0.902, -0.205, -0.165),
    "9cQcAcJdJh": (-0.600, 0.247, 0.253),
    "JcJhJdAhAd": (1.224, 0.719, 0.719),
}


def open_values(text, **options):
    return {value.action: value.mean for value in euchre.evaluate(text, "open", **options).actions}


def test_all_400_solved_deals():
    with CASES.open() as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    assert len(cases) == 400
    for case in cases:
        expected = {name: int(value) for name, value in (pair.split("=") for pair in case["values"].split(","))}
        assert open_values(case["position"], stick=case["stick"] == "yes", loners=case["loners"] == "yes") == expected


@pytest.mark.parametrize("hand", SIX_HANDS)
def test_reference_hands_within_sampling_error(hand):
    pickup, passing, passing_unstuck = SIX_HANDS[hand]
    for stick, expected in ((True, {"pickup": pickup, "pass": passing}), (False, {"pass": passing_unstuck})):
        found = euchre.evaluate(f"{hand}|Js|PPP", "open", worlds=20_000, loners=False, stick=stick)
        for value in found.actions:
            if value.action in expected:
                assert value.mean == pytest.approx(expected[value.action], abs=0.01 + 3 * value.stderr)


def test_every_discard_and_card_agrees_with_plain_minimax():
    rng, compared = Random(1), 0
    for number in range(40):
        for position, game in random_history(rng):
            if game.trump and not game.over and (number < 2 or game.won + game.lost or len(game.trick) > 1):
                assert open_values(str(position), **asdict(position.rules)) == plain.minimax(game, game.seat), position
                compared += 1
    assert compared > 500


def test_bids_agree_with_plain_minimax_under_house_rules():
    rng, compared = Random(2), 0
    while compared < 3:
        for position, game in random_history(rng):
            if not game.trump and game.passes == 6 and game.must_hold:
                assert open_values(str(position), **asdict(position.rules)) == plain.minimax(game, game.seat), position
                compared += 1


@pytest.mark.parametrize(
    ("hands", "up", "order_alone"),
    [
        (("9c Tc Qc Kc 9h", "Js Jc As Ks Ah", "Th Jh Qh Kh 9d", "Td Jd Qd Kd Ac"), "9s", 4),
        (("Js 9c Tc Qc Kc", "Jc As Ks Ah Ad", "9h Th Jh Qh Kh", "9d Td Jd Qd Kd"), "9s", 1),
        (("Js Jc As Ac Kc", "9s Ts 9h Th 9d", "Jh Qh Kh Ah Td", "Ks Qd Kd Ad 9c"), "Qs", -2),
    ],
)
def test_the_dealers_partner_who_must_go_alone_agrees_with_plain_minimax_in_round_one(hands, up, order_alone):
    game = plain.Game([hand.split() for hand in hands], up, partner_alone=True, must_hold=True).after("pass")
    expected = plain.minimax(game, game.seat)
    assert expected.keys() == {"pass", "pickup alone"} and expected["pickup alone"] == order_alone
    assert open_values(f"{'|'.join(hands)}|{up}|P", partner_alone=True, must_hold=True) == expected


@pytest.mark.parametrize(
    "rules", [Rules(loner_lead=True), Rules(lone_euchre=3), Rules(loner_lead=True, lone_euchre=4)], ids=str
)
def test_lone_calls_agree_with_plain_minimax_under_the_rules_for_loners(rules):
    rng = Random(5)
    for turn in range(8):
        position, game = next(random_history(rng, rules))
        for _ in range(turn):
            position, game = after(position, "pass"), game.after("pass")
        lone_call = game.actions()[-1]
        called = game.after(lone_call)
        best_reply = max if (called.seat - game.seat) % 2 == 0 else min
        expected = best_reply(plain.minimax(called, game.seat).values())
        assert open_values(str(position.for_seat(game.seat)), **asdict(rules))[lone_call] == expected


def test_a_bid_is_worth_the_best_of_what_follows():
    rng = Random(3)
    for _ in range(40):
        history = [position for position, game in random_history(rng) if game.won + game.lost == 0]
        for position, ahead in pairwise(history[:3]):
            options = asdict(position.rules)
            if position.maker is None:
                made = open_values(str(position), **options)[ahead.bids[-1][1]]
                assert euchre.evaluate(str(ahead.for_seat(position.seat)), "open", **options).value == made


def test_a_best_line_ends_at_the_value_of_the_deal():
    rng = Random(4)
    for _ in range(25):
        position, _ = rng.choice(list(random_history(rng))[:12])
        assert best_line(position).points == euchre.evaluate(str(position), "open", **asdict(position.rules)).value


@pytest.mark.slow
def test_kernels_give_the_same_with_the_compiler_off():
    script = (
        "from cards import euchre\n"
        "for method in ('open', 'blind'):\n"
        "    found = euchre.evaluate('QdAs9sKhTc|Kd|PPT|?|AsKsTsQs|Qd9dJdKd|AhQh', method, worlds=20)\n"
        "    print([(value.action, value.mean) for value in found.actions])\n"
        "print(euchre.evaluate('JcTsAsAhTd|Js|PPP', 'open', worlds=3).value, euchre.choose('JcTsAsAhTd|Js|PPP'))\n"
    )
    outputs = [
        subprocess.run(
            [sys.executable, "-c", script], env=os.environ | {"NUMBA_DISABLE_JIT": off}, capture_output=True, check=True
        ).stdout
        for off in "01"
    ]
    assert outputs[0] == outputs[1] != b""
