"""Whole deals: one entered or pasted, or a file's boards, each with its tricks, par and opening leads."""

from dataclasses import replace
from typing import TYPE_CHECKING

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.bridge.double_dummy.pbn_export import write_pbn
from cards.bridge.double_dummy.solutions import Solution
from cards.bridge.game.boards import Board
from cards.bridge.game.contracts import STRAIN_SYMBOLS, is_vulnerable
from cards.bridge.game.deals import EAST, NORTH, SEAT_LETTERS, SEAT_NAMES, SOUTH, WEST, Deal, deal_text, is_whole
from cards.bridge.game.holdings import dotted, high_card_points
from cards.bridge.seven_nt.verdict import counted, judge
from cards.bridge.text.files import read_one_board, read_one_deal
from cards.bridge.text.files.identity import read_board_name
from cards.decks import BRIDGE, Hand
from cards.errors import InputError
from cards.limits import MAX_TEXT_CHARACTERS
from cards.ui.bridge.board_list import LIST_PARAMS, board_steps, file_link
from cards.ui.bridge.file_list import open_file, show_file
from cards.ui.bridge.identity import BOARD_PARAMS, board_params, in_words, linked_board
from cards.ui.bridge.parts import coloured, compass, hand_link
from cards.ui.bridge.solution import chosen_play, show_contracts, show_leads
from cards.ui.kit import address, controls, links, uploads
from cards.ui.kit.board import board as draw_board
from cards.ui.kit.downloads import download
from cards.ui.kit.markup import Html, table, tag
from cards.ui.kit.messages import answer, guard, heading, note, refusal, section, small_print
from cards.ui.kit.picker import Form, Slot, draw_picker, held, picked_text

if TYPE_CHECKING:
    from cards.bridge.seven_nt.ranking import Ranking

EXAMPLE = "N:KQ4.A83.KJ62.Q75 J962.T75.T8.JT92 AT3.KQJ.AQ5.AK83 875.9642.9743.64"
FAMOUS = {
    "A grand slam": EXAMPLE,
    "A suit each": "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432",
    "Bond against Drax, in Moonraker": "N:T987.6543..76532 AKQJ.AKQJ.AK.KJ9 ..Q8765432.AQT84 65432.T9872.JT9.",
}
FORM = Form(
    BRIDGE,
    [Slot(name, (13,), letter) for name, letter in zip(SEAT_NAMES, SEAT_LETTERS, strict=True)],
    read=read_one_deal,
    write=deal_text,
    hint="A PBN deal, or a BBO handviewer link",
    famous=FAMOUS,
    fill_last=True,
)


def _take_identity(text: str) -> str:
    """Move what a pasted link or file says of its board into the address. Returns the text for the picker."""
    try:
        pasted = read_one_board(text)
    except InputError as error:
        if len(text) > MAX_TEXT_CHARACTERS:  # the picker would name only its length
            refusal(str(error))
        return text
    address.respell(**{name: value for name, value in board_params(pasted).items() if value is not None})
    return deal_text(pasted.deal) if len(text) > MAX_TEXT_CHARACTERS else text


def _pick_deal() -> Deal:
    """Other cards are no longer that board, but a click keeps its dealer and vulnerability."""
    if address.text("deal") is None:
        given = {name: address.text(name) for name in ("dealer", "vulnerable")}
        address.respell(deal=EXAMPLE, dealer=given["dealer"] or "N", vulnerable=given["vulnerable"] or "None")
    text = address.text("deal") or ""
    picked = held(FORM, _take_identity(text) if text.strip() else text)
    if not picked.error:
        address.respell(deal=deal_text(picked.hands) if any(picked.hands) else "", picked=None)
    unknown = {"dealer": None, "vulnerable": None}
    draw_picker("bridge-deal", FORM, picked, "deal", ["board", "declarer", "strain"], typed=unknown, afresh=unknown)
    return picked.hands


def _caption(hand: Hand) -> Html | str:
    words = counted(high_card_points(hand), "point") if is_whole(hand) else f"{hand.bit_count()} of 13 cards"
    return tag("span", words, css="cl-small") if hand else ""


def _each_hand(deal: Deal) -> None:
    def row(name: str, hand: Hand) -> list[object]:
        verdict = judge(hand)
        distance = "A sure 7NT" if verdict.absolute_winner else f"{counted(verdict.swaps_needed, 'card')} away"
        return [name, verdict.top_tricks, hand_link(hand, distance)]

    section("Each hand by itself")
    rows = [row(name, hand) for name, hand in zip(SEAT_NAMES, deal, strict=True) if is_whole(hand)]
    st.html(table(["Hand", "Top tricks", "From a sure 7NT"], rows))


def _nearest_to_7nt(deal: Deal) -> str:
    swaps = {name: judge(hand).swaps_needed for name, hand in zip(SEAT_NAMES, deal, strict=True) if is_whole(hand)}
    fewest = min(swaps.values())
    nearest = [name for name in swaps if swaps[name] == fewest]
    if not fewest:
        return f"{nearest[0]} holds an absolute winner: a sure 7NT."
    who = f"{', '.join(nearest[:-1])} and {nearest[-1]} are" if nearest[1:] else f"{nearest[0]} is"
    return f"No hand is a sure 7NT by itself. {who} nearest, {counted(fewest, 'card')} away."


def _answer(board: Board, solved: list[Solution] | None) -> None:
    """Par where there is one, or is about to be."""
    par, nearest = solved[0].par if solved else None, _nearest_to_7nt(board.deal)
    title = "" if board.name == "" else f"Board {board.name}. "
    if par or (solved == [] and board.vulnerable):
        sentence = f"Par is {par.signed_score} for North–South." if par else "Working out par…"
        contracts = (
            par
            and par.contracts
            and coloured(f"Perfect bidding ends in {' or '.join(par.spelled_contracts(STRAIN_SYMBOLS))}.")
        )
        answer(title + sentence, contracts, in_words(board), nearest)
    else:
        answer(title + nearest, in_words(board))


def _pair_link(board: Board, solution: Solution | None, seat: int, partner: int) -> Html:
    """The hand page calls the pair South and North."""
    best = solution.best_contract(seat) if solution else None
    contract = best and replace(best, declarer=SOUTH if best.declarer == seat else NORTH)
    params = {
        "hand": dotted(board.deal[seat]),
        "partner": dotted(board.deal[partner]),
        "contract": contract and contract.spelled(),
        "vulnerable": "NS" if is_vulnerable(seat, board.vulnerable) else None,
    }
    chance = f"chance of {best.bid(STRAIN_SYMBOLS)}" if best else "chances"
    return links.link(coloured(f"{SEAT_NAMES[partner]}–{SEAT_NAMES[seat]}'s {chance}"), links.href("bridge", **params))


def _onward_links(board: Board, solved: list[Solution] | None) -> None:
    solution = solved[0] if solved else None
    pairs = [pair for pair in ((SOUTH, NORTH), (WEST, EAST)) if all(is_whole(board.deal[seat]) for seat in pair)]
    section("Take it further")
    if pairs:
        small_print("Keep one side's cards, and deal the defenders' again and again.")
        st.html(tag("div", *(_pair_link(board, solution, *pair) for pair in pairs), css="cl-tools"))
    if solved != []:  # a download would still lack the tricks
        name = f"board-{board.name}.pbn" if isinstance(board.name, int) else "deal.pbn"
        download("Download as PBN", name, lambda: write_pbn([solution or board]))


def _show_board(board: Board, places: tuple[DeltaGenerator, ...]) -> None:
    for_answer, for_diagram, for_contracts, for_the_rest = places
    solved, play = None, chosen_play()
    for_diagram.html(compass(board.deal, list(map(_caption, board.deal))))
    with for_contracts, guard():
        if board.is_whole:
            solved = show_contracts(board, play)
        else:
            note("The tricks and par need all four hands. After three, the fourth fills itself in.")
    with for_answer, st.container(key="cl-headline-bridge-contracts"):  # so it is announced only when the run is over
        _answer(board, solved)
    with for_the_rest:
        if solved and play:
            with guard():
                show_leads(board.deal, play)
        _each_hand(board.deal)
        _onward_links(board, solved)


def _entered_board() -> None:
    left, right = st.columns([5, 6], gap="large")
    with left:
        board = linked_board(_pick_deal())
    if any(map(is_whole, board.deal)):
        _show_board(board, (right.container(), right, *st.columns([5, 6], gap="large")))
    else:
        with right:
            note("Give each seat its 13 cards. After three hands, the fourth fills itself in.")


def _board_of_file(ranking: "Ranking", place: int) -> None:
    own = ranking.board(ranking.boards[place])
    if address.text("deal") is None:  # only its number was given
        address.respell(**board_params(own))
    left, right = st.columns([5, 6], gap="large")
    with left:
        board_steps(ranking, place)
    _show_board(linked_board(own.deal), (left.container(), left, right, right))
    with right:
        draw_board("bridge-edit", controls.row(controls.button("Change the cards", {"board": None}, show=".cl-picker")))


def _place_in(ranking: "Ranking") -> int | None:
    name, deal = read_board_name(address.text("board")), address.text("deal")
    if name is None or address.text("picked") is not None:
        return None
    place = ranking.place_of(name, None if deal is None else picked_text(FORM, deal).hands)
    if place is None and deal is None:
        damage = next((problem for problem in ranking.problems if problem.board == name), None)
        refusal(f"{damage.message} It is on line {damage.line:,}." if damage else f"This file has no board {name}.")
    return place


def show() -> None:
    heading("Deals and files", "Par, the contracts that make and the best leads, for a deal or a club's file.")
    label = "Open a PBN or LIN file, or a list with one hand a line"
    uploads.choose_file("bridge-upload", label, [*BOARD_PARAMS, *LIST_PARAMS], paste="PBN, LIN, links or hands")
    name = uploads.file_name()
    # A board's address holds its deal, so whoever is sent it needs no file.
    ranking = open_file() if uploads.is_open() or address.text("deal") is None else None
    place = _place_in(ranking) if ranking else None
    if ranking and place is not None:
        _board_of_file(ranking, place)
    elif name and address.text("deal") is None:
        if ranking:
            show_file(ranking, name)
        st.html(file_link("Enter one deal instead", Board(0, "", read_one_deal(EXAMPLE), NORTH, "None")))
    else:
        if ranking:
            st.html(file_link(f"← Back to {name}"))
        elif name and not uploads.is_open():
            small_print(f"This board is from “{name}”. Choose that file to see its other boards.")
        elif not name and (left_open := uploads.left_open()):
            st.html(links.link(f"← Back to {left_open}", links.href("bridge-deals", file=left_open)))
        _entered_board()
