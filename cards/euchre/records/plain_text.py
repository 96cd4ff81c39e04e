"""A game as plain text, a deal a line: a position from player 0's seat, or a result, or the one and then the other.

players: Ann, Bo, Cy, Di
rules: no-stick, num-deals 8
Di dealt, Bo called alone, euchred
2:AsKh9hQdTc|*h|PPPT|?|*sAs*s?? = they 1
"""

import re
from dataclasses import replace
from typing import Any

from cards.errors import InputError
from cards.euchre.game.game_score import Score
from cards.euchre.game.gaps import Recalled, filled
from cards.euchre.game.house_rules import HOUSE_RULES, Rules
from cards.euchre.game.kinds import Kind
from cards.euchre.game.rules import DEALER, SEAT_NAMES
from cards.euchre.records.egn_fields import one_line
from cards.euchre.records.game import (
    LONGEST_NAME,
    LONGEST_TITLE,
    BareDeal,
    Game,
    RecordedDeal,
    most_points,
    seat_of,
)
from cards.euchre.records.recovery import recovered_from
from cards.euchre.records.stated import CHAIRS, read_statement, split_statement, with_result
from cards.euchre.text.reading import read_question
from cards.limits import MAX_GAME_DEALS, check_length, check_range
from cards.notation.tokens import Tokens, Vocabulary, unused_note
from cards.textfiles.foreign import refuse_foreign_text
from cards.textfiles.lists import is_comment

_HEADER = re.compile(r"(?i)(title|players|rules|score)\s*:(.*)")
_NUMBERING = re.compile(r"(?i)^(?:(?:deal|hand)\s*\d+\s*[:.)]|\d+[.)]\s|[•*]\s)")
_NO_DEAL = re.compile(r"[\W_]*|(?:```|~~~)\w*")
_NAMES_A_SEAT = re.compile(r"(?i)[a-z ]*[1-4]?[a-z ]*:")
# As the flags of the commands, with or without their dashes.
_RULES = Vocabulary(
    {rule.flag[2:].replace("-", " -|_? "): rule.name for rule in HOUSE_RULES} | {"num? -|_? deals": "num_deals"}
)
_DEFAULTS = {rule.name: rule.default for rule in HOUSE_RULES}


def _players(text: str) -> tuple[str, ...]:
    names = tuple(one_line(name, LONGEST_NAME) for name in text.split(","))
    if len(names) != 4 or not all(names):
        raise InputError("“players:” takes four names with commas between, yours first and then clockwise.")
    return names


def _rules(text: str) -> tuple[Rules, int]:
    """With the number of deals, which is 0 for a race."""
    tokens, settings = Tokens(text), dict[str, Any]()
    while tokens:
        if tokens.take(",", ";", "-"):
            continue
        start, name = tokens.at, tokens.phrase(_RULES)
        if name and isinstance(_DEFAULTS.get(name), bool):
            settings[name] = not _DEFAULTS[name]
        elif name and (number := tokens.number()) is not None:
            settings[name] = number
        else:
            raise tokens.refusal(start, "is no rule. Write them as in “rules: no-stick, game-to 11” or “num-deals 8”.")
    if {"num_deals", "game_to"} <= settings.keys():
        raise InputError("The rules have both num-deals and game-to. Keep the one that ends the game.")
    num_deals = check_range("The number of deals", settings.pop("num_deals", 0), 0, MAX_GAME_DEALS)
    return Rules(**settings), num_deals


def _start(text: str, most: int) -> Score:
    tokens = Tokens(text)
    us, _, them = tokens.number(), tokens.take("-", "to", ":"), tokens.number()
    if us is None or them is None or tokens or max(us, them) > most:
        raise InputError(f"“score:” is that before the first deal, ours first, as in 3-5. Each side is 0 to {most}.")
    return us, them


def _dealer(view: Recalled, text: str, stated: int | None, game: Game) -> int:
    """The position's seat is player 0's. Four hands with no seat named are nobody's view."""
    if filled(view).is_full_deal and not _NAMES_A_SEAT.match(text):
        dealer = game.dealer(len(game.deals)) if stated is None else stated
        if dealer is None:
            raise InputError(
                "With four hands, say who dealt, as in “= Left dealt”, or begin with your seat, as in “2:”."
            )
        return dealer
    if stated is not None and seat_of(0, stated) != view.seat:
        raise InputError(
            f"If {game.players[stated]} dealt, {game.players[0]} had the place of {SEAT_NAMES[seat_of(0, stated)]}, "
            f"but the position is that of {SEAT_NAMES[view.seat]}."
        )
    return DEALER - view.seat


def _view(text: str, game: Game) -> tuple[Recalled, tuple[str, ...]]:
    """With a note of any words that were passed over."""
    question = read_question(text, game.rules, None if game.is_over else game.at_stake(len(game.deals)))
    if isinstance(question.asked, Kind):
        raise InputError("Name each card of your own hand: a kind of hand cannot be reviewed.")
    if question.asked.rules != game.rules:
        raise InputError("The line names a rule. Give the game's rules above its first deal, as in “rules: no-stick”.")
    return question.asked, (f"Deal {len(game.deals) + 1}: {unused_note(question.unused)}",) if question.unused else ()


def _with_line(game: Game, line: str) -> Game:
    """A result still counts where its cards are at fault."""
    bare = BareDeal(len(game.deals))
    try:
        cards, words = split_statement(_NUMBERING.sub("", check_length(line)).strip(), game.players)
        statement = read_statement(words, game.rules, game.players)
        bare = replace(bare, dealer=statement.dealer, result=statement.result)
        if cards:
            view, notes = _view(cards, game)
            deal = RecordedDeal(bare.number, _dealer(view, cards, statement.dealer, game), recovered_from(view))
            deals = (*game.deals, with_result(deal, bare.result, game.players))
            return replace(game, deals=deals, notes=game.notes + notes)
    except InputError as error:
        bare = replace(bare, problem=str(error))
    return replace(game, deals=(*game.deals, bare))


def read_plain_game(text: str) -> Game:
    """Raises `InputError` for a fault of the whole file. A line that cannot be read is a deal with a `problem`."""
    refuse_foreign_text(text, for_bridge=False)
    headers, lines = dict[str, str](), list[str]()
    for line in text.splitlines():
        line = line.strip().rstrip(",;").strip('"')  # as a spreadsheet saves a column
        if header := _HEADER.match(line):
            if lines or header[1].lower() in headers:
                raise InputError(f"“{header[1]}:” may stand once, above the first deal. Start a comment with #.")
            headers[header[1].lower()] = header[2]
        elif not (is_comment(line) or _NO_DEAL.fullmatch(line)):
            lines.append(line)
    if not 0 < len(lines) <= MAX_GAME_DEALS:
        raise InputError(f"The text has {len(lines):,} deals, one a line; Card Lab reads 1 to {MAX_GAME_DEALS}.")
    rules, num_deals = _rules(headers.get("rules", ""))
    players = _players(headers["players"]) if "players" in headers else CHAIRS
    start = _start(headers.get("score", "0-0"), most_points(rules, num_deals))
    game = Game(players, rules, start, (), one_line(headers.get("title", ""), LONGEST_TITLE), num_deals=num_deals)
    for line in lines:
        game = _with_line(game, line)
    unread = [deal.problem for deal in game.deals if isinstance(deal, BareDeal) and deal.problem and not deal.result]
    if len(unread) == len(lines):
        raise InputError(f"This is not Euchre Game Notation, and no line of it is a deal. The first: {unread[0]}")
    return game
