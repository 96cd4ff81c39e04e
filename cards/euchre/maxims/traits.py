"""What a player can see at a glance about a decision, each as a clause. A maxim's exceptions are told in them."""

from collections.abc import Iterator

from cards.decks import EUCHRE, SUIT_NAMES
from cards.euchre.game.rules import DEALER, HAND_SIZE, ROUND_TWO, SEAT_NAMES
from cards.euchre.referee.view import View

NEXT = {"spades": "clubs", "clubs": "spades", "hearts": "diamonds", "diamonds": "hearts"}
_NUMBERS = ("no", "one", "two", "three", "four")
_CODES = tuple(map(EUCHRE.code, EUCHRE.cards))


def partner(view: View) -> int:
    return (view.seat + 1) % 4 + 1


def is_defending(view: View) -> bool:
    return view.maker not in (view.seat, partner(view))


def _bounds(count: int, one: str, several: str) -> Iterator[str]:
    yield f"you hold {one}" if count else f"you hold no {several}"
    yield from (f"you hold fewer than {_NUMBERS[limit]} {several}" for limit in (2, 3) if count < limit)
    yield from (f"you hold {_NUMBERS[limit]} or more {several}" for limit in (2, 3, 4) if count >= limit)


def _height(view: View, card: str) -> int:
    """Within its suit in play."""
    if card[0] == "J" and view.suit(card) == view.trump:
        return len(EUCHRE.ranks) + (SUIT_NAMES[card[1]] == view.trump)
    return EUCHRE.ranks.index(card[0])


def _of_the_hand(view: View, trump: str, one: str, several: str) -> Iterator[str]:
    suits = {card: view.suit(card, trump) for card in view.hand}
    side = [card for card, suit in suits.items() if suit != trump]
    yield from _bounds(len(suits) - len(side), one, several)
    yield from _bounds(sum(card[0] == "A" for card in side), "a side ace", "side aces")
    has_bower = any(card[0] == "J" and suit == trump for card, suit in suits.items())
    yield "you hold a bower" if has_bower else "you hold no bower"
    if len(side_suits := {suits[card] for card in side}) == 1:
        yield "you hold just one side suit"
    yield "you hold all three side suits" if len(side_suits) == 3 else "you are void in a side suit"


def _of_a_bid(view: View) -> Iterator[str]:
    up_suit = view.suit(view.up)
    held = {suit: sum(view.suit(card, suit) == suit for card in view.hand) for suit in NEXT}
    if len(view.bids) < ROUND_TWO:
        yield from _of_the_hand(view, up_suit, "a trump", "trumps")
        yield from _bounds(held[NEXT[up_suit]], "a card of next", "cards of next")
    else:
        yield from _of_the_hand(view, NEXT[up_suit], "a card of next", "cards of next")
    crossing = NEXT.keys() - {up_suit, NEXT[up_suit]}
    jacks = sum(card[0] == "J" and view.suit(card) in crossing for card in view.hand)
    yield from _bounds(jacks, "a jack of the other colour", "jacks of the other colour")
    if max(held[suit] for suit in crossing) >= 3:
        yield "a suit of the other colour would give you three trumps"
    yield "the up-card is a jack" if view.up[0] == "J" else "the up-card is no jack"
    yield "you are the dealer" if view.seat == DEALER + 1 else f"you are in {SEAT_NAMES[view.seat - 1]}"


def _of_the_contract(view: View) -> Iterator[str]:
    assert view.maker
    makers = ("you", "the player on your left", "partner", "the player on your right")
    yield f"{makers[(view.maker - view.seat) % 4]} called"
    yield "you are defending" if is_defending(view) else "your side called"
    yield "the maker is alone" if view.alone else "nobody is alone"
    yield f"trumps were named in round {'one' if len(view.bids) <= ROUND_TWO else 'two'}"


def _of_the_play(view: View) -> Iterator[str]:
    before = [card for trick in view.tricks for card in trick]

    def has_highest(suit: str | None) -> bool:
        left = (card for card in _CODES if view.suit(card) == suit and card not in before)
        return max(left, key=lambda card: _height(view, card), default=None) in view.hand

    yield "it is the first trick" if not view.tricks else "it is after the first trick"
    yield "it is the third trick or later" if len(view.tricks) >= 2 else "it is one of the first two tricks"
    yield "you hold the highest trump left" if has_highest(view.trump) else "you lack the highest trump left"
    if any(view.suit(trick[0]) == view.trump for trick in view.tricks):
        yield "trumps have been led before"
    if view.trick:
        led = view.suit(view.trick[0])
        yield "a trump is led" if led == view.trump else "a side suit is led"
        yield "you are last to play" if len(view.trick) == 3 - view.alone else "an opponent plays after you"
        if has_highest(led):
            yield "you hold the highest card left in the suit"
        if any(view.suit(trick[0]) == led for trick in view.tricks):
            yield "the suit has been led before"


def traits_of(view: View) -> set[str]:
    """The clauses that are true of a decision."""
    traits = {f"they have {view.score[1]} points"} if view.score else set()
    if view.trump is None:
        return traits.union(_of_a_bid(view))
    traits.update(_of_the_hand(view, view.trump, "a trump", "trumps"), _of_the_contract(view))
    return traits if len(view.hand) > HAND_SIZE else traits.union(_of_the_play(view))
