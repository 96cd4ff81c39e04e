"""Whole deals: one entered or pasted, with its double-dummy table, or all the hands of a file."""

import streamlit as st

from cards.bridge.deals import (
    EAST,
    NORTH,
    SEAT_LETTERS,
    SEAT_NAMES,
    SOUTH,
    WEST,
    Deal,
    deal_text,
    is_whole,
)
from cards.bridge.double_dummy import STRAINS, contract_level, contracts_job
from cards.bridge.files import read_one_deal
from cards.bridge.holdings import dotted, high_card_points
from cards.bridge.pbn import write_board
from cards.bridge.verdict import counted, judge
from cards.decks import BRIDGE, Hand
from cards.errors import InputError
from cards.limits import MAX_TEXT_CHARACTERS
from cards.ui.bridge.file_list import LIST_PARAMS, list_hands, open_file
from cards.ui.bridge.parts import DOUBLE_DUMMY, compass, hand_link, page_heading
from cards.ui.kit import address, links, uploads
from cards.ui.kit.downloads import download
from cards.ui.kit.faces import suit_symbol
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, table, tag
from cards.ui.kit.messages import answer, guard, note, refusal, section, small_print
from cards.ui.kit.picker import Form, Picked, Slot, pick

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


def _pick_deal() -> Picked:
    text = address.text("deal") or ""
    if len(text) > MAX_TEXT_CHARACTERS:  # a link with the whole play in it is longer than the picker takes
        try:
            address.respell(deal=deal_text(read_one_deal(text)))
        except InputError as error:
            refusal(str(error))
    return pick("bridge-deal", FORM, EXAMPLE, "deal")


def _caption(hand: Hand) -> Html | str:
    if not is_whole(hand):
        return tag("span", f"{hand.bit_count()} of 13 cards", css="cl-small") if hand else ""
    verdict = judge(hand)
    distance = "a sure 7NT" if verdict.absolute_winner else f"{counted(verdict.swaps_needed, 'card')} from a sure 7NT"
    return hand_link(hand, f"{high_card_points(hand)} points, {counted(verdict.top_tricks, 'top trick')}, {distance}")


def _headline(deal: Deal) -> str:
    swaps = {name: judge(hand).swaps_needed for name, hand in zip(SEAT_NAMES, deal, strict=True) if is_whole(hand)}
    fewest = min(swaps.values())
    nearest = [name for name in swaps if swaps[name] == fewest]
    if not fewest:
        return f"{nearest[0]} holds an absolute winner: a sure 7NT."
    who = f"{', '.join(nearest[:-1])} and {nearest[-1]} are" if nearest[1:] else f"{nearest[0]} is"
    return f"No hand is a sure 7NT by itself. {who} nearest, {counted(fewest, 'card')} away."


def _draw_contracts(tricks: dict[str, list[int]]) -> None:
    names = dict(zip(STRAINS, [*map(suit_symbol, BRIDGE.suits), "NT"], strict=True))
    order = [*STRAINS[3::-1], STRAINS[4]]

    def cell(strain: str, seat: int) -> object:
        if strain not in tricks:
            return tag("span", "…", tag("small", "solving"))
        level = contract_level(tricks[strain][seat])
        contract = tag("b", level, names[strain]) if level else "–"
        return tag("span", contract, tag("small", counted(tricks[strain][seat], "trick")))

    rows = [[SEAT_NAMES[seat], *(cell(strain, seat) for strain in order)] for seat in (NORTH, SOUTH, EAST, WEST)]
    st.html(table(["Declarer", *map(names.get, order)], rows, css="cl-contracts"))


def _contracts(deal: Deal) -> None:
    section("What each player can make")
    small_print(DOUBLE_DUMMY)
    with guard():
        live(
            "bridge-contracts",
            deal,
            lambda: contracts_job(deal),
            _draw_contracts,
            lambda tricks: f"{4 * len(tricks)} of {4 * len(STRAINS)} contracts",
        )


def _onward_links(deal: Deal) -> None:
    chances = [
        links.link(
            f"{SEAT_NAMES[partner]}–{SEAT_NAMES[seat]}'s chance of 7NT",
            links.href("bridge", hand=dotted(deal[seat]), partner=dotted(deal[partner])),
        )
        for seat, partner in ((SOUTH, NORTH), (WEST, EAST))
        if is_whole(deal[seat]) and is_whole(deal[partner])
    ]
    section("Take it further")
    if chances:
        small_print("Keep one side's cards, and deal the defenders' again and again.")
        st.html(tag("div", *chances, css="cl-tools"))
    download("Download as PBN", "deal.pbn", lambda: write_board(deal))


def _one_deal() -> None:
    left, right = st.columns([5, 6], gap="large")
    with left:
        deal = _pick_deal().hands
    with right:
        if not any(map(is_whole, deal)):
            note("Give each seat its 13 cards. After three hands, the fourth fills itself in.")
            return
        answer(_headline(deal))
        st.html(compass(deal, list(map(_caption, deal))))
    left, right = st.columns([5, 6], gap="large")
    with left:
        if all(map(is_whole, deal)):
            _contracts(deal)
        else:
            note("The double-dummy table needs all four hands. After three, the fourth fills itself in.")
    with right:
        _onward_links(deal)


def show() -> None:
    page_heading(
        "Deals and files", "Each seat's verdict and the contracts that make, for a deal or a club's whole file."
    )
    label = "Open a PBN or LIN file, or a list with one hand a line"
    uploads.choose_file("bridge-upload", label, ["deal", "picked", *LIST_PARAMS], paste="PBN, LIN, links or hands")
    name = uploads.file_name()
    place_in_list = {param: address.text(param) for param in ("file", *LIST_PARAMS)}
    if name and address.text("deal") is None:
        if ranking := open_file():
            list_hands(ranking, name, place_in_list)
        st.html(links.link("Enter one deal instead", links.href("bridge-deals", deal=EXAMPLE, **place_in_list)))
        return
    if name:
        st.html(links.link(f"← Back to the hands of {name}", links.href("bridge-deals", **place_in_list)))
    _one_deal()
