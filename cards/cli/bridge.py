"""`cardlab bridge`: the answers on a hand, or on every hand of a deal or a file."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import fields
from typing import TYPE_CHECKING, Any, NamedTuple

from cards.bridge.analysis import Enquiry
from cards.bridge.game.boards import Board, BoardName, Item, Problem
from cards.bridge.game.contracts import BIDDING_ORDER, STRAIN_SYMBOLS
from cards.bridge.game.deals import NORTH, SEAT_LETTERS, SEAT_NAMES, SEATS_BY_SIDE, Deal, is_whole
from cards.bridge.game.holdings import cards_label, holding_label, holdings_of, undotted
from cards.bridge.game.success_rates import Comparison, rarity
from cards.bridge.seven_nt.verdict import Verdict, swap_labels
from cards.bridge.text.files import holds_deals, read_items
from cards.cli.frame import Answer, Entry, GameParser, respond, respond_to_each
from cards.cli.terminal import complain, progress_bar
from cards.decks import Hand
from cards.errors import InputError
from cards.textfiles import read_text

if TYPE_CHECKING:
    from cards.bridge.double_dummy.solutions import Solution


class _Held(NamedTuple):
    """A hand of a file."""

    hand: Hand
    seat: int | None = None
    solution: "Solution | None" = None


def _options(arguments: list[str]) -> argparse.Namespace:
    description = (
        "Whether a hand is sure to make 7NT, and the double-dummy chance of any contract. "
        "A PBN deal or a BBO handviewer link may stand for the hand."
    )
    parser = GameParser("bridge", description, "hand", "AKQ2.AKQ.AKQ.AKQ", "a PBN or LIN file, or one hand a line")
    add = parser.add_argument_group("the chance of a contract").add_argument
    add("--deals", type=int, metavar="N", help="also the double-dummy chance of 7NT, over N deals")
    add("--partner", metavar="TEXT", help='partner\'s hand, some of its cards, or a description: "15-17 balanced"')
    add("--contract", metavar="BID", help='also the chance of this contract, such as 4S or "3NT by North"')
    add("--versus", metavar="BID", help="a second contract, to compare by chance and mean score on the same deals")
    add("--seed", type=int, default=0, metavar="S", help="of the random deals (default 0)")
    add = parser.add_argument_group("whole deals").add_argument
    add("--contracts", action="store_true", help="also each seat's double-dummy tricks, and par")
    add("--pbn", action="store_true", help="print the boards as PBN instead, with their tricks and par")
    add("--dealer", metavar="SEAT", help="N, E, S or W, in place of the board's own")
    add("--vulnerable", metavar="SIDES", help="None, NS, EW or All, in place of the board's own; also for --versus")
    options = parser.read(arguments)
    if options.pbn and (options.json or options.deals is not None):
        raise InputError("--pbn prints the boards alone, so it goes with neither --json nor --deals.")
    options.contracts |= options.pbn
    return options


def _entries(solved: Iterable[tuple[Item, "Solution | None"]]) -> Iterator[Entry[_Held]]:
    for item, solution in solved:
        if isinstance(item, Board):
            for seat, hand in enumerate(item.deal):
                if is_whole(hand):
                    yield Entry(
                        item.line, _Held(hand, seat, solution), {"board": item.name, "seat": SEAT_LETTERS[seat]}
                    )
        elif isinstance(item, Problem):
            yield Entry(item.line, InputError(item.message), {} if item.board is None else {"board": item.board})
        else:
            yield Entry(item.line, _Held(item.hand), {} if item.board is None else {"board": item.board})


def _comparison_record(comparison: Comparison, versus: str) -> dict[str, Any]:
    chance, gap = comparison.chances[1], comparison.gap
    first, second = ({"score": score.mean, "score_stderr": score.stderr} for score in comparison.scores)
    second |= {"chance": chance.mean, "chance_stderr": chance.stderr, "gap": gap.mean, "gap_stderr": gap.stderr}
    return first | {"versus": {"contract": versus, **second}}


def _record(verdict: Verdict, enquiry: Enquiry) -> dict[str, Any]:
    record: dict[str, Any] = {
        "hand": verdict.hand,
        "absolute_winner": verdict.absolute_winner,
        "top_tricks": verdict.top_tricks,
        "swaps_needed": verdict.swaps_needed,
        "refutation": verdict.refutation,
    }
    if (slam := verdict.grand_slam) and (chance := verdict.chance):
        record |= {"chance_7nt": slam.mean, "stderr": slam.stderr, "interval": slam.interval, "deals": slam.deals}
        record |= {"contract": enquiry.contract.spelled(), "chance": chance.mean}
        record |= {"chance_stderr": chance.stderr, "chance_interval": chance.interval}
    if verdict.partner:
        record |= {"partner": verdict.partner, "partner_hands": verdict.partner_hands}
    if verdict.comparison and enquiry.versus:
        record |= _comparison_record(verdict.comparison, enquiry.versus.spelled())
    if enquiry.contracts:
        record |= {"tricks": verdict.tricks, "par": verdict.par, "par_contracts": verdict.par_contracts}
    return record


def _reasons(verdict: Verdict) -> list[str]:
    hand = undotted(verdict.hand)
    labels = [holding_label(suit, holding) for suit, holding in enumerate(holdings_of(hand))]
    width = max(map(len, labels))
    paragraphs = [
        "\n".join(f"  {label:<{width}}  {suit.reason}" for label, suit in zip(labels, verdict.suits, strict=True))
    ]
    if not verdict.absolute_winner:
        give, take = swap_labels(hand)
        paragraphs.append(f"Nearest absolute winner: {verdict.nearest_winner} (give up {give}; take {take})")
        paragraphs.append(f"7NT by South fails on {verdict.refutation}\n{verdict.how_it_fails}")
    return paragraphs


def _chances(verdict: Verdict) -> str:
    lines = [f"Double-dummy (all four hands seen), {verdict.chance}"]
    if verdict.partner_hands:
        held = cards_label(undotted(verdict.hand))
        lines.append(f"You hold {held}. {verdict.partner} {rarity(verdict.partner_hands)}".strip())
    if comparison := verdict.comparison:
        scores = zip(comparison.chances, comparison.scores, strict=True)
        means = "; ".join(f"{chance.contract} {score.mean:+.0f} ± {score.stderr:.0f}" for chance, score in scores)
        lines += [str(comparison.chances[1]), f"Mean scores: {means}.", str(comparison)]
    return "\n".join(lines)


def _prose(verdict: Verdict, in_full: bool) -> str:
    headline, chances = f"{verdict.hand}  {verdict}", [_chances(verdict)] if verdict.chance else []
    if not in_full:
        return "\n".join([headline, *chances])
    if verdict.partner:  # the failing deal is about the hand alone, and would give partner other cards
        return "\n\n".join([*chances, f"By itself: {headline}"])
    return "\n\n".join([headline, *_reasons(verdict), *chances])


def _table(solution: "Solution") -> str:
    rows = [["Double-dummy tricks", *(STRAIN_SYMBOLS[strain] for strain in BIDDING_ORDER)]]
    rows += [
        [SEAT_NAMES[seat], *(str(solution.table[strain][seat]) for strain in BIDDING_ORDER)] for seat in SEATS_BY_SIDE
    ]
    lines = [f"  {name:<20}{''.join(f'{cell:>4}' for cell in cells)}" for name, *cells in rows]
    return "\n".join([solution.about_par, *lines])


def _print_pbn(solved: Iterable[tuple[Item, "Solution | None"]]) -> int:
    from cards.bridge.double_dummy.pbn_export import pbn_parts  # a plain verdict starts quicker without it

    left_out = []
    written: dict[BoardName, Deal] = {}  # a board comes again for each table that played it

    def boards() -> Iterator["Board | Solution"]:
        for item, solution in solved:
            if not isinstance(item, Board):
                left_out.append(item.line)
                complain(f"Line {item.line}: {item.message if isinstance(item, Problem) else 'One hand is no board.'}")
            elif written.get(item.name) != item.deal:
                written[item.name] = item.deal
                yield solution or item

    for part in pbn_parts(boards()):
        sys.stdout.buffer.write(part.encode())  # as bytes, or Windows would double the line ends
    return 2 if left_out else 0


def run(arguments: list[str]) -> int:
    options = _options(arguments)
    enquiry = Enquiry.read(**{option.name: getattr(options, option.name) for option in fields(Enquiry)})
    one_hand = options.file is None and not holds_deals(options.text)

    def answer(held: _Held) -> Answer:
        with progress_bar("Solving") if enquiry.deals else nullcontext() as report:
            verdict = enquiry.on_seat(*held, report)
        if options.json:
            return Answer(_record(verdict, enquiry), "")
        prose = _prose(verdict, in_full=one_hand)
        if enquiry.contracts and not held.solution:
            prose += "\nThe contracts and par need all four hands."
        return Answer({}, f"{_table(held.solution)}\n\n{prose}" if held.solution and held.seat == NORTH else prose)

    if one_hand:
        return respond(options, lambda text: answer(_Held(enquiry.read_hand(text))))
    items = read_items(options.text if options.file is None else read_text(options.file))
    solved = enquiry.solved(items, lambda: progress_bar("Solving"))
    return _print_pbn(solved) if options.pbn else respond_to_each(options, answer, _entries(solved))
