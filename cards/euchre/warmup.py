"""Small jobs that between them compile, or load from the cache, every kernel that a page needs."""

from collections.abc import Callable

from cards.euchre.advice.sampling import Method, Trials
from cards.euchre.api import choose
from cards.euchre.exact.counting import Census
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.players import RANDOM
from cards.euchre.text.reading import read_position

_LATE = "4:AhTh9cQsKd|9h|PPPPD|AcKcTc9c|AsTs9sQs"
_BID, _LEAD = "JcTsAsAhTd|Js|PPP", "QdAs9sKhTc|Kd|PPT|?"


def _try(text: str, method: Method) -> None:
    Trials(read_position(text), method).run(1, seed=0)


def _count_one_block() -> None:
    Census(read_position(_LATE), []).count(0)


STEPS: list[tuple[str, Callable[[], object]]] = [
    ("the built-in player", lambda: choose(_BID)),
    ("the play-outs", lambda: _try(_BID, "blind")),
    ("the open-hand solver", lambda: _try(_LEAD, "open")),
]
# Left until someone asks, so that they cost the first start nothing.
EXACT_STEPS = [("the exact solver", _count_one_block)]
MATCH_STEPS = [("the match", lambda: Match(RANDOM).deals(0, 1))]
