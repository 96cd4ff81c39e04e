"""Players by name, and the match that programs call."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from cards.errors import InputError
from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.card.players import CARD, WHOLE_CARD, card_player, whole_card_player
from cards.euchre.card.storage import stored_card
from cards.euchre.game.game_score import Score, read_score
from cards.euchre.game.house_rules import Rules
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.pimc import PIMC
from cards.euchre.matches.players import RANDOM, Player, styled_player
from cards.euchre.matches.python_players import Choose, file_player, function_player
from cards.euchre.matches.results import MatchResult
from cards.euchre.matches.running import Plan, tallies
from cards.euchre.matches.saving import prepare_folder
from cards.euchre.player.styles import EXPERT, STYLES
from cards.limits import MAX_SEED, MAX_THREADS, check_range
from cards.work.jobs import batch_count, complete_here

DEFAULT_DEALS = 10_000
MAX_MATCH_DEALS, MAX_MATCH_GAMES = 100_000_000, 10_000_000
NAMED: dict[str, Callable[[Rules], Player]] = {
    **{style: partial(lambda style, rules: styled_player(style), style) for style in STYLES},
    PIMC.name: lambda rules: PIMC,
    RANDOM.name: lambda rules: RANDOM,
    CARD: lambda rules: card_player(stored_card(rules.stick).card),
    WHOLE_CARD: lambda rules: whole_card_player(stored_card(rules.stick).card),
}

AnyPlayer = str | os.PathLike[str] | Choose


def _player(given: AnyPlayer, rules: Rules) -> Player:
    if callable(given):
        return function_player(given)
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"A player is a function, or a name or path as text, not {type(given).__name__}.")
    text = str(given)
    if text in NAMED:
        return NAMED[text](rules)
    file, _, function = (text, "", "") if text.lower().endswith(".py") else text.rpartition(":")
    if not file.lower().endswith(".py"):
        raise InputError(f"There is no player “{text[:80]}”. Give {', '.join(NAMED)}, FILE.py or FILE.py:NAME.")
    return file_player(Path(file), function)


def planned(
    player: AnyPlayer,
    against: AnyPlayer,
    deals: int | None,
    games: int | None,
    score: str | Score | None,
    seed: int,
    save: str | os.PathLike[str] | None,
    cores: int | None,
    rules: Rules,
) -> Plan:
    """Checks every option, and makes the folder to save in. Raises `InputError`."""
    if deals is not None and games is not None:
        raise InputError("Give a number of deals or of games, not both.")
    if games is not None and rules.total_points:
        raise InputError("Total points cannot go with whole games, as there is no race to win. Give a number of deals.")
    if cores is not None:
        check_range("The number of cores", cores, 1, MAX_THREADS)
    if games is None:
        samples = check_range("The number of deals", DEFAULT_DEALS if deals is None else deals, 1, MAX_MATCH_DEALS)
    else:
        samples = batch_count(check_range("The number of games", games, 1, MAX_MATCH_GAMES), 2)
    sides = _player(player, rules), _player(against, rules)
    terms = Match(*sides, rules, read_score(score, rules), check_range("The seed", seed, 0, MAX_SEED))
    folder = None if save is None else Path(save).resolve()
    if folder:
        prepare_folder(folder)
    return Plan(terms, samples, games is not None, folder)


def match(
    player: AnyPlayer,
    against: AnyPlayer = EXPERT,
    *,
    deals: int | None = None,
    games: int | None = None,
    score: str | Score | None = None,
    seed: int = DEFAULT_SEED,
    save: str | os.PathLike[str] | None = None,
    cores: int | None = None,
    **rules: Any,
) -> MatchResult:
    """Measure a player over duplicate deals (10,000 unless you say), or over whole games.

    A player is a name such as `"bold"`, a file such as `"mine.py"`, or a function from a `View` to an action, which
    may return None to leave the decision to the built-in player. A function runs on the calling thread, unless
    `cores` asks for more: it is then copied to so many processes. The house rules are keywords, as for `evaluate`.
    Raises `InputError`, also for a player's illegal action or exception, or `TableError`.
    """
    plan = planned(player, against, deals, games, score, seed, save, cores, Rules(**rules))
    if (callable(player) or callable(against)) and cores in (None, 1):
        return complete_here(plan.job).result(plan.match.rules, plan.is_of_games, cores)
    *_, last = tallies(plan, cores)
    assert last.result
    return last.result.result(plan.match.rules, plan.is_of_games, cores)
