"""Games for tests: one deal written by hand, and random games from the plain twin of the rules."""

import json

from cards.euchre.records.game import Game, RecordedDeal
from tests.commands import ROOT
from tests.euchre.deals import random_history

REAL_GAMES = ROOT.parent / "shared" / "euchre-games"  # other people's, so not part of the project

# Player 3 deals, turns the jack of spades and picks it up. Players 1 and 3 take four tricks.
HANDS = ["Ah Kh 9c Td Qs", "9h Ac Kc Ad 9s", "Th Qc Kd Qd Ts", "Jc As Qh Tc 9d"]
TRICKS = ["Ah 9h Th Qh", "Kh 9s Ts As", "Js Qs Kc Qd", "Jc 9c Ac Qc", "Tc Td Ad Kd"]


def deal(calls="Pass Pass Pass Order", tricks=TRICKS, hands=None, dealer=3, start=None, play=None, **bidding):
    start = {"dealer": dealer, "upCard": "Js"} | (start or {})
    if hands:
        start["playerCards"] = [hand.split() for hand in hands]
    phases = [
        {"type": "EUCHRE_BIDDING", "calls": calls.split()} | bidding,
        {"type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks]} | (play or {}),
    ]
    return {"initialState": start, "phases": phases}


def egn(*deals, players=("North", "East", "South", "West"), score=(0, 0), **ruleset):
    metadata = {"players": players, "initialScore": score, "ruleset": ruleset}
    document = {"fileType": "Euchre Game Notation", "version": "1.4", "metadata": metadata, "deals": deals}
    return json.dumps(document, indent=1, ensure_ascii=False)


def random_game(rng, rules, deals=3):
    recorded = [
        RecordedDeal(number, rng.randrange(4), [*random_history(rng, rules)][-1][0].for_seat(0))
        for number in range(deals)
    ]
    return Game(
        ("North", "East", "South", "West"), rules, (rng.randrange(4), rng.randrange(4)), tuple(recorded), "A game"
    )
