"""Entering a euchre position.

The picker, the seat buttons and the table each set parameters of their own, so that quick taps on different ones add
up. Here they are laid over `position`, in a fixed order, and the address is respelled as the outcome.
"""

from dataclasses import dataclass, replace

import streamlit as st

from cards.decks import EUCHRE
from cards.errors import InputError
from cards.euchre.advice.sampling import Method
from cards.euchre.game.gap_filling import SMALL
from cards.euchre.game.gaps import Recalled, after_move, filled
from cards.euchre.game.kinds import Asked, example_of
from cards.euchre.game.rules import HAND_SIZE, LAST_TURN
from cards.euchre.text.drafts import Draft, field_sizes
from cards.euchre.text.reading import at_own_turn
from cards.euchre.text.saying import gap_note, own_turn_words, said_back
from cards.notation.tokens import unused_note
from cards.ui.euchre.hand.kinds import wild_buttons, with_tapped_wilds
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings, leave_the_links_table, read_settings
from cards.ui.euchre.parts.table import SEAT_TITLES, dealt_hands, picture, trick_list
from cards.ui.kit import address
from cards.ui.kit.board import board
from cards.ui.kit.controls import Changes, button
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.picker import Cards, Picked, Slot, clicked_hands, draw_picker

_UNDO, _RESTART = "undo", "restart"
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
_CARD_EDITS = ("picked", "afresh", "four", "seat", "round", "small", "small_up")
EDITS = ("move", *_CARD_EDITS)  # the parameters by which a tap makes it another position
_OVERLAYS = ("turn", "moves", "others", *EDITS)


@dataclass(frozen=True)
class Entered:
    asked: Asked | None  # once it is whole
    settings: Settings  # as its seat sees them, and with what its text says
    unused: tuple[str, ...]
    refusal: str  # of the last tap on the table
    # While the address has a text with a score or rule in it, a control that changes either must spell them apart.
    resets: Changes


def _is_tapped(*names: str) -> bool:
    return any(address.text(name) is not None for name in names)


def _after_move(draft: Draft, move: str) -> Draft:
    position = draft.position()
    if position is None:
        raise InputError("Cards are missing.")
    position = (
        position.undo() if move == _UNDO else position.first(0) if move == _RESTART else after_move(position, move)
    )
    example = filled(position)
    follows_the_turn = example.is_full_deal and example.to_act is not None
    return replace(draft, moves=position.moves, seat=example.deal.seat if follows_the_turn else draft.seat)


def _with_moves(draft: Draft) -> tuple[Draft, str]:
    """And why the last move was not made, if it was not."""
    if not draft.is_whole:
        draft = address.read("moves", draft, lambda text: replace(draft, moves=tuple(text.split(","))))
    draft, move = address.read("others", draft, draft.with_put_by), address.text("move")
    try:
        return _after_move(draft, move) if move else draft, ""
    except InputError as error:
        return draft, "" if _is_tapped(*_CARD_EDITS) else str(error)


def _with_cards(draft: Draft) -> Draft:
    clicked = clicked_hands(EUCHRE, field_sizes)
    if address.switch("afresh"):
        wilds = draft.wilds if any(clicked or ()) else ()  # a dealt hand has left room for them
        draft = Draft(draft.rules, shows_all=draft.shows_all, wilds=wilds).at_turn(draft.turn)
    draft = draft if clicked is None else draft.with_fields(clicked)
    small_up = address.choice("small_up", None, {"none": "", **{gap: gap for gap in SMALL}})
    return draft if small_up is None or draft.up else draft.with_up(small_up)


def _with_seat(draft: Draft) -> Draft:
    draft = replace(draft, shows_all=address.switch("four", draft.shows_all))
    draft = draft.in_seat(address.number("seat", draft.seat + 1, 1, 4) - 1)
    return draft.in_round(address.number("round", 1 + draft.in_round_two, 1, 2) == 2)


def _respell(draft: Draft, is_asked: bool, keeps_move: bool) -> None:
    dropped = dict.fromkeys(name for name in _OVERLAYS if not (keeps_move and name == "move"))
    params: dict[str, object] = {"position": draft, **dropped, "others": draft.put_by or None}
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


def _draw(draft: Draft, text: str, error: str) -> None:
    up_card = replace(_UP_CARD, sizes=(1, 0)) if draft.small_up else _UP_CARD
    slots = (
        (*_FOUR_HANDS[:-1], up_card)
        if draft.shows_all
        else (Slot("Your hand", (HAND_SIZE - len(draft.wilds),)), up_card)
    )
    cards = Cards(EUCHRE, slots, "Jc 10s As Ah 10d, Js up, my deal", _FAMOUS)
    typing, afresh = {**dict.fromkeys(_OVERLAYS), "turn": draft.turn}, {"afresh": True, "small": None, "small_up": None}
    picked = Picked(draft.fields, text, error, draft.is_whole)
    draw_picker("euchre", cards, picked, "position", typed=typing, afresh=afresh)
    board("euchre-seats", _seat_buttons(draft))
    board("euchre-wilds", wild_buttons(draft))


def enter_position() -> Entered:
    """Draw the picker and the seats, and read the question and its settings from the address."""
    if is_cleared := address.switch("afresh"):
        leave_the_links_table()
    text, turn, error = address.text("position"), address.number("turn", None, 0, LAST_TURN), ""
    given = read_settings(is_new_question=is_cleared or not text)
    text = _EXAMPLE if text is None else text
    try:
        typed = Draft.read(text, given.rules, turn, None if is_cleared else given.score)
    except InputError as fault:
        typed, error = Draft.read("", given.rules, turn, given.score), "" if _is_tapped("picked") else str(fault)
    settings = given if is_cleared else replace(given, rules=typed.rules, score=typed.score)
    draft, refusal = _with_moves(replace(typed, rules=settings.rules))
    draft = with_tapped_wilds(_with_seat(_with_cards(draft)))
    draft = draft.with_side_cards_as_meant() if _is_tapped(*_CARD_EDITS) else draft
    asked, no_such_kind = None, ""
    try:
        asked = draft.position() or draft.kind()
    except InputError as fault:
        no_such_kind = str(fault)
    draft = Draft.of(asked) if asked and not draft.put_by else draft
    if draft.shows_all and settings.score and (draft.seat ^ typed.seat) & 1:
        settings = settings.for_other_team()
    # A text stays as it was typed while it says more than its standard spelling would.
    keeps_text = bool(error or (not _is_tapped(*EDITS) and (settings != given or typed.unused)))
    if not keeps_text:
        _respell(draft, is_asked=asked is not None, keeps_move=bool(refusal))
        address.respell(**settings.params)
    unused = typed.unused if keeps_text else ()
    _draw(
        draft,
        text if keeps_text else str(draft) * any((*draft.fields, *draft.wilds, draft.small_up)),
        error or no_such_kind or ("" if asked else unused_note(unused)),  # an answer has the note beside it
    )
    resets = {"position": asked, "turn": None, **settings.params} if keeps_text and asked else {}
    return Entered(asked, settings, unused, refusal, resets)


def say_back(entered: Entered, method: Method) -> None:
    """The question in words, to stand just under its answer."""
    asked, settings = entered.asked, entered.settings
    assert asked is not None
    ahead = at_own_turn(asked)
    offer = ahead and position_link(own_turn_words(ahead), ahead, settings, method)
    cautions = (settings.unusual, unused_note(entered.unused))
    parts = [
        said_back(asked),
        gap_note(asked, method == "blind"),
        *(tag("b", each) for each in cautions if each),
        offer,
    ]
    st.html(tag("div", join(filter(None, parts), " "), css="cl-said-back"))


def entry_table(entered: Entered, position: Recalled, best: str | None) -> None:
    """The table, on which the bids and cards are entered."""

    def changes(move: str) -> Changes:
        return {"position": position, "move": move}

    example, at_start = example_of(position), not position.moves
    tools = [
        button("Undo", changes(_UNDO), in_place=True, move=True, disabled=at_start),
        button("Back to the first bid", changes(_RESTART), move=True, disabled=at_start),
    ]
    refusal = [tag("div", entered.refusal, css="cl-refusal", role="alert")] if entered.refusal else []
    whose, hands = (None, dealt_hands(example, None)) if example.is_full_deal else (example.seat, "")
    felt = picture(position, [*refusal, *tools], changes, best, gaps=True)
    board("euchre-table", join([felt, trick_list(position, whose), hands]), entered.resets)
