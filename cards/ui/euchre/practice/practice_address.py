"""The practice deal that an address names.

`cards` spells the whole deal so far, and `bid` counts the actions before the user's one that is judged. A tap adds a
`move`, and Next deal asks for a `draw`: both are respelled as `cards`. `dealt` holds the setup of the deal, where the
user has since chosen another. `deal` and `moves` are the first release's spelling.
"""

from collections.abc import Container
from urllib.parse import parse_qsl, urlencode

from cards.euchre.player.network import DECISIONS
from cards.euchre.practice.drills import DRILLS
from cards.euchre.practice.exercise import Exercise
from cards.euchre.practice.setup import Setup
from cards.limits import MAX_SEED
from cards.ui.euchre.parts.settings import Settings, read_settings
from cards.ui.kit import address
from cards.ui.kit.controls import Changes

_SEATS = {str(seat + 1): seat for seat in range(4)}
_DRILLS = {name: name for name in DRILLS}
_NO_DEAL = dict.fromkeys(("cards", "bid", "move", "draw", "deal", "moves", "dealt"))


def settings_of(setup: Setup) -> Settings:
    return Settings(setup.rules, setup.score, setup.company)


def _setup(settings: Settings, seat: int | None, close_only: bool, drill: str | None) -> Setup:
    return Setup(settings.rules, settings.score, settings.company, seat, close_only, drill)


def _read_setup(text: str) -> Setup:
    params = dict(parse_qsl(text))
    seat, drill = _SEATS.get(params.get("seat", "")), _DRILLS.get(params.get("drill", ""))
    return _setup(Settings.of(params), seat, params.get("close") == "1", drill)


def spelled_setup(setup: Setup) -> str:
    """For `dealt`."""
    chosen = {"seat": None if setup.seat is None else setup.seat + 1, "drill": setup.drill}
    given = {name: value for name, value in chosen.items() if value}
    return urlencode({"close": int(setup.close_only), **given, **settings_of(setup).params})


def wanted_setup() -> Setup:
    settings = read_settings(is_new_question=not any(map(address.text, _NO_DEAL)))
    seat, drill = address.choice("seat", None, _SEATS), address.choice("drill", None, _DRILLS)
    return _setup(settings, seat, address.switch("close"), drill)


def params_of(exercise: Exercise, wanted: Setup) -> Changes:
    """What names it, in place of any other deal."""
    dealt = None if exercise.setup == wanted else spelled_setup(exercise.setup)
    return _NO_DEAL | {"cards": exercise.code, "bid": exercise.judged, "dealt": dealt}


def next_deal(exercise: Exercise) -> Changes:
    return _NO_DEAL | {"draw": exercise.next_seed}


def exercise_of_address(wanted: Setup, played: Container[str]) -> Exercise:
    """A deal that is still to be drawn is none of those `played`."""
    dealt, judged = address.read("dealt", wanted, _read_setup), address.number("bid", None, 0, DECISIONS)
    if (number := address.number("deal", None, 0, MAX_SEED)) is not None:
        begun = address.read("moves", None, lambda moves: Exercise.numbered(number, wanted, moves.split(",")))
        return begun or Exercise.numbered(number, wanted)
    exercise = address.read("cards", None, lambda code: Exercise.of_code(code, dealt, judged))
    if exercise is None:
        seed = address.number("draw", None, 0, MAX_SEED)
        exercise = Exercise.drawn(address.next_seed(None) if seed is None else seed, wanted, played)
    exercise = address.read("move", exercise, exercise.then)
    exercise = exercise if exercise.setup == wanted else exercise.under(wanted, played)
    address.respell(**params_of(exercise, wanted))
    return exercise
