"""A board in an address: its cards, its number, its dealer and its vulnerability."""

from cards.bridge.analysis import checked_dealer, checked_vulnerability
from cards.bridge.game.boards import Board
from cards.bridge.game.deals import SEAT_LETTERS, SEAT_NAMES, Deal, deal_text
from cards.bridge.text.files.identity import read_board_name
from cards.ui.kit import address, controls
from cards.ui.kit.markup import Html

# All that belongs to the board on show, and goes with it.
BOARD_PARAMS = ("deal", "picked", "board", "dealer", "vulnerable", "declarer", "strain")
NO_BOARD = dict.fromkeys(BOARD_PARAMS)
VULNERABLE = {"None": "Neither", "NS": "N–S", "EW": "E–W", "All": "Both"}


def board_params(board: Board) -> dict[str, object]:
    return {
        "deal": deal_text(board.deal),
        "board": None if board.name == "" else board.name,
        "dealer": None if board.dealer is None else SEAT_LETTERS[board.dealer],
        "vulnerable": board.vulnerable,
    }


def linked_board(deal: Deal) -> Board:
    name = address.read("board", None, read_board_name)
    dealer, vulnerable = (
        address.read("dealer", None, checked_dealer),
        address.read("vulnerable", None, checked_vulnerability),
    )
    return Board(0, "" if name is None else name, deal, dealer, vulnerable)


def in_words(board: Board) -> str:
    """Like "South deals. Both vulnerable.", with what is not known left out."""
    parts = [
        board.dealer is not None and f"{SEAT_NAMES[board.dealer]} deals.",
        board.vulnerable and f"{VULNERABLE[board.vulnerable]} vulnerable.",
    ]
    return " ".join(part for part in parts if isinstance(part, str))


def identity_fields(board: Board) -> Html:
    seats = dict(zip(SEAT_LETTERS, SEAT_NAMES, strict=True))
    return controls.row(
        controls.select("Dealer", "dealer", {None: "Not given", **seats}, board_params(board)["dealer"]),
        controls.select("Vulnerable", "vulnerable", {None: "Not given", **VULNERABLE}, board.vulnerable),
    )
