import json
from datetime import UTC, datetime
from functools import reduce

import pytest

from cards import InputError, euchre
from cards.euchre.game.house_rules import Rules
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.records.egn import read_game, write_game
from cards.euchre.records.game import player_at
from cards.euchre.records.packing import can_be_packed, packed, unpacked
from cards.euchre.records.play import USER, Sitting
from cards.euchre.records.progress import MOST_GAMES, ROUNDS, GameEntry, by_kind, read_record, write_record
from tests.euchre.records.support import deal, egn

RULES = Rules(stick=False, must_hold=True, game_to=5)


@pytest.fixture(scope="module")
def played():
    company = Company("cautious", "bold")
    sitting = Sitting.new(3, RULES, (1, 0)).replied(company)
    while not sitting.is_over:
        actions = list(sitting.view.own_actions())
        sitting = (sitting.then(actions[0]) if actions else sitting.next_deal()).replied(company)
    return sitting


def test_the_deal_passes_until_a_team_has_won(played):
    game = played.game
    assert [(each.dealer - game.deals[0].dealer) % 4 for each in game.deals] == [n % 4 for n in range(len(game.deals))]
    assert max(game.scores[-2]) < 5 <= max(game.score)
    assert len({each.position.hands for each in game.deals}) == len(game.deals)
    assert player_at(played.view.seat, played.deal.dealer) == USER


def test_the_others_bid_at_the_games_score():
    for number in range(12):
        sitting = Sitting.new(number, Rules(), (6, 9)).replied(Company())
        for turn, (seat, bid) in enumerate(sitting.position.bids):
            score = "9-6" if player_at(seat, sitting.deal.dealer) % 2 else "6-9"
            assert bid == euchre.choose(str(sitting.position.first(turn).seen_by(seat)), score=score)


def test_its_moves_its_file_and_its_link_each_give_the_game_back(played):
    assert reduce(Sitting.marked, played.moves, Sitting.new(3, RULES, (1, 0))) == played
    assert read_game(write_game(played.game)) == played.game == unpacked(packed(played.game))


def test_a_games_number_keeps_its_cards():
    assert str(Sitting.new(1, Rules()).position) == "QcKc9s9dJd|TcAcThQdKd|TsJsQsAsAh|9cKs9hJhQh|Kh"


@pytest.mark.parametrize("moves", [".", "a", "9", "00000000", "é"])
def test_moves_that_do_not_fit_are_refused(moves):
    with pytest.raises(InputError):
        reduce(Sitting.marked, moves, Sitting.new(1, Rules()))


def test_a_link_is_made_only_for_a_whole_game_and_a_cut_one_is_refused():
    game = read_game(egn(deal()))
    assert can_be_packed(game)
    assert unpacked(packed(unread := read_game(egn(deal(), "AQID")))) == unread
    for code in (packed(game)[:-9], "é", "AAAA"):
        with pytest.raises(InputError, match="cut short"):
            unpacked(code)


STORED = {
    "time": "2026-01-02T03:04:05+00:00",
    "deals": 10,
    "won": True,
    "hints": False,
    "kinds": {
        "round one": [9, 1, 0.05],
        "round two": [3, 0, 0],
        "loners": [1, 1, 0.1],
        "discards": [2, 0, 0],
        "leads": [8, 2, 0.03],
        "following": [15, 1, 0.02],
    },
}


def saved(games, version=1):
    return json.dumps({"fileType": "Card Lab euchre record", "format": version, "games": games})


def test_a_record_of_format_1_reads_and_is_written_the_same():
    games = read_record(saved({"7": STORED, "8": STORED}))
    assert games["7"].cost_a_deal == pytest.approx(0.02)
    assert [*by_kind(games.values())][:2] == ["loners", "round one"]
    assert by_kind(games.values())["leads"].mistakes == 4
    assert json.loads(write_record(games)) == json.loads(saved({"7": STORED, "8": STORED}))


def test_rounds_are_saved_beside_the_games_with_costs_in_points():
    stored = STORED | {"kinds": STORED["kinds"] | {"loners": [1, 1, 2.5]}, "calling": [8, 3, 1, 2]}
    games, rounds = read_record(saved({"7": STORED})), {"9": GameEntry.read(stored, ROUNDS)}
    assert rounds["9"].stored == stored
    text = write_record(games, rounds)
    assert (read_record(text), read_record(text, ROUNDS), read_record(saved({}), ROUNDS)) == (games, rounds, {})


def test_a_round_is_played_for_its_number_of_deals_whatever_the_score():
    sitting = Sitting.new(3, Rules(total_points=True), (12, 0), num_deals=2).replied(EXPERTS)
    while not sitting.is_over:
        sitting = (sitting.then(sitting.table.legal[0]) if sitting.table.legal else sitting.next_deal()).replied(
            EXPERTS
        )
    assert len(sitting.game.deals) == 2
    assert read_game(write_game(sitting.game)) == sitting.game


def test_a_record_keeps_the_latest_games():
    games = {str(year): STORED | {"time": f"{year}-01-01T00:00:00+00:00"} for year in range(2300, 2000, -1)}
    assert list(read_record(saved(games))) == [str(year) for year in range(2301 - MOST_GAMES, 2301)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (saved({}, 2), "later Card Lab"),
        (egn(deal()), "not a record"),
        ("[" * 100_000, "not a record"),
        (saved({"7": STORED | {"deals": 0}}), "damaged"),
        (saved({"7": STORED | {"time": "<b>"}}), "damaged"),
        (saved({"7": STORED}).replace("0.05", "NaN"), "damaged"),
    ],
    ids=range(6),
)
def test_a_bad_record_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_record(text)


def test_an_entry_sums_one_players_decisions():
    review = euchre.review_game(egn(deal(discard="9d"), score=(0, 9)), worlds=100)
    for player in (0, 3):
        entry = GameEntry.of_review(review, player, datetime.now(UTC), hints=False)
        assert GameEntry.read(json.loads(json.dumps(entry.stored))) == entry
        assert entry.won == (player == 3)
        assert sum(kind.decisions for kind in entry.kinds) == len([*review.decisions([player])])
        assert entry.cost_a_deal == pytest.approx(review.cost([player]).mean, abs=1e-3)
