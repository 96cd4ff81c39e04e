from random import Random

import pytest

from cards.bridge.game.deals import deal_text, random_deal
from cards.bridge.seven_nt import ranking
from cards.bridge.seven_nt.ranking import rank_hands
from cards.bridge.seven_nt.winners import swaps_needed
from cards.errors import InputError
from cards.textfiles.lists import Listing
from cards.textfiles.progress import reporting_to

DEALS = [random_deal(Random(seed)) for seed in range(30)]


def pbn(boards):
    return "".join(f'[Board "{name}"]\n[Deal "{deal_text(deal)}"]\n\n' for name, deal in boards)


def test_every_hand_is_listed_nearest_first_and_repeats_are_counted():
    ranked = rank_hands(pbn([*enumerate(DEALS), (3, DEALS[3]), (3, DEALS[4]), (40, (0, 0, 0, 0))]))
    hands = [ranked.deal(row.entry)[row.seat] for row in ranked.hands.itertuples()]
    assert sorted(hands) == sorted(hand for deal in (*DEALS, DEALS[4]) for hand in deal)
    assert list(map(swaps_needed, hands)) == ranked.hands["swaps_needed"].tolist() == sorted(map(swaps_needed, hands))
    assert (ranked.repeats, [problem.board for problem in ranked.problems]) == (1, [40])


def test_boards_come_by_number_with_their_identity():
    text = '[Dealer "W"]\n[Vulnerable "EW"]\n' + pbn(zip([10, "Final", 9, 2, 9], DEALS, strict=False))
    ranked = rank_hands(text)
    boards = list(map(ranked.board, ranked.boards))
    assert [board.name for board in boards] == [2, 9, 9, 10, "Final"]
    assert (boards[3].deal, boards[3].dealer, boards[3].vulnerable, boards[0].dealer) == (DEALS[0], 3, "EW", None)
    asked = [(9,), (9, DEALS[4]), (9, DEALS[0]), ("Final",), (3,)]
    assert [ranked.place_of(*each) for each in asked] == [1, 2, None, 4, None]


def test_a_file_of_nothing_but_problems():
    ranked = rank_hands("AKQ\n")
    assert ranked.hands.empty and len(ranked.problems) == 1


@pytest.mark.parametrize("junk", ["\n", '[Deal "', "# AKQ\n"])
@pytest.mark.parametrize("read", [rank_hands, Listing])
def test_junk_is_refused_by_its_opening(read, junk, monkeypatch):
    monkeypatch.setattr("cards.textfiles.progress.MAX_PAGE_PREAMBLE_CHARACTERS", 1000)
    with reporting_to(pytest.fail), pytest.raises(InputError, match=r"No hand|file of bridge boards"):
        read(junk * 100_000 + "AKQ2.AKQ.AKQ.AKQ")


@pytest.mark.parametrize(
    ("opening", "junk"),
    [(pbn([(1, DEALS[0])]), "{"), (pbn([(1, DEALS[0])]), "a\n"), ("md|3SAKQ2HAKQDAKQCAKQ|", "|"), ("AKQ.K..\n", " \n")],
)
def test_a_reading_that_finds_nothing_more_can_still_be_broken_off(opening, junk):
    def leave(share):
        raise TimeoutError(share)

    with reporting_to(leave), pytest.raises(TimeoutError) as left:
        rank_hands(opening + junk * 400_000)
    assert left.value.args[0] < 0.2


def test_the_limits_of_the_page(monkeypatch):
    monkeypatch.setattr(ranking, "MAX_PAGE_BOARDS", 29)
    monkeypatch.setattr(ranking, "MAX_PAGE_PROBLEMS", 2)
    with pytest.raises(InputError, match="up to 29 boards"):
        rank_hands(pbn(enumerate(DEALS)))
    with pytest.raises(InputError, match="first is on line 1"):
        rank_hands("AKQ\n" * 3)
