"""The maxims. Each is a function from a view to the actions that keep it.

To add one, write it here and run `cardlab precompute euchre-maxims`. Its verdict, exceptions and drill follow.
"""

from collections.abc import Callable
from typing import Any

from cards.euchre.game.deal import BIDDING, DISCARDING, PLAYING
from cards.euchre.game.rules import DEALER, ROUND_TWO
from cards.euchre.maxims.maxim import Maxim
from cards.euchre.maxims.traits import NEXT, is_defending, partner
from cards.euchre.referee.view import View

Allows = Callable[[View], list[str]]
MAXIMS: dict[str, Maxim] = {}  # by a name for links and for the table


def _maxim(name: str, saying: str, meaning: str, phase: int, **where: Any) -> Callable[[Allows], Allows]:
    def declare(allows: Allows) -> Allows:
        MAXIMS[name] = Maxim(saying, meaning, phase, allows, **where)
        return allows

    return declare


def _is_opening_lead(view: View) -> bool:
    return not view.trick and not view.tricks


def _trumps(view: View) -> list[str]:
    return [card for card in view.legal if view.suit(card) == view.trump]


def _side_cards(view: View) -> list[str]:
    return [card for card in view.legal if view.suit(card) != view.trump]


def _most_trumps(view: View) -> int:
    """In any suit that this seat may call."""
    up_suit, turn = view.suit(view.up), len(view.bids)
    suits = [up_suit] if turn < ROUND_TWO else NEXT.keys() - {up_suit}
    cards = (*view.hand, view.up) if turn == DEALER else view.hand
    return max(sum(view.suit(card, suit) == suit for card in cards) for suit in suits)


@_maxim("bower-up", "Never turn down a bower", "As dealer, after three passes, pick up any jack.", BIDDING)
def never_turn_down_a_bower(view: View) -> list[str]:
    return [bid for bid in view.legal if bid != "pass"] if view.up[0] == "J" and len(view.bids) == DEALER else []


@_maxim(
    "their-bower",
    "Never order a bower to an opponent",
    "In first or third seat, pass whenever a jack is up.",
    BIDDING,
)
def never_order_a_bower_to_an_opponent(view: View) -> list[str]:
    return ["pass"] if view.up[0] == "J" and len(view.bids) in (0, 2) else []


@_maxim(
    "next",
    "Always call next from first seat",
    "When the up-card is turned down, name the other suit of its colour.",
    BIDDING,
)
def always_call_next(view: View) -> list[str]:
    if len(view.bids) != ROUND_TWO:
        return []
    return [bid for bid in view.legal if bid.startswith(NEXT[view.suit(view.up)])]


@_maxim(
    "donate",
    "Always donate at 9–6 and 9–7",
    "Ahead by that score in first seat, order it up with any hand, so that the dealers cannot go alone for game.",
    BIDDING,
    scores=((9, 6), (9, 7)),
    needs_loners=True,
)
def always_donate(view: View) -> list[str]:
    return [bid for bid in view.legal if bid != "pass"] if not view.bids else []


@_maxim(
    "alone-at-eight",
    "Never go alone with 8 points",
    "A march wins the game, so keep your partner. It comes up when you could call with three trumps or more.",
    BIDDING,
    scores=tuple((8, theirs) for theirs in (5, 6, 7, 8, 9, 0, 1, 2, 3, 4)),
    needs_loners=True,
)
def never_go_alone_with_eight(view: View) -> list[str]:
    return [bid for bid in view.legal if not bid.endswith("alone")] if _most_trumps(view) >= 3 else []


@_maxim(
    "short-suit",
    "Discard to short-suit yourself",
    "Lay away a side card that is the last of its suit, unless it is an ace.",
    DISCARDING,
)
def discard_to_a_void(view: View) -> list[str]:
    suits = [view.suit(card) for card in view.hand]
    return [card for card in _side_cards(view) if suits.count(view.suit(card)) == 1 and card[0] != "A"]


@_maxim(
    "partners-call",
    "Lead trumps when partner called",
    "On lead, if trumps have not been led yet, lead one if you can.",
    PLAYING,
)
def lead_trumps_when_partner_called(view: View) -> list[str]:
    if view.maker != partner(view) or view.trick:
        return []
    return [] if any(view.suit(trick[0]) == view.trump for trick in view.tricks) else _trumps(view)


@_maxim("trumps-in-defence", "Never lead trumps in defence", "At any trick, lead a side card if you can.", PLAYING)
def never_lead_trumps_in_defence(view: View) -> list[str]:
    return _side_cards(view) if is_defending(view) and not view.trick else []


@_maxim(
    "partners-ace",
    "Never trump partner's ace",
    "While partner's side ace is winning the trick, throw a side card if you cannot follow.",
    PLAYING,
)
def never_trump_partners_ace(view: View) -> list[str]:
    if view.winner != partner(view) or any(view.suit(card) == view.trump for card in view.trick):
        return []
    return _side_cards(view) if f"A{view.trick[0][1]}" in view.trick else []


@_maxim(
    "second-hand",
    "Second hand low",
    "Second to a trick, with nobody alone, follow suit with your lowest card.",
    PLAYING,
)
def second_hand_low(view: View) -> list[str]:
    if len(view.trick) != 1 or view.alone:
        return []
    return [card for card in view.legal if view.suit(card) == view.suit(view.trick[0])][:1]


@_maxim(
    "two-aces",
    "Against a loner, lead an ace only if you have two",
    "On the opening lead, keep a single side ace back, and lead one of two or more.",
    PLAYING,
    needs_loners=True,
)
def lead_an_ace_only_from_two(view: View) -> list[str]:
    if not (view.alone and is_defending(view) and _is_opening_lead(view)):
        return []
    aces = [card for card in _side_cards(view) if card[0] == "A"]
    return aces if len(aces) > 1 else [card for card in view.legal if card not in aces]
