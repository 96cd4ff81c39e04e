"""The picture of a euchre table, with a button for each thing that can happen next."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from cards.decks import EUCHRE, Card, Hand, hand_of
from cards.euchre.advice.wording import action_label, seat_label, seat_role
from cards.euchre.game.deal import BIDDING, DISCARDING
from cards.euchre.game.legality import possible_actions
from cards.euchre.game.position import UNSEEN_DISCARD, Position, in_display_order
from cards.euchre.game.rules import SEAT_NAMES
from cards.ui.euchre.parts.faces import euchre_card, euchre_hand, up_card
from cards.ui.kit.controls import Changes, button
from cards.ui.kit.faces import suit_symbol
from cards.ui.kit.markup import Html, join, table, tag

SEAT_TITLES = ("First", "Second", "Third", "Dealer")
_SIDES = ("south", "west", "north", "east")  # clockwise from the seat whose view it is
_Tap = Callable[..., Html]  # makes the button for a move, from its content and its name


def _bid_words(position: Position, seat: int) -> str:
    said = [
        action_label(position.first(turn), bid) for turn, (bidder, bid) in enumerate(position.bids) if bidder == seat
    ]
    if seat == position.sitting_out:
        return "sits out"
    if position.maker is None:
        return f"“{said[-1]}”" if said and seat != position.to_act else ""
    return f"“{said[-1]}”" if seat == position.maker else ""


def _seat(position: Position, seat: int, side: str) -> Html:
    role = "" if position.is_full_deal else seat_role(seat, position.seat)
    name = tag("b", join(filter(None, [role, SEAT_TITLES[seat]]), " · "))
    acting = seat == position.to_act
    return tag("div", name, tag("span", _bid_words(position, seat)), css=f"cl-seat cl-{side}" + " cl-acting" * acting)


def _centre(position: Position) -> Html:
    if not position.tricks:
        down = position.is_turned_down
        caption = "turned down" if down else "up-card" if position.maker is None else "was the up-card"
        face = euchre_card(position.up, None if down else position.likely_trump, dimmed=down)
        return tag("div", tag("div", face, tag("span", caption), css="cl-up"), css="cl-trick")
    trick = position.tricks[-1]
    cards = (
        tag(
            "div",
            euchre_card(card, position.trump, marked=seat == trick.winner),
            css=f"cl-{_SIDES[(seat - position.seat) % 4]}",
        )
        for seat, card in trick.plays
    )
    return tag("div", *cards, css="cl-trick")


def _corners(position: Position) -> Html:
    if position.trump is None:
        return tag("div", position.place, css="cl-corner")
    ours, theirs = position.tricks_won
    trumps = tag(
        "div", "Trumps ", tag("span", suit_symbol(EUCHRE.suits[position.trump]), css="cl-chip"), css="cl-corner"
    )
    tricks = tag("div", tag("div", f"Our tricks {ours}"), tag("div", f"Theirs {theirs}"), css="cl-count")
    return join([trumps, tricks, up_card(position) if position.tricks else ""])


def _card_buttons(position: Position, cards: Hand, possible: Collection[str], tap: _Tap, best: str | None) -> Html:
    assert position.trump is not None

    def card_button(card: Card) -> Html:
        code, verb = EUCHRE.code(card), "discard" if position.phase == DISCARDING else "play"
        face = euchre_card(card, position.trump, dimmed=code not in possible, marked=code == best)
        return tap(face, code, disabled=code not in possible, aria_label=f"{verb} {EUCHRE.label(card)}")

    return tag("div", *map(card_button, in_display_order(cards, position.trump)), css="cl-choices")


def _controls(position: Position, tap: _Tap, best: str | None) -> list[Html]:
    """The hand on show, a question, and its possible answers."""
    acting, possible = position.to_act, possible_actions(position)
    holder = acting if acting is not None and position.hands[acting] else position.seat
    hand = tag("div", euchre_hand(position.held(holder), position.likely_trump, size="large"), css="cl-held")
    if acting is None:
        points = position.points or 0
        return [tag("p", tag("b", f"{'We' if points > 0 else 'They'} score {abs(points)}." if points else "No score."))]
    who = "do you" if position.is_my_turn and not position.is_full_deal else f"does {SEAT_NAMES[acting]}"
    verb = {BIDDING: "say", DISCARDING: "discard"}.get(position.phase, "play" if position.deal.table else "lead")
    question = tag("p", f"What {who} {verb}?")
    if position.phase == BIDDING or UNSEEN_DISCARD in possible:
        bids = (
            tap("A card, unseen" if name == UNSEEN_DISCARD else action_label(position, name), name) for name in possible
        )
        return [hand, question, tag("div", *bids, css="cl-bids")]
    if position.hands[acting]:
        return [
            tag("div", _card_buttons(position, position.held(acting), possible, tap, best), css="cl-held"),
            question,
        ]
    return [hand, question, _card_buttons(position, hand_of(map(EUCHRE.card, possible)), possible, tap, best)]


def picture(
    position: Position,
    tools: Sequence[Html],
    changes: Callable[[str], Changes],
    best: str | None = None,
    keep: Callable[[str], str | None] = lambda move: None,
) -> Html:
    """For `board`. From a move's name, `changes` gives what its button does to the address, and `keep` what it stores.
    The card `best` is marked."""

    def tap(content: object, move: str, **attributes: Any) -> Html:
        return button(content, changes(move), in_place=True, move=True, keep=keep(move), **attributes)

    seats = (_seat(position, seat, _SIDES[(seat - position.seat) % 4]) for seat in range(4))
    top = tag("div", _corners(position), *seats, _centre(position), css="cl-tabletop")
    felt = tag("div", top, *_controls(position, tap, best), css="cl-felt cl-euchre", data_actions=len(position.actions))
    return join([felt, tag("div", *tools, css="cl-tools cl-under")])


def trick_list(position: Position, whose: int | None) -> Html:
    """The tricks so far, a column a seat. `whose` is the user's seat, if they have one."""
    if not position.tricks or position.tricks[0].winner is None:
        return Html()
    rows = []
    for number, trick in enumerate(position.tricks, 1):
        faces = {
            seat: tag(
                "span",
                euchre_card(card, position.trump, marked=seat == trick.winner),
                tag("span", " led", css="cl-small") if seat == trick.plays[0][0] else "",
                css="cl-played",
            )
            for seat, card in trick.plays
        }
        rows.append([number, *(faces.get(seat, "") for seat in range(4))])
    headings = ["You" if seat == whose else title for seat, title in enumerate(SEAT_TITLES)]
    key = tag("div", "The ringed card took the trick.", css="cl-small")
    return join([table(["Trick", *headings], rows), key])


def dealt_hands(position: Position, whose: int | None) -> Html:
    """All four hands of a full deal."""
    names = [(SEAT_NAMES[seat] if whose is None else seat_label(seat, whose)).capitalize() for seat in range(4)]
    hands = [euchre_hand(hand, position.likely_trump, size="small") for hand in position.hands]
    return table(["Seat", "Was dealt"], zip(names, hands, strict=True))
