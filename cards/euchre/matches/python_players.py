"""Players written in Python: a function from a view to an action, or a file that defines one."""

import random
import runpy
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from reprlib import repr as short_repr

import numpy as np

from cards.decks import cards_of
from cards.errors import InputError
from cards.euchre.game.deal import Records
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.rules import DEALER, NO_ACTION, NO_CARD
from cards.euchre.matches.dealing import score_of
from cards.euchre.matches.players import SLOW_BATCH, Answers, Player
from cards.euchre.referee.view import OPEN_FIELDS, Sight, View

Choose = Callable[[View], str | None]
_OUR_FILES = (__file__, runpy.run_path.__code__.co_filename)


def _sights(deals: Records) -> Iterator[Sight]:
    """Column by column, as reading a record's fields one at a time would take most of a match's time."""
    states, index = deals["state"], np.arange(len(deals))
    seats, actions = states["seat"], deals["actions"].copy()
    unseen = (seats != DEALER) & (states["discard"] != NO_CARD)
    actions[unseen, states["turn"][unseen] + 1] = NO_CARD
    histories = (tuple(each[:steps]) for each, steps in zip(actions.tolist(), deals["steps"].tolist(), strict=True))
    dealt, held = deals["dealt"][index, seats], states["hands"][index, seats]
    rest = (column.tolist() for column in (held, deals["legal"], *(states[name] for name in OPEN_FIELDS)))
    return map(Sight, seats.tolist(), dealt.tolist(), histories, *rest)


def views_of(deals: Records, rules: Rules) -> Iterator[View]:
    for sight, needs in zip(_sights(deals), deals["needs"].tolist(), strict=True):
        yield View(sight, rules, score_of(needs, sight.seat & 1, rules))


def _own_traceback(error: BaseException) -> str:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename in _OUR_FILES:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def _question(view: View) -> str:
    score = "" if view.score is None else " at {}-{}".format(*view.score)
    return f"in the position {view.position}{score}, where the legal actions are {', '.join(view.legal)}"


def _ask(name: str, choose: Choose, deals: Records, rules: Rules) -> Answers:
    answers = []
    for view, legal in zip(views_of(deals, rules), deals["legal"].tolist(), strict=True):
        try:
            action = choose(view)
        except (Exception, SystemExit) as error:
            raise InputError(f"The player {name} failed {_question(view)}.\n{_own_traceback(error)}") from error
        if action is None:
            answers.append(NO_ACTION)
            continue
        if not isinstance(action, str) or action not in view.legal:
            raise InputError(f"The player {name} made the illegal choice {short_repr(action)} {_question(view)}.")
        answers.append(cards_of(legal)[view.legal.index(action)])
    return np.array(answers, np.int64)


def function_player(choose: Choose) -> Player:
    name = getattr(choose, "__name__", type(choose).__name__)
    return Player(name, partial(_ask, name, choose), batch=SLOW_BATCH, is_python=True)


@dataclass(frozen=True)
class _FromFile:
    """Each batch gets its own copy, and so runs the file afresh: no state depends on how batches fall to processes."""

    name: str
    path: Path
    function: str

    @cached_property
    def _choose(self) -> Choose:
        if (folder := str(self.path.parent)) not in sys.path:
            sys.path.append(folder)  # for the modules beside it
        try:
            choose = runpy.run_path(str(self.path)).get(self.function)
        except (Exception, SystemExit) as error:
            raise InputError(f"The player {self.name} could not be loaded.\n{_own_traceback(error)}") from None
        if not callable(choose):
            raise InputError(f"{self.path.name} has no function “{self.function}”, from a view to an action.")
        return choose

    def __call__(self, deals: Records, rules: Rules) -> Answers:
        return _ask(self.name, self._choose, deals, rules)


def file_player(path: Path, function: str | None = None) -> Player:
    if not path.is_file():
        raise InputError(f"There is no file “{path}”.")
    name = f"{path.name}:{function}" if function else path.name
    return Player(name, _FromFile(name, path.resolve(), function or "choose"), batch=SLOW_BATCH, is_python=True)


@contextmanager
def seeded_lots(seed: int) -> Iterator[None]:
    """Let a player that draws from `random` or `numpy.random` draw the same each time. Both are put back after."""
    before = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed % 2**32)
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])
