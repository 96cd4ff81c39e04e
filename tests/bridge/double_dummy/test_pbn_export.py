from random import Random

from cards.bridge.double_dummy.pbn_export import write_pbn
from cards.bridge.double_dummy.solutions import solutions_job
from cards.bridge.game.boards import Board
from cards.bridge.game.contracts import read_contract
from cards.bridge.game.deals import deal_text
from cards.bridge.text.files import read_items
from cards.work.runs import complete
from tests.bridge.support import needs_endplay, random_deal

DEALS = [random_deal(Random(seed)) for seed in (3, 4, 5)]
BOARDS = [Board(0, 7, DEALS[0], 2, "All"), Board(0, 12, DEALS[1], 3, "NS"), Board(0, 13, DEALS[2])]


def identities(boards):
    return [(board.name, board.deal, board.dealer, board.vulnerable) for board in boards]


def test_boards_keep_their_identity():
    assert identities(read_items(write_pbn(BOARDS))) == identities(BOARDS)


def test_a_deal_starts_at_the_dealer():
    assert [line[:9] for line in write_pbn(BOARDS).splitlines() if line.startswith("[Deal ")] == [
        f'[Deal "{seat}:' for seat in "SWN"
    ]


def test_a_name_stays_text():
    assert '[Description "a [2J b"]' in write_pbn([Board(0, "a\x1b[2J\x07b", DEALS[0])])
    written = write_pbn([Board(0, 'a"]\n[Deal "\\', DEALS[0])], read_contract("7NT"))
    assert '[Description "a\\"] [Deal \\"\\\\"]\r\n' in written and '[Contract "7NT"]' in written
    assert identities(read_items(written)) == [(1, DEALS[0], None, None)]


@needs_endplay
def test_endplay_reads_back_the_boards_with_its_own_numbers():
    from endplay.dds import calc_dd_table, par
    from endplay.parsers import pbn
    from endplay.types import Denom, Player, Vul

    written = write_pbn(complete(solutions_job(BOARDS)))
    boards = pbn.loads(written)
    assert identities(read_items(written)) == identities(BOARDS)
    assert [(each.board_num, each.dealer, each.vul, each.deal.to_pbn()) for each in boards] == [
        (7, Player.south, Vul.both, deal_text(DEALS[0])),
        (12, Player.west, Vul.ns, deal_text(DEALS[1])),
        (13, Player.north, Vul.both, deal_text(DEALS[2])),  # endplay goes by the number
    ]
    scores = []
    for board in boards:
        table, rows = calc_dd_table(board.deal), board.info["OptimumResultTable"]["rows"]
        assert len({(seat, strain) for seat, strain, _ in rows}) == 20
        assert all(table[Denom.find(strain), Player.find(seat)] == int(tricks) for seat, strain, tricks in rows)
        in_order = [table[Denom.find(strain), Player.find(seat)] for seat in "NSEW" for strain in "NSHDC"]
        assert [int(digit, 16) for digit in board.info["DoubleDummyTricks"]] == in_order
        scores.append(f"NS {par(table, board.vul, board.dealer).score}")
    assert [board.info.get("OptimumScore") for board in boards] == [*scores[:2], None]
