from dataclasses import replace

from cards.euchre.game.house_rules import Rules
from cards.euchre.records.egn import read_game, write_game
from cards.euchre.records.game import Game, Result
from cards.euchre.records.pad import NEXT, Pad, Recollection, endings, view_of
from cards.euchre.records.progress import Calling
from cards.euchre.records.stated import CHAIRS
from tests.euchre.deals import as_hand
from tests.euchre.records.support import HANDS

BLANK = Game(CHAIRS, Rules(stick=False), (0, 0), ())
CARDS = Recollection(as_hand(HANDS[0].split()), "Js", ("pass", "pass", "pass", "pickup", "Ah", "*h", "??", "Qh"))


def taps(*deals):
    return [[NEXT, name, value] for caller, ending in deals for name, value in (("caller", caller), ("ending", ending))]


def test_two_taps_make_a_deal_and_the_deal_passes_round():
    deals = taps((0, "made"), (1, "march alone"), (None, "thrown in"), (0, "euchred alone"), (3, "euchred"))
    game = Pad.of([*deals[:2], [NEXT, "dealer", 3], *deals[2:]]).game(BLANK, {})
    assert [(each.dealer, each.points) for each in game.deals] == [(2, 1), (3, -4), (0, 0), (1, -2), (2, 2)]
    assert Calling.of(game, 0) == Calling(deals=5, calls=2, alone=1, euchred=1)
    assert Calling.of(game, 3) == Calling(deals=5, calls=1, alone=0, euchred=1)
    assert read_game(write_game(game)) == game


def test_the_endings_on_offer_follow_the_rules():
    assert endings(Rules(loners=False)) == {"euchred": -2, "made": 1, "march": 2}
    assert endings(Rules(stick=False, lone_euchre=4)).items() >= {"euchred alone": -4, "thrown in": 0}.items()


def test_a_result_with_no_caller_and_a_damaged_tap_add_nothing():
    pad = Pad.of([*taps((0, "made")), 7, [9, "caller", 1], [1, "dealer", 4], [NEXT, "ending", "made"]])
    assert (pad.lines, pad.lacks_caller) == (Pad.of(taps((0, "made"))).lines, True)


def test_any_deal_is_corrected_removed_or_brought_back():
    log = [*taps((0, "made"), (1, "made"), (2, "march")), [1, "ending", "euchred"], [2, "removed", True]]
    assert Pad.of(log).game(BLANK, {}).score == (2, 2)
    assert Pad.of([*log, [2, "removed", False], [3, "caller", 3]]).game(BLANK, {}).score == (0, 5)


def test_cards_that_contradict_the_result_are_named_and_wait_for_its_correction():
    log = [[NEXT, "dealer", 3], *taps((3, "march"))]
    [deal] = Pad.of(log).game(BLANK, {1: CARDS}).deals
    assert (deal.points, "the defenders 1" in deal.problem) == (-2, True)
    [deal] = Pad.of([*log, [1, "ending", "made"]]).game(BLANK, {1: CARDS}).deals
    assert (deal.result, str(deal.position)[-16:]) == (Result(-1, 3), "|PPPT|?|Ah*h??Qh")


def test_moves_are_kept_as_far_as_they_are_legal():
    assert Recollection.read(CARDS.stored) == CARDS
    view, fault = view_of(replace(CARDS, hand=as_hand(["Ah", "Kh", "Qh", "Th", "9h"])), 0, BLANK.rules)
    assert CARDS.up_to(view).moves == CARDS.moves[:5]
    assert "fits *h" in fault
