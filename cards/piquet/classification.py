"""All that is said about one hand."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from cards.decks import PIQUET, Hand
from cards.limits import check_range
from cards.notation import read_hand
from cards.piquet.classes import DEFAULT_DEPTH, RANKS, Classes, classes_of, spelling
from cards.piquet.deal import USUALLY_LEFT, Seat
from cards.piquet.declarations import Declarations, declare
from cards.piquet.exchange.question import DEFAULT_SEED, Question, read_question
from cards.piquet.exchange.results import Discard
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
    exchange: tuple[Discard, ...] | None = None  # if asked for: the best discards, best first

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


def classify_hand(hand: Hand, top: int, aside: Hand = 0) -> Classification:
    """`aside` is the cards set aside to leave these twelve, which the opponent cannot hold."""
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
        declarations=declare(hand, aside) if classes.size == HAND_SIZE else None,
    )


def _rank_discards(question: Question) -> tuple[Discard, ...]:
    from cards.piquet.exchange.race import Race  # numba is slow to import, and a class needs none
    from cards.work.runs import complete

    return complete(Race(question).job())


def classify(
    text: str,
    top: int = DEFAULT_DEPTH,
    *,
    exchange: Seat | None = None,
    discard: str | None = None,
    left: int = USUALLY_LEFT,
    seed: int = DEFAULT_SEED,
) -> Classification:
    """The class of 12 or 16 cards by the `top` highest ranks of each suit. Raises `InputError`.

    With `exchange`, "elder" or "younger", also the best discards from 12 cards, and `discard` among them.
    `left` is the cards that younger finds in the talon.

    >>> found = classify("♠AKQ9 ♥AJ109 ♦K7 ♣Q8")
    >>> found.spelling, found.hands, found.classes
    ('AKQ.AJ.K.Q', 104832, 3807)
    """
    hand = read_hand(text, PIQUET)
    question = read_question(hand, exchange, discard, left, seed)
    found = classify_hand(hand, check_depth(top))
    return replace(found, exchange=_rank_discards(question)) if question else found
