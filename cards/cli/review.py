"""`cardlab review`: what each decision of a recorded game of euchre cost."""

import json
from collections.abc import Iterator
from typing import Any

from cards.cli.euchre_options import add_company, read_company
from cards.cli.frame import Parser
from cards.cli.terminal import complain, printable, warn
from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.player.styles import Company
from cards.euchre.records.reading import read_recorded_game
from cards.euchre.records.results import BID_KINDS, CARD_KINDS, GameDecision, GameReview
from cards.euchre.records.review import Judged, game_review_job
from cards.euchre.records.wording import (
    account_words,
    cautions,
    cost_figure,
    cost_unit,
    counted,
    deal_words,
    mistake_words,
    result_words,
    rules_words,
    style_notes,
    table_words,
)
from cards.textfiles import read_text
from cards.work.jobs import Job
from cards.work.runs import follow

_DESCRIPTION = (
    "What each decision of a recorded game of euchre cost, in the chance of winning it, or in a round in points. "
    "--partner is the style of players 0 and 2, and --opponents that of players 1 and 3."
)
_KEYS = ("player", "position", "played", "best", "cost", "stderr", "mistake", "kind", "worlds")
_OCCASIONAL_KEYS = ("unvalued", "assumed_discard")


def _decision_record(decision: GameDecision) -> dict[str, Any]:
    keys = (*_KEYS, *(key for key in _OCCASIONAL_KEYS if getattr(decision, key)))
    return {key: getattr(decision, key) for key in keys}


def _record(review: GameReview, index: int) -> dict[str, Any]:
    deal = review.deals[index]
    record = {key: getattr(deal, key) for key in ("deal", "points", "score")}
    record["win"] = review.chances[index + 1] if review.chances else None
    record |= {"error": deal.error} if deal.error else {}
    return record | {"decisions": [*map(_decision_record, deal.decisions)]}


def _deal_lines(review: GameReview, index: int) -> Iterator[str]:
    game, deal = review.game, review.deals[index]
    score = "" if deal.points is None or index >= game.length else " Score {}–{}.".format(*deal.score)
    yield f"Deal {index + 1}. {deal_words(game, game.deals[index])}{score}"
    for decision in deal.decisions:
        if decision.mistake:
            assumed = "  (the discard is assumed)" if decision.assumed_discard else ""
            yield f"  {decision.outline.place}: {mistake_words(game, decision)}\n    {decision.position}{assumed}"
    if unvalued := [decision for decision in deal.decisions if decision.unvalued]:
        who = ", ".join(dict.fromkeys(game.players[decision.player] for decision in unvalued))
        yield f"  Not valued, as {unvalued[0].unvalued}: {counted(len(unvalued), 'decision')} of {who}."


def _summary_lines(review: GameReview, company: Company) -> Iterator[str]:
    game = review.game
    yield f"\n{result_words(game)} What the mistakes cost, in {cost_unit(game)}:"
    width = max(map(len, review.players))
    for player, name in enumerate(review.players):
        bids, cards = (cost_figure(game, review.cost([player], kinds)) for kinds in (BID_KINDS, CARD_KINDS))
        yield f"  {name:<{width}}   bids {bids:<12} cards {cards}"
    yield from (account_words(review, team) for team in range(2))
    aim = "for points" if game.in_points else "at the score"
    yield f"Each decision is judged on what that player could see, {aim}. {rules_words(game)}"
    yield table_words(game, company)


def _as_they_come(job: Job[Judged, GameReview]) -> Iterator[tuple[GameReview, int]]:
    """The review so far, and the index of each deal once it is judged."""
    told = 0
    for progress in follow(job):
        if review := progress.result:
            yield from ((review, index) for index in range(told, len(review.deals)))
            told = len(review.deals)


def run(arguments: list[str]) -> int:
    parser = Parser("review", _DESCRIPTION)
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        help="a game (.egn), a match (.emn), or plain text with a deal a line; - is standard input",
    )
    add("--game", type=int, metavar="N", help="which game of a match, from 1")
    add("--total-points", action="store_true", help="judge each team by its own points alone, as in progressive euchre")
    add("--json", action="store_true", help="print one JSON object a deal")
    add("--worlds", type=int, metavar="N", help="deals to sample for each decision (default: more where it is close)")
    add("--seed", type=int, default=DEFAULT_SEED, metavar="S", help="default %(default)s")
    add_company(parser)
    options = parser.parse_args(arguments)
    company = read_company(options)
    game = read_recorded_game(read_text(options.file), options.game, options.total_points)
    job = game_review_job(game, company, options.worlds, options.seed)
    for caution in (*cautions(game), *style_notes(game, company)):
        warn(caution)
    for review, index in _as_they_come(job):
        text = json.dumps(_record(review, index)) if options.json else "\n".join(_deal_lines(review, index))
        print(printable(text), flush=True)
    if not options.json:
        print(printable("\n".join(_summary_lines(review, company))))
    if unread := sum(bool(deal.error) for deal in review.deals):
        complain(f"{unread} of {counted(len(game.deals), 'deal')} could not be read.")
    return 2 if unread else 0
