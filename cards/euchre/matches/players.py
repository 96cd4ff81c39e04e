"""What a match asks of a player, and the players that need no more than the policy or luck."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.deal import BIDDING, DISCARDING, PLAYING, Records
from cards.euchre.game.house_rules import Rules
from cards.euchre.matches.dealing import BLOCK
from cards.euchre.matches.in_play import carry_on
from cards.euchre.player.policy import AnyPolicy
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import EXPERT, STYLES, Seating

Answers = NDArray[np.int64]  # an action for each deal, or NO_ACTION to leave it to the built-in player
SLOW_BATCH = BLOCK // 10


@dataclass(frozen=True)
class Player:
    name: str
    answer: Callable[[Records, Rules], Answers]  # to IN_PLAY records, of which it reads only what the seat may know
    phases: tuple[int, ...] = (BIDDING, DISCARDING, PLAYING)  # in which it is asked
    batch: int = BLOCK  # duplicate deals; it divides BLOCK
    is_python: bool = False  # so threads do not speed it


def luck_of(deals: Records) -> NDArray[np.float64]:
    """A number from 0 to 1 for the decision at which each deal stands."""
    return deals["luck"][np.arange(len(deals)), deals["steps"]]


def _by_policy(policy: AnyPolicy | None, style: str, deals: Records, rules: Rules) -> Answers:
    carry_on(deals, policy or stored_policy(), Seating((STYLES[style],) * 4), to_the_last_card=True)
    return deals["built_in"]


def styled_player(style: str) -> Player:
    return BUILT_IN if style == EXPERT else Player(style, partial(_by_policy, None, style))


def policy_player(name: str, policy: AnyPolicy) -> Player:
    """An expert with other weights than the stored ones."""
    return Player(name, partial(_by_policy, policy, EXPERT))


def _at_random(deals: Records, rules: Rules) -> Answers:
    so_far = np.cumsum(deals["legal"][:, None] >> np.arange(32) & 1, axis=1)
    return np.argmax(so_far > (luck_of(deals) * so_far[:, -1])[:, None], axis=1)


BUILT_IN = Player(EXPERT, partial(_by_policy, None, EXPERT), phases=())
RANDOM = Player("random", _at_random)
