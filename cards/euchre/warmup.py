"""Small jobs that between them compile, or load from the cache, every kernel that a page needs."""

from collections.abc import Callable

from cards.euchre.advice.sampling import Method, Trials
from cards.euchre.api import choose
from cards.euchre.game.reading import read_position

_BID, _LEAD = "JcTsAsAhTd|Js|PPP", "QdAs9sKhTc|Kd|PPT|?"


def _try(text: str, method: Method) -> None:
    Trials(read_position(text), method).run(1, seed=0)


STEPS: list[tuple[str, Callable[[], object]]] = [
    ("the built-in player", lambda: choose(_BID)),
    ("the play-outs", lambda: _try(_BID, "blind")),
    ("the open-hand solver", lambda: _try(_LEAD, "open")),
]
