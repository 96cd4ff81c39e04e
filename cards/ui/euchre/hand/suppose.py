"""Building a supposition by taps. Each button holds the whole of the supposition that it leads to."""

from collections.abc import Iterator

from cards.decks import cards_of
from cards.errors import InputError
from cards.euchre.advice.supposing import fact_words
from cards.euchre.advice.wording import capitalised
from cards.euchre.game.facts import KITTY, Fact, suit_in_play
from cards.euchre.game.position import Position, in_display_order
from cards.euchre.game.rules import HAND_SIZE
from cards.euchre.text.suppositions import read_facts, spelled_facts, spelled_suit
from cards.ui.euchre.hand.question import HandQuestion
from cards.ui.euchre.parts.faces import euchre_card
from cards.ui.euchre.parts.values import short_name
from cards.ui.kit import address
from cards.ui.kit.board import board
from cards.ui.kit.controls import Changes, button, fold
from cards.ui.kit.markup import Html, join, tag

_NUMBERS = {"0": (0, 0), "1": (1, 1), "2": (2, 2), "1+": (1, HAND_SIZE), "2+": (2, HAND_SIZE), "3+": (3, HAND_SIZE)}


def _setting(facts: list[Fact], position: Position) -> Changes:
    return {"suppose": spelled_facts(facts, position) or None}


def _fact_button(content: object, fact: Fact, facts: tuple[Fact, ...], position: Position) -> Html:
    """It takes the place of any other fact of that holder and those cards, and a second tap takes it out."""
    others = [other for other in facts if (other.holder, other.cards) != (fact.holder, fact.cards)]
    changes, is_on = _setting(others if fact in facts else [*others, fact], position), str(fact in facts).lower()
    return button(content, changes, move=True, aria_label=fact_words(fact, position), aria_pressed=is_on)


def _segments(label: str, name: str, options: dict[int, str], chosen: int) -> Html:
    buttons = (
        button(words, {name: value}, in_place=True, aria_pressed=str(value == chosen).lower())
        for value, words in options.items()
    )
    return tag("div", *buttons, css="cl-tools cl-segments", role="group", aria_label=label)


def _suit_rows(holder: int, facts: tuple[Fact, ...], position: Position) -> Html:
    rows = []
    for suit in sorted(range(4), key=lambda suit: suit != position.likely_trump):
        cards = suit_in_play(suit, position.likely_trump)
        buttons = (
            _fact_button(words, Fact(holder, cards, *numbers), facts, position) for words, numbers in _NUMBERS.items()
        )
        name = spelled_suit(cards, position).capitalize()
        if cards & position.hidden:
            rows.append(tag("div", tag("span", name), *buttons, css="cl-tools cl-segments cl-numbers"))
    return join(rows)


def _builder(facts: tuple[Fact, ...], position: Position) -> Html:
    others = [(position.seat + step) % 4 for step in (1, 2, 3)]
    names = {seat + 1: short_name(seat, position).removesuffix(" seat") for seat in others} | {KITTY + 1: "Kitty"}
    who, lacks = address.number("who", None, 1, KITTY + 1), address.switch("lacks")
    holder = who - 1 if who in names else position.seat ^ 2
    count, trump = int(not lacks), position.likely_trump
    cards = (
        _fact_button(euchre_card(card, trump), Fact(holder, 1 << card, count, count), facts, position)
        for card in (cards_of(position.hidden)[::-1] if trump is None else in_display_order(position.hidden, trump))
    )
    return join(
        [
            _segments("Who", "who", names, holder + 1),
            _segments("Has the card or not", "lacks", {0: "has the card", 1: "does not have it"}, lacks),
            tag("div", *cards, css="cl-suppose-cards"),
            "" if holder == KITTY else tag("div", "Or has this many of a suit, now:", css="cl-small"),
            "" if holder == KITTY else _suit_rows(holder, facts, position),
        ]
    )


def _read(position: Position) -> tuple[Fact, ...]:
    try:
        return read_facts(address.text("suppose") or "", position)
    except InputError:  # said in the answer's place
        return ()


def _removers(facts: tuple[Fact, ...], position: Position) -> Iterator[Html]:
    for fact in facts:
        words, others = fact_words(fact, position), [other for other in facts if other != fact]
        yield button(
            f"{capitalised(words)} ✕", _setting(others, position), move=True, aria_label=f"Stop supposing that {words}"
        )
    if address.text("suppose") and len(facts) != 1:
        yield button("Stop supposing", {"suppose": None})


def suppose_controls(question: HandQuestion) -> None:
    """The fold where there is something to suppose, and the way out of whatever the address supposes."""
    view = question.position.seen_by(question.position.seat)
    sees_all = question.method == "open" and question.position.is_full_deal
    may_suppose = isinstance(question.asked, Position) and view.to_act is not None and not sees_all
    facts = _read(view)
    builder = fold("Suppose that someone has…", _builder(facts, view)) if may_suppose else ""
    board("euchre-suppose", tag("div", builder, tag("div", *_removers(facts, view), css="cl-tools"), css="cl-stack"))
