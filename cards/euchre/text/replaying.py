"""A text's cards played through by the rules, from the asker's seat, which may have to be found."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.decks import EUCHRE, Hand, hand_of
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.deal import dealer_has_up_card
from cards.euchre.game.gap_filling import GAPS
from cards.euchre.game.gaps import Recalled, card_words, filled, replayed, with_move
from cards.euchre.game.kinds import WILDS, Asked, Kind
from cards.euchre.game.position import UNSEEN_DISCARD, Position
from cards.euchre.game.rules import DEALER, SEAT_NAMES
from cards.euchre.text.bidding import WHICH_SEAT
from cards.euchre.text.fields import Play
from cards.euchre.text.small_cards import SmallCards


def named_cards(names: Sequence[str]) -> Hand:
    return hand_of(EUCHRE.card(name) for name in names if name not in WILDS)


class _Attempt(NamedTuple):
    """The deal from one seat's view, as far as it is legal."""

    position: Recalled
    hand: list[str]
    error: InputError | None = None

    def asked(self) -> Asked:
        if self.error:
            raise self.error
        wilds = [name for name in self.hand if name in WILDS]
        return Kind.at(self.position, named_cards(self.hand), wilds) if wilds else self.position


def _attempt(seat: int, dealt: list[list[str]], bidding: Position, plays: Sequence[Play], trump: str) -> _Attempt:
    small, gone = SmallCards(dealt, [play.name for play in plays], trump), list[str]()
    *shown, (up,) = small.dealt
    held = shown if len(shown) == 4 else [shown[0] if holder == seat else [] for holder in range(4)]

    def known() -> tuple[Hand, ...]:
        """A kind's hand is not, and is checked against the play afterwards."""
        return tuple(named_cards(hand) if set(hand).isdisjoint(WILDS) else 0 for hand in held)

    position: Recalled = bidding.first(0)
    try:
        position = replayed(seat, known(), up, bidding.rules, bidding.moves)
        for name, who in plays:
            before, player = filled(position), filled(position).deal.seat
            if who and (seat, player) not in who:
                raise IllegalPlayError(f"{before.place}: “{name}” is out of turn, as {SEAT_NAMES[player]} is to play.")
            if name not in (*GAPS, UNSEEN_DISCARD):
                has_up_card = player == DEALER and held[DEALER] and dealer_has_up_card(before.deal)
                name = small.played(name, held[player], [up] if has_up_card else [], gone)
                if before.hides_discard and name == gone[0]:
                    raise IllegalPlayError(f"{before.place}: {card_words(name)} was discarded.")
            if known() != position.hands:
                position = replayed(seat, known(), up, bidding.rules, position.moves)
            position = with_move(position, name)
            gone.append(name)
    except InputError as error:
        return _Attempt(position, held[seat], error)
    return _Attempt(position, held[seat])


def played_through(
    seats: Sequence[int], dealt: list[list[str]], bidding: Position, plays: Sequence[Play], trump: str
) -> Asked:
    """Of several `seats`, the asker's is the one to act. That may turn on whose the hand is, so each is tried."""
    if len(seats) == 1:
        return _attempt(seats[0], dealt, bidding, plays, trump).asked()
    attempts = []
    for seat in sorted(range(4), key=lambda seat: seat != bidding.to_act):
        attempts.append(attempt := _attempt(seat, dealt, bidding, plays, trump))
        if not attempt.error and filled(attempt.position).is_my_turn:
            if seat not in seats:
                raise InputError(f"It is the turn of {SEAT_NAMES[seat]}, which is not yours. {WHICH_SEAT}")
            return attempt.asked()
        if attempt.error and not plays:
            raise attempt.error
    position, _, error = max(
        attempts, key=lambda each: (len(each.position.moves), "out of turn" not in str(each.error))
    )
    if error:
        raise error
    if (to_act := filled(position).to_act) is None:
        raise InputError("The deal is over, so nobody is to act. Say whose view this is: put 1: to 4: in front.")
    raise IllegalPlayError(
        f"The hand is taken as that of {SEAT_NAMES[to_act]}, who is to play, but the cards played make it "
        f"{SEAT_NAMES[position.seat]}'s. If it is, put {position.seat + 1}: in front."
    )
