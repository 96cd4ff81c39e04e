"""From what a text says of the bidding to its letters, with the passes that go without saying filled in."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cards.decks import EUCHRE
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.actions import bid_letters
from cards.euchre.game.deal import BIDDING, OVER
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import checked
from cards.euchre.game.position import Position
from cards.euchre.game.rules import PASS, ROUND_TWO, call
from cards.euchre.text.shorthand import same_colour
from cards.euchre.text.vocabulary import Who
from cards.notation.tokens import quoted

# These say how far the passes have gone.
ROUND_ONE_OVER, IN_ROUND_TWO, ALL_PASSED, PASSED_TO = "v", "2", "*", ">"
NEXT = "N"
WHICH_SEAT = "Which seat is yours? Add “first seat”, “second seat”, “third seat” or “dealer”."
WHO_CALLS = "does not say who. Write “first seat orders”, or ask “should I order?”"
MARKS = (ROUND_ONE_OVER, IN_ROUND_TWO, ALL_PASSED, PASSED_TO)


class Bid(NamedTuple):
    letters: str  # as a position spells them, or one of the marks above
    typed: str
    who: Who | None = None
    usual_seat: int | None = None  # whose it is if nobody is named, and nobody has passed
    may_be_an_order: bool = False  # of the up-card, by naming its suit
    is_unclaimed: bool = False  # it opens the bidding in prose, and may as well be the asker's as first seat's
    is_next: bool = False  # to speak, so that no pass goes without saying before it


def _turn_of(bid: Bid, turn: int, asker: int | None) -> int:
    """That of the player who is named."""
    assert bid.who is not None
    seats = {seat for me, seat in bid.who if asker in (None, me)}
    if len(seats) > 1 and not (asker is not None and bid.letters == "P" and turn % 4 in seats):
        raise InputError(f"{quoted(bid.typed)}: {WHICH_SEAT if asker is None else 'Which of them? Name the seat.'}")
    own = turn if turn % 4 in seats else turn - turn % 4 + min(seats)
    if own < turn or (bid.is_next and own > turn):
        raise InputError(f"{quoted(bid.typed)} is out of turn. Give the bids in order, as in “pass, pass, order”.")
    return own


def _passes_after(mark: Bid, letters: str, later: Sequence[Bid], asker: int | None, in_round_one: bool) -> int:
    """How many there have been, at least, once this is said."""
    if mark.letters == PASSED_TO and mark.is_next and asker is None:
        return 0  # "two passes to me": whoever is next
    if mark.letters == PASSED_TO:
        return _turn_of(mark, len(letters), asker)
    if not letters and "".join(bid.letters for bid in later if bid.who is None).strip("".join(MARKS)).startswith(
        "PPPP"
    ):
        return 0  # they are about to be counted
    if mark.letters == ALL_PASSED and later and later[0].letters[0] == "T":
        return 0
    if mark.letters == ALL_PASSED and asker is not None and len(letters) <= asker and not later:
        if in_round_one:
            return asker
        if asker:
            raise InputError(
                f"{quoted(mark.typed)} may mean up to you, or all four. Write “passed to me”, or “round 2”."
            )
    if mark.letters == IN_ROUND_TWO and 0 < len(letters) < ROUND_TWO:
        raise InputError(f"{quoted(mark.typed)} needs four passes before it, and the bids have {len(letters)}.")
    return ROUND_TWO


def letters_of(bids: Sequence[Bid], asker: int | None, up_suit: str, in_round_one: bool = False) -> str:
    """`asker` is the seat whose view it is, if that is known."""
    letters = ""
    for place, bid in enumerate(bids):
        passes, said = len(letters) - len(letters.lstrip("P")), bid.letters.replace(NEXT, same_colour(up_suit).upper())
        if letters[passes:] and (bid.letters in MARKS or bid.who):
            if passes >= ROUND_TWO and bid.letters in MARKS[:3]:
                continue
            raise InputError(f"{quoted(bid.typed)} cannot follow: the bidding ended with the call before it.")
        if bid.letters in MARKS:
            letters = letters.ljust(_passes_after(bid, letters, bids[place + 1 :], asker, in_round_one), "P")
            continue
        if bid.is_unclaimed and asker:
            raise InputError(f"{quoted(bid.typed)} {WHO_CALLS}")
        if said[0] == up_suit.upper() and passes < ROUND_TWO and (bid.may_be_an_order or bid.who):
            said = f"T{said[1:]}"
        if bid.who:
            letters = letters.ljust(_turn_of(bid, max(passes, ROUND_TWO * (said[0] in "CDHS")), asker), "P")
        elif not letters and bid.usual_seat:
            letters = "P" * bid.usual_seat
        letters += said
    return letters


def up_to_the_asker(bids: Sequence[Bid], letters: str, asker: int) -> str:
    """Where the text gives no bids, or only the round, the seat that it names is to speak."""
    if set(letters) - {"P"} or (bids and bids[-1].letters not in MARKS):
        return letters
    return letters + "P" * ((asker - len(letters)) % 4)


def after_letters(letters: str, up_suit: str, rules: Rules) -> Position:
    """The bids, checked with no hand known and under any card of the suit."""
    position = Position(0, (0, 0, 0, 0), EUCHRE.card(f"9{up_suit}"), rules)
    for turn, (said, suit, alone) in enumerate(re.findall("(([TCDHS])(L?)|.)", letters)):
        place = f"Bid {turn + 1}"
        if position.phase != BIDDING or said == "L":
            ending = "ends after eight passes" if position.phase == OVER else "ended with the call before it"
            raise IllegalPlayError(f"{place}: the bidding {ending}.")
        bid = call(EUCHRE.suits.index(up_suit if suit == "T" else suit.lower()), len(alone)) if suit else PASS
        position = checked(position, bid)
        if said != bid_letters(bid, turn):  # the up-card's suit by name, which may be a miscount of the passes
            raise IllegalPlayError(f"{place}: a suit is named only in round two. In round one, T takes the up-card.")
    return position
