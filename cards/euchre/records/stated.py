"""A deal's result in words, such as `West dealt, Partner called alone, march`, and whether its cards bear that out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.deal import is_decided
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.outcomes import makers_outcomes, makers_points, possible_outcomes
from cards.euchre.game.rules import DEALER, HAND_SIZE, ROUND_TWO
from cards.euchre.records.game import RecordedDeal, Result, player_at, seat_of
from cards.notation.prose import holds_cards
from cards.notation.tokens import Tokens, Vocabulary

CHAIRS = ("You", "Left", "Partner", "Right")  # players 0 to 3, where they have no names
ENDINGS = EUCHRED, MADE, MARCH = ("euchred", "made", "march")  # in the order of `makers_outcomes`
THROWN_IN = "thrown in"
_ENDINGS = Vocabulary(
    {
        "was|were|got? euchred|set": EUCHRED,
        "made it?": MADE,
        "march|marched": MARCH,
        "thrown in": THROWN_IN,
        "passed out": THROWN_IN,
        "all passed": THROWN_IN,
    }
)
_DEEDS = Vocabulary(
    {"dealt|deals": "dealer", "called|calls": "maker", "ordered it? up?": "maker", "picked it? up": "maker"}
)
_ALONE = Vocabulary({"went? alone": True})
_SIGNS = Vocabulary({"+": 1, "-": -1, "we|us score|scored|got? +?": 1, "they|them score|scored|got? +?": -1})
_CHAIRS = {"you|i|me": 0, "left": 1, "partner": 2, "right": 3} | {f"player {player}": player for player in range(4)}
_EXAMPLE = "Write it as in “Left dealt, Partner called alone, march”, or just the points, as in “we 2” or “they 1”."


@dataclass(frozen=True)
class Statement:
    dealer: int | None = None
    result: Result | None = None


def called(maker: int, ending: str, alone: bool, rules: Rules) -> Result:
    points = makers_outcomes(alone, rules.flags)[ENDINGS.index(ending)]
    return Result(-points if maker % 2 else points, maker, alone)


def _who(players: Sequence[str]) -> Vocabulary[int]:
    """A name that two players share names neither."""
    who = Vocabulary(_CHAIRS)
    names = [tuple(token.text for token in Tokens(name).tokens) for name in players]
    who.meanings |= {name: player for player, name in enumerate(names) if name and names.count(name) == 1}
    who.longest = max(map(len, who.meanings))
    return who


def _clause(tokens: Tokens, who: Vocabulary[int]) -> tuple[str, int | str]:
    start = tokens.at
    if (player := tokens.phrase(who)) is not None and (deed := tokens.phrase(_DEEDS)):
        return deed, player
    tokens.at = start
    if tokens.phrase(_ALONE):
        return "alone", True
    if ending := tokens.phrase(_ENDINGS):
        return "ending", ending
    sign = tokens.phrase(_SIGNS)
    if (points := tokens.number()) is not None and (sign or not points):
        return "points", (sign or 0) * points
    raise tokens.refusal(start, f"is no part of a result. {_EXAMPLE}")


def _result(maker: int | None, alone: bool, ending: str | None, points: int | None, rules: Rules) -> Result | None:
    if maker is None and (alone or ending in ENDINGS):
        raise InputError(f"The result does not say who called. {_EXAMPLE}")
    if ending:
        implied = called(maker, ending, alone, rules).points if maker is not None and ending in ENDINGS else 0
        if points not in (None, implied):
            raise InputError(f"The result gives {points:+d} points, but “{ending}” comes to {implied:+d}.")
        points = implied
    if points is None:
        if maker is not None:
            raise InputError(f"The result says who called, but not how it ended. {_EXAMPLE}")
        return None
    return checked_result(Result(points, maker, alone), rules)


def checked_result(result: Result, rules: Rules) -> Result:
    if result.alone and not rules.loners:
        raise InputError("The result has a loner, but loners are not allowed.")
    if result.points not in possible_outcomes(rules):
        reason = (
            f"no deal scores {abs(result.points)}" if result.points else "the dealer is stuck, so none is thrown in"
        )
        raise InputError(f"The result cannot be right: {reason}.")
    if result.maker is not None and result not in [called(result.maker, end, result.alone, rules) for end in ENDINGS]:
        call = "alone" if result.alone else "with a partner"
        raise InputError(f"The result cannot be right: that call, {call}, cannot come to {result.points:+d} points.")
    return result


def _clauses(tokens: Tokens, who: Vocabulary[int]) -> list[tuple[str, int | str]]:
    clauses = []
    while tokens:
        if not tokens.take(",", ";", ".", "and"):
            clauses.append(_clause(tokens, who))
    return clauses


def split_statement(text: str, players: Sequence[str]) -> tuple[str, str]:
    """A line's position, and the words of the result that end it. An `=` may part the two."""
    if "=" in text:
        before, _, after = text.partition("=")
        return before.strip(), after.strip()
    if "|" not in text and not holds_cards(text):
        return "", text
    tokens, who = Tokens(text), _who(players)
    while tokens:
        start = tokens.at
        with suppress(InputError):
            # A position too may end in “partner ordered it up alone”.
            if not tokens.touches() and {part for part, _ in _clauses(tokens, who)} - {"maker", "alone"}:
                return tokens.typed(0, start).rstrip(",; "), tokens.typed(start)
        tokens.at = max(tokens.at, start + 1)
    return text, ""


def read_statement(text: str, rules: Rules, players: Sequence[str] = ()) -> Statement:
    """Raises `InputError`."""
    said: dict[str, int | str] = {}
    for part, value in _clauses(Tokens(text), _who(players)):
        if said.setdefault(part, value) != value:
            raise InputError(f"The result gives its {part} in two ways.")
    numbers = {part: value for part, value in said.items() if isinstance(value, int)}
    ending = str(said.get("ending", "")) or None
    result = _result(numbers.get("maker"), "alone" in said, ending, numbers.get("points"), rules)
    return Statement(numbers.get("dealer"), result)


def written_result(result: Result | None) -> str:
    """As `read_statement` reads it."""
    if result is None:
        return ""
    call = "" if result.maker is None else f"player {result.maker} called{' alone' * result.alone}, "
    return f"{call}{result.points:+d}"


def _call_fault(deal: RecordedDeal, result: Result, players: Sequence[str]) -> str | None:
    position = deal.outline
    if result.maker is None:
        return "the bids name trumps" if position.maker is not None and not result.points else None
    if position.maker is None:
        has_passed_twice = position.deal.turn > ROUND_TWO + seat_of(result.maker, deal.dealer)
        return f"in the bids {players[result.maker]} passed twice" if has_passed_twice else None
    maker, alone = player_at(position.maker, deal.dealer), position.sitting_out is not None
    if maker != result.maker:
        return f"in the bids it is {players[maker]} who called, and not {players[result.maker]}"
    if alone != result.alone:
        return f"in the bids {players[maker]} {'went' if alone else 'did not go'} alone"
    return None


def _tricks_fault(deal: RecordedDeal, result: Result) -> str | None:
    position = deal.outline
    if position.maker is None:
        return "all four passed twice" if position.deal.turn > ROUND_TWO + DEALER and result.points else None
    won, lost, alone = position.deal.makers_tricks, position.deal.defenders_tricks, position.sitting_out is not None
    reachable = {makers_points(tricks, alone, position.rules.flags) for tricks in range(won, HAND_SIZE - lost + 1)}
    if (-result.points if player_at(position.maker, deal.dealer) % 2 else result.points) in reachable:
        return None
    return f"the makers{', playing alone,' * alone} took {won} of the tricks given, and the defenders {lost}"


def with_result(deal: RecordedDeal, result: Result | None, players: Sequence[str]) -> RecordedDeal:
    """Raises `IllegalPlayError` if the bids or the tricks contradict it."""
    if result is None:
        return deal
    if fault := _call_fault(deal, result, players) or _tricks_fault(deal, result):
        raise IllegalPlayError(f"The cards contradict the result: {fault}.")
    return deal if is_decided(deal.outline.deal) else replace(deal, stated=result)
