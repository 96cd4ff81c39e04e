"""The picture of a euchre table, with a button for each thing that can happen next."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from cards.decks import EUCHRE, SUIT_SYMBOLS, Hand, hand_of
from cards.euchre.advice.wording import action_label, card_label, seat_label, seat_role
from cards.euchre.game.deal import BIDDING, DISCARDING, PLAYING
from cards.euchre.game.gap_filling import FORGOTTEN, GAPS, SMALL
from cards.euchre.game.gaps import Recalled, card_words, filled, possible_moves, up_name
from cards.euchre.game.position import UNSEEN_DISCARD, Position, in_display_order
from cards.euchre.game.rules import SEAT_NAMES
from cards.ui.euchre.parts.faces import euchre_hand, named_face, up_card
from cards.ui.kit.controls import Changes, button
from cards.ui.kit.faces import suit_symbol
from cards.ui.kit.markup import Html, join, table, tag

SEAT_TITLES = ("First", "Second", "Third", "Dealer")
_SIDES = ("south", "west", "north", "east")  # clockwise from the seat whose view it is
_Tap = Callable[..., Html]  # makes the button for a move, from its content and its name
Names = Sequence[str] | None  # of the players, from first seat to dealer


def _bid_words(position: Position, seat: int) -> str:
    said = [
        action_label(position.first(turn), bid) for turn, (bidder, bid) in enumerate(position.bids) if bidder == seat
    ]
    if seat == position.sitting_out:
        return "sits out"
    if position.maker is None:
        return f"“{said[-1]}”" if said and seat != position.to_act else ""
    return f"“{said[-1]}”" if seat == position.maker else ""


def _title(position: Position, seat: int, names: Names) -> str:
    """Like `West · First`, `You · Dealer` or `Second`."""
    who = names[seat] if names else "" if position.is_full_deal else seat_role(seat, position.seat)
    return " · ".join(filter(None, [who, SEAT_TITLES[seat]]))


def _spoken_title(position: Position, seat: int, names: Names) -> str:
    who = _title(position, seat, names).partition(" · ")
    return who[0] if who[1] else SEAT_NAMES[seat].capitalize()


def _side(position: Position, seat: int) -> str:
    return f"cl-{_SIDES[(seat - position.seat) % 4]}"


def _seat(position: Position, seat: int, names: Names) -> Html:
    css = f"cl-seat {_side(position, seat)}" + " cl-acting" * (seat == position.to_act)
    return tag("div", tag("b", _title(position, seat, names)), tag("span", _bid_words(position, seat)), css=css)


def _played(recalled: Recalled, names: Names) -> list[dict[int, Html]]:
    """For each trick, each seat's card in the order played. To a screen reader it names its player."""
    position = filled(recalled)
    moves = (move for move, deal in zip(recalled.moves, position.states, strict=False) if deal.phase == PLAYING)

    def face(seat: int, name: str, has_won: bool) -> Html:
        words = f"{_spoken_title(position, seat, names)}: {card_words(name)}"
        shown = named_face(name, position.trump, marked=has_won)
        return tag("span", shown, role="img", aria_label=f"{words}, which took the trick" if has_won else words)

    return [
        {seat: face(seat, next(moves), seat == trick.winner) for seat, _ in trick.plays} for trick in position.tricks
    ]


def _centre(recalled: Recalled, names: Names) -> Html:
    position = filled(recalled)
    if not position.tricks:
        down = position.is_turned_down
        caption = "turned down" if down else "up-card" if position.maker is None else "was the up-card"
        face = named_face(up_name(recalled), None if down else position.likely_trump, dimmed=down)
        return tag("div", tag("div", face, tag("span", caption), css="cl-up"), css="cl-trick")
    cards = (tag("div", face, css=_side(position, seat)) for seat, face in _played(recalled, names)[-1].items())
    return tag("div", *cards, css="cl-trick")


def _corners(recalled: Recalled) -> Html:
    position = filled(recalled)
    if position.trump is None:
        return tag("div", position.place, css="cl-corner")
    ours, theirs = position.tricks_won
    trumps = tag(
        "div", "Trumps ", tag("span", suit_symbol(EUCHRE.suits[position.trump]), css="cl-chip"), css="cl-corner"
    )
    tricks = tag("div", tag("div", f"Our tricks {ours}"), tag("div", f"Theirs {theirs}"), css="cl-count")
    return join([trumps, tricks, up_card(recalled) if position.tricks else ""])


def _in_order(recalled: Recalled, cards: Hand) -> list[str]:
    """A known hand's cards by name. A dealer may hold an up-card that is only known to be small."""
    position = filled(recalled)
    assert position.trump is not None
    ordered = in_display_order(cards, position.trump)
    return [up_name(recalled) if card == position.up else EUCHRE.code(card) for card in ordered]


def _held(recalled: Recalled, holder: int) -> Html:
    position = filled(recalled)
    hand = position.held(holder)
    if up_name(recalled) not in GAPS or not hand >> position.up & 1:
        return tag("div", euchre_hand(hand, position.likely_trump, size="large"), css="cl-held")
    faces = (named_face(name, position.trump) for name in _in_order(recalled, hand))
    return tag("div", tag("span", tag("span", *faces), css="cl-hand cl-large"), css="cl-held")


def _card_buttons(
    position: Position, cards: Sequence[str], possible: Collection[str], tap: _Tap, best: str | None
) -> Html:
    def card_button(name: str) -> Html:
        verb = "discard" if position.phase == DISCARDING else "play"
        face = named_face(name, position.trump, dimmed=name not in possible, marked=name == best)
        spoken = {"aria_label": f"{verb} {card_label(name)}", "aria_description": "the best" if name == best else None}
        return tap(face, name, disabled=name not in possible, **spoken)

    return tag("div", *map(card_button, cards), css="cl-choices")


def _bid_buttons(position: Position, possible: Sequence[str], tap: _Tap, best: str | None) -> Html:
    def bid_button(name: str) -> Html:
        label = "A card, unseen" if name == UNSEEN_DISCARD else action_label(position, name)
        if name != best:
            return tap(label, name)
        marked = join([label, tag("small", "best", aria_hidden="true")], " ")
        return tap(marked, name, css="cl-best", aria_description="the best")

    return tag("div", *map(bid_button, possible), css="cl-bids")


def _gap_buttons(possible: Collection[str], tap: _Tap) -> Html:
    small = [
        tap(SUIT_SYMBOLS[gap[1]], gap, css=f"cl-{gap[1]}", aria_label=f"play {card_words(gap)}")
        for gap in SMALL
        if gap in possible
    ]
    suits = tag("div", "A small one", *small) if small else ""
    return tag("div", suits, tap("Don't remember", FORGOTTEN) if FORGOTTEN in possible else "", css="cl-gaps")


def _news(recalled: Recalled, names: Names) -> str:
    """What has happened since this seat last acted, for a screen reader."""
    position, said = filled(recalled), list[str]()
    for step, (move, before, after) in enumerate(
        zip(recalled.moves, position.states, position.states[1:], strict=False)
    ):
        who = _spoken_title(position, before.seat, names)
        if before.seat == position.seat:
            said = []
        elif before.phase == BIDDING:
            said.append(f"{who}: {action_label(position.first(step), move)}.")
        elif before.phase == PLAYING:
            said.append(f"{who}: {card_words(move)}.")
        if before.phase == PLAYING and not after.table:
            said.append(f"Trick {before.trick_number} goes to {_spoken_title(position, after.winner, names)}.")
    return " ".join(said)


def _question(position: Position, names: Names) -> str:
    if position.to_act is None:
        points = position.points or 0
        return f"{'We' if points > 0 else 'They'} score {abs(points)}." if points else "No score."
    acting = position.deal.seat
    is_own = position.is_my_turn and (bool(names) or not position.is_full_deal)
    who = "do you" if is_own else f"does {(names or SEAT_NAMES)[acting]}"
    verb = {BIDDING: "say", DISCARDING: "discard"}.get(position.phase, "play" if position.deal.table else "lead")
    return f"What {who} {verb}?"


def _controls(recalled: Recalled, tap: _Tap, best: str | None, names: Names, gaps: bool) -> list[Html]:
    """The hand on show, a question, and its possible answers."""
    position = filled(recalled)
    acting, possible = position.to_act, possible_moves(recalled)
    words = _question(position, names)
    question = tag(
        "p", words if acting is not None else tag("b", words), data_announce=f"{_news(recalled, names)} {words}".strip()
    )
    if acting is None:
        return [question]
    hand = _held(recalled, acting if position.hands[acting] else position.seat)
    if position.phase == BIDDING or UNSEEN_DISCARD in possible:
        return [hand, question, _bid_buttons(position, possible, tap, best)]
    if position.hands[acting]:
        own = _card_buttons(position, _in_order(recalled, position.held(acting)), possible, tap, best)
        return [tag("div", own, css="cl-held"), question]
    unseen = in_display_order(hand_of(EUCHRE.card(name) for name in possible if name not in GAPS), position.deal.trump)
    cards = _card_buttons(position, list(map(EUCHRE.code, unseen)), possible, tap, best)
    return [hand, question, cards, _gap_buttons(possible, tap) if gaps else Html()]


def picture(
    position: Recalled,
    tools: Sequence[Html],
    changes: Callable[[str], Changes],
    best: str | None = None,
    keep: Callable[[str], str | None] = lambda move: None,
    names: Names = None,
    gaps: bool = False,
) -> Html:
    """For `board`. From a move's name, `changes` gives what its button does to the address, and `keep` what it stores.
    The bid or card `best` is marked. With `gaps`, another seat's card may be left open."""

    def tap(content: object, move: str, **attributes: Any) -> Html:
        return button(content, changes(move), in_place=True, move=True, keep=keep(move), **attributes)

    seats = (_seat(filled(position), seat, names) for seat in range(4))
    top = tag("div", _corners(position), *seats, _centre(position, names), css="cl-tabletop")
    controls = _controls(position, tap, best, names, gaps)
    felt = tag("div", top, *controls, css="cl-felt cl-euchre", data_actions=len(position.moves))
    return join([felt, tag("div", *tools, css="cl-tools cl-under")])


def trick_list(position: Recalled, whose: int | None, names: Names = None) -> Html:
    """The tricks so far, a column a seat. `whose` is the user's seat, if they have one."""
    tricks = filled(position).tricks
    if not tricks or tricks[0].winner is None:
        return Html()
    rows = []
    for number, faces in enumerate(_played(position, names), 1):
        led = {next(iter(faces)): tag("span", " led", css="cl-small")}
        cells = {seat: tag("span", face, led.get(seat, ""), css="cl-played") for seat, face in faces.items()}
        rows.append([number, *(cells.get(seat, "") for seat in range(4))])
    headings = names or ["You" if seat == whose else title for seat, title in enumerate(SEAT_TITLES)]
    key = tag("div", "The ringed card took the trick.", css="cl-small")
    return join([table(["Trick", *headings], rows), key])


def dealt_hands(position: Position, whose: int | None, names: Names = None) -> Html:
    """All four hands of a full deal."""
    seats = [(SEAT_NAMES[seat] if whose is None else seat_label(seat, whose)).capitalize() for seat in range(4)]
    titles = [_title(position, seat, names) for seat in range(4)] if names else seats
    hands = [euchre_hand(hand, position.likely_trump, size="small") for hand in position.hands]
    return table(["Seat", "Was dealt"], zip(titles, hands, strict=True))
