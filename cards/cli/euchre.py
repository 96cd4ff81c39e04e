"""`cardlab euchre`: the value of each legal action."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict
from typing import Any

from cards.cli.euchre_options import add_company, add_house_rules, read_company, read_house_rules
from cards.cli.frame import Answer, GameParser, respond
from cards.cli.terminal import progress_bar
from cards.decks import EUCHRE, cards_of
from cards.euchre.advice.evaluation import DEFAULT_SEED, TARGET_STDERR
from cards.euchre.advice.explanations import assumptions, in_force, kind_note, line_bids, open_hand_flaw, worlds_done
from cards.euchre.advice.results import ActionValue, Evaluation, Why
from cards.euchre.advice.sampling import METHODS, Method
from cards.euchre.advice.score_notes import score_note
from cards.euchre.advice.supposing import supposing_note
from cards.euchre.advice.wording import action_label, advice, card_label, decimals, doing
from cards.euchre.game.game_score import Score, read_score
from cards.euchre.game.kinds import Asked, example_of
from cards.euchre.game.position import Position
from cards.euchre.game.rules import SEAT_NAMES
from cards.euchre.inquiry import Inquiry
from cards.euchre.player.styles import Company
from cards.euchre.solver.best_line import best_line
from cards.euchre.text.reading import at_own_turn, read_question
from cards.euchre.text.saying import gap_note, own_turn_words, said_back
from cards.euchre.why.wording import balance, example_lines, example_words, gap_text, reason_figures
from cards.notation.tokens import warn_of_unused

_EXCEPTIONS_SHOWN = 5
_KEYS = ("position", "hand", "seat", "method", "worlds", "exact", "value", "stderr", "win", "best", "hands")
_ASKED = ("method", "worlds", "seed", "threads", "exact", "suppose", "why", "compare")


def _present(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if value is not None or key == "best"}


def _record(found: Evaluation, asks_why: bool) -> dict[str, Any]:
    record = _present({key: getattr(found, key) for key in (*_KEYS, "supposed", "supposed_chance")})
    record |= {"why": found.why and asdict(found.why)} if asks_why else {}
    record |= {} if found.hands is None else {"exceptions": found.exceptions}
    return record | {"actions": [_present(asdict(value)) for value in found.actions]}


def _row(position: Position, found: Evaluation, value: ActionValue) -> str:
    row = f"  {action_label(position, value.action):<28}{value.mean:+.{decimals(found)}f}"
    row += "" if found.exact else f" ± {value.stderr:.2f}"
    if value.win is not None:
        row += f"   wins the game {value.win:.1%}" + ("" if found.exact else f" ± {value.win_stderr:.1%}")
    if value.own_points is not None:
        row += f"   own points {value.own_points:.2f}" + ("" if found.exact else f" ± {value.own_points_stderr:.2f}")
    if value.equal_to:
        return f"{row}   equal to {card_label(value.equal_to)}"
    outcomes = (f"{points:+d}: {share:.0%}" for points, share in value.points.items() if share >= 0.005)
    return row if found.exact and found.worlds == 1 else f"{row}   {'  '.join(outcomes)}"


def _tricks(line: Position) -> Iterator[str]:
    for number, trick in enumerate(line.tricks, 1):
        cards = " ".join(EUCHRE.label(card) for _, card in trick.plays)
        yield f"  Trick {number}: {cards}, to {SEAT_NAMES[trick.winner or 0]}"


def _best_line(position: Position, found: Evaluation) -> Iterator[str]:
    line = best_line(position, found.best)
    yield f"A best line. {line_bids(line)}"
    yield from _tricks(line)


def _why_lines(position: Position, why: Why, in_games: bool) -> Iterator[str]:
    yield f"\nWhy. {why.summary if why.reasons else why.sentence} {balance(position, why, in_games)}"
    for reason in why.reasons:
        yield f'  {reason.sentence}\n    {reason_figures(reason, in_games)} --suppose "{reason.suppose}"'
    yield f"How the deal ends after {doing(position, why.action)}, and after {doing(position, why.rival)}:"
    for source in why.sources:
        yield f"  {source.ending:<24}{source.share:>5.0%}{source.rival_share:>6.0%}   {gap_text(source.gain, in_games)}"
    if lines := example_lines(position, why):
        hands = (" ".join(map(EUCHRE.label, cards_of(hand))) for hand in lines[0].hands)
        yield "A typical deal. " + "; ".join(f"{seat}: {hand}" for seat, hand in zip(SEAT_NAMES, hands, strict=True))
        for action, line in zip((why.action, why.rival), lines, strict=True):
            yield f"{action_label(position, action)}. {example_words(position, line)}"
            yield from _tricks(line)
    if why.turns_on:
        yield "What it turns on:"
        yield from (f"  {nearby.sentence}" for nearby in why.turns_on)
    yield ""


def _question_lines(asked: Asked, method: Method) -> Iterator[str]:
    yield " ".join(filter(None, [said_back(asked), gap_note(asked, method == "blind")]))
    if ahead := at_own_turn(asked):
        yield f'{own_turn_words(ahead)}: "{ahead}"'


def _lines(asked: Asked, found: Evaluation, method: Method, score: Score | None, company: Company) -> Iterator[str]:
    position = example_of(asked)
    yield from filter(None, [supposing_note(position, found), advice(position, found)])
    yield from _question_lines(asked, method)
    yield from filter(None, [score_note(position, found, score), kind_note(position, found)])
    yield from (_row(position, found, value) for value in found.actions)
    if others := list(found.exceptions.items())[:_EXCEPTIONS_SHOWN]:
        yield f"Clearest exceptions: {'; '.join(f'{hand}, {doing(position, best)}' for hand, best in others)}."
    if found.why:
        yield from _why_lines(position, found.why, score is not None)
    yield f"Net points for the team of {SEAT_NAMES[position.seat]}. {in_force(position.rules, score)}"
    yield f"{worlds_done(found).capitalize()}. {assumptions(position, method, company)}"
    if method == "open" and not position.is_full_deal:
        yield open_hand_flaw(position)
    elif method == "open" and position.to_act is not None and isinstance(asked, Position):
        yield from _best_line(position, found)


def run(arguments: list[str]) -> int:
    parser = GameParser("euchre", "The value of each legal bid, discard or card.", "position", "JcTsAsAhTd|Js|PPP")
    add = parser.add_argument
    add("--method", choices=METHODS, default=METHODS[0], help="open shows everyone all the cards (default %(default)s)")
    add("--worlds", type=int, metavar="N", help=f"deals to sample (default: enough for an error of {TARGET_STDERR})")
    add("--exact", action="store_true", help="with --method open: take every world, which needs some seconds")
    add("--seed", type=int, default=DEFAULT_SEED, metavar="S", help="default %(default)s")
    add("--threads", type=int, metavar="T", help="default: every core")
    add_house_rules(parser)
    add("--score", metavar="US-THEM", help="rank by the chance of winning the game, as in 9-6")
    add_company(parser)
    add("--suppose", metavar="TEXT", help='facts about the unseen hands, as in "partner has Jc, dealer has 0 trumps"')
    add("--why", action="store_true", help="explain the best action against the next")
    add("--compare", metavar="A,B", help="explain one action against another, as in pass,pickup")
    options = parser.read(arguments)
    rules = read_house_rules(options)
    score = read_score(options.score, rules)
    company = read_company(options)
    inquiry = Inquiry(**{name: getattr(options, name) for name in _ASKED}, company=company)

    def answer(text: str) -> Answer:
        question = read_question(text, rules, score)
        warn_of_unused(question.unused)
        asked = inquiry.as_asked(question.asked)
        with progress_bar("Every world") if options.exact else nullcontext() as report:
            found = inquiry.answer(asked, question.score, report)
        lines = _lines(asked, found, options.method, question.score, company)
        return Answer(_record(found, inquiry.asks_why), "" if options.json else "\n".join(lines))

    return respond(options, answer)
