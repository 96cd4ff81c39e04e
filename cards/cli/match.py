"""`cardlab match`: measure a euchre player against another."""

import json
import signal
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict

from cards.cli.euchre_options import add_house_rules, read_house_rules
from cards.cli.frame import Parser
from cards.cli.terminal import INTERRUPTED, complain, printable, progress_bar
from cards.estimates import Estimate
from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.game.house_rules import HOUSE_RULES, Rules
from cards.euchre.matches.results import CostlyDecision, MatchResult
from cards.euchre.matches.running import Plan, tallies
from cards.euchre.matches.tallies import MatchTally
from cards.euchre.player.styles import EXPERT
from cards.euchre.records.wording import counted
from cards.euchre.roster import DEFAULT_DEALS, NAMED, planned

_DESCRIPTION = (
    "Measure a euchre player. Each deal or game is played twice, the two sides changing seats. A file's function "
    "takes a view and returns an action, or None to leave it to the built-in player. The file is run as code."
)


def _is_in_games(plan: Plan) -> bool:
    return plan.is_of_games or plan.match.score is not None


def _figure(plan: Plan, mean: float, stderr: float, sign: str = "") -> str:
    if _is_in_games(plan):
        return f"{100 * mean:{sign}.2f} ± {100 * stderr:.2f}"
    return f"{mean:{sign}.3f} ± {stderr:.3f}"


def _verdict(plan: Plan, result: MatchResult) -> str:
    match = plan.match
    if result.games:
        found = f"wins {result.mean:.1%} ± {result.stderr:.1%} of {result.games:,} games"
        found += " from {}-{}".format(*match.score) if match.score else ""
    else:
        unit = "of its own points a deal" if match.rules.total_points else "points a deal"
        unit = "games in 100 by a deal at {}-{}".format(*match.score) if match.score else unit
        found = (
            f"{_figure(plan, result.mean, result.stderr, '+')} {unit}, over {counted(result.deals, 'duplicate deal')}"
        )
    lead = Estimate(result.mean - 0.5 if result.games else result.mean, result.stderr)
    is_close = result.stderr and not lead.is_clear and not (result.games and match.score)
    return f"{match.player.name} against {match.opponent.name}: {found}.{' Too close to call.' if is_close else ''}"


def _rule_flags(rules: Rules) -> Iterator[str]:
    for rule in HOUSE_RULES:
        if (value := getattr(rules, rule.name)) != rule.default:
            yield rule.flag if rule.is_switch else f"{rule.flag} {value}"


def _explaining_command(decision: CostlyDecision, rules: Rules) -> str:
    score = ["--score {}-{}".format(*decision.score)] if decision.score else []
    return " ".join([f'cardlab euchre "{decision.position}"', *score, *_rule_flags(rules)])


def _lines(plan: Plan, result: MatchResult) -> Iterator[str]:
    unit = "games in 100" if _is_in_games(plan) else "points"
    yield _verdict(plan, result)
    if result.costs:
        yield f"\nWhat its choices lose to the built-in player's, in {unit}{'' if result.games else ' a deal'}:"
        for kind, cost in result.costs.items():
            yield f"  {kind:<12}{_figure(plan, cost.mean, cost.stderr, ' '):<18}{cost.decisions:,} differed"
    else:
        yield "It made no choice that the built-in player would not have made."
    if result.worst:
        yield f"\nIts costliest decisions, in {unit}:"
        for each in result.worst:
            yield f"  {_figure(plan, each.cost, each.stderr)}  {each.played}, where the best is {each.best}"
            yield f"    {_explaining_command(each, plan.match.rules)}"
    yield f"\nEach ± is one standard error. Rules: {plan.match.rules}. Seed {plan.match.seed}."
    if plan.folder:
        yield f"The deals are saved in {plan.folder}"


def _played(plan: Plan, cores: int | None) -> tuple[MatchTally | None, bool]:
    """The tally so far, and whether Ctrl-C ended the match."""
    tally = None
    try:
        with progress_bar("The match") as report, closing(tallies(plan, cores)) as reports:
            for progress in reports:
                tally = progress.result
                report(progress.batches_done, progress.batches)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second one ends it at once
        return tally, True
    return tally, False


def run(arguments: list[str]) -> int:
    parser = Parser("match", _DESCRIPTION)
    add = parser.add_argument
    add("player", metavar="PLAYER", help=f"{', '.join(NAMED)}, FILE.py (its function choose) or FILE.py:NAME")
    add("--against", default=EXPERT, metavar="PLAYER", help="default %(default)s, the built-in player")
    add("--deals", type=int, metavar="N", help=f"duplicate deals to play (default {DEFAULT_DEALS:,})")
    add("--games", type=int, metavar="N", help="play whole games instead, in pairs")
    add("--score", metavar="US-THEM", help="play each deal, or start each game, at this score, PLAYER's first")
    add("--seed", type=int, default=DEFAULT_SEED, metavar="S", help="default %(default)s")
    add("--save", metavar="DIR", help="write the deals there, in Euchre Game Notation")
    add("--cores", type=int, metavar="N", help="default: all; the result is the same on any number")
    add("--json", action="store_true", help="print one JSON object")
    add_house_rules(parser)
    options = parser.parse_args(arguments)
    given = ("player", "against", "deals", "games", "score", "seed", "save", "cores")
    plan = planned(**{name: getattr(options, name) for name in given}, rules=read_house_rules(options))
    tally, is_interrupted = _played(plan, options.cores)
    if is_interrupted:
        complain("Stopped, so this is a partial result." if tally else "Stopped before any deal was finished.")
    if tally:
        result = tally.result(plan.match.rules, plan.is_of_games, options.cores)
        record = asdict(result) | {"finished": not is_interrupted}
        print(json.dumps(record) if options.json else printable("\n".join(_lines(plan, result))))
    return INTERRUPTED if is_interrupted else 0
