"""Games for tests: one deal written by hand, and random games from the plain twin of the rules."""

import json
import re
from dataclasses import replace

from cards.euchre.game.gaps import replayed, up_name
from cards.euchre.records.game import Game, RecordedDeal, seat_of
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


def as_recalled(game, player, rng, share):
    """With only this player's hand, and with a `share` forgotten of the others' cards that did not beat the trick."""

    def recalled(deal):
        seat = seat_of(player, deal.dealer)
        view = deal.position.seen_by(seat)
        moves = [
            "??" if before.table and before.seat not in (seat, after.winner) and rng.random() < share else move
            for move, before, after in zip(view.moves, view.states, view.states[1:], strict=False)
        ]
        seat, hands = (0, (0, 0, 0, 0)) if seat == 3 and view.hides_discard else (seat, view.hands)
        return replace(deal, position=replayed(seat, hands, up_name(view), view.rules, moves))

    return replace(game, deals=tuple(map(recalled, game.deals)))


def assert_follows_the_schema(document):
    """The rules of EGN's schema, version 1, for the fields that we write."""

    def has_only(value, needed, allowed=""):
        assert set(needed.split()) <= set(value) <= set(f"{needed} {allowed}".split())

    has_only(document, "fileType version metadata deals")
    assert document["fileType"] == "Euchre Game Notation"
    assert re.fullmatch(r"1\.[2-6](\.\d+)?", document["version"])
    metadata = document["metadata"]
    has_only(metadata, "players initialScore", "title description ruleset")
    assert len(metadata["title"]) <= 128
    assert len(metadata["description"]) <= 1024
    length = "num_deals" if "num_deals" in metadata["ruleset"] else "winning_score"
    kinds = {"std": bool, "canadian": bool, "loner_lead": str, "loner_euchred_score": int, length: int}
    assert {name: type(value) for name, value in metadata["ruleset"].items()} == kinds
    assert metadata["ruleset"]["loner_lead"] in ("LEFT_OF_DEALER", "LEFT_OF_LONER")
    for record in document["deals"]:
        has_only(record, "dealNumber initialState phases")
        start, (bidding, *play) = record["initialState"], record["phases"]
        has_only(start, "dealer upCard", "playerCards")
        has_only(bidding, "type calls", "phaseNumber isAlone discard callAnnotations")
        assert all(len(line) <= 1024 for line in bidding.get("callAnnotations", {"0": []})["0"])
        assert set(bidding["calls"]) <= {"Pass", "Order", "s", "h", "d", "c"}
        lists = [[start["upCard"], bidding.get("discard", "As")], *start.get("playerCards", [])]
        for phase in play:
            has_only(phase, "type tricks", "phaseNumber")
            lists += phase["tricks"]
        assert all(re.fullmatch("[9TJQKA][shdc]|Xx", card) for cards in lists for card in cards)


def match(*games):
    """Its players move up a chair for each game."""
    names = ["Ann", "Bo", "Cy", "Di", "Ed"]
    entries = [
        {"gameIndex": index, "players": [f"p{(index + chair) % 5}" for chair in range(4)], "gameData": json.loads(game)}
        for index, game in enumerate(games)
    ]
    metadata = {"players": [{"id": f"p{place}", "name": name} for place, name in enumerate(names)]}
    return json.dumps({"fileType": "Euchre Match Notation", "version": "1.0", "metadata": metadata, "games": entries})
