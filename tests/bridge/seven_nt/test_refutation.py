from itertools import product
from random import Random

import pytest

from cards.bridge import analyse
from cards.bridge.double_dummy import dds
from cards.bridge.game.contracts import SEVEN_NO_TRUMPS
from cards.bridge.game.deals import EAST, NORTH, SOUTH, WEST
from cards.bridge.game.holdings import shape
from cards.bridge.seven_nt.refutation import refute
from cards.bridge.seven_nt.winners import LENGTH_SETS, all_winners
from cards.decks import BRIDGE, hand_of
from cards.work.runs import complete
from tests.bridge.support import RANKS, bits, hostile_deal, needs_endplay, random_deal, swapped

WINNERS = list(all_winners())


def with_one_gap(lengths, gaps):
    """Each suit runs from the ace to its gap, if it has one, and goes on just below it."""
    suits = [RANKS if gap is None else RANKS[:gap] + RANKS[gap + 1 :] for gap in gaps]
    return bits(".".join(suit[:length] for suit, length in zip(suits, lengths, strict=True)))


def every_length_and_run():
    """With all four aces, the construction depends on nothing else."""
    for lengths in LENGTH_SETS:
        for gaps in product(*([None, *range(1, min(length, 13 - length))] for length in lengths)):
            if any(gaps):
                yield with_one_gap(lengths, gaps)


def near_winners():
    rng, hands = Random(2), set()
    for lengths in product(range(14), repeat=4):  # every shape, voids included, with the best cards for it
        if sum(lengths) == 13:
            hands.add(with_one_gap(lengths, [None] * 4))
    hands.update(hand for hand in every_length_and_run() if analyse(BRIDGE.dotted(hand)).swaps_needed == 1)
    hands.update(swapped(rng.choice(WINNERS), rng, rng.randint(1, 3)) for _ in range(600))
    for lengths in LENGTH_SETS * 4:  # small cards under the aces: blocked suits, and entries for dummy
        tops = [rng.randint(max(length - 3, 1), length) for length in lengths]
        suits = [RANKS[:top] + "".join(rng.sample(RANKS[top:], n - top)) for top, n in zip(tops, lengths, strict=True)]
        hands.add(bits(".".join(suits)))
    return sorted(set(hands) - set(all_winners()))


def assert_a_deal_around(south, deal):
    assert deal[SOUTH] == south
    assert [hand.bit_count() for hand in deal] == [13] * 4
    assert deal[0] | deal[1] | deal[2] | deal[3] == BRIDGE.full


def test_the_argument_holds_for_every_length_and_run():
    for south in every_length_and_run():
        refutation = refute(south)
        deal, weak = refutation.deal, refutation.weak_suit
        assert_a_deal_around(south, deal)
        assert sum(map(refutation.safe_rounds, range(4))) <= 12
        assert deal[WEST] >> refutation.lead & 1 and refutation.lead // 13 != weak
        for seat, suit in ((WEST, weak), (EAST, refutation.east_suit)):
            if suit is not None:
                guard, ours = refutation.guard(seat, suit), BRIDGE.holdings(deal[NORTH] | south)[suit]
                assert guard.bit_count() == refutation.safe_rounds(suit) + 1
                assert guard.bit_length() == ((1 << 13) - 1 ^ BRIDGE.holdings(south)[suit]).bit_length()
                assert (ours >> guard.bit_length()).bit_count() <= refutation.safe_rounds(suit)


def test_west_leads_a_missing_ace():
    rng = Random(3)
    for south in (BRIDGE.deal(13, rng, without=hand_of([12 + 13 * rng.randrange(4)])) for _ in range(500)):
        refutation = refute(south)
        assert_a_deal_around(south, refutation.deal)
        assert BRIDGE.rank(refutation.lead) == "A" and refutation.deal[WEST] >> refutation.lead & 1


def grand_slams(deals):
    deals = list(deals)
    batches = [deals[start : start + 100] for start in range(0, len(deals), 100)]
    return complete(dds.job(len(batches), lambda index: dds.makes(batches[index], SEVEN_NO_TRUMPS), list))


@needs_endplay
def test_dds_defeats_the_refuting_deal_of_near_winners():
    hands = near_winners()
    assert len(hands) >= 2000 and len(set(map(shape, hands))) == 39
    assert grand_slams([refute(hand).deal for hand in hands]) == [False] * len(hands)


@needs_endplay
def test_dds_makes_every_winner_on_a_random_and_a_hostile_layout():
    rng = Random(4)
    deals = [random_deal(rng, hand) for hand in WINNERS] + list(map(hostile_deal, WINNERS))
    assert grand_slams(deals) == [True] * 2 * 3756


@needs_endplay
def test_the_named_lead_defeats_it_in_endplay_itself():
    from endplay.dds.solve import SolveMode, solve_board
    from endplay.types import Deal, Player

    for hand in [*Random(5).sample(near_winners(), 80), bits("AKQJT32.AK.AK.AK"), bits("AK98765432.A.A.A")]:
        deal = Deal(analyse(BRIDGE.dotted(hand)).refutation, first=Player.west)
        killing = {card.rank.abbr + card.suit.name[0] for card, _ in solve_board(deal, SolveMode.TargetAll, 1)}
        assert BRIDGE.code(refute(hand).lead) in killing


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("AKQ2.AKQ.AKQ.AKQ", "holds on to ♠J 10 9 8, which stops your spades. Before"),
        ("AKQ2.AKQ.AKQ.AKQ", "at most 3 spades, 3 hearts, 3 diamonds and 3 clubs: 12 tricks"),
        ("AKQJT32.AK.AK.AK", "East holds on to ♥Q J 10, which stops dummy's hearts"),
        ("AKQJ.AKQ.KQJ.AKQ", "West leads the ace of diamonds and takes the first trick."),
    ],
)
def test_explanations(hand, words):
    assert words in analyse(hand).how_it_fails
