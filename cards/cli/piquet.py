"""`cardlab piquet`: a hand's class, its declarations, and what to lay away."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from cards.cli.frame import Answer, GameParser, respond
from cards.piquet import Classification, Discard, classify
from cards.piquet.classes import DEFAULT_DEPTH
from cards.piquet.classification import check_depth
from cards.piquet.deal import MOST_LEFT, SEATS, USUALLY_LEFT
from cards.piquet.exchange.question import DEFAULT_SEED, check_options, spell_discard
from cards.piquet.exchange.wording import (
    ASSUMPTIONS,
    advice,
    best_few,
    hoping,
    labels,
    main_chances,
    plus_or_minus,
    verdict,
)
from cards.piquet.wording import one_in, percent, prospects, standing

_PYTHON_ONLY = ("net_scores", "examples")


def _record(found: Classification) -> dict[str, Any]:
    record = {"hand": found.hand, "top": found.top, "class": found.spelling}
    record |= {key: getattr(found, key) for key in ("class_id", "classes", "hands", "probability", "rank", "tied")}
    if declared := found.declarations:
        record["declarations"] = {
            name: {"score": each.score, "good": each.good} for name, each in declared.by_category.items()
        }
        record |= {key: getattr(declared, key) for key in ("carte_blanche", "repique", "mean_net")}
    if found.exchange:
        record["exchange"] = [
            {key: value for key, value in asdict(each).items() if key not in _PYTHON_ONLY} for each in found.exchange
        ]
    return record


def _exchange_lines(ranking: tuple[Discard, ...], own: str) -> Iterator[str]:
    yield advice(ranking)
    for each in best_few(ranking, own):
        worth = f"{each.mean:+.1f} {plus_or_minus(each.stderr)}"
        yield f"  {labels(each.discard):<22} {worth:<14}{verdict(each, ranking[0])}{' (yours)' * (each.discard == own)}"
        reasons = {
            "equal to": list(map(labels, each.equal)),
            "keeps": each.keeps,
            "hopes for": list(map(hoping, each.hopes)),
            "wins": [", ".join(f"{name} {share}" for name, share in main_chances(each).items())],
        }
        yield from (f"      {name} {'; '.join(words)}" for name, words in reasons.items() if words)
    yield f"Net points for the whole deal, over up to {max(each.worlds for each in ranking):,} worlds. {ASSUMPTIONS}"


def _lines(found: Classification, own_discard: str) -> Iterator[str]:
    if found.exchange:
        yield from _exchange_lines(found.exchange, own_discard)
        yield ""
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
    summary = "The class of 12 or 16 cards, the declarations of 12, and what to lay away from them."
    parser = GameParser("piquet", summary, "hand", "AKQ9.AJT9.K7.Q8")
    add, default = parser.add_argument, "(default %(default)s)"
    add("--top", type=int, default=DEFAULT_DEPTH, metavar="K", help=f"the ranks that count, 1 to 8 {default}")
    add("--exchange", type=str.lower, choices=SEATS, help="rank this player's discards by net points for the deal")
    add("--discard", metavar="CARDS", help="with --exchange: also value this discard, such as Kd7d8c")
    left = f"the cards that younger finds in the talon, {USUALLY_LEFT} to {MOST_LEFT} {default}"
    add("--left", type=int, default=USUALLY_LEFT, metavar="N", help=left)
    add("--seed", type=int, default=DEFAULT_SEED, metavar="S", help=f"for --exchange {default}")
    options = parser.read(arguments)
    check_depth(options.top)
    own_discard = spell_discard(check_options(options.exchange, options.discard, options.left, options.seed))
    asked = {name: getattr(options, name) for name in ("exchange", "discard", "left", "seed")}

    def answer(text: str) -> Answer:
        found = classify(text, options.top, **asked)
        return Answer(_record(found), "\n".join(_lines(found, own_discard)))

    return respond(options, answer)
