"""Writing Portable Bridge Notation, in its export format."""

from collections.abc import Iterable, Iterator

from cards.bridge.double_dummy.solutions import Solution
from cards.bridge.game.boards import Board
from cards.bridge.game.contracts import BIDDING_ORDER, STRAIN_CODES, Contract
from cards.bridge.game.deals import NORTH, SEAT_LETTERS, SEATS_BY_SIDE, deal_text

_LINE_END = "\r\n"


def _tag(name: str, value: object) -> str:
    printable = "".join(each if each.isprintable() else " " for each in str(value))
    text = " ".join(printable.split()).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{text}"]'


def _required_tags(board: Board, place: int, contract: Contract | None) -> Iterator[str]:
    """The fifteen that the format demands. An unknown dealer or vulnerability is empty, as endplay refuses `?`."""
    tags = {
        "Event": "Card Lab",
        "Site": "?",
        "Date": "????.??.??",
        "Board": board.name if isinstance(board.name, int) else place,
        **dict.fromkeys(("West", "North", "East", "South"), "?"),
        "Dealer": "" if board.dealer is None else SEAT_LETTERS[board.dealer],
        "Vulnerable": board.vulnerable or "",
        "Deal": deal_text(board.deal, board.dealer or NORTH),
        "Scoring": "?",
        "Declarer": SEAT_LETTERS[contract.declarer] if contract else "",
        "Contract": contract.bid() if contract else "",
        "Result": "?" if contract else "",
    }
    if isinstance(board.name, str) and board.name:  # the Board tag takes only a number
        tags["Description"] = board.name
    return map(_tag, tags, tags.values())


def _solution_tags(solution: Solution) -> Iterator[str]:
    cells = [(seat, strain) for seat in SEATS_BY_SIDE for strain in reversed(BIDDING_ORDER)]
    yield _tag("DoubleDummyTricks", "".join(f"{solution.table[strain][seat]:x}" for seat, strain in cells))
    if par := solution.par:
        yield _tag("OptimumScore", f"NS {par.score}")
        yield _tag("ParContract", "; ".join(par.spelled_contracts()))
    yield r'[OptimumResultTable "Declarer;Denomination\2R;Result\2R"]'
    yield from (
        f"{SEAT_LETTERS[seat]} {STRAIN_CODES[strain]:>2} {solution.table[strain][seat]:2}" for seat, strain in cells
    )


def pbn_parts(boards: Iterable[Board | Solution], contract: Contract | None = None) -> Iterator[str]:
    """A file, board by board. A solved board has its double-dummy table and par."""
    for place, each in enumerate(boards, 1):
        lines = ["% PBN 2.1", "% EXPORT"] if place == 1 else [""]
        lines += _required_tags(each.board if isinstance(each, Solution) else each, place, contract)
        if isinstance(each, Solution):
            lines += _solution_tags(each)
        yield _LINE_END.join([*lines, ""])


def write_pbn(boards: Iterable[Board | Solution], contract: Contract | None = None) -> str:
    return "".join(pbn_parts(boards, contract))
