"""`cardlab piquet`: a hand's class and declarations."""

from collections.abc import Iterator
from typing import Any

from cards.cli.frame import Answer, GameParser, respond
from cards.piquet import Classification, classify
from cards.piquet.classes import DEFAULT_DEPTH
from cards.piquet.classification import check_depth
from cards.piquet.wording import one_in, percent, prospects, standing


def _record(found: Classification) -> dict[str, Any]:
    record = {"hand": found.hand, "top": found.top, "class": found.spelling}
    record |= {key: getattr(found, key) for key in ("class_id", "classes", "hands", "probability", "rank", "tied")}
    if declared := found.declarations:
        record["declarations"] = {
            name: {"score": each.score, "good": each.good} for name, each in declared.by_category.items()
        }
        record |= {key: getattr(declared, key) for key in ("carte_blanche", "repique", "mean_net")}
    return record


def _lines(found: Classification) -> Iterator[str]:
    yield f"{found.hand} is in the class {found.spelling} at depth {found.top}."
    yield f"That is number {found.class_id:,} of {found.classes:,} classes, counting from 0."
    yield f"It holds {found.hands:,} of the {found.all_hands:,} hands: {one_in(found.probability)}."
    yield standing(found)
    if found.examples:
        yield f"Also in it: {'  '.join(found.examples)}"
    if declared := found.declarations:
        yield f"\nDeclarations before the exchange, against all {declared.opposing_hands:,} opposing hands:"
        if declared.carte_blanche:
            yield f"  carte blanche scores {declared.carte_blanche}"
        for name, each in declared.by_category.items():
            worth = f"scores {each.score} if good ({percent(each.good)}): {'; '.join(each.held)}"
            yield f"  {name:<9}{worth if each.held else 'none'}"
        yield f"  repique  {percent(declared.repique)} for, {percent(declared.repique_against)} against"
        yield prospects(declared)


def run(arguments: list[str]) -> int:
    parser = GameParser("piquet", "The class of 12 or 16 cards, and the declarations of 12.", "hand", "AKQ9.AJT9.K7.Q8")
    parser.add_argument(
        "--top", type=int, default=DEFAULT_DEPTH, metavar="K", help="the ranks that count, 1 to 8 (default %(default)s)"
    )
    options = parser.read(arguments)
    check_depth(options.top)

    def answer(text: str) -> Answer:
        found = classify(text, options.top)
        return Answer(_record(found), "\n".join(_lines(found)))

    return respond(options, answer)
