"""The review of a whole game: what each decision cost, in games or in points, from its player's own view."""

from dataclasses import replace
from statistics import fmean

from cards.decks import EUCHRE
from cards.euchre.advice.decision_costs import cost_of
from cards.euchre.advice.evaluation import DEFAULT_SEED, check_options
from cards.euchre.advice.kind_evaluation import advice_job
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.game.deal import BIDDING, DISCARDING
from cards.euchre.game.game_score import Score
from cards.euchre.game.position import Position
from cards.euchre.game.rules import ROUND_TWO
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.player.win_chances import chance_of_game, stored_win_chances
from cards.euchre.records.game import BareDeal, Game, RecordedDeal, player_at
from cards.euchre.records.results import DealReview, GameDecision, GameReview
from cards.euchre.records.views import Turn, open_steps, turn_at
from cards.euchre.records.wording import style_notes
from cards.work.jobs import Job, complete_here

# When the number of worlds is left to us, a decision gets more only while it is close.
FEWEST_WORLDS, MOST_WORLDS = 500, 6_000
_FAR_BEHIND = 3.5  # standard errors; wider than a clear gap, as the test is made again and again
_FINE_IN_GAMES, _FINE_IN_POINTS = 0.0005, 0.005  # standard errors that are small enough whatever the cost
_SHARE_OF_COST = 0.1  # a mistake is measured to this

Judged = tuple[GameDecision | None, ...]  # for each step of the game so far; None where there was no choice


def company_of(player: int, company: Company) -> Company:
    """`company` is the table as player 0 has it, so its `partner` is the style of players 0 and 2."""
    return replace(company, partner=company.opponents, opponents=company.partner) if player % 2 else company


def _is_settled(found: Evaluation, played: str) -> bool:
    cost, fine = cost_of(found, played), _FINE_IN_POINTS if found.win is None else _FINE_IN_GAMES
    if cost.mean:
        return cost.stderr <= max(fine, _SHARE_OF_COST * cost.mean)
    return all(rival.gap_stderr <= max(fine, rival.gap / _FAR_BEHIND) for rival in found.actions)


def _evaluated(turn: Turn, score: Score | None, company: Company, worlds: int | None, seed: int) -> Evaluation:
    job = advice_job(turn.view, "blind", worlds or MOST_WORLDS, seed, score, company)

    def enough(tally: Tally) -> bool:
        return tally.worlds % FEWEST_WORLDS == 0 and _is_settled(job.finish(tally), turn.played)

    return complete_here(job if worlds else replace(job, enough=enough))


def _kind(turn: Turn, best: str = "") -> str:
    deal = turn.outline.deal
    if deal.phase != BIDDING:
        return "discards" if deal.phase == DISCARDING else "following" if deal.table else "leads"
    if any(bid.endswith("alone") for bid in (turn.played, best)):
        return "loners"
    return "round one" if deal.turn < ROUND_TWO else "round two"


def turn_in(game: Game, deal: RecordedDeal, step: int) -> Turn:
    """Played for total points if the game is, as that may be asked for after its deals were read."""
    turn = turn_at(deal.position, step)
    rules = replace(turn.view.rules, total_points=game.rules.total_points)
    if isinstance(turn.view, Position):
        return replace(turn, view=replace(turn.view, rules=rules))
    return replace(turn, view=replace(turn.view, rules=rules, example=replace(turn.view.example, rules=rules)))


def chance_before(game: Game, index: int) -> float:
    """That players 0 and 2 win a race, before a deal or after the last. With no dealer known, either team may deal."""
    table, dealer = stored_win_chances(game.rules), game.dealer(index)
    ways = (True, False) if dealer is None else (dealer % 2 == 0,)
    return fmean(chance_of_game(table, game.scores[index], we_deal) for we_deal in ways)


def game_review_job(
    game: Game, company: Company = EXPERTS, worlds: int | None = None, seed: int = DEFAULT_SEED
) -> Job[Judged, GameReview]:
    """A batch is one decision, in the order of play."""
    check_options("blind", worlds, seed)
    chances = () if game.in_points else tuple(chance_before(game, index) for index in range(len(game.scores)))
    steps_by_deal = [
        [(index, deal, step) for step in open_steps(deal.outline)] if isinstance(deal, RecordedDeal) else []
        for index, deal in enumerate(game.deals)
    ]
    steps = [step for of_deal in steps_by_deal for step in of_deal]

    def judge(index: int, deal: RecordedDeal, step: int) -> GameDecision | None:
        turn = turn_in(game, deal, step)
        if not turn.is_a_choice:
            return None
        player = player_at(turn.view.seat, deal.dealer)
        # A copy, without the states that the view has cached: they would be most of a review's memory.
        decision = GameDecision(player, _kind(turn), turn.played, step, replace(turn.view))
        if index >= game.length:
            return replace(decision, unvalued="the game was already over")
        if not turn.outline.hand:
            return replace(decision, unvalued="the hand is not known")
        found = _evaluated(turn, game.at_stake(index, player), company_of(player, company), worlds, seed)
        cost = cost_of(found, turn.played)
        best = (found.best if cost.mean else None) or turn.played
        return replace(
            decision,
            kind=_kind(turn, best),
            position=found.position,
            best=best,
            cost=cost.mean,
            stderr=cost.stderr,
            worlds=found.worlds,
            assumed_discard=None if turn.assumed_discard is None else EUCHRE.code(turn.assumed_discard),
        )

    def finish(judged: Judged) -> GameReview:
        deals, start = [], 0
        for deal, score, of_deal in zip(game.deals, game.scores[1:], steps_by_deal, strict=True):
            if (stop := start + len(of_deal)) > len(judged):
                break
            error = deal.problem if isinstance(deal, BareDeal) else None
            decisions, start = tuple(filter(None, judged[start:stop])), stop
            deals.append(DealReview(deal.number, deal.points, score, decisions, error))
        return GameReview(game, chances, tuple(deals), style_notes(game, company))

    def work(index: int) -> Judged:
        return tuple(judge(*step) for step in steps[index : index + 1])

    return Job(max(len(steps), 1), work, lambda done, batch: done + batch, finish)
