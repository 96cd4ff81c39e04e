"""`cardlab card`: one card of euchre to learn by heart."""

import json
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from cards.cli.frame import Parser
from cards.cli.terminal import printable
from cards.euchre.card import wording
from cards.euchre.card.costs import Slip
from cards.euchre.card.count import TERMS, THRESHOLDS, is_forced
from cards.euchre.card.storage import MeasuredCard, stored_card

_WIDTH = 79
_DESCRIPTION = (
    "Print a point count for euchre's bids, a line each on donating, the discard and the opening lead, and what they "
    "cost. To play it: cardlab match card."
)


def _slip_record(slip: Slip) -> dict[str, Any]:
    named = {
        "hands": wording.slip_hands(slip),
        "position": str(slip.position),
        "said": slip.said,
        "better": slip.better,
    }
    return named | {"share": slip.share, "cost": slip.cost.mean, "cost_stderr": slip.cost.stderr}


def _record(measured: MeasuredCard) -> dict[str, Any]:
    rules, card, cost = measured.rules, measured.card, measured.cost
    thresholds = {
        name: [None if is_forced(name, seat, rules.stick) else number for seat, number in enumerate(numbers)]
        for name, numbers in zip(THRESHOLDS, card.count.thresholds, strict=True)
    }
    return {
        "stick": rules.stick,
        "terms": dict(card.count.terms),
        "thresholds": thresholds,
        "meanings": {term: TERMS[term] for term, _ in card.count.terms} | THRESHOLDS,
        "how": [*wording.HOW_TO_COUNT, *wording.HOW_TO_BID, wording.HOW_TO_PICK],
        "lines": wording.lines_in_words(card, rules),
        "donate_at": wording.donating_scores(card.donating, rules),
        "deals": cost.deals,
        "cost": asdict(cost.loss),
        "cost_by_seat": [asdict(each) for each in cost.by_seat],
        "whole_cost": asdict(measured.whole_loss),
        "errors": [_slip_record(slip) for slip in cost.slips],
    }


def _wrapped(paragraphs: Iterable[str], hanging: str = "") -> Iterator[str]:
    return (textwrap.fill(each, _WIDTH, initial_indent="  ", subsequent_indent=f"  {hanging}") for each in paragraphs)


def _lines(measured: MeasuredCard) -> Iterator[str]:
    rules, card = measured.rules, measured.card
    yield f"{wording.title(rules)}\n\nCount"
    yield from (f"  {wording.points_text(points):>3}  {TERMS[term]}" for term, points in card.count.terms)
    yield from _wrapped(wording.HOW_TO_COUNT)
    yield "\nBid"
    for label, *cells in (["", *wording.SEATS], *wording.threshold_rows(card.count, rules.stick)):
        yield f"  {label:<22}" + "".join(f"{cell:>13}" for cell in cells)
    yield from _wrapped(wording.HOW_TO_BID)
    yield "\nPlay"
    yield from _wrapped((f"{heading}: {words}" for heading, words in wording.lines_in_words(card, rules).items()), "  ")
    yield from _wrapped([wording.HOW_TO_PICK])
    yield "\nWhat it costs"
    yield from _wrapped([wording.cost_in_words(measured)])
    yield "\nWhere it errs most often"
    for slip in measured.cost.slips:
        yield from _wrapped([f"{wording.slip_sentence(slip)} {wording.slip_size(slip)}"])
        yield f'    cardlab euchre "{slip.position}"{"" if rules.stick else " --no-stick"}'


def run(arguments: list[str]) -> int:
    parser = Parser("card", _DESCRIPTION)
    parser.add_argument("--no-stick", dest="stick", action="store_false", help="the dealer may pass in round two")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args(arguments)
    measured = stored_card(options.stick)
    print(json.dumps(_record(measured)) if options.json else printable("\n".join(_lines(measured))))
    return 0
