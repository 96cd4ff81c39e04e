import re
from itertools import product
from random import Random

import pytest

from cards.bridge.double_dummy import solutions
from cards.bridge.double_dummy.solutions import Solution, leads_job, solutions_job
from cards.bridge.game.boards import Board
from cards.bridge.game.contracts import BIDDING_ORDER, Contract, Play, is_vulnerable
from cards.bridge.game.deals import deal_text
from cards.bridge.text.files import read_items, read_one_deal
from cards.decks import BRIDGE
from cards.work.runs import complete
from tests.bridge.support import REAL_FILES, needs_endplay, random_deal

pytestmark = needs_endplay

VULNERABILITIES = ("None", "All", "NS", "EW")  # in endplay's order
DEALS = [random_deal(Random(seed)) for seed in (3, 4, 5)]
# Whoever declares takes seven tricks in no-trumps, so par goes to the side that bids first.
EVEN_TABLE = ((6, 6, 6, 6),) * 4 + ((7, 7, 7, 7),)


def solve(*boards):
    return complete(solutions_job(boards))


def by_declarer(par):
    return {(each.contract.bid(), seat, each.tricks) for each in par.contracts for seat in each.seats}


@pytest.mark.parametrize("deal", DEALS)
def test_tricks_and_par_are_endplays_for_every_dealer_and_vulnerability(deal):
    from endplay.dds import calc_dd_table, par
    from endplay.types import Deal, Player, Vul

    table = calc_dd_table(Deal(deal_text(deal)))
    solve(Board(0, 1, deal))
    for ours in solve(*(Board(0, 1, deal, *each) for each in product(range(4), VULNERABILITIES))):
        theirs = par(table, Vul(VULNERABILITIES.index(ours.board.vulnerable)), Player(ours.board.dealer))
        assert (list(map(list, ours.table)), ours.par.score) == (table.to_list(), theirs.score)
        assert by_declarer(ours.par) == {
            (
                f"{each.level}{each.denom.name[0].upper().replace('N', 'NT')}{'X' * (each.penalty > 1)}",
                each.declarer.abbr,
                6 + each.level + each.result,
            )
            for each in theirs
        }


def auction_value(table, dealer, vulnerable):
    """North-South's score when each side in turn may outbid the other, and whatever fails is doubled."""
    bids = [(level, strain) for level in range(1, 8) for strain in BIDDING_ORDER]
    best, sign = (max, min), (1, -1)
    value = {}  # once a side has made a bid
    for place in reversed(range(35)):
        for side in (0, 1):
            tricks = max(table[bids[place][1]][side::2])
            contract = Contract(*bids[place], doubles=int(tricks < 6 + bids[place][0]))
            played = sign[side] * contract.score(tricks, is_vulnerable(side, vulnerable))
            value[place, side] = best[1 - side]([played, *(value[higher, 1 - side] for higher in range(place + 1, 35))])
    result = 0
    for side in (1 - dealer % 2, dealer % 2) * 2:
        result = best[side]([result, *(value[place, side] for place in range(35))])
    return result


@pytest.mark.parametrize("deal", DEALS)
def test_par_is_the_value_of_the_auction_and_the_score_of_its_contracts(deal):
    for each in solve(*(Board(0, 1, deal, *each) for each in product(range(4), VULNERABILITIES))):
        assert each.par.score == auction_value(each.table, each.board.dealer, each.board.vulnerable)
        for par in each.par.contracts:
            seat = par.contract.declarer
            assert par.contract.score(par.tricks, is_vulnerable(seat, each.board.vulnerable)) == (
                each.par.score * (-1) ** seat
            )


def test_par_is_not_guessed(monkeypatch):
    no_vulnerability, no_dealer = solve(Board(0, 1, DEALS[0], 0, None), Board(0, 1, DEALS[0], None, "NS"))
    assert no_vulnerability.par is None and "depends on the vulnerability" in no_vulnerability.about_par
    assert no_dealer.par.score == auction_value(no_dealer.table, 1, "NS")
    monkeypatch.setattr(solutions, "_table", lambda deal: EVEN_TABLE)
    north, east, unknown = solve(*(Board(0, 1, DEALS[0], dealer, "None") for dealer in (0, 1, None)))
    assert (north.about_par, east.par.score) == ("Par is +90 for North–South: NS 1NT=.", -90)
    assert unknown.par is None and "depends on the dealer" in unknown.about_par


def test_a_deal_on_which_nothing_makes_is_passed_out(monkeypatch):
    monkeypatch.setattr(solutions, "_table", lambda deal: ((6, 6, 6, 6),) * 5)
    assert solve(Board(0, 1, DEALS[0], 2, "All"))[0].about_par == "Par is 0 for North–South: Pass."


@pytest.mark.parametrize("play", [Play(strain, (strain + 1) % 4) for strain in range(5)])
def test_each_lead_is_as_endplay_plays_it_out(play):
    from endplay.dds import solve_board
    from endplay.types import Deal, Denom, Player

    deal = read_one_deal("N:KQ4.A83.KJ62.Q75 J962.T75.T8.JT92 AT3.KQJ.AQ5.AK83 875.9642.9743.64")
    position = Deal(deal_text(deal), first=Player(play.declarer).lho, trump=Denom(play.strain))
    theirs = {card.rank.abbr + card.suit.name[0]: 13 - tricks for card, tricks in solve_board(position)}
    assert {BRIDGE.code(card): tricks for card, tricks in complete(leads_job(deal, play)).items()} == theirs
    assert len(theirs) == 13


@pytest.mark.skipif(not REAL_FILES.is_dir(), reason="the real files are absent")
@pytest.mark.parametrize("boards", [2, pytest.param(30, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ["club_hazlemere.pbn", "dealmaster.pbn"])
def test_the_tables_that_real_files_carry(name, boards):
    """Both files give a contract that does not make as 6 tricks or as 1, so they are exact from 7 up."""
    text = (REAL_FILES / name).read_text("latin-1")
    tables = [re.findall(r"(?m)^([NESW]) +(\w+) +(\d+)", part) for part in text.split("[OptimumResultTable")[1:]]
    for solution, rows in zip(solve(*list(read_items(text))[:boards]), tables[:boards], strict=True):
        assert len(rows) == 20
        for seat, strain, tricks in rows:
            ours = solution.table["SHDCN".index(strain[0])]["NESW".index(seat)]
            assert max(ours, 6) == max(int(tricks), 6), (solution.board.name, seat, strain)
        assert solution.par.score == auction_value(solution.table, solution.board.dealer, solution.board.vulnerable)


def test_a_sides_best_contract():
    table = ((11, 2, 11, 2), (5, 8, 5, 9), (6, 6, 6, 6), (6, 6, 6, 6), (9, 3, 9, 3))
    solution, nothing = (Solution(Board(0, 1, DEALS[0]), each, None) for each in (table, ((6, 6, 6, 6),) * 5))
    assert [solution.best_contract(seat).spelled() for seat in (2, 1)] == ["4S", "3H by West"]
    assert nothing.best_contract(0) is None
