"""Contracts: how they are typed and written, and what they score at duplicate."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from cards.bridge.game.boards import Vulnerability
from cards.bridge.game.deals import NORTH, SEAT_NAMES, SOUTH
from cards.errors import InputError
from cards.limits import check_length

SPADES, HEARTS, DIAMONDS, CLUBS, NO_TRUMPS = STRAINS = range(5)
BIDDING_ORDER = (CLUBS, DIAMONDS, HEARTS, SPADES, NO_TRUMPS)
STRAIN_CODES = ("S", "H", "D", "C", "NT")
STRAIN_SYMBOLS = ("♠", "♥", "♦", "♣", "NT")
STRAIN_NAMES = ("spades", "hearts", "diamonds", "clubs", "no-trumps")
STRAIN_PATTERNS = (
    "spades?|!?s|[♠♤]\ufe0f?",
    "hearts?|!?h|[♥♡❤]\ufe0f?",
    "diamonds?|!?d|[♦♢]\ufe0f?",
    "clubs?|!?c|[♣♧]\ufe0f?",
    "no[- ]?trumps?|nt?",
)
BOOK = 6  # the tricks that declarer takes before any counts

_CONTRACT = re.compile(
    rf"([1-7]) ?({'|'.join(STRAIN_PATTERNS)}) ?(x{{0,2}}|doubled|redoubled)"
    r"(?: ?(?:by )?(?:(n|north|partner)|s|south|me))?"
)


class Play(NamedTuple):
    """All that the number of tricks depends on."""

    strain: int
    declarer: int


@dataclass(frozen=True)
class Contract:
    level: int
    strain: int
    declarer: int = SOUTH
    doubles: int = 0  # 2 if redoubled

    @property
    def play(self) -> Play:
        return Play(self.strain, self.declarer)

    @property
    def tricks(self) -> int:
        return BOOK + self.level

    def bid(self, strains: tuple[str, ...] = STRAIN_CODES) -> str:
        """Like `4SX`."""
        return f"{self.level}{strains[self.strain]}{'X' * self.doubles}"

    def spelled(self, strains: tuple[str, ...] = STRAIN_CODES) -> str:
        """Like `4S` or `3NT by North`, which `read_contract` reads."""
        return self.bid(strains) + ("" if self.declarer == SOUTH else f" by {SEAT_NAMES[self.declarer]}")

    def __str__(self) -> str:
        return self.spelled(STRAIN_SYMBOLS)

    def score(self, tricks: int, vulnerable: bool) -> int:
        """The declaring side's score for taking so many tricks.

        >>> Contract(4, SPADES).score(11, vulnerable=True), Contract(5, CLUBS, doubles=1).score(8, vulnerable=False)
        (650, -500)
        """
        if tricks < self.tricks:
            return -self._penalty(self.tricks - tricks, vulnerable)
        a_trick = 20 if self.strain in (CLUBS, DIAMONDS) else 30
        below_the_line = (self.level * a_trick + 10 * (self.strain == NO_TRUMPS)) * 2**self.doubles
        game = 50 if below_the_line < 100 else 500 if vulnerable else 300
        slam = {6: (500, 750), 7: (1000, 1500)}.get(self.level, (0, 0))[vulnerable]
        an_overtrick = (200 if vulnerable else 100) * self.doubles or a_trick
        insult = 50 * self.doubles
        return below_the_line + game + slam + insult + (tricks - self.tricks) * an_overtrick

    def _penalty(self, down: int, vulnerable: bool) -> int:
        if not self.doubles:
            return down * (100 if vulnerable else 50)
        first_tricks = (200,) if vulnerable else (100, 200, 200)
        return (sum(first_tricks[:down]) + 300 * max(down - len(first_tricks), 0)) * self.doubles


SEVEN_NO_TRUMPS = Contract(7, NO_TRUMPS)


def strain_of(word: str) -> int:
    """For a word that one of `STRAIN_PATTERNS` has matched."""
    return next(strain for strain in STRAINS if re.fullmatch(STRAIN_PATTERNS[strain], word, re.IGNORECASE))


def read_contract(text: str) -> Contract:
    """A contract by South, or by North if it says so.

    >>> [str(read_contract(text)) for text in ("4s", "3N by partner", "5♣ doubled")]
    ['4♠', '3NT by North', '5♣X']
    """
    found = _CONTRACT.fullmatch(" ".join(check_length(text).lower().split()))
    if not found:
        raise InputError(
            f"“{text[:30]}” is no contract of yours or partner's. Give a level from 1 to 7 and a strain, "
            "as in 4S, 5CX or 3NT by North."
        )
    level, strain, doubled, by_north = found.groups()
    doubles = {"doubled": 1, "redoubled": 2}.get(doubled, len(doubled))
    return Contract(int(level), strain_of(strain), NORTH if by_north else SOUTH, doubles)


def is_vulnerable(seat: int, vulnerable: Vulnerability | None) -> bool:
    return vulnerable in ("All", ("NS", "EW")[seat % 2])
