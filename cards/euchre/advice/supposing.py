"""Supposing facts about the unseen hands: whether they can be true, and the words for them."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cards.decks import EUCHRE, Card, cards_of
from cards.errors import InputError
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.wording import percent
from cards.euchre.advice.worlds import Worlds
from cards.euchre.game.deal import DISCARDING, Records
from cards.euchre.game.facts import KITTY, Fact
from cards.euchre.game.position import Position, bowers
from cards.euchre.game.rules import DEALER, HAND_SIZE, SEAT_NAMES
from cards.euchre.game.unseen import unseen_seats
from cards.euchre.text.suppositions import read_facts, spelled_facts, spelled_suit
from cards.notation.tokens import NUMBER_WORDS


def holder_words(holder: int, position: Position) -> str:
    return "your partner" if holder == position.seat ^ 2 else SEAT_NAMES[holder]


def _card_words(card: Card, position: Position) -> str:
    bower = None if position.likely_trump is None else bowers(position.likely_trump).get(card)
    return f"the {bower} bower" if bower else f"the {EUCHRE.label(card)}"


def _number_words(fact: Fact, suits: str) -> str:
    fewest, most = NUMBER_WORDS[fact.fewest], NUMBER_WORDS[fact.most]
    counted = suits[:-1] if fact.most == 1 else suits
    if not fact.most:
        return f"no {suits}"
    if fact.fewest == fact.most:
        return f"exactly {most} {counted}"
    if fact.most == HAND_SIZE:
        return f"a {suits[:-1]}" if fact.fewest == 1 else f"{fewest} or more {suits}"
    return f"{fewest} to {most} {suits}" if fact.fewest else f"at most {most} {counted}"


def fact_words(fact: Fact, position: Position) -> str:
    """A clause, such as `your partner has the left bower`."""
    if fact.is_of_one_card:
        card = _card_words(cards_of(fact.cards)[0], position)
        if fact.holder == KITTY:
            return f"{card} is {'buried' if fact.most else 'not buried'}"
        return f"{holder_words(fact.holder, position)} {'has' if fact.most else 'does not have'} {card}"
    suits = spelled_suit(fact.cards, position)
    clause = f"{holder_words(fact.holder, position)} has {_number_words(fact, suits)}"
    would_take_one = fact.holder == DEALER and position.maker is None and suits == "trumps"
    return f"{clause} besides the up-card" if would_take_one else clause


def supposing_note(position: Position, evaluation: Evaluation) -> str | None:
    if evaluation.supposed_chance is None:
        return None
    clauses = ", and ".join(fact_words(fact, position) for fact in position.supposed)
    return f"Supposing that {clauses}, which is so {percent(evaluation.supposed_chance)} of the time."


def _known_place(view: Position, card: Card) -> tuple[int | None, str] | None:
    """Who holds a card that is not hidden, if anyone does, and how that is known."""
    label = f"the {EUCHRE.label(card)}"
    for seat in range(4):
        if view.held(seat) >> card & 1:
            return seat, f"{label} is in your hand" if seat == view.seat else f"{SEAT_NAMES[seat]} holds {label}"
    if any(card == played for trick in view.tricks for _, played in trick.plays):
        return None, f"{label} has been played"
    if view.unseen >> card & 1:
        return (KITTY, f"{label} is in the kitty") if view.is_full_deal else None
    if card == view.up and view.up_card_may_be_held:
        return None
    if view.phase == DISCARDING:
        return DEALER, f"the dealer has just taken {label}"
    if view.maker is None and not view.is_turned_down:
        return None, f"{label} is the up-card, which nobody holds yet"
    return KITTY, f"{label} is out of play"


def _plain_fault(view: Position, fact: Fact) -> str | None:
    """What the seat can see to be against a fact."""
    if fact.is_of_one_card and (known := _known_place(view, cards_of(fact.cards)[0])):
        return None if (known[0] == fact.holder) == bool(fact.most) else known[1]
    if fact.holder == KITTY:
        return None
    who = SEAT_NAMES[fact.holder]
    if view.hands[fact.holder]:
        held = (view.held(fact.holder) & fact.cards).bit_count()
        return None if fact.fewest <= held <= fact.most else f"the hand of {who} is known, and is otherwise"
    if fact.fewest and unseen_seats(view)[fact.holder].barred & fact.cards:
        return f"{who} has failed to follow that suit"
    hidden = (fact.cards & (view.unseen | 1 << view.up)).bit_count()
    return "too few of that suit are unseen" if fact.fewest > hidden else None


def _any_action(deals: Records) -> NDArray[np.float32]:
    return np.ones((len(deals), 32), np.float32)


def _clash(view: Position, facts: tuple[Fact, ...], method: Method) -> tuple[Fact, ...]:
    """Some of the facts that no world fits, with none to spare. Empty if a world fits them all."""

    def fit(some: tuple[Fact, ...]) -> bool:
        return Worlds(replace(view, supposed=some), _any_action if method == "blind" else None).mean_weight > 0

    if fit(facts):
        return ()
    for fact in facts:
        others = tuple(other for other in facts if other != fact)
        facts = facts if fit(others) else others
    return facts


@lru_cache(maxsize=256)
def supposing(position: object, text: str, method: Method) -> Position:
    """The position with the facts of `text` supposed, or an `InputError` that names those that cannot be."""
    if not isinstance(position, Position):
        raise InputError("A supposition needs every card named that you hold or have seen.")
    view = position.seen_by(position.seat) if method == "blind" else position
    facts = read_facts(text, view)

    def named(some: tuple[Fact, ...]) -> str:
        return " and ".join(f"“{spelled_facts([fact], view)}”" for fact in some)

    for fact in facts:
        if cause := _plain_fault(view, fact):
            raise InputError(f"{named((fact,))} cannot be: {cause}.")
    if facts and (clash := _clash(view, facts, method)):
        verdict = "cannot hold together" if clash[1:] else "cannot be"
        if method == "open" and not _clash(view, clash, "blind"):
            raise InputError(f"{named(clash)} {verdict} with open hands, which leave the up-card with the dealer.")
        raise InputError(f"{named(clash)} {verdict}: no deal of the unseen cards allows it, after what has happened.")
    return replace(position, supposed=facts)
