import csv
import json
from random import Random

import pytest

from cards import InputError
from cards.decks import EUCHRE
from cards.euchre.game.house_rules import Rules, every_setting
from cards.euchre.records.egn import read_game, write_game
from cards.euchre.records.game import BareDeal, RecordedDeal
from cards.limits import MAX_GAME_CHARACTERS, MAX_GAME_DEALS
from cards.textfiles import decode
from tests.euchre.deals import as_hand
from tests.euchre.records.support import (
    HANDS,
    REAL_GAMES,
    TRICKS,
    as_recalled,
    assert_follows_the_schema,
    deal,
    egn,
    random_game,
)

DEALT = tuple(as_hand(hand.split()) for hand in HANDS)
# Player 2 orders it up alone and takes no trick. With the lead on the loner's left, player 3 begins.
LONER = {"calls": "Pass Pass Order", "isAlone": True}
LONER_LED_BY_1 = ["Ac Qc Tc", "Kc Th As", "Js 9s Ts", "Jc 9h Qd", "Qh Ad Kd"]
LONER_LED_BY_3 = ["Js 9s Ts", "Jc 9h Qd", "As Kc Th", "Tc Ac Qc", "Ad Kd Qh"]


def only(*arguments, **keywords):
    return read_game(egn(*arguments, **keywords)).deals[0]


@pytest.mark.skipif(not REAL_GAMES.is_dir(), reason="the recorded games are absent")
def test_real_games_score_as_they_did():
    rows = list(csv.reader((REAL_GAMES / "INDEX.tsv").read_text().splitlines(), delimiter="\t"))[2:]
    assert len(rows) == 13
    rng = Random(3)
    for name, _, start, points in rows:
        game = read_game(decode((REAL_GAMES / name).read_bytes()))
        assert "{}-{}".format(*game.start) == start
        assert [each.points for each in game.deals] == [int(each) for each in points.split()], name
        half_remembered = write_game(as_recalled(game, rng.randrange(4), rng, 1 / 3))
        assert ("Xx" in half_remembered, read_game(half_remembered).scores) == (True, game.scores), name


@pytest.mark.parametrize("dealer", range(4))
def test_hands_are_recovered_from_the_play(dealer):
    found = only(deal(dealer=dealer, discard="9d"))
    assert found.position.hands == DEALT
    assert found.points == (-1 if dealer % 2 else 1)


def test_a_dealer_whose_discard_is_unknown_has_no_known_hand():
    position = only(deal()).position
    assert position.hands == (*DEALT[:3], 0)
    assert position.hides_discard


@pytest.mark.parametrize(
    "record",
    [
        deal(hands=HANDS, dealer=3.0),
        deal(start={"player_cards": [[], [], [], ["9d"]], "kitty": ["", "", ""]}, play={"initialLead": 0}),
        deal(start={"kitty": ["Ks", "Jh", "Jd"]}),
        deal(hands=["", "", "", "Js Jc As Qh Tc"], discard="Nd"),
        deal(tricks=[trick.replace("Js", "R").replace("Jc", "L").replace("T", "10") for trick in TRICKS], discard="9D"),
    ],
    ids=["hands", "early version", "kitty", "hand after the pickup", "other spellings"],
)
def test_each_way_of_giving_the_cards_reads_the_same(record):
    assert only(record) == only(deal(discard="9d"))


def test_a_dealer_who_never_plays_the_up_card_discarded_it():
    position = only(deal(tricks=[*TRICKS[:2], "Jc Qs Kc Qd", "Tc 9c Ac Qc", "Ad Kd 9d Td"])).position
    assert (position.hands, position.discard) == (DEALT, EUCHRE.card("Js"))


def test_a_loners_partner_shows_no_card():
    found = only(deal(tricks=LONER_LED_BY_1, discard="9d", **LONER))
    assert (found.position.hands, found.points) == ((0, *DEALT[1:]), -2)


def test_the_ruleset_is_honoured():
    ruleset = {"std": False, "canadian": True, "loner_lead": "LEFT_OF_LONER", "loner_euchred_score": 3}
    records = deal(tricks=LONER_LED_BY_3, **LONER), deal("Pass " * 8, []), deal("Pass Order")
    game = read_game(egn(*records, score=(4, 10), winning_score=15, **ruleset))
    assert game.rules == Rules(stick=False, partner_alone=True, loner_lead=True, lone_euchre=3, game_to=15)
    assert [each.points for each in game.deals] == [-3, 0, None]
    assert "must go alone" in game.deals[2].problem
    assert game.score == (4, 13)


def test_a_named_first_leader_settles_the_lead_against_a_loner():
    found = only(deal(tricks=LONER_LED_BY_3, play={"initialLead": 3}, **LONER))
    assert found.position.hands[1:3] == DEALT[1:3]


@pytest.mark.parametrize(
    ("tricks", "points"), [(TRICKS[:4], -1), (TRICKS[:2], None), ([TRICKS[0], "Kh Xx Ts As"], None)]
)
def test_a_deal_may_stop_short(tricks, points):
    assert (only(deal(tricks=tricks)).points, only(deal(tricks=tricks)).position.hands) == (points, (0, 0, 0, 0))
    assert only(deal(tricks=tricks, hands=HANDS)).position.hands == DEALT


def test_one_forgotten_card_loses_neither_the_points_nor_the_other_hands():
    tricks = [TRICKS[0], "Kh Xx Ts As", *TRICKS[2:]]
    found = only(deal(tricks=tricks, discard="9d"))
    assert (found.points, found.position.hands) == (-1, (DEALT[0], 0, *DEALT[2:]))
    assert "|Kh??TsAs|" in str(found.position)
    assert only(deal(tricks=tricks, discard="9d", hands=HANDS)) == only(deal(discard="9d"))


def test_an_unknown_card_that_cannot_have_lost_ends_the_record():
    assert only(deal(tricks=[TRICKS[0], "Xx 9s Ts As"])) == only(deal(tricks=TRICKS[:1]))


def test_alternative_lines_are_not_the_game():
    branch = {"branchIndex": 0, "phases": deal(tricks=LONER_LED_BY_1, **LONER)["phases"]}
    assert only(deal() | {"alternativeLines": [branch]}) == only(deal())


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("AQIDBA==", "condensed"),
        (7, "must be an object"),
        (deal(tricks=["Ah 9h Th B"]), "joker"),
        (deal(aloneDefender=1, tricks=[], **LONER), "defending alone"),
        (deal("Pass Pass Pass Pass n"), "no trumps"),
        (deal(cardExchanges=[{"receiver": 0, "cards": []}]), "exchange of cards"),
        (deal("Pass " * 8, []), "stuck"),
        (deal("Pass Pass Pass Pass s"), "turned down"),
        (deal("Pass h"), "Bid 2"),
        (deal("Order Pass"), "already over"),
        (deal("Pass"), "nobody has named trumps"),
        (deal(tricks=["Ah 9h Th", *TRICKS[1:]]), "Trick 1 needs 4 cards"),
        (deal(tricks=["Ah 9h Th 8h"]), "none of the 24"),
        (deal(tricks=[TRICKS[0], "Kh 9s Ts Ah"]), "played twice"),
        (deal(tricks=["Ah 9h Qd Qh", "Kh 9s Th As"]), "revoke"),
        (deal(discard="As"), "both discarded and played"),
        (deal(hands=["Jh"]), "first seat 6 cards"),
        (deal(hands=["", "Ah"], tricks=TRICKS[:1]), "to both first seat and second seat"),
        (deal(play={"initialLead": 2}), "falls to player 0"),
        (deal(dealer=4), "dealer"),
    ],
)
def test_a_bad_deal_is_named_and_loses_no_other(record, cause):
    game = read_game(egn(deal(), record, deal(dealer=0)))
    assert cause in game.deals[1].problem
    assert [(each.number, each.points) for each in game.deals] == [(0, -1), (1, None), (2, 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (egn(deal(), joker=True), "a joker"),
        (egn(deal(), min_rank=7), "from the 7 up"),
        (egn(deal(), loner_march_score=5), "5 points for a lone march"),
        (egn(deal(), num_deals=8, winning_score=10), "Keep the one that ends it"),
        (egn(deal(), winning_score=21), "5 to 15"),
        (egn(deal(), std="yes"), "true or false"),
        (egn(deal(), score=(10, 3)), "0 to 9"),
        (egn(), "0 deals"),
        (egn(*["AQID"] * (MAX_GAME_DEALS + 1)), "1 to 100"),
        (egn(deal())[:-20], "broken at line"),
        (egn(deal()).replace("Game Notation", "Match Notation"), "Euchre Match Notation"),
        (egn(deal()).replace('"1.4"', '"2.0"'), "version"),
        ('{"deals":' + "[" * 100_000, "nested"),
        ("{" + " " * MAX_GAME_CHARACTERS, "the limit"),
        ('[Board "1"]', "not Euchre Game Notation"),
    ],
    ids=lambda value: value[:25],
)
def test_a_fault_of_the_whole_file_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_game(text)


def test_a_choice_that_nobody_took_is_only_noted():
    game = read_game(egn(deal(aloneDefender=-1), defend_alone=True))
    assert game.deals[0].points == -1
    assert "defending alone" in game.notes[0]


def test_names_are_one_line_of_text():
    text = egn(deal(), players=[{"name": "<b>N</b>"}, "E\n\x1b[2J", "", "W" * 99]).replace('"E', '"\\ud800E', 2)
    assert read_game(text.replace('"\\ud800Euchre', '"Euchre')).players == ("<b>N</b>", "E [2J", "Player 2", "W" * 64)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_game_reads_the_same_however_it_is_saved(encoding, ending):
    text = egn(deal(), players=["Équipe", "Süd", "Côté", "Señor"])
    assert read_game(decode(text.replace("\n", ending).encode(encoding))) == read_game(text)


def test_a_written_game_reads_back_the_same_and_follows_the_schema():
    rng = Random(1)
    for rules in [Rules(loners=False, must_hold=True, game_to=7), *rng.sample(every_setting(), 8)]:
        game = random_game(rng, rules)
        assert read_game(write_game(game)) == game
        assert_follows_the_schema(json.loads(write_game(game)))
    partly_known = read_game(egn(deal(), deal(tricks=LONER_LED_BY_1, **LONER), deal(tricks=["Ah 9h"], hands=HANDS)))
    assert read_game(write_game(partly_known)) == partly_known


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


def test_a_damaged_game_is_read_or_refused():
    rng, found = Random(2), set()
    junk = [None, True, -1, 3, 10**30, 1.5, "", "Xx", "L", "Js", "9d", "Order", "h", [], [[]], ["Ah"], {}, {"type": 1}]
    whole = egn(deal(hands=HANDS, discard="9d", start={"kitty": ["Ks", "Jh", "Jd"]}, play={"initialLead": 0}), std=True)
    for _ in range(400):
        document = json.loads(whole)
        for _ in range(rng.randint(1, 3)):
            holder, key = rng.choice([*places(document)])
            if rng.random() < 0.25:
                del holder[key]
            else:
                holder[key] = json.loads(json.dumps(rng.choice(junk)))
        try:
            game = read_game(json.dumps(document))
        except InputError:
            found.add(InputError)
            continue
        found |= set(map(type, game.deals))
        if all(isinstance(each, BareDeal) or each.position.rules == game.rules for each in game.deals):
            assert read_game(write_game(game)).deals == game.deals
    assert found == {InputError, RecordedDeal, BareDeal}
