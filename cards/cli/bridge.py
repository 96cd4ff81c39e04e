"""`cardlab bridge`: the 7NT verdict on a hand, or on every hand of a deal or a file."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cards.batches import complete
from cards.bridge.boards import Board, Problem
from cards.bridge.deals import SEAT_LETTERS, is_whole
from cards.bridge.double_dummy import chance_job
from cards.bridge.files import holds_deals, read_items
from cards.bridge.holdings import dotted, holding_label, holdings_of, undotted
from cards.bridge.verdict import Verdict, judge, read_partner, swap_labels
from cards.cli.frame import Answer, Entry, GameParser, respond, respond_to_each
from cards.cli.terminal import progress_bar
from cards.decks import BRIDGE
from cards.errors import InputError
from cards.limits import MAX_DEALS, MAX_SEED, check_range
from cards.notation import read_hand


def _options(arguments: list[str]) -> argparse.Namespace:
    description = "Whether a hand is sure to make 7NT. A PBN deal or a BBO handviewer link may stand for the hand."
    parser = GameParser("bridge", description, "hand", "AKQ2.AKQ.AKQ.AKQ", "a PBN or LIN file, or one hand a line")
    parser.add_argument("--deals", type=int, metavar="N", help="also the double-dummy chance of 7NT, over N deals")
    parser.add_argument("--partner", metavar="HAND", help="with --deals: partner's cards, otherwise dealt at random")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="of the random deals (default 0)")
    options = parser.read(arguments)
    check_range("--seed", options.seed, 0, MAX_SEED)
    if options.deals is not None:
        check_range("--deals", options.deals, 1, MAX_DEALS)
    elif options.partner is not None:
        raise InputError("--partner counts only toward the chance of 7NT, so give --deals too.")
    return options


def _entries(content: str) -> Iterator[Entry]:
    for item in read_items(content):
        if isinstance(item, Board):
            for seat, hand in zip(SEAT_LETTERS, item.deal, strict=True):
                if is_whole(hand):
                    yield Entry(item.line, dotted(hand), {"board": item.name, "seat": seat})
        elif isinstance(item, Problem):
            yield Entry(item.line, InputError(item.message), {} if item.board is None else {"board": item.board})
        else:
            yield Entry(item.line, dotted(item.hand))


def _record(verdict: Verdict) -> dict[str, Any]:
    record: dict[str, Any] = {
        "hand": verdict.hand,
        "absolute_winner": verdict.absolute_winner,
        "top_tricks": verdict.top_tricks,
        "swaps_needed": verdict.swaps_needed,
        "refutation": verdict.refutation,
    }
    if chance := verdict.chance:
        record |= {
            "chance_7nt": chance.mean,
            "stderr": chance.stderr,
            "interval": chance.interval,
            "deals": chance.deals,
        }
    return record


def _prose(verdict: Verdict, in_full: bool) -> str:
    hand = undotted(verdict.hand)
    lines = [f"{verdict.hand}  {verdict}"]
    if in_full:
        labels = [holding_label(suit, holding) for suit, holding in enumerate(holdings_of(hand))]
        width = max(map(len, labels))
        lines += [
            "",
            *(f"  {label:<{width}}  {suit.reason}" for label, suit in zip(labels, verdict.suits, strict=True)),
        ]
        if not verdict.absolute_winner:
            give, take = swap_labels(hand)
            lines += ["", f"Nearest absolute winner: {verdict.nearest_winner} (give up {give}; take {take})"]
            lines += ["", f"7NT by South fails on {verdict.refutation}", str(verdict.how_it_fails)]
    if verdict.chance:
        lines += [""] * in_full + [f"Double-dummy (all four hands seen), {verdict.chance}"]
    return "\n".join(lines)


def run(arguments: list[str]) -> int:
    options = _options(arguments)
    partner = read_partner(options.partner)
    one_hand = options.file is None and not holds_deals(options.text)

    def answer(text: str) -> Answer:
        hand = read_hand(text, BRIDGE) if one_hand else undotted(text)
        verdict = judge(hand)
        if options.deals:
            with progress_bar("Solving") as report:
                chance = complete(chance_job(hand, partner, options.deals, options.seed), report=report)
            verdict = replace(verdict, chance=chance)
        return Answer(_record(verdict), "" if options.json else _prose(verdict, in_full=one_hand))

    if options.file is None and not one_hand:
        return respond_to_each(options, answer, _entries(options.text))
    return respond(options, answer, _entries)
