"""The euchre functions that programs call."""

from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.game.game_score import Score, read_score
from cards.euchre.game.house_rules import Rules
from cards.euchre.inquiry import Inquiry
from cards.euchre.player.choice import chosen_action
from cards.euchre.player.styles import EXPERT, Company
from cards.euchre.records.reading import read_recorded_game
from cards.euchre.records.results import GameReview
from cards.euchre.records.review import game_review_job
from cards.euchre.text.reading import plain_position, read_question
from cards.notation.tokens import warn_of_unused
from cards.work.runs import complete


def evaluate(
    text: str,
    method: Method = "blind",
    *,
    worlds: int | None = None,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    loners: bool = True,
    stick: bool = True,
    score: str | Score | None = None,
    partner_alone: bool = False,
    must_hold: bool = False,
    loner_lead: bool = False,
    lone_euchre: int = 2,
    game_to: int = 10,
    partner: str = EXPERT,
    opponents: str = EXPERT,
    donate: bool = True,
    exact: bool = False,
    total_points: bool = False,
    suppose: str | None = None,
    why: bool = False,
    compare: str | tuple[str, str] | None = None,
) -> Evaluation:
    """The value of each legal action in a position such as `JcTsAsAhTd|Js|PPP`, or a kind like `Js*sAh****|9s|P`.

    Without `worlds`, sampling goes on until the best two actions have a standard error of 0.02 points.
    With the method `"open"`, `exact` takes every world instead.
    `score` is `"9-6"` or `(9, 6)`, the seat's own team first. `partner` and `opponents` are styles of play.
    With `total_points` each team plays for its own points alone.
    `suppose` gives facts about the unseen hands, as in `"partner has Jc, dealer has 0 trumps"`.
    `why` explains the best action against the next, and `compare` names another two, as in `"pass,pickup"`.
    Raises `InputError` or `TableError`. Words of the text that are not used get an `UnusedWordsWarning`.
    """
    inquiry = Inquiry(method, worlds, seed, threads, Company(partner, opponents, donate), exact, suppose, why, compare)
    rules = Rules(stick, loners, partner_alone, must_hold, loner_lead, lone_euchre, game_to, total_points)
    question = read_question(text, rules, read_score(score, rules))
    warn_of_unused(question.unused)
    return inquiry.answer(inquiry.as_asked(question.asked), question.score)


def choose(
    text: str,
    loners: bool = True,
    stick: bool = True,
    score: str | Score | None = None,
    *,
    partner_alone: bool = False,
    must_hold: bool = False,
    loner_lead: bool = False,
    lone_euchre: int = 2,
    game_to: int = 10,
    style: str = EXPERT,
    total_points: bool = False,
) -> str:
    """The built-in player's action for the seat to act, such as `pickup` or `Td`."""
    rules = Rules(stick, loners, partner_alone, must_hold, loner_lead, lone_euchre, game_to, total_points)
    question = read_question(text, rules, read_score(score, rules))
    warn_of_unused(question.unused)
    return chosen_action(plain_position(question.asked), question.score, style)


def review_game(
    text: str,
    *,
    worlds: int | None = None,
    seed: int = DEFAULT_SEED,
    partner: str = EXPERT,
    opponents: str = EXPERT,
    donate: bool = True,
    game: int | None = None,
    total_points: bool = False,
) -> GameReview:
    """What each decision of a game cost, from its file's text: Euchre Game Notation, or a deal a line.

    `partner` is the style of players 0 and 2, and `opponents` that of 1 and 3. Without `worlds`, a close decision
    gets more of them. `game` chooses one of a match's games, from 1.
    Raises `InputError` or `TableError`; a deal that cannot be read has an `error` instead.
    """
    recorded = read_recorded_game(text, game, total_points)
    return complete(game_review_job(recorded, Company(partner, opponents, donate), worlds, seed))
