"""Euchre Game Notation (EGN), the open JSON format of github.com/NextSuit-Labs/euchre-game-notation."""

import json
from typing import Any

from cards.decks import EUCHRE, cards_of
from cards.errors import InputError
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.game_score import Score
from cards.euchre.game.rules import PASS, ROUND_TWO, called_suit
from cards.euchre.records.egn_deals import BIDDING_PHASE, PLAY_PHASE, read_deal
from cards.euchre.records.egn_fields import Fields, one_line, quoted
from cards.euchre.records.egn_rules import read_rules, rule_notes, written_rules
from cards.euchre.records.game import Game, RecordedDeal, seat_of
from cards.limits import MAX_GAME_CHARACTERS, MAX_GAME_DEALS, check_range

_FILE_TYPE, _VERSION = "Euchre Game Notation", "1.4"
_LONGEST_NAME, _LONGEST_TITLE = 64, 128  # as in EGN's schema


def _number(text: str) -> float:
    """To a JSON schema, 2.0 is a whole number."""
    return int(number) if (number := float(text)).is_integer() else number


def _document(text: str) -> Fields:
    if not isinstance(text, str):
        raise InputError(f"A game must be given as the text of its file, not as {type(text).__name__}.")
    if len(text) > MAX_GAME_CHARACTERS:
        raise InputError(f"The game has {len(text):,} characters; the limit is {MAX_GAME_CHARACTERS:,}.")
    text = text.removeprefix("\ufeff")
    if not text.lstrip().startswith("{"):
        raise InputError(f"This is not {_FILE_TYPE}, which is JSON text that begins with “{{”.")
    try:
        document = Fields(json.loads(text, parse_float=_number), "A game")
    except json.JSONDecodeError as error:
        raise InputError(f"The JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise InputError("The JSON is nested too deeply, or has a number that is too long.") from None
    kind = document.get("fileType", _FILE_TYPE)
    if kind != _FILE_TYPE:
        raise InputError(f"The file's type is {quoted(kind)}. Card Lab reads one game at a time, in {_FILE_TYPE}.")
    version = document.get("version", _VERSION)
    if version.partition(".")[0] != "1":
        raise InputError(f"The file is of version {quoted(version)}; Card Lab reads version 1 of {_FILE_TYPE}.")
    return document


def _players(listed: list[Any]) -> tuple[str, ...]:
    if len(listed) > 4:
        raise InputError(f"The game has {len(listed):,} players; Card Lab plays with four.")
    names = [each if isinstance(each, str) else Fields(each, "A player").get("name", "") for each in listed]
    names += [""] * (4 - len(names))
    return tuple(one_line(name, _LONGEST_NAME) or f"Player {player}" for player, name in enumerate(names))


def _starting_score(listed: list[Any], game_to: int) -> Score:
    if len(listed) not in (0, 2):
        raise InputError("“initialScore” must be two numbers.")
    first, second = (check_range("Each side of “initialScore”", side, 0, game_to - 1) for side in listed or [0, 0])
    return first, second


def read_game(text: str) -> Game:
    """Raises `InputError` for a fault of the whole file. A deal that cannot be read is an `UnreadDeal`."""
    document = _document(text)
    metadata, deals = document.part("metadata"), document.needed("deals", list)
    if not 0 < len(deals) <= MAX_GAME_DEALS:
        raise InputError(f"The game has {len(deals):,} deals; Card Lab reads 1 to {MAX_GAME_DEALS}.")
    ruleset = metadata.part("ruleset")
    rules = read_rules(ruleset, metadata.get("description", ""))
    return Game(
        players=_players(metadata.get("players", [])),
        rules=rules,
        start=_starting_score(metadata.get("initialScore", []), rules.game_to),
        title=one_line(metadata.get("title", ""), _LONGEST_TITLE),
        notes=rule_notes(ruleset),
        deals=tuple(read_deal(deal, index, rules, ruleset) for index, deal in enumerate(deals)),
    )


def _written_deal(recorded: RecordedDeal) -> dict[str, Any]:
    position = recorded.position
    calls = [
        "Pass" if bid == PASS else "Order" if deal.turn < ROUND_TWO else EUCHRE.suits[called_suit(bid)]
        for deal, bid in position.history()
        if deal.phase == BIDDING
    ]
    phases: list[dict[str, Any]] = [
        {"phaseNumber": 0, "type": BIDDING_PHASE, "calls": calls, "isAlone": position.sitting_out is not None}
    ]
    if position.discard is not None:
        phases[0]["discard"] = EUCHRE.code(position.discard)
    if tricks := [[EUCHRE.code(card) for _, card in trick.plays] for trick in position.tricks]:
        phases.append({"phaseNumber": 1, "type": PLAY_PHASE, "tricks": tricks})
    hands = [[*map(EUCHRE.code, cards_of(position.hands[seat_of(player, recorded.dealer)]))] for player in range(4)]
    start = {"dealer": recorded.dealer, "upCard": EUCHRE.code(position.up), "playerCards": hands}
    return {"dealNumber": recorded.number, "initialState": start, "phases": phases}


def write_game(game: Game) -> str:
    """The text of an .egn file. Deals that were not read are left out."""
    metadata = {"title": game.title, "players": game.players, "initialScore": game.start} | written_rules(game.rules)
    deals = [_written_deal(deal) for deal in game.deals if isinstance(deal, RecordedDeal)]
    return json.dumps({"fileType": _FILE_TYPE, "version": _VERSION, "metadata": metadata, "deals": deals}) + "\n"
