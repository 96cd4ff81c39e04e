"""Euchre Game Notation (EGN), the open JSON format of github.com/NextSuit-Labs/euchre-game-notation."""

import json
from collections.abc import Sequence
from typing import Any

from cards.decks import EUCHRE, cards_of
from cards.errors import InputError
from cards.euchre.game.deal import BIDDING, DISCARDING
from cards.euchre.game.game_score import Score
from cards.euchre.game.gap_filling import GAPS
from cards.euchre.game.gaps import up_name
from cards.euchre.game.position import UNSEEN_DISCARD
from cards.euchre.game.rules import PASS, ROUND_TWO, called_suit
from cards.euchre.records.egn_deals import BIDDING_PHASE, PLAY_PHASE, read_deal
from cards.euchre.records.egn_fields import Fields, one_line, quoted
from cards.euchre.records.egn_remarks import NOT_KNOWN, Remarks, written_remarks
from cards.euchre.records.egn_rules import read_company, read_num_deals, read_rules, rule_notes, written_rules
from cards.euchre.records.game import LONGEST_NAME, LONGEST_TITLE, BareDeal, Game, RecordedDeal, most_points, seat_of
from cards.euchre.records.stated import written_result
from cards.limits import MAX_GAME_CHARACTERS, MAX_GAME_DEALS, check_range

FILE_TYPE, _VERSION = "Euchre Game Notation", "1.4"
_UNKNOWN_CARD = "Xx"


def _number(text: str) -> float:
    """To a JSON schema, 2.0 is a whole number."""
    return int(number) if (number := float(text)).is_integer() else number


def check_game_text(text: str) -> str:
    if not isinstance(text, str):
        raise InputError(f"A game must be given as the text of its file, not as {type(text).__name__}.")
    if len(text) > MAX_GAME_CHARACTERS:
        raise InputError(f"The game has {len(text):,} characters; the limit is {MAX_GAME_CHARACTERS:,}.")
    return text.removeprefix("\ufeff")


def read_document(text: str) -> Fields:
    if not (text := check_game_text(text)).lstrip().startswith("{"):
        raise InputError(f"This is not {FILE_TYPE}, which is JSON text that begins with “{{”.")
    try:
        return Fields(json.loads(text, parse_float=_number), "A game")
    except json.JSONDecodeError as error:
        raise InputError(f"The JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise InputError("The JSON is nested too deeply, or has a number that is too long.") from None


def check_kind(document: Fields, file_type: str) -> None:
    kind = document.get("fileType", file_type)
    if kind != file_type:
        raise InputError(f"The file's type is {quoted(kind)}, where a game in {file_type} is wanted.")
    version = document.get("version", _VERSION)
    if version.partition(".")[0] != "1":
        raise InputError(f"The file is of version {quoted(version)}; Card Lab reads version 1 of {file_type}.")


def _players(listed: Sequence[Any]) -> tuple[str, ...]:
    if len(listed) > 4:
        raise InputError(f"The game has {len(listed):,} players; Card Lab plays with four.")
    names = [each if isinstance(each, str) else Fields(each, "A player").get("name", "") for each in listed]
    names += [""] * (4 - len(names))
    return tuple(one_line(name, LONGEST_NAME) or f"Player {player}" for player, name in enumerate(names))


def _starting_score(listed: list[Any], most: int) -> Score:
    if len(listed) not in (0, 2):
        raise InputError("“initialScore” must be two numbers.")
    first, second = (check_range("Each side of “initialScore”", side, 0, most) for side in listed or [0, 0])
    return first, second


def game_of(document: Fields, seated: Sequence[Any] = ()) -> Game:
    """Players who are `seated` take the place of the game's own."""
    check_kind(document, FILE_TYPE)
    metadata, deals = document.part("metadata"), document.needed("deals", list)
    if not 0 < len(deals) <= MAX_GAME_DEALS:
        raise InputError(f"The game has {len(deals):,} deals; Card Lab reads 1 to {MAX_GAME_DEALS}.")
    ruleset, description = metadata.part("ruleset"), metadata.get("description", "")
    rules, num_deals = read_rules(ruleset, description), read_num_deals(ruleset)
    players = _players(seated or metadata.get("players", []))
    return Game(
        players=players,
        rules=rules,
        start=_starting_score(metadata.get("initialScore", []), most_points(rules, num_deals)),
        title=one_line(metadata.get("title", ""), LONGEST_TITLE),
        notes=rule_notes(ruleset),
        company=read_company(description),
        num_deals=num_deals,
        deals=tuple(read_deal(deal, index, rules, ruleset, players) for index, deal in enumerate(deals)),
    )


def read_game(text: str) -> Game:
    """Raises `InputError` for a fault of the whole file. A deal that cannot be read has a `problem`."""
    return game_of(read_document(text))


def _written_card(name: str) -> str:
    return _UNKNOWN_CARD if name in GAPS else name


def _written_deal(recorded: RecordedDeal) -> dict[str, Any]:
    position, outline = recorded.position, recorded.outline
    calls = [
        "Pass" if bid == PASS else "Order" if deal.turn < ROUND_TWO else EUCHRE.suits[called_suit(bid)]
        for deal, bid in outline.history()
        if deal.phase == BIDDING
    ]
    bidding = {"phaseNumber": 0, "type": BIDDING_PHASE, "calls": calls, "isAlone": outline.sitting_out is not None}
    cards = iter(position.moves[len(calls) :])
    if outline.states[len(calls)].phase == DISCARDING and (discard := next(cards, UNSEEN_DISCARD)) != UNSEEN_DISCARD:
        bidding["discard"] = _written_card(discard)
    gaps = " ".join(name for name in (up_name(position), *position.moves) if name in GAPS)
    phases = [bidding | written_remarks(Remarks(written_result(recorded.stated), gaps))]
    if tricks := [[_written_card(next(cards)) for _ in trick.plays] for trick in outline.tricks]:
        phases.append({"phaseNumber": 1, "type": PLAY_PHASE, "tricks": tricks})
    hands = [[*map(EUCHRE.code, cards_of(position.hands[seat_of(player, recorded.dealer)]))] for player in range(4)]
    start = {"dealer": recorded.dealer, "upCard": _written_card(up_name(position)), "playerCards": hands}
    return {"dealNumber": recorded.number, "initialState": start, "phases": phases}


def _written_bare_deal(deal: BareDeal) -> dict[str, Any]:
    dealer = NOT_KNOWN if deal.dealer is None else ""
    remarks = Remarks(written_result(deal.result), dealer=dealer, cards=NOT_KNOWN, problem=deal.problem or "")
    bidding = {"phaseNumber": 0, "type": BIDDING_PHASE, "calls": []} | written_remarks(remarks)
    start = {"dealer": deal.dealer or 0, "upCard": _UNKNOWN_CARD}
    return {"dealNumber": deal.number, "initialState": start, "phases": [bidding]}


def write_game(game: Game) -> str:
    """The text of an .egn file."""
    metadata = {"title": game.title, "players": game.players, "initialScore": game.start}
    metadata |= written_rules(game.rules, game.num_deals, game.company)
    deals = [_written_deal(deal) if isinstance(deal, RecordedDeal) else _written_bare_deal(deal) for deal in game.deals]
    return json.dumps({"fileType": FILE_TYPE, "version": _VERSION, "metadata": metadata, "deals": deals}) + "\n"
