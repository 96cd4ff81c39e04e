"""A file's boards by number: the list with their pars, the way from one to the next, and the download."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from cards.bridge.double_dummy.pbn_export import write_pbn
from cards.bridge.double_dummy.solutions import Solution, solutions_job
from cards.bridge.game.boards import Board
from cards.bridge.game.contracts import STRAIN_SYMBOLS
from cards.bridge.game.deals import SEAT_NAMES
from cards.bridge.seven_nt.verdict import counted
from cards.errors import CardLabError
from cards.limits import MAX_PAGE_SOLVED_BOARDS
from cards.ui.bridge.identity import NO_BOARD, VULNERABLE, board_params
from cards.ui.bridge.parts import ABOUT_PAR, DOUBLE_DUMMY, coloured
from cards.ui.kit import address, controls, links
from cards.ui.kit.board import board as draw_board
from cards.ui.kit.downloads import download
from cards.ui.kit.listings import turn_pages
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import guard, refusal, small_print

if TYPE_CHECKING:
    from cards.bridge.seven_nt.ranking import Ranking

LIST_PARAMS = ("view", "sort", "page", "unread_page", "solve")
_LARGEST_NUMBER = 999_999_999


def file_link(content: object, board: Board | None = None) -> Html:
    """To a board of the open file, or else to its list, which keeps its place."""
    place_in_list = {param: address.text(param) for param in ("file", *LIST_PARAMS)}
    return links.link(content, links.href("bridge-deals", **place_in_list, **(board_params(board) if board else {})))


def number_field(number: int | None = None) -> Html:
    return controls.number("Go to board", "board", number, 0, _LARGEST_NUMBER, inputmode="numeric")


def board_steps(ranking: "Ranking", place: int) -> None:
    def step(label: str, to: int) -> Html:
        if not 0 <= to < len(ranking.boards):
            return controls.button(label, {}, disabled=True)
        return controls.button(label, board_params(ranking.board(ranking.boards[to])))

    name = ranking.names[ranking.boards[place]]
    steps = step("Previous", place - 1), number_field(name if isinstance(name, int) else None), step("Next", place + 1)
    draw_board("bridge-steps", controls.row(*steps, file_link("All boards")), resets=NO_BOARD)


def _par_cells(board: Board, solution: Solution | None, is_solving: bool) -> list[object]:
    if not board.is_whole:
        return ["Needs all four hands"]
    if solution is None:
        return ["…" if is_solving else ""]
    if solution.par is None:
        return [f"Needs the {solution.par_needs}"]
    return [tag("b", solution.par.signed_score), coloured(", ".join(solution.par.spelled_contracts(STRAIN_SYMBOLS)))]


def list_boards(ranking: "Ranking") -> None:
    shown, pager = turn_pages("page", len(ranking.boards))
    boards = [ranking.board(ranking.boards[place]) for place in shown]
    whole = tuple(board for board in boards if board.is_whole)

    def draw(solved: Sequence[Solution], is_solving: bool = True) -> None:
        solutions = {solution.board: solution for solution in solved}
        rows = [
            [
                file_link(f"Board {board.name}", board),
                "?" if board.dealer is None else SEAT_NAMES[board.dealer],
                VULNERABLE[board.vulnerable] if board.vulnerable else "?",
                *_par_cells(board, solutions.get(board), is_solving),
            ]
            for board in boards
        ]
        headings = ["Board", "Dealer", "Vul.", "Par for N–S", "Par contracts"]
        draw_board("bridge-boards", join([table(headings, rows, css="cl-boards"), pager]))

    if not whole:
        return draw([])
    try:
        live(
            "bridge-pars",
            whole,
            lambda: solutions_job(whole),
            draw,
            lambda solved: counted(len(solved), "board"),
            blank=list[Solution](),
        )
    except CardLabError as error:  # the boards are still there to open
        refusal(str(error))
        return draw([], is_solving=False)
    small_print(f"{DOUBLE_DUMMY} {ABOUT_PAR}")


def offer_download(ranking: "Ranking", name: str) -> None:
    """The whole file with its tricks and par, which are solved only on request."""
    if len(ranking.boards) > MAX_PAGE_SOLVED_BOARDS:
        small_print(
            f"The page solves up to {MAX_PAGE_SOLVED_BOARDS:,} boards for a download. For more: ",
            tag("code", "cardlab bridge --file FILE --pbn"),
        )
        return
    boards = list(map(ranking.board, ranking.boards))
    whole = tuple(board for board in boards if board.is_whole)
    solved: list[Solution] = []
    if whole and not address.switch("solve"):
        solve = controls.button("Solve every board, to download as PBN", {"solve": True}, in_place=True)
        draw_board("bridge-solve", controls.row(solve))
        return
    with guard():
        if whole:
            progress = live(
                "bridge-file",
                whole,
                lambda: solutions_job(whole),
                lambda _: None,
                lambda solved: f"{len(solved):,} of {counted(len(whole), 'board')} solved",
            )
            solved = progress.result or []
        if len(solved) == len(whole):
            solutions = {solution.board: solution for solution in solved}
            stem = re.sub(r"[^\w-]+", "-", PurePath(name).stem)
            label = f"Download {counted(len(boards), 'board')} as PBN{', with tricks and par' * bool(whole)}"
            download(label, f"{stem}-solved.pbn", lambda: write_pbn(solutions.get(board, board) for board in boards))
