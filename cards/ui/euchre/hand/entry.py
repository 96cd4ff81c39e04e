"""Entering a euchre position.

The picker, the seat buttons and the table each set parameters of their own, so that quick taps on different ones add
up. Here they are laid over `position`, in a fixed order, and the address is respelled as the outcome.
"""

from dataclasses import replace

from cards.decks import EUCHRE
from cards.errors import InputError
from cards.euchre.game.kinds import WILDS, Kind
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.euchre.game.rules import HAND_SIZE, LAST_TURN
from cards.euchre.text.drafts import Draft, field_sizes
from cards.ui.euchre.hand.kinds import wild_buttons
from cards.ui.euchre.parts.settings import Settings
from cards.ui.euchre.parts.table import SEAT_TITLES
from cards.ui.kit import address
from cards.ui.kit.board import board
from cards.ui.kit.controls import Changes, button
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.picker import Cards, Picked, Slot, clicked_hands, draw_picker

UNDO, RESTART = "undo", "restart"
_EXAMPLE = "JcQcJhAh9d|Js|PPP"
_FAMOUS = {
    "Turn down a bower?": _EXAMPLE,
    "A pickup that almost always marches": "JcTsAsAhTd|Js|PPP",
    "Five clubs under the jack of spades": "9cTcQcKcAc|Js|PPP",
    "Three jacks and two aces": "JcJhJdAhAd|Js|PPP",
    "Right, a small trump and a side ace": "JsAh*s****|9s|P",
    "Call next?": "TcKcQs9hAh|Td|PPPP",
    "Nothing, against a jack (try it at 9-6)": "9cTc9hTh9d|Js",
    "What to lead when partner ordered": "Tc9sAsKhQd|Kd|PPT|?",
    "What to lead against a loner": "KcAcThAh9d|Qs|PPPTL|?",
}
_UP_CARD = Slot("Up-card", (1,), "up")
_FOUR_HANDS = (*(Slot(title, (HAND_SIZE,), mark) for title, mark in zip(SEAT_TITLES, "123D", strict=True)), _UP_CARD)
_OVERLAYS = ("turn", "moves", "others", "move", "picked", "afresh", "four", "seat", "round", "small")


def table_move(position: Position, move: str) -> Changes:
    """For a button of the table: a bid or card by name, or UNDO or RESTART."""
    return {"position": position, "move": move}


def _after_move(draft: Draft, move: str) -> Draft:
    position = draft.position()
    if position is None:
        raise InputError("Cards are missing.")
    position = position.undo() if move == UNDO else position.first(0) if move == RESTART else after(position, move)
    follows_the_turn = position.is_full_deal and position.to_act is not None
    return replace(draft, moves=position.moves, seat=position.deal.seat if follows_the_turn else draft.seat)


def _with_cards(draft: Draft) -> Draft:
    if not draft.is_whole:
        draft = address.read("moves", draft, lambda text: replace(draft, moves=tuple(text.split(","))))
    draft = address.read("others", draft, draft.with_put_by)
    draft = address.read("move", draft, lambda move: _after_move(draft, move))
    clicked = clicked_hands(EUCHRE, field_sizes)
    if address.switch("afresh"):
        wilds = draft.wilds if any(clicked or ()) else ()  # a dealt hand has left room for them
        draft = Draft(draft.rules, shows_all=draft.shows_all, wilds=wilds).at_turn(draft.turn)
    return draft if clicked is None else draft.with_fields(clicked)


def _with_seat(draft: Draft) -> Draft:
    draft = replace(draft, shows_all=address.switch("four", draft.shows_all))
    draft = draft.in_seat(address.number("seat", draft.seat + 1, 1, 4) - 1)
    return draft.in_round(address.number("round", 1 + draft.in_round_two, 1, 2) == 2)


def _with_wilds(draft: Draft) -> Draft:
    if address.text("small") is None:
        return draft.with_wilds(draft.wilds)
    return draft.with_wilds(
        tuple(address.several("small", {wild: wild for wild in WILDS})) if address.text("small") else ()
    )


def _respell(draft: Draft, is_asked: bool) -> None:
    params: dict[str, object] = {"position": draft, **dict.fromkeys(_OVERLAYS), "others": draft.put_by or None}
    if not is_asked:  # the text of too few cards says nothing of the seat or the bids
        params |= {"turn": draft.turn, "moves": None if draft.is_at_own_bid else ",".join(draft.moves) or "none"}
    address.respell(**params)


def _seat_buttons(draft: Draft) -> Html:
    def choice(label: str, changes: Changes, chosen: bool) -> Html:
        return button(label, changes, aria_pressed=str(chosen).lower())

    seats = (choice(title, {"seat": seat + 1}, seat == draft.seat) for seat, title in enumerate(SEAT_TITLES))
    others = (
        choice("Round one", {"round": 1}, not draft.in_round_two),
        choice("Round two", {"round": 2}, draft.in_round_two),
        choice("All four hands", {"four": not draft.shows_all}, draft.shows_all),
    )
    rows = (
        tag("div", tag("span", "Seat"), *seats, css="cl-tools cl-segments", role="group", aria_label="Your seat"),
        tag("div", *others, css="cl-tools cl-segments"),
    )
    return tag("div", *rows, css="cl-seat-choice")


def enter_position(settings: Settings) -> tuple[Position | Kind | None, Settings]:
    """Draw the picker and the seats. Returns the position or kind, if whole, and the settings as its seat sees them."""
    text, turn, error = address.text("position"), address.number("turn", None, 0, LAST_TURN), ""
    text = _EXAMPLE if text is None else text
    try:
        typed = Draft.read(text, settings.rules, turn)
    except InputError as fault:
        typed, error = Draft.read("", settings.rules, turn), str(fault) * (address.text("picked") is None)
    draft, position, no_such_kind = _with_wilds(_with_seat(_with_cards(typed))), None, ""
    try:
        position = draft.position() or draft.kind()
    except InputError as fault:
        no_such_kind = str(fault)
    if position:
        draft = draft if draft.put_by else Draft.of(position)
    if not error:
        _respell(draft, is_asked=position is not None)
    if draft.shows_all and settings.score and (draft.seat ^ typed.seat) & 1:
        settings = settings.for_other_team()
        address.respell(score=settings.params["score"])

    one_hand = (Slot("Your hand", (HAND_SIZE - len(draft.wilds),)), _UP_CARD)
    cards = Cards(EUCHRE, _FOUR_HANDS if draft.shows_all else one_hand, "Jc 10s As Ah 10d | Js | PPP", _FAMOUS)
    picked = Picked(
        draft.fields,
        text if error else str(draft) * any((*draft.fields, *draft.wilds)),
        error or no_such_kind,
        draft.is_whole,
    )
    typing = {**dict.fromkeys(_OVERLAYS), "turn": draft.turn}
    draw_picker("euchre", cards, picked, "position", typed=typing, afresh={"afresh": True})
    board("euchre-seats", _seat_buttons(draft))
    board("euchre-wilds", wild_buttons(draft))
    return position, settings
