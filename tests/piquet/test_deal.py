from itertools import product

import numpy as np
import pytest

from cards.decks import PIQUET
from cards.notation import read_hand
from cards.piquet.deal import NET_OF_RESULT, declare_both, play_scores
from cards.piquet.exchange.worlds import Endings
from tests.piquet import self_play, twin


def test_the_play_scores_as_the_twin_counts_it_in_every_order_of_tricks():
    for wins in product((True, False), repeat=12):
        elder, younger = twin.whole_deal([(0, 1), (1, 1)], [int(not won) for won in wins])
        assert play_scores(wins) == (elder - 1, younger - 1)
        assert NET_OF_RESULT[2 * sum(wins) + wins[-1]] == elder - younger


def test_winning_the_cards_rather_than_losing_them_is_worth_23_or_24():
    seven, five = NET_OF_RESULT[14:16], NET_OF_RESULT[10:12]
    assert (seven - five).tolist() == [24, 24]
    assert seven[0] - five[1] == 23


WORKED = {
    # Point 3, four tierces 12, three quatorzes 42 and repique 60; twelve leads, the last trick and capot, 53.
    "repique and capot": ("AKQ.AKQ.AKQ.AKQ", "J97.J97.T87.T87", None, 170, {"repique", "capot"}),
    # The same, but younger was dealt no court card: that scores 10 first, and stops both repique and pique.
    "carte blanche": ("AKQ.AKQ.AKQ.AKQ", "J97.J97.T87.T87", "T97.T97.T87.T87", 110 - 10, {"capot"}),
    # Point 7, septième 17 and trio 3 are 27, so the third lead brings pique, 30. Nine tricks and ten leads score 10,
    # and the cards 10. Younger wins the tenth, leads twice and takes the last, for 4.
    "pique": ("AKQJT98.A.A.T87", "7.KQ98.J987.AKQ", None, 77 - 4, {"pique"}),
    # Point 6 and sixième 16 are 22. Seven top tricks bring the eighth lead, which makes 30. Younger has five, for 6.
    "pique on the last lead": ("AKQJT9.A.T87.87", "87.KQ9.AKJ.AQJ9", None, 22 + 8 + 30 + 10 - 6, {"pique"}),
    # With six top tricks the count stops at 29. Younger has the other six, for 7, and the cards are divided.
    "one short of pique": ("AKQJT9.7.T87.87", "87.AQ9.AKJ.KQJ9", None, 22 + 7 - 7, set()),
    # Younger's point 8, huitième 18 and quatorze 14 count before elder's first lead, and make 100 with repique.
    # Winning that lead, eleven more and the last trick score 13, and capot 40.
    "younger's repique": (".QJ98.KQ98.KQ98", "AKQJT987.AK.A.A", None, 1 - 153, {"repique_against"}),
}


@pytest.mark.parametrize("name", WORKED)
def test_deals_worked_from_the_rules(name):
    elder, younger, younger_dealt, net, bonuses = WORKED[name]
    elder, younger, dealt = (np.array([read_hand(text, PIQUET)]) for text in (elder, younger, younger_dealt or younger))
    assert not elder & younger
    points, scored = Endings("elder", (elder, younger), declare_both((elder, dealt), (elder, younger))).solved()
    assert points.tolist() == [net]
    assert {bonus for bonus in ("pique", "repique", "repique_against", "capot") if scored[bonus][0]} == bonuses


def test_whole_deals_agree_with_the_twin_from_either_seat():
    dealt, endings = self_play.deals(400, seed=1)
    points, scored = endings.solved()
    for_younger, scored_by_younger = Endings("younger", endings.held, endings.declared).solved()
    streaks = endings.declared.pique_streak * scored["pique"]
    for index in range(len(points)):
        before, after = ([int(hands[index]) for hands in both] for both in (dealt, endings.held))
        assert (after[0] | after[1]).bit_count() == 24
        winners = [int(not won) for won in self_play.best_line(*after, int(streaks[index]))]
        declared = twin.declarations(list(map(twin.plain, before)), list(map(twin.plain, after)))
        elder, younger = twin.whole_deal(declared, winners)
        assert points[index] == elder - younger == -for_younger[index]
        assert [scored["cards"][index], scored_by_younger["cards"][index]] == [winners.count(p) > 6 for p in (0, 1)]
    assert all(scored[bonus].any() for bonus in ("pique", "repique", "repique_against", "capot"))
