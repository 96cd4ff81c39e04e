"""What the adviser is asked, checked once."""

from dataclasses import dataclass

from cards.decks import PIQUET, Card, Hand, cards_of, hand_of
from cards.errors import InputError
from cards.limits import MAX_SEED, check_range
from cards.notation import read_cards
from cards.piquet.deal import MOST_LEFT, SEATS, USUALLY_LEFT, Seat, most_exchanged
from cards.piquet.scoring import HAND_SIZE

DEFAULT_SEED = 1


@dataclass(frozen=True)
class Question:
    hand: Hand
    seat: Seat
    left: int = USUALLY_LEFT
    discard: Hand = 0  # the player's own, to be valued however bad it is
    seed: int = DEFAULT_SEED


def spell_discard(cards: Hand) -> str:
    """Like `Js8s7s7h`: suit by suit, from the highest card down."""
    return "".join(map(PIQUET.code, sorted(cards_of(cards), key=lambda card: (card // PIQUET.stride, -card))))


def cards_in(spelling: str) -> list[Card]:
    """The inverse of `spell_discard`."""
    return [PIQUET.card(spelling[start : start + 2]) for start in range(0, len(spelling), 2)]


def check_discard(discard: Hand, seat: Seat, left: int) -> Hand:
    most = most_exchanged(seat, left)
    if not 1 <= discard.bit_count() <= most:
        allowed = "1 card" if most == 1 else f"1 to {most} cards"
        reason = f", with {left} left in the talon" * (seat == "younger")
        raise InputError(f"The discard has {discard.bit_count() or 'none'}; {seat} lays away {allowed}{reason}.")
    return discard


def check_held(cards: Hand, hand: Hand) -> Hand:
    if strays := cards_of(cards & ~hand):
        raise InputError(f"The {PIQUET.name(strays[0])} is not in the hand, so it cannot be laid away.")
    return cards


def check_options(seat: Seat | None, discard: str | None, left: int, seed: int) -> Hand:
    """Refuse what is wrong whatever the hand. Returns the cards of `discard`."""
    check_range("The seed", seed, 0, MAX_SEED)
    check_range("The number of cards left", left, USUALLY_LEFT, MOST_LEFT)
    if seat is not None and not (isinstance(seat, str) and seat in SEATS):
        raise InputError("The exchange is that of elder or of younger.")
    if left != USUALLY_LEFT and seat != "younger":
        raise InputError("The number of cards left matters only to younger's exchange.")
    if discard is None:
        return 0
    if seat is None:
        raise InputError("To value a discard, say whose exchange it is: elder's or younger's.")
    try:
        cards = hand_of(read_cards(discard, PIQUET))
    except InputError as error:
        raise type(error)(f"In the discard: {error}") from None
    return check_discard(cards, seat, left)


def read_question(hand: Hand, seat: Seat | None, discard: str | None, left: int, seed: int) -> Question | None:
    """None where no advice is asked for."""
    cards = check_options(seat, discard, left, seed)
    if seat is None:
        return None
    if hand.bit_count() != HAND_SIZE:
        raise InputError(f"The exchange starts from the {HAND_SIZE} cards dealt; this hand has {hand.bit_count()}.")
    return Question(hand, seat, int(left), check_held(cards, hand), int(seed))
