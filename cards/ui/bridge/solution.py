"""A whole deal's twenty contracts and its par, and the opening leads against one of them."""

import streamlit as st

from cards.bridge.double_dummy.solutions import Solution, leads_job, solutions_job
from cards.bridge.game.boards import Board
from cards.bridge.game.contracts import BIDDING_ORDER, STRAIN_CODES, STRAIN_NAMES, STRAIN_SYMBOLS, Play
from cards.bridge.game.deals import SEAT_LETTERS, SEAT_NAMES, SEATS_BY_SIDE, Deal
from cards.bridge.game.holdings import cards_label
from cards.bridge.seven_nt.verdict import counted
from cards.decks import Card, hand_of
from cards.ui.bridge.identity import identity_fields
from cards.ui.bridge.parts import ABOUT_PAR, DOUBLE_DUMMY, coloured
from cards.ui.kit import address, controls
from cards.ui.kit.board import board as draw_board
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import section, small_print


def chosen_play() -> Play | None:
    strain = address.choice("strain", None, {code: strain for strain, code in enumerate(STRAIN_CODES)})
    declarer = address.choice("declarer", None, {letter: seat for seat, letter in enumerate(SEAT_LETTERS)})
    return None if strain is None or declarer is None else Play(strain, declarer)


def _cell(solution: Solution | None, play: Play, chosen: Play | None) -> Html:
    if solution is None:
        return tag("span", "…", tag("small", "solving"))
    tricks, contract = counted(solution.tricks(play), "trick"), solution.highest_contract(play)
    return controls.button(
        join([tag("b", coloured(contract.bid(STRAIN_SYMBOLS))) if contract else "–", tag("small", tricks)]),
        {"declarer": SEAT_LETTERS[play.declarer], "strain": STRAIN_CODES[play.strain]},
        in_place=True,
        show=".cl-leads",
        aria_label=f"{SEAT_NAMES[play.declarer]} in {STRAIN_NAMES[play.strain]}: {tricks}",
        aria_pressed=str(play == chosen).lower(),
    )


def show_contracts(board: Board, chosen: Play | None) -> list[Solution] | None:
    """The solution once there is one, and None if the user has stopped it."""

    def draw(solved: list[Solution]) -> None:
        solution = solved[0] if solved else None
        rows = [
            [SEAT_NAMES[seat], *(_cell(solution, Play(strain, seat), chosen) for strain in BIDDING_ORDER)]
            for seat in SEATS_BY_SIDE
        ]
        headings = ["Declarer", *(coloured(STRAIN_SYMBOLS[strain]) for strain in BIDDING_ORDER)]
        par = tag("div", tag("b", coloured(solution.about_par if solution else "…")), css="cl-note cl-par")
        draw_board("bridge-table", tag("div", table(headings, rows, css="cl-contracts"), par, css="cl-stack"))

    section("What each player can make")
    small_print(DOUBLE_DUMMY, " Click a contract for its opening leads.")
    progress = live(
        "bridge-contracts",
        board,
        lambda: solutions_job([board]),
        draw,
        lambda _: "20 contracts",
        blank=list[Solution](),
    )
    draw_board("bridge-identity", identity_fields(board))
    small_print(ABOUT_PAR)
    return progress.result or ([] if progress.is_going else None)


def show_leads(deal: Deal, play: Play) -> None:
    def draw(leads: dict[Card, int]) -> None:
        counts = sorted(set(leads.values()))
        rows: list[list[object]] = [
            [
                coloured(cards_label(hand_of(card for card in leads if leads[card] == tricks))),
                tag("b", tricks, " (best defence)") if tricks == counts[0] else tricks,
            ]
            for tricks in counts
        ]
        rows = rows if counts[1:] else [["Any card", counts[0]]]
        leader = SEAT_NAMES[(play.declarer + 1) % 4]
        best = cards_label(hand_of(card for card in leads if leads[card] == counts[0]))
        lead = f"On the best lead, {best}" if counts[1:] else f"Whatever {leader} leads"
        said = f"{lead}, {SEAT_NAMES[play.declarer]} takes {counted(counts[0], 'trick')}."
        listed = table([f"If {leader} leads", f"{SEAT_NAMES[play.declarer]}'s tricks"], rows, css="cl-leads")
        st.html(tag("div", listed, data_announce=said))

    section(f"Opening leads against {SEAT_NAMES[play.declarer]} in {STRAIN_NAMES[play.strain]}")
    live("bridge-leads", (deal, play), lambda: leads_job(deal, play), draw, lambda leads: counted(len(leads), "lead"))
