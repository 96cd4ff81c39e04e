"""All that is said about one hand."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from cards.decks import PIQUET, Hand
from cards.limits import check_range
from cards.notation import read_hand
from cards.piquet.classes import DEFAULT_DEPTH, RANKS, Classes, classes_of, spelling
from cards.piquet.declarations import Declarations, declare
from cards.piquet.scoring import HAND_SIZE

_EXAMPLES = 3


@dataclass(frozen=True)
class Classification:
    hand: str
    top: int
    spelling: str  # `class` in JSON
    class_id: int  # 0 to classes - 1
    classes: int  # those that a hand of this size can reach
    hands: int  # in this class
    all_hands: int  # of this size
    rank: int  # 1 + the number of likelier classes
    tied: int  # classes just as likely, this one included
    examples: tuple[str, ...]  # other hands of the class
    declarations: Declarations | None  # for 12 cards

    @property
    def probability(self) -> float:
        return self.hands / self.all_hands

    @property
    def exact_probability(self) -> Fraction:
        return Fraction(self.hands, self.all_hands)


def check_depth(top: int) -> int:
    return check_range("The depth K", top, 1, RANKS)


def _other_hands(hand: Hand, classes: Classes) -> tuple[str, ...]:
    hand_class, rng = classes.class_of(hand), Random(hand)
    found = {hand}
    while len(found) < min(_EXAMPLES + 1, classes.hands_in(hand_class)):
        found.add(classes.draw(hand_class, rng))
    return tuple(map(PIQUET.dotted, sorted(found - {hand})))


def classify_hand(hand: Hand, top: int) -> Classification:
    classes = classes_of(hand.bit_count(), top)
    hand_class = classes.class_of(hand)
    hands = classes.hands_in(hand_class)
    return Classification(
        hand=PIQUET.dotted(hand),
        top=top,
        spelling=spelling(hand_class),
        class_id=classes.index(hand_class),
        classes=classes.reachable,
        hands=hands,
        all_hands=classes.all_hands,
        rank=1 + sum(count for size, count in classes.census.items() if size > hands),
        tied=classes.census[hands],
        examples=_other_hands(hand, classes),
        declarations=declare(hand) if classes.size == HAND_SIZE else None,
    )


def classify(text: str, top: int = DEFAULT_DEPTH) -> Classification:
    """The class of 12 or 16 cards by the `top` highest ranks of each suit. Raises `InputError`.

    >>> found = classify("♠AKQ9 ♥AJ109 ♦K7 ♣Q8")
    >>> found.spelling, found.hands, found.classes
    ('AKQ.AJ.K.Q', 104832, 3807)
    """
    return classify_hand(read_hand(text, PIQUET), check_depth(top))
